// Who plays with whom, and what their scores add up to.
/** @import { Game } from "./game.js" */
/** @import { Setting } from "./types.js" */
import { sum } from "./dom.js";
import { say, sentences, series } from "./words.js";

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII"]; // as on the kit's player tiles

/** @param {Setting} setting whether teams play against each other */
const hasTeams = ({ sides, players }) => sides.length > 1 && sides.length < players;

/**
 * @param {Setting} setting
 * @param {number} seat
 */
export const sideOf = ({ sides }, seat) => sides.findIndex((seats) => seats.includes(seat));

/**
 * A player's team, or nothing where there are none to tell apart.
 * @param {Setting} setting
 * @param {number} seat
 */
export const teamName = (setting, seat) =>
  hasTeams(setting) && say("team", { team: NUMERALS[sideOf(setting, seat)] });

/**
 * @param {Game} game
 * @param {number} seat
 */
export const sideName = (game, seat) => teamName(game.setting, seat) || game.name(seat);

/** @param {Game} game for each side */
export const sideScores = ({ setting, state }) =>
  setting.sides.map((seats) => sum(seats.map((seat) => state.scores[seat])));

/** @param {Setting} setting that has one side */
export const targetOf = ({ ladder }) => ladder?.[Math.floor(ladder.length / 2)] ?? 0;

/** @param {Setting} setting before a game: who plays with whom; "" if each plays alone */
export function tellSides(setting) {
  if (setting.ladder)
    return say("your_target", { players: setting.players, target: targetOf(setting) });
  if (!hasTeams(setting)) return "";
  return sentences(
    ...setting.sides.map((seats, side) =>
      say("team_seats", { team: NUMERALS[side], seats: series(seats.map((it) => it + 1)) }),
    ),
  );
}

/** @param {Game} game how the teams stand, or how far the target is; "" if each plays alone */
export function tellStanding(game) {
  const [{ setting }, scores] = [game, sideScores(game)];
  if (setting.ladder)
    return say("towards_target", { points: scores[0], target: targetOf(setting) });
  if (!hasTeams(setting)) return "";
  return series(scores.map((text, side) => say("named", { name: sideName(game, side), text })));
}
