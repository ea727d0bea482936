// Keeps games in the browser. A tab remembers its own, and all of a set's are listed together.
/** @import { Game } from "./game.js" */
/** @import { Offer } from "./types.js" */
import { openRecord, writeRecord } from "./records.js";

/**
 * @typedef {object} Saved
 * @property {string} id
 * @property {string} stamp changes with each move; empty for a game that is not in the list
 * @property {number} time
 * @property {boolean} over
 * @property {{set?: {name?: string}, players?: unknown, start?: unknown, moves?: unknown[]} | undefined} record
 * @property {number} [undone] how many of its moves a tab has taken back
 */

const unique = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Some browsers refuse storage to a file, and any may run out of it.
 * @template Result
 * @param {() => Result} use
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {() => void} write */
const wrote = (write) => attempt(write) !== null;

/** @param {Saved["record"]} record less its labels, which change with the set's colours */
const essence = (record) => JSON.stringify([record?.players, record?.start, record?.moves]);

export class Saves {
  #offer;
  #prefix;
  /** @type {Saved | null} this tab's game, as it was after the last move */
  #own = null;
  #listHasIt = true;

  /** @param {Offer} offer */
  constructor(offer) {
    this.#offer = offer;
    this.#prefix = `pnp/${offer.key}/`;
  }

  get work() {
    return wrote(() => {
      localStorage.setItem("pnp/probe", "1");
      localStorage.removeItem("pnp/probe");
    });
  }

  /**
   * @param {string} id
   * @param {() => Storage} storage
   * @returns {Saved | null}
   */
  #read(id, storage = () => localStorage) {
    return attempt(() => JSON.parse(storage().getItem(this.#prefix + id) ?? ""));
  }

  /** @param {Saved | null} saved */
  #open(saved) {
    const game = saved && attempt(() => openRecord(this.#offer, saved.record));
    if (game && saved.undone) game.seek(game.turns.length - saved.undone);
    return game && { saved, game };
  }

  /** @returns {Saved[]} the newest first */
  #all(prefix = this.#prefix) {
    return (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(prefix))
      .flatMap((key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? "")) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  /** @param {number} most of the finished games, each of which must be played through to be shown */
  list(most) {
    const all = this.#all();
    const hidden = all.filter((it) => it.over).slice(most);
    const shown = all.filter((it) => !hidden.includes(it));
    return { games: shown.flatMap((saved) => this.#open(saved) ?? []), hidden: hidden.length };
  }

  /**
   * The records of this set's finished games, the oldest first. Its other versions have other keys.
   * @param {Game | null} game that is among them even where the browser keeps nothing
   */
  finished(game) {
    const { name } = this.#offer;
    const own = this.#all();
    const others = this.#all("pnp/").filter((it) => it.record?.set?.name === name);
    const saved = [...others, ...own].filter((it) => it.over).sort((a, b) => a.time - b.time);
    const records = [...saved.map((it) => it.record), ...(game ? [writeRecord(game)] : [])];
    return [...new Map(records.map((it) => [essence(it), it])).values()];
  }

  /** @param {string} id of a game that another tab may have changed since it was listed */
  open(id) {
    return this.#open(this.#read(id));
  }

  /** This tab's game from before a reload. Another tab may have played on in it, or deleted it. */
  ofThisTab() {
    const own = this.#read("tab", () => sessionStorage);
    if (!own?.stamp || !own.record?.moves?.length) return this.#open(own);
    const listed = this.#read(own.id);
    return this.#open(listed?.stamp === own.stamp ? own : listed);
  }

  /**
   * @param {Game} game that this tab plays from now on
   * @param {Saved | null} saved that it goes on from. A game from a file has none, and is listed.
   */
  begin(game, saved = null) {
    this.#own = saved ?? {
      id: unique(),
      stamp: "",
      time: 0,
      over: false,
      record: writeRecord(game),
    };
    this.#listHasIt = this.work;
    if (!saved && game.turns.length) this.keep(game);
  }

  leave() {
    attempt(() => sessionStorage.removeItem(`${this.#prefix}tab`));
  }

  /** @param {string} id */
  remove(id) {
    attempt(() => localStorage.removeItem(this.#prefix + id));
  }

  /**
   * Only a move changes the list, so no reload and no Undo can cost a game.
   * @param {Game} game in which one has been played
   */
  keep(game) {
    const [record, all, own] = [writeRecord(game), this.#all(), this.#own];
    const wanted = essence(record);
    const same = all.find((it) => essence(it.record) === wanted);
    // A result stands, and so do the moves of another tab. From here on, those are other games.
    const earlier = all.find((it) => it.id === own?.id && it.stamp === own.stamp && !it.over);
    const id = (same ?? earlier)?.id ?? unique();
    const saved = {
      id,
      stamp: same?.stamp ?? unique(),
      time: Date.now(),
      over: game.isOver,
      record,
    };
    this.#listHasIt = wrote(() => localStorage.setItem(this.#prefix + id, JSON.stringify(saved)));
    if (!this.#listHasIt) {
      this.#own = { ...saved, id: earlier?.id ?? id, stamp: earlier?.stamp ?? "" };
      return;
    }
    this.#own = saved;
    if (earlier && earlier.id !== id) this.remove(earlier.id);
  }

  /** @param {Game} game as it is to be after a reload. Gives whether all could be saved. */
  keepForTab(game) {
    const text = JSON.stringify({ ...this.#own, undone: game.undone.length });
    return wrote(() => sessionStorage.setItem(`${this.#prefix}tab`, text)) && this.#listHasIt;
  }
}
