// Runs a game: whose turn it is, who may see which hand, bots, hints and undoing.
/** @import { Saves } from "./saves.js" */
/** @import { Move } from "./types.js" */
/** @import { Actions } from "./views/turn.js" */
import { botMove } from "./bots.js";
import { button, focusOn, html, upTo } from "./dom.js";
import { Draft } from "./draft.js";
import { download } from "./files.js";
import { Game } from "./game.js";
import { botsAreQuick, makeBotsQuick } from "./pace.js";
import { announce, show } from "./screen.js";
import { tellNamedTurn, tellResult } from "./telling.js";
import { botDock, curtain } from "./views/between.js";
import { checkbox, closeDialogs, openDialog, rulesButton } from "./views/dialogs.js";
import { endingDock, showResult } from "./views/ending.js";
import { TableView } from "./views/table.js";
import { prompt, turnDock } from "./views/turn.js";
import { watch } from "./watching.js";
import { say } from "./words.js";

const BOT_PAUSE = 900; // milliseconds, in which people can follow a bot's move
const ADVISER = "expert";

export class Playing {
  #game;
  #saves;
  #leave;
  #table;
  #people;
  /** @type {Draft | null} */
  #draft = null;
  /** Ends what a bot is doing for this turn. */
  #turn = new AbortController();
  #hintComing = false;
  /** For this game only: the next may have a guest. */
  #openHands = false;
  #unsaved = html("p", { class: "notice", role: "status", hidden: true }, say("no_storage"));

  /**
   * @param {Game} game
   * @param {Saves} saves
   * @param {(last: Game) => void} leave shows the first screen
   */
  constructor(game, saves, leave) {
    this.#game = game;
    this.#saves = saves;
    this.#leave = leave;
    this.#people = upTo(game.seats.length).filter((seat) => !game.seats[seat].bot);
    this.#table = new TableView(game, (byKey) => {
      this.#dropHint();
      this.#draw();
      if (byKey) focusOn(this.#table.dock, "[data-key='go']");
    });
    this.#table.element.prepend(this.#unsaved);
    const gone = show(this.#table.element, (key) => this.#onKey(key));
    gone.addEventListener("abort", () => this.#turn.abort());
    this.#beginTurn();
    this.#focusDock();
  }

  get #sharesScreen() {
    return this.#people.length > 1 && !this.#openHands;
  }

