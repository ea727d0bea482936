// The menu's switches. They hold for every set, and last for this visit even without storage.
import { attempt } from "./saves.js";

/** @typedef {"quick_bots" | "open_hands"} Preference */

/** @type {Map<Preference, boolean>} */
const chosen = new Map();

/** @param {Preference} name */
export const prefers = (name) =>
  chosen.get(name) ?? attempt(() => localStorage.getItem(`pnp/${name}`)) === "true";

/**
 * @param {Preference} name
 * @param {boolean} wanted
 */
export function prefer(name, wanted) {
  chosen.set(name, wanted);
  attempt(() => localStorage.setItem(`pnp/${name}`, String(wanted)));
}
