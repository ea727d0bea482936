// The first screen: a new game, a saved one, or one from a file.
/** @import { Saved } from "./saves.js" */
/** @import { Offer, Seat } from "./types.js" */
import { button, classes, html, upTo } from "./dom.js";
import { gamesIn } from "./files.js";
import { Game } from "./game.js";
import { page } from "./page.js";
import { shownBy } from "./pieces.js";
import { Playing } from "./playing.js";
import { RecordError } from "./records.js";
import { Saves } from "./saves.js";
import { show } from "./screen.js";
import { tellSides } from "./sides.js";
import { faceSprite, icon } from "./views/art.js";
import { askToShowHands, openDialog } from "./views/dialogs.js";
import { feedback } from "./views/feedback.js";
import { rulesButton } from "./views/rules.js";
import { seatRow } from "./views/seats.js";
import { watch } from "./watching.js";
import { say, series } from "./words.js";

const SEED = /^\d{0,15}$/;

/** @param {Game} game */
const standing = (game) =>
  game.isOver ? say(`is_${game.state.ending}`) : say("after_moves", { moves: game.turns.length });

export class Starting {
  #offer;
  #saves;
  #players;
  #seed;
  #finishedShown = 3;
  /** @type {Seat[]} */
  #seats;

  /** @param {Offer} offer */
  constructor(offer) {
    this.#offer = offer;
    this.#saves = new Saves(offer);
    this.#players = offer.players;
    this.#seed = offer.seed;
    this.#seats = offer.bots.map((bot) => ({ name: "", bot: bot || undefined }));
  }

  /** A reload goes straight back into the game. */
  begin() {
    const resumed = this.#saves.ofThisTab();
    if (!resumed) return this.#show();
    this.#play(resumed.game, resumed.saved);
  }

