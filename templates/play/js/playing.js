// Runs a game: whose turn it is, who may see which hand, bots, hints and undoing.
/** @import { Saves } from "./saves.js" */
/** @import { Move } from "./types.js" */
/** @import { Leap } from "./undoing.js" */
/** @import { Actions } from "./views/turn.js" */
import { botMove } from "./bots.js";
import { secondsTaken, startClock } from "./clock.js";
import { button, focusOn, html, upTo } from "./dom.js";
import { Draft } from "./draft.js";
import { download } from "./files.js";
import { Game } from "./game.js";
import { botsAreQuick } from "./pace.js";
import { announce, removeSecrets, show } from "./screen.js";
import { controlsAppeared } from "./taps.js";
import { nameTurn, tellNamedTurn, tellResult } from "./telling.js";
import { redoing, undoButtons, undoing } from "./undoing.js";
import { botDock, curtain } from "./views/between.js";
import { isDialogOpen } from "./views/dialogs.js";
import { endingDock, showResult } from "./views/ending.js";
import { feedback } from "./views/feedback.js";
import { GameView } from "./views/game.js";
import { showMenu } from "./views/menu.js";
import { rulesButton } from "./views/rules.js";
import { prompt, turnDock } from "./views/turn.js";
import { watch } from "./watching.js";
import { say, sentences } from "./words.js";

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
  /** What Undo or Redo has just done. */
  #note = "";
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
    this.#table = new GameView(game, (byKey) => {
      this.#edit(() => {});
      if (byKey) focusOn(this.#table.dock, "[data-key='go']");
    });
    this.#table.element.prepend(this.#unsaved);
    const gone = show(this.#table.element, (key) => this.#onKey(key));
    gone.addEventListener("abort", () => this.#turn.abort());
    startClock();
    this.#beginTurn();
    this.#focusDock();
  }

  get #sharesScreen() {
    return this.#people.length > 1 && !this.#openHands;
  }

  /** The seat whose tiles and animals the person at the screen may see, or -1. */
  get #ownSeat() {
    return this.#people.length === 1 ? this.#people[0] : (this.#draft?.seat ?? -1);
  }

  /** @param {string} note */
  #beginTurn(note = "") {
    const game = this.#game;
    const { seat } = game.position;
    const { bot } = game.seats[seat];
    this.#dropHint();
    removeSecrets();
    if (note) announce(note);
    this.#note = note;
    this.#draft = game.isOver || bot || this.#sharesScreen ? null : new Draft(game, seat);
    this.#unsaved.hidden = this.#saves.keepForTab(game);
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
    const fault = game.play([move], [secondsTaken()]);
    startClock();
    if (fault) throw new Error(`the kernel refused a move: ${fault}`);
    this.#saves.keep(game);
    announce(tellNamedTurn(game, game.turns[game.turns.length - 1]));
    this.#beginTurn();
    if (game.isOver) this.#showResult();
    if (game.isOver || !game.seats[game.position.seat].bot) controlsAppeared();
  }

  /** Whether Undo has something of this turn to clear, before it takes back a move. */
  get #isTrying() {
    return this.#hintComing || Boolean(this.#draft?.isBegun);
  }

  #undo() {
    if (this.#isTrying) {
      const draft = this.#game.isOver ? null : new Draft(this.#game, this.#game.position.seat);
      this.#edit(() => {
        this.#draft = draft;
      });
    } else {
      this.#leap(undoing(this.#game), say("undone"));
    }
  }

  #redo() {
    this.#leap(redoing(this.#game), say("redone"));
  }

  /**
   * @param {Leap | null} leap
   * @param {string} said before the name of its move
   */
  #leap(leap, said) {
    if (!leap) return;
    this.#game.seek(leap.count);
    startClock();
    this.#beginTurn(sentences(said, nameTurn(this.#game, leap.turn)));
  }

  #dropHint() {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#hintComing = false;
  }

  /** @param {boolean} focusOnMove false where a second Enter would then play it unread */
  async #hint(focusOnMove) {
    const draft = this.#draft;
    if (!draft || draft.mustPass || this.#hintComing) return;
    this.#hintComing = true;
    this.#draw();
    const move = await botMove(this.#game, ADVISER, this.#turn.signal);
    this.#edit(() => draft.follow(move));
    controlsAppeared();
    if (isDialogOpen()) return;
    if (focusOnMove) focusOn(this.#table.dock, "[data-key='go']");
    else this.#table.dock.focus({ preventScroll: true });
  }

  /** @param {() => void} change */
  #edit(change) {
    this.#dropHint();
    this.#note = "";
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

  #goBack() {
    const draft = this.#draft;
    this.#edit(() => draft?.goBack());
    if (draft?.isBegun) this.#table.field.focus();
  }

  /** @param {string} key */
  #onKey(key) {
    const [draft, { field }] = [this.#draft, this.#table];
    if (field.hasFocus || (draft?.isBegun && draft.step !== "take")) {
      if (field.moveFocus(key)) return true;
    }
    /** @type {Record<string, () => unknown>} */
    const keys = { u: () => this.#undo(), y: () => this.#redo() };
    // A key for the draft must not stop a bot.
    if (draft) {
      keys.r = () => this.#edit(() => draft.turn());
      keys.n = () => field.focusNextPlace();
      keys.h = () => this.#hint(true);
      keys.Escape = () => this.#goBack();
      for (const held of upTo(9)) keys[held + 1] = () => this.#pick(held, true);
    }
    keys[key]?.();
    return key in keys;
  }

  #dock() {
    const game = this.#game;
    const draft = this.#draft;
    const { seat } = game.position;
    if (game.isOver) {
      announce(draft?.isBegun ? prompt(draft) : tellResult(game));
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
      if (advice !== null) announce(say("named", { name: game.name(seat), text: advice }), true);
      /** @type {Actions} */
      const actions = {
        edit: (change) => this.#edit(change),
        pick: (held, byKey) => this.#pick(held, byKey),
        goOn: () => this.#goOn(),
        play: (move) => this.#play(move),
        hint: (byKey) => this.#hint(!byKey),
        hide: this.#sharesScreen ? () => this.#beginTurn() : null,
      };
      return turnDock(draft, actions, advice);
    }
    if (game.seats[seat].bot) return botDock(game, this.#people);
    announce(say("named", { name: game.name(seat), text: say("hand_over") }));
    return curtain(game, () =>
      this.#edit(() => {
        this.#draft = new Draft(game, seat);
      }),
    );
  }

  #draw() {
    const game = this.#game;
    this.#table.draw({
      tools: [
        ...undoButtons(
          game,
          this.#isTrying,
          () => this.#undo(),
          () => this.#redo(),
        ),
        rulesButton(game.setting, true),
        button("menu", say("menu"), () => this.#showMenu()),
      ],
      dock: [this.#note && html("p", { class: "note undone" }, this.#note), ...this.#dock()],
      own: this.#ownSeat,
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
      const fresh = new Game(game.setting, game.deal, game.seats, game.seed);
      this.#saves.begin(fresh);
      play(fresh);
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
    const ask = this.#people.length > 0 && feedback(this.#saves, this.#game);
    showResult(this.#game, this.#gameActions(), ask);
  }

  #showMenu() {
    const ask = this.#people.length > 1 && !this.#game.isOver;
    showMenu(this.#game, this.#gameActions(), { open: this.#openHands, ask }, (open) => {
      this.#openHands = open;
      this.#beginTurn();
    });
  }
}
