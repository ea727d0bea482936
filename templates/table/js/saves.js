// Keeps games in the browser. A tab remembers its own, and all of a set's are listed together.
/** @import { Game } from "./game.js" */
/** @import { Offer } from "./types.js" */
import { openRecord, writeRecord } from "./records.js";

/** @typedef {{id: string, stamp: string, time: number, over: boolean, record: unknown}} Saved */

const FINISHED_KEPT = 3;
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

export class Saves {
  #offer;
  #prefix;
  #id = unique();
  #stamp = "";

  /** @param {Offer} offer */
  constructor(offer) {
    this.#offer = offer;
    this.#prefix = `pnp/${offer.key}/`;
  }

  get work() {
    return Boolean(
      attempt(() => {
        localStorage.setItem("pnp/probe", "1");
        localStorage.removeItem("pnp/probe");
        return true;
      }),
    );
  }

  /**
   * @param {() => Storage} storage
   * @param {string} id
   * @returns {Saved | null}
   */
  #read(storage, id) {
    return attempt(() => JSON.parse(storage().getItem(this.#prefix + id) ?? ""));
  }

  /** @param {Saved | null} saved */
  #open(saved) {
    const game = saved && attempt(() => openRecord(this.#offer, saved.record));
    return game && { saved, game };
  }

  /** The newest first. */
  #all() {
    return (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.#prefix))
      .flatMap((key) => this.#read(() => localStorage, key.slice(this.#prefix.length)) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  list() {
    return this.#all().flatMap((saved) => this.#open(saved) ?? []);
  }

  /** The game that this tab was playing before it was reloaded. */
  ofThisTab() {
    return this.#open(this.#read(() => sessionStorage, "tab"));
  }

  /** @param {Saved | null} saved that is played on, or null for a new game */
  begin(saved) {
    this.#id = saved?.id ?? unique();
    this.#stamp = saved?.stamp ?? "";
  }

  leave() {
    attempt(() => sessionStorage.removeItem(`${this.#prefix}tab`));
  }

  /** @param {string} id */
  remove(id) {
    attempt(() => localStorage.removeItem(this.#prefix + id));
  }

  /** @param {Game} game gives whether it could be kept */
  keep(game) {
    const record = writeRecord(game);
    const listed = this.#read(() => localStorage, this.#id);
    const changed = JSON.stringify(listed?.record) !== JSON.stringify(record);
    // Another tab has played on from the same save. From here on, these are two games.
    if (changed && listed && listed.stamp !== this.#stamp) this.#id = unique();
    this.#stamp = changed || !listed ? unique() : listed.stamp;
    /** @type {Saved} */
    const saved = { id: this.#id, stamp: this.#stamp, time: Date.now(), over: game.isOver, record };
    /** @param {() => void} write */
    const wrote = (write) => attempt(write) !== null;
    const text = JSON.stringify(saved);
    const forTab = wrote(() => sessionStorage.setItem(`${this.#prefix}tab`, text));
    if (!game.turns.length && !listed) return forTab && this.work;
    const forList = wrote(() => localStorage.setItem(this.#prefix + this.#id, text));
    const finished = game.isOver ? this.#all().filter((it) => it.over) : [];
    for (const { id } of finished.slice(FINISHED_KEPT)) this.remove(id);
    return forTab && forList;
  }
}
