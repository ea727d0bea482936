// The dock between people's turns: a bot thinks, or the screen is passed on.
/** @import { Game } from "../game.js" */
import { button, html } from "../dom.js";
import { say } from "../words.js";
import { ownAnimals, promptFor } from "./players.js";
import { hand } from "./turn.js";

/**
 * @param {Game} game
 * @param {number[]} people their seats; one who plays alone may look at their tiles meanwhile
 */
export function botDock(game, people) {
  const tiles = people.length === 1 && hand(game, people[0], null, null);
  return [
    promptFor(game, game.position.seat, say("thinking")),
    tiles &&
      html(
        "div",
        { class: "hand" },
        html("div", {}, tiles.large),
        html("div", {}, tiles.small, ownAnimals(game, people[0])),
      ),
  ];
}

/**
 * Its button never gets the focus by itself, or one Enter too many would show the next hand.
 * @param {Game} game
 * @param {() => void} reveal
 */
export const curtain = (game, reveal) => [
  promptFor(game, game.position.seat, say("hand_over")),
  button("reveal", say("reveal"), reveal, { class: "primary" }),
];
