// The whole table, for playing and for watching. Each puts its own controls into the dock.
/** @import { Child } from "../dom.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Game } from "../game.js" */
/** @import { Recorded, State } from "../types.js" */
import { classes, html, upTo } from "../dom.js";
import { refill } from "../refill.js";
import { tellTurn } from "../telling.js";
import { say } from "../words.js";
import { icon } from "./art.js";
import { barn } from "./barn.js";
import { FieldView } from "./field.js";
import { playerCard, playerLine, playerName, tileRow } from "./players.js";

const LOGGED = 200; // turns

export class TableView {
  #game;
  #supply = html("div", { class: "supply" });
  #tools = html("nav", { class: "tools" });
  #lines = html("ul", { class: "lines", "aria-label": say("players") });
  #cards = html("ul", { class: "cards", "aria-label": say("players") });
  #barn = html("div", { class: "stalls" });
  #log = html("ol", { reversed: true });
  /** @type {{state?: State, cubes?: string, open?: boolean}} */
  #drawn = {};
  dock = html("div", { class: "step", tabindex: -1 });
  #frame = html("section", { class: "dock", "aria-label": say("turn") }, this.dock);

  /**
   * @param {Game} game
   * @param {(byKey: boolean) => void} changed is called when a person has changed the draft
   */
  constructor(game, changed) {
    this.#game = game;
    this.field = new FieldView(game, changed);
    const { name, hasRoof, hasBarnPicture } = game.setting.art;
    const title = html("h1", {}, html("bdi", {}, name));
    const picture = hasBarnPicture && icon("sign-barn");
    const heading = html("h2", { class: classes(hasRoof && "roof") }, picture, say("barn"));
    const log = html(
      "details",
      { class: "log", open: true },
      html("summary", {}, say("log")),
      this.#log,
    );
    this.element = html(
      "div",
      {
        class: classes(
          "table",
          game.setting.players > 5 && "crowded",
          game.setting.art.crops.length > 5 && "many-crops",
        ),
        style: `--players: ${game.setting.players}`,
      },
      html("header", {}, title, this.#supply, this.#tools),
      html(
        "main",
        {},
        this.#lines,
        this.field.element,
        this.#frame,
        html("section", { class: "barn" }, heading, this.#barn),
        html("div", { class: "roster" }, this.#cards, log),
      ),
    );
  }

  /** @param {HTMLElement} controls that stay at the top of the dock */
  pin(controls) {
    this.dock.before(controls);
  }

  /**
   * @param {object} shown
   * @param {Child} shown.tools
   * @param {Child} shown.dock
   * @param {Draft | null} shown.draft
   * @param {boolean} shown.open whether all hands may be seen
   * @param {Recorded["illegal"]} [shown.illegal]
   */
  draw({ tools, dock, draft, open, illegal }) {
    const game = this.#game;
    const seats = upTo(game.setting.players);
    refill(this.#tools, tools);
    refill(this.dock, dock);
    const position = draft?.preview?.position ?? game.position;
    const cubes = String(position.players.map((player) => player.cubes));
    const moved = this.#drawn.state !== game.state;
    if (moved || this.#drawn.cubes !== cubes) refill(this.#barn, barn(game, position));
    if (moved || this.#drawn.open !== open) {
      refill(
        this.#cards,
        seats.map((seat) => playerCard(game, seat, open)),
      );
    }
    if (moved) {
      refill(
        this.#lines,
        seats.map((seat) => playerLine(game, seat)),
      );
      this.#drawSupply();
      this.#drawLog();
    }
    this.#drawn = { state: game.state, cubes, open };
    this.field.draw(draft, illegal);
    this.#uncover(this.field.element.querySelector(".held:not(.aimed)"));
  }

  /** @param {Element | null} shown on a phone the dock floats over the page, and might hide it */
  #uncover(shown) {
    if (!shown) return;
    shown.scrollIntoView({ block: "nearest", inline: "nearest" });
    const [box, dock] = [shown, this.#frame].map((it) => it.getBoundingClientRect());
    if (box.right > dock.left && box.bottom > dock.top) scrollBy(0, box.bottom - dock.top + 4);
  }

  #drawSupply() {
    const { position, setting, isOver } = this.#game;
    // The end tile lies in the pile, but is no tile to play.
    const left = position.pile - Number(!position.lastRound && this.#game.deal.pile.includes(0));
    refill(
      this.#supply,
      position.lastRound || isOver
        ? html(
            "b",
            { class: "chip last-round" },
            icon("sign-end"),
            isOver ? say("game_over") : say("end"),
          )
        : html(
            "span",
            { class: "chip pile" },
            icon("sign-pile"),
            say("tiles_left", { count: left }),
          ),
      setting.market > 0 &&
        html(
          "span",
          { class: "chip market" },
          html("span", { "aria-hidden": position.market.length > 0 }, say("house_market")),
          tileRow(this.#game, position.market, say("house_market")) || "–",
        ),
    );
  }

  #drawLog() {
    const game = this.#game;
    this.#log.start = game.turns.length;
    const items = game.turns
      .slice(-LOGGED)
      .reverse()
      .map((turn, age) =>
        html(
          "li",
          { "data-key": game.turns.length - age },
          playerName(game, turn.seat),
          " ",
          tellTurn(game, turn),
        ),
      );
    refill(this.#log, items);
  }
}
