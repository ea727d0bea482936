// Where Undo and Redo lead. Each takes one move of a person, with those of the bots after it.
/** @import { Game } from "./game.js" */
/** @import { Turn } from "./types.js" */

/** @typedef {{turn: Turn, count: number}} Leap that person's move, and how many then stand */

/**
 * @param {Game} game
 * @returns {Leap | null}
 */
export function undoing({ turns, seats }) {
  const count = turns.findLastIndex(({ seat }) => !seats[seat].bot);
  return count < 0 ? null : { turn: turns[count], count };
}

/**
 * @param {Game} game
 * @returns {Leap | null}
 */
export function redoing({ turns, undone, seats }) {
  const next = undone.findIndex(({ seat }, at) => at > 0 && !seats[seat].bot);
  const count = turns.length + (next < 0 ? undone.length : next);
  return undone.length ? { turn: undone[0], count } : null;
}
