// One game. The kernel judges and scores everything; this only remembers the moves.
/** @import { Deal, Move, Place, Preview, Seat, Setting, State, Tile, Turn } from "./types.js" */
import { upTo } from "./dom.js";
import { REQUESTS as ASK } from "./generated.js";
import { ask, moveNumbers, seedNumbers, tileNumbers } from "./kernel.js";
import { seatName } from "./words.js";

/** @type {Game | null} the kernel holds one game at a time */
let inKernel = null;

export class Game {
  /** @type {Turn[]} */
  turns = [];
  /** @type {Turn[]} those after them, which were taken back and can be played again */
  undone = [];
  /** What its players wrote at its end. */
  comment = "";
  /** @type {object | null} the `set` of a finished record, which names the version that was played */
  label = null;

  /**
   * @param {Setting} setting
   * @param {Deal} deal
   * @param {Seat[]} seats
   * @param {number | null} seed that gave the deal, if it is known
   */
  constructor(setting, deal, seats, seed) {
    this.setting = setting;
    this.deal = deal;
    this.seats = seats;
    this.seed = seed;
    /** @type {State} */
    this.state = this.#look();
  }

  /**
   * @param {Setting} setting
   * @param {Seat[]} seats
   * @param {number} seed
   */
  static dealt(setting, seats, seed) {
    inKernel = null;
    ask(setting, setting.load);
    ask(setting, [ASK.DEAL_GAME, ...seedNumbers(seed)]);
    const { hands, position } = ask(setting, [ASK.TELL_STATE]).state();
    const history = ask(setting, [ASK.TELL_HISTORY]);
    const pile = history.pile().slice(-position.pile);
    const { art } = setting;
    const layers = art.livestock.map(() => history.take(art.columns.length));
    const livestock = upTo(art.crops.length).map((crop) =>
      layers.flatMap((layer) => layer[art.columns.indexOf(crop)] ?? []),
    );
    return new Game(setting, { hands, market: position.market, pile, livestock }, seats, seed);
  }

  get position() {
    return this.state.position;
  }

  get isOver() {
    return this.state.ending !== "unfinished";
  }

  /** Whether it has ended so that livestock and goals count. */
  get isScored() {
    return this.isOver && this.state.ending !== "stalled";
  }

  /** Whether it ended because nobody could place. */
  get isStuck() {
    return this.isOver && this.state.ending !== "complete";
  }

  /** @param {number} seat */
  name(seat) {
    return seatName(this.seats[seat], seat);
  }

  /** @param {number} seat its large tiles, then its small ones */
  held(seat) {
    return [...this.state.hands[seat], ...this.position.players[seat].small];
  }

  /** @param {number} seat */
  turnsOf(seat) {
    return this.turns.filter((turn) => turn.seat === seat);
  }

  /** @param {number} seat */
  animalsOf(seat) {
    return this.turnsOf(seat).flatMap((turn) => turn.animals);
  }

  /** All that brings a new kernel to this position. */
  requests() {
    const { hands, market, pile, livestock } = this.deal;
    const { art } = this.setting;
    const animals = art.livestock.flatMap((_, depth) =>
      art.columns.map((it) => livestock[it][depth]),
    );
    return [
      this.setting.load,
      [ASK.START_GAME, ...[...hands, market, pile].flatMap(tileNumbers), ...animals],
      ...this.turns.map(({ move }) => [ASK.PLAY_MOVE, ...moveNumbers(move)]),
    ];
  }

  /** @param {number[]} request */
  ask(request) {
    if (inKernel !== this) {
      inKernel = null;
      for (const earlier of this.requests()) ask(this.setting, earlier);
      inKernel = this;
    }
    return ask(this.setting, request);
  }

  #look() {
    return this.ask([ASK.TELL_STATE]).state();
  }

  /**
   * Stops at an illegal move, and gives the code of the rule that it breaks.
   * @param {Move[]} moves
   * @param {(number | null)[]} seconds that each took
   */
  play(moves, seconds = []) {
    let fault = "";
    for (const [at, move] of moves.entries()) {
      const reply = this.ask([ASK.PLAY_MOVE, ...moveNumbers(move)]);
      fault = reply.fault();
      if (fault) break;
      this.turns.push({
        ...reply.turn(move),
        lastRound: Boolean(reply.next()),
        seconds: seconds[at],
      });
      this.undone = [];
      this.label = null;
    }
    this.state = this.#look();
    return fault;
  }

  /** @param {number} count of the turns that are to stand, which may be more than do now */
  seek(count) {
    this.undone = [...this.turns, ...this.undone];
    this.turns = this.undone.splice(0, count);
    inKernel = null;
    this.state = this.#look();
  }

  /** @param {Move} move */
  fault(move) {
    return this.ask([ASK.TELL_FAULT, ...moveNumbers(move)]).fault();
  }

  /**
   * For a move that is legal, or that only owes a farm.
   * @param {Move} move
   * @returns {Preview | null}
   */
  preview(move) {
    const reply = this.ask([ASK.TELL_PREVIEW, ...moveNumbers(move)]);
    reply.fault();
    return reply.left ? { turn: reply.turn(move), position: reply.position() } : null;
  }

  /** @param {Move} move where it may build its next farm; nowhere, if it owes none */
  sites(move) {
    const reply = this.ask([ASK.TELL_SITES, ...moveNumbers(move)]);
    return reply.take(reply.left);
  }

  /**
   * Every place on the field, with its fault if it has one.
   * @param {number} seat
   * @param {Tile} tile
   */
  places(seat, tile) {
    const reply = this.ask([ASK.TELL_PLACES, seat, tile.number]);
    /** @type {Place[]} */
    const places = [];
    while (reply.left) places.push(reply.place(tile));
    return places;
  }
}