  /**
   * @param {Game} game
   * @param {Saved | null} saved that it goes on from
   */
  #play(game, saved = null) {
    this.#saves.begin(game, saved);
    new Playing(game, this.#saves, (last) => {
      this.#saves.leave();
      this.#players = last.seats.length;
      this.#seed = "";
      this.#seats.splice(0, last.seats.length, ...structuredClone(last.seats));
      this.#show();
    });
  }

  #show() {
    const { art } = this.#offer;
    const screen = html(
      "div",
      { class: "start" },
      html(
        "header",
        {},
        html(
          "p",
          { class: "parade" },
          shownBy(art).map((_, crop) => icon(faceSprite(art, crop))),
        ),
        html("h1", {}, html("bdi", {}, art.name)),
        art.byline && html("p", {}, art.byline),
        art.about.map((text) => html("p", { dir: "auto" }, text)),
        html("p", {}, say("welcome")),
        rulesButton(this.#offer, true),
      ),
      html(
        "main",
        {},
        !this.#saves.work && html("p", { class: "notice", role: "status" }, say("no_storage")),
        this.#findings(),
        this.#savedGames(),
        this.#form(),
        this.#opener(),
        art.byline && html("p", { class: "credit" }, say("rules_credit")),
      ),
    );
    show(screen);
  }

  #findings() {
    const { findings } = this.#offer;
    const unplayable = findings.some(({ error }) => error);
    const items = findings.map(({ message, fix, game }, number) => {
      const see = () => watch([page.games[game ?? 0]], () => this.#show());
      const example = game !== null && button(`see-${number}`, say("see_stall"), see);
      return html(
        "li",
        {},
        html("p", {}, message),
        fix && html("p", { class: "note" }, fix),
        example,
      );
    });
    const summary = html("summary", {}, unplayable ? say("unplayable") : say("doubts"));
    const attributes = {
      class: classes("panel findings", unplayable && "grave"),
      open: unplayable,
    };
    return items.length > 0 && html("details", attributes, summary, html("ul", {}, items));
  }

  #form() {
    const offer = this.#offer;
    const seats = html("ol", { class: "seats" });
    const sides = html("p", { class: "note sides" });
    const chosen = () => page.settings[offer.counts[this.#players] ?? -1];
    const seat = () => {
      seats.replaceChildren(
        ...upTo(this.#players).map((at) => seatRow(offer, this.#seats[at], at)),
      );
      sides.textContent = chosen() ? tellSides(chosen()) : "";
      sides.hidden = !sides.textContent;
    };
    const counts = Object.entries(offer.counts).map(([count, setting]) => {
      const onchange = () => {
        this.#players = Number(count);
        seat();
      };
      const state = { checked: Number(count) === this.#players, disabled: setting === null };
      return html(
        "label",
        {},
        html("input", { type: "radio", name: "players", value: count, ...state, onchange }),
        count,
      );
    });
    const seed = html("input", {
      ...{ type: "text", name: "seed", inputmode: "numeric", autocomplete: "off" },
      ...{ value: this.#seed, placeholder: say("seed_any") },
    });
    const typedSeed = () => seed.value.normalize("NFKC").trim();
    seed.addEventListener("input", () =>
      seed.setCustomValidity(SEED.test(typedSeed()) ? "" : say("seed_wrong")),
    );
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const number = typedSeed() ? Number(typedSeed()) : Math.floor(Math.random() * 1_000_000);
      this.#play(
        Game.dealt(chosen(), structuredClone(this.#seats.slice(0, this.#players)), number),
      );
    };
    seat();
    return html(
      "form",
      { class: "panel", onsubmit },
      html("h2", {}, say("new_game")),
      html("fieldset", { class: "counts" }, html("legend", {}, say("players")), counts),
      seats,
      sides,
      html("label", { class: "seed" }, say("seed"), seed),
      html("p", { class: "note" }, say("seed_note")),
      html(
        "button",
        { class: "primary", "data-key": "start", disabled: offer.counts[this.#players] === null },
        say("start_game"),
      ),
    );
  }

  #savedGames() {
    const { games, hidden } = this.#saves.list(this.#finishedShown);
    const showAll = () => {
      this.#finishedShown = Number.POSITIVE_INFINITY;
      this.#show();
    };
    const items = games.map(({ saved, game }) => {
      const names = series(game.seats.map((_, seat) => game.name(seat)));
      const when = new Date(saved.time).toLocaleString(undefined, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const about = [standing(game), game.state.scores.join(":"), when].join(" · ");
      const resume = () => {
        const now = this.#saves.open(saved.id);
        if (now) this.#play(now.game, now.saved);
        else this.#show();
      };
      const remove = () => {
        this.#saves.remove(saved.id);
        this.#show();
      };
      const confirm = () =>
        openDialog(
          say("delete_title"),
          html("p", {}, names),
          html("p", { class: "note" }, about),
          button("really", say("delete"), remove),
        );
      return html(
        "li",
        {},
        html("p", {}, html("bdi", {}, names), html("small", {}, about)),
        button("resume", game.isOver ? say("result") : say("resume"), resume),
        button("delete", say("delete"), confirm),
      );
    });
    const sending = feedback(this.#saves);
    return (
      (items.length > 0 || sending) &&
      html(
        "section",
        { class: "panel saved" },
        html("h2", {}, say("saved")),
        html("ul", {}, items),
        hidden > 0 && button("older", say("older_games", { games: hidden }), showAll),
        sending,
      )
    );
  }

  #opener() {
    const fault = html("p", { class: "refused", role: "alert" });
    const input = html("input", { type: "file", hidden: true });
    input.addEventListener("change", async () => {
      const [file] = input.files ?? [];
      if (!file) return;
      fault.textContent = "";
      try {
        this.#offerToGoOn(await gamesIn(this.#offer, file));
      } catch (error) {
        if (!(error instanceof RecordError)) throw error;
        fault.textContent = say("named", { name: file.name, text: error.message });
      }
      input.value = "";
    });
    return html(
      "section",
      { class: "opener" },
      button("open", say("open_record"), () => input.click()),
      input,
      fault,
    );
  }

  /** @param {{number: number, game: Game}[]} games */
  #offerToGoOn(games) {
    const chooser = html(
      "select",
      { "aria-label": say("game"), hidden: games.length < 2 },
      games.map(({ number, game }) =>
        html(
          "option",
          {},
          say("named", {
            name: say("game_number", { number, players: game.seats.length }),
            text: standing(game),
          }),
        ),
      ),
    );
    chooser.selectedIndex = Math.max(
      0,
      games.findIndex(({ game }) => game.state.ending === "stalled"),
    );
    const chosen = () => games[chooser.selectedIndex].game;
    const seats = html("ol", { class: "seats" });
    const seat = () =>
      seats.replaceChildren(...chosen().seats.map((it, at) => seatRow(this.#offer, it, at)));
    chooser.addEventListener("change", seat);
    seat();
    openDialog(
      say("opened"),
      games.length < 2 && html("p", {}, standing(chosen())),
      chooser,
      seats,
      html(
        "div",
        { class: "actions" },
        button("resume", say("resume"), () => this.#play(chosen()), { class: "primary" }),
        button("watch", say("watch"), () => this.#watch(chosen())),
      ),
    );
  }

  /** @param {Game} game people may want to play on in it, with their hands still secret */
  #watch(game) {
    const begin = (/** @type {boolean} */ open) =>
      watch([{ game, result: game.state }], () => this.#show(), { open });
    if (game.isOver) return begin(true);
    askToShowHands(
      () => begin(true),
      () => begin(false),
    );
  }
}
