// Undo and Redo. Each takes one move of a person, with those of the bots after it.
/** @import { Game } from "./game.js" */
/** @import { Turn } from "./types.js" */
import { button } from "./dom.js";
import { nameTurn } from "./telling.js";
import { say } from "./words.js";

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

/**
 * @param {Game} game
 * @param {boolean} isTrying whether Undo would only clear what the person is trying
 * @param {() => void} undo
 * @param {() => void} redo
 */
export function undoButtons(game, isTrying, undo, redo) {
  /** @param {Leap | null} leap a double tap that clears a trial must not take back a move too */
  const about = (leap) => ({
    disabled: !leap,
    title: leap ? nameTurn(game, leap.turn) : undefined,
    "data-does": "leap",
  });
  return [
    button(
      "undo",
      say("undo"),
      undo,
      isTrying ? { title: say("undo_trial") } : about(undoing(game)),
    ),
    button("redo", say("redo"), redo, about(redoing(game))),
  ];
}
