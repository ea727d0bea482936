// The kernel's mailbox: requests as whole numbers, and replies as values (pnp/kernel/c/showing.c).
/** @import { Move, Place, Position, Setting, Square, State, Tile, Turn } from "./types.js" */
import { sum, upTo } from "./dom.js";
import { ENDINGS, FAULTS, SOURCES } from "./generated.js";
import { page } from "./page.js";
import { facesOf } from "./pieces.js";

// No `await` here: Safari fails if several modules import one that waits.
export const compiled = new WebAssembly.Module(
  Uint8Array.from(atob(page.kernel), (byte) => byte.charCodeAt(0)),
);
const kernel = /** @type {{memory: WebAssembly.Memory, mailbox(): number, answer(): number}} */ (
  new WebAssembly.Instance(compiled).exports
);

/**
 * @param {Setting} setting
 * @param {number[]} request
 */
export function ask(setting, request) {
  const mailbox = new Int32Array(kernel.memory.buffer, kernel.mailbox());
  mailbox.set(request);
  return new Reply(setting, mailbox.slice(0, kernel.answer()));
}

/** @param {Tile | null} tile */
const numberOf = (tile) => tile?.number ?? 0;

/** @param {(Tile | null)[]} tiles */
export const tileNumbers = (tiles) => [tiles.length, ...tiles.map(numberOf)];

/** @param {number} seed as two halves, the low one first */
export const seedNumbers = (seed) => [seed | 0, Math.floor(seed / 2 ** 32)];

/** @param {Move} move */
export const moveNumbers = ({ tile, at, barn, named = -1, shim, take, farms }) => [
  ...[numberOf(tile), ...at, sum(barn.map((taken, face) => Number(taken) << face))],
  ...[named, numberOf(shim), numberOf(take), farms.length, ...farms],
];

export class Reply {
  #setting;
  #numbers;
  #read = 0;

  /**
   * @param {Setting} setting
   * @param {Int32Array} numbers
   */
  constructor(setting, numbers) {
    this.#setting = setting;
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

  /** @returns {Tile | null} */
  tile() {
    return this.#setting.tiles[this.next() - 1] ?? null;
  }

  /** With null for the end tile. */
  pile() {
    return upTo(this.next()).map(() => this.tile());
  }

  tiles() {
    return this.pile().filter((tile) => tile !== null);
  }

  /** The code of the rule that is broken, or "". */
  fault() {
    return FAULTS[this.next()];
  }

  /** @returns {Move} */
  move() {
    const tile = this.tile();
    const [at, bits, named] = [this.take(facesOf(tile).length), this.next(), this.next()];
    const barn = at.map((_, face) => Boolean((bits >> face) & 1));
    const [shim, take] = [this.tile(), this.tile()];
    return { tile, at, barn, named, shim, take, farms: this.take(this.next()) };
  }

  /**
   * @param {Move} move
   * @returns {Turn}
   */
  turn(move) {
    const seat = this.next();
    const earned = move.at.map(() => this.take(2));
    const [points, climbed] = upTo(2).map((what) => earned.map((it) => it[what]));
    const [bonus, income, count] = this.take(3);
    const animals = upTo(count).map(() => ({ crop: this.next(), depth: this.next() }));
    return { move, seat, points, climbed, bonus, income, animals };
  }

  /**
   * @param {Tile} tile
   * @returns {Place}
   */
  place(tile) {
    const [rotation, ...at] = this.take(1 + tile.faces.length);
    return { rotation, at, fault: this.fault(), shim: Boolean(this.next()), points: this.next() };
  }

  /** @returns {State} */
  state() {
    const seats = upTo(this.#setting.players);
    const [ending, winners] = this.take(2);
    const scores = seats.map(() => this.take(1 + SOURCES.length));
    return {
      ending: ENDINGS[ending],
      winners: seats.filter((seat) => (winners >> seat) & 1),
      scores: scores.map(([score]) => score),
      points: scores.map(([, ...points]) => points),
      hands: seats.map(() => this.tiles()),
      position: this.position(),
      mayEnd: Boolean(this.next()),
      goals: this.goals(),
    };
  }

  /** For each seat and goal, what it counts now, and the points that it would give. */
  goals() {
    const { players, art } = this.#setting;
    const standing = () => ({ count: this.next(), points: this.next() });
    return upTo(players).map(() => art.goals.map(standing));
  }

  /** @returns {Position} */
  position() {
    const setting = this.#setting;
    const crops = setting.art.crops.length;
    const [seat, pile, lastRound] = this.take(3);
    const market = this.tiles();
    const animalsGone = this.take(crops);
    const players = upTo(setting.players).map(() => {
      const [score, earned, built, land, income] = this.take(5);
      return { score, earned, built, land, income, cubes: this.take(crops), small: this.tiles() };
    });
    /** @type {Map<number, Square>} */
    const squares = new Map();
    for (let left = this.next(); left > 0; left--) {
      const [id, crop, height, area, size, farm, farmed, bonus, pays] = this.take(9);
      const owners = { farm: farm - 1, farmed: farmed - 1 };
      squares.set(id, { id, crop, height, area, size, ...owners, bonus, pays });
    }
    return { seat, pile, lastRound: Boolean(lastRound), market, animalsGone, players, squares };
  }
}
