// Whether bots move at once. It holds for every set, and for this visit even without storage.
import { attempt } from "./saves.js";

const KEY = "pnp/quick_bots";

/** @type {boolean | null} */
let chosen = null;

export const botsAreQuick = () => chosen ?? attempt(() => localStorage.getItem(KEY)) === "true";

/** @param {boolean} quick */
export function makeBotsQuick(quick) {
  chosen = quick;
  attempt(() => localStorage.setItem(KEY, String(quick)));
}
