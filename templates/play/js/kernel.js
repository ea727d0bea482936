// The kernel's mailbox: requests as whole numbers, and replies as values (pnp/kernel/c/showing.c).
/** @import { Move, Place, Position, Setting, Square, State, Tile, Turn } from "./types.js" */
import { upTo } from "./dom.js";
import { page } from "./page.js";
import { halvesOf } from "./pieces.js";

// No `await` here: Safari fails if several modules import one that waits.
export const compiled = new WebAssembly.Module(
  Uint8Array.from(atob(page.kernel), (byte) => byte.charCodeAt(0)),
);
const kernel = /** @type {{memory: WebAssembly.Memory, mailbox(): number, answer(): number}} */ (
  new WebAssembly.Instance(compiled).exports
);

/** @param {number[]} request */
export function ask(request) {
  const mailbox = new Int32Array(kernel.memory.buffer, kernel.mailbox());
  mailbox.set(request);
  return new Reply(mailbox.slice(0, kernel.answer()));
}

/** @param {Tile[]} tiles */
export const counted = (tiles) => [tiles.length, ...tiles];

/** @param {number} seed as two halves, the low one first */
export const seedNumbers = (seed) => [seed | 0, Math.floor(seed / 2 ** 32)];

/** @param {Move} move */
export const moveNumbers = ({ tile, at, barn, shim, take, farms }) => [
  ...[tile, at[0] ?? 0, at.at(-1) ?? 0],
  ...[Number(barn[0] ?? 0) + 2 * Number(barn[1] ?? 0), shim, take],
  ...counted(farms),
];

export class Reply {
  #numbers;
  #read = 0;

  /** @param {Int32Array} numbers */
  constructor(numbers) {
    this.#numbers = numbers;
  }

  get left() {
    return this.#numbers.length - this.#read;
  }

  next() {
    return this.#numbers[this.#read++];
  }

  /** @param {number} count */
  take(count) {
    return upTo(count).map(() => this.next());
  }

  list() {
    return this.take(this.next());
  }

  /** The code of the rule that is broken, or "". */
  fault() {
    return page.faults[this.next()];
  }

  /** @returns {Move} */
  move() {
    const [tile, first, last, barn, shim, take] = this.take(6);
    const halves = upTo(halvesOf(tile).length);
    return {
      ...{ tile, shim, take, farms: this.list() },
      at: halves.map((half) => (half ? last : first)),
      barn: halves.map((half) => Boolean((barn >> half) & 1)),
    };
  }

  /**
   * @param {Move} move
   * @returns {Turn}
   */
  turn(move) {
    const seat = this.next();
    const [points, climbed] = upTo(2).map(() => this.take(2).slice(0, move.at.length));
    const [income, count] = this.take(2);
    const animals = upTo(count).map(() => ({ crop: this.next(), depth: this.next() }));
    return { move, seat, points, climbed, income, animals };
  }

  /**
   * @param {Tile} tile
   * @returns {Place}
   */
  place(tile) {
    const at = this.take(2).slice(0, halvesOf(tile).length);
    return { at, fault: this.fault(), shim: Boolean(this.next()), points: this.next() };
  }

  /**
   * @param {Setting} setting
   * @returns {State}
   */
  state(setting) {
    const seats = upTo(setting.players);
    const [ending, winners] = this.take(2);
    return {
      ending: page.endings[ending],
      winners: seats.filter((seat) => (winners >> seat) & 1),
      scores: this.take(setting.players),
      hands: seats.map(() => this.list()),
      position: this.position(setting),
      mayEnd: Boolean(this.next()),
    };
  }

  /**
   * @param {Setting} setting
   * @returns {Position}
   */
  position(setting) {
    const crops = setting.art.crops.length;
    const [seat, pile, lastRound] = this.take(3);
    const market = this.list();
    const animalsGone = this.take(crops);
    const players = upTo(setting.players).map(() => {
      const [score, earned, built, land] = this.take(4);
      return { score, earned, built, land, cubes: this.take(crops), small: this.list() };
    });
    /** @type {Map<number, Square>} */
    const squares = new Map();
    for (let left = this.next(); left > 0; left--) {
      const [id, crop, height, area, size, farm, farmed] = this.take(7);
      squares.set(id, { id, crop, height, area, size, farm: farm - 1, farmed: farmed - 1 });
    }
    return { seat, pile, lastRound: Boolean(lastRound), market, animalsGone, players, squares };
  }
}