  #beginTurn() {
    const game = this.#game;
    const { seat } = game.position;
    const { bot } = game.seats[seat];
    this.#dropHint();
    this.#draft = game.isOver || bot || this.#sharesScreen ? null : new Draft(game, seat);
    this.#unsaved.hidden = this.#saves.keep(game);
    this.#draw();
    if (game.isOver || !bot) return;
    const { signal } = this.#turn;
    const pause = new Promise((resolve) => setTimeout(resolve, botsAreQuick() ? 0 : BOT_PAUSE));
    Promise.all([botMove(game, bot, signal), pause]).then(
      ([move]) => signal.aborted || this.#play(move),
    );
  }

  /** @param {Move} move */
  #play(move) {
    const game = this.#game;
    const fault = game.play([move]);
    if (fault) throw new Error(`the kernel refused a move: ${fault}`);
    announce(tellNamedTurn(game, game.turns[game.turns.length - 1]));
    this.#beginTurn();
    if (game.isOver) this.#showResult();
  }

  /** How many turns stay if a person's last one is taken back, or -1. */
  get #beforeLastChoice() {
    return this.#game.turns.findLastIndex(({ seat }) => this.#people.includes(seat));
  }

  #undo() {
    if (this.#beforeLastChoice < 0) return;
    this.#game.rewind(this.#beforeLastChoice);
    announce(say("undone"));
    this.#beginTurn();
  }

  #dropHint() {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#hintComing = false;
  }

  async #hint() {
    const draft = this.#draft;
    if (!draft || draft.mustPass || this.#hintComing) return;
    this.#hintComing = true;
    this.#draw();
    const move = await botMove(this.#game, ADVISER, this.#turn.signal);
    this.#edit(() => draft.follow(move));
    if (!document.querySelector("dialog")) focusOn(this.#table.dock, "[data-key='go']");
  }

  /** @param {() => void} change */
  #edit(change) {
    this.#dropHint();
    change();
    this.#draw();
  }

  /**
   * @param {number} held
   * @param {boolean} byKey
   */
  #pick(held, byKey) {
    const draft = this.#draft;
    if (draft?.step !== "lay") return;
    this.#edit(() => draft.tap(held));
    if (byKey) this.#table.field.focus();
  }

  #goOn() {
    const draft = this.#draft;
    if (!draft?.canGoOn) return;
    const move = draft.goOn();
    if (move) return this.#play(move);
    this.#edit(() => {});
    if (draft.step === "farm" && draft.site === null) this.#table.field.focus();
  }

  #focusDock() {
    if (!focusOn(this.#table.dock, "[data-first]")) this.#table.dock.focus({ preventScroll: true });
  }

  /** @param {string} key */
  #onKey(key) {
    const draft = this.#draft;
    /** @type {Record<string, () => unknown>} */
    const keys = {
      r: () => this.#edit(() => draft?.turn()),
      n: () => this.#table.field.focusNextPlace(),
      h: () => this.#hint(),
      u: () => this.#undo(),
      Escape: () => this.#edit(() => draft?.goBack()),
    };
    for (const held of upTo(9)) keys[held + 1] = () => this.#pick(held, true);
    // A key for the draft must not stop a bot.
    if (!(key in keys) || !(draft || key === "u")) return false;
    keys[key]();
    return true;
  }

  #dock() {
    const game = this.#game;
    const draft = this.#draft;
    const { seat } = game.position;
    if (game.isOver) {
      announce(draft ? prompt(draft) : tellResult(game));
      const result = button("result", say("result"), () => this.#showResult(), {
        "data-first": true,
      });
      const probe = (/** @type {number} */ owner, /** @type {number} */ held) => {
        if (draft?.seat !== owner) this.#draft = new Draft(game, owner);
        this.#pick(held, false);
      };
      return [
        ...endingDock(game, draft, probe),
        html("div", { class: "actions" }, result, this.#newGame()),
      ];
    }
    if (draft) {
      const advice = this.#hintComing ? null : prompt(draft);
      if (advice !== null) announce(say("named", { name: game.name(seat), text: advice }));
      /** @type {Actions} */
      const actions = {
        edit: (change) => this.#edit(change),
        pick: (held, byKey) => this.#pick(held, byKey),
        goOn: () => this.#goOn(),
        play: (move) => this.#play(move),
        hint: () => this.#hint(),
      };
      return turnDock(draft, actions, advice);
    }
    if (game.seats[seat].bot) return botDock(game, this.#people);
    announce(say("named", { name: game.name(seat), text: say("hand_over") }));
    return curtain(game, () => {
      this.#draft = new Draft(game, seat);
      this.#draw();
    });
  }

  #draw() {
    const game = this.#game;
    this.#table.draw({
      tools: [
        button("undo", say("undo"), () => this.#undo(), { disabled: this.#beforeLastChoice < 0 }),
        rulesButton(game.setting, true),
        button("menu", say("menu"), () => this.#showMenu()),
      ],
      dock: this.#dock(),
      draft: this.#draft,
      open: game.isOver || !this.#people.length || this.#openHands,
    });
  }

  #newGame() {
    return button("new", say("new_game"), () => this.#leave(this.#game), { class: "primary" });
  }

  #gameActions() {
    const game = this.#game;
    /** @param {Game} next */
    const play = (next) => new Playing(next, this.#saves, this.#leave);
    const again = () => {
      this.#saves.begin(null);
      play(new Game(game.setting, game.deal, game.seats, game.seed));
    };
    const review = () => watch([{ game }], () => play(game));
    return [
      this.#newGame(),
      button("again", say("same_deal"), again),
      ...(game.isOver ? [button("review", say("watch_again"), review)] : []),
      button("download", say("download"), () => download(game)),
    ];
  }

  #showResult() {
    showResult(this.#game, this.#gameActions());
  }

  #showMenu() {
    const { seed } = this.#game;
    const switches = [
      checkbox("quick_bots", say("quick_bots"), botsAreQuick(), makeBotsQuick),
      checkbox("open_hands", say("open_hands"), this.#openHands, (open) => {
        this.#openHands = open;
        this.#beginTurn();
      }),
    ];
    const actions = html("div", { class: "actions", onclick: closeDialogs }, this.#gameActions());
    openDialog(
      say("menu"),
      seed !== null && html("p", {}, say("deal_is", { seed })),
      actions,
      switches,
    );
  }
}
