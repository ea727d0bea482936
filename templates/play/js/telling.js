// Puts what the kernel has found into the game's words.
/** @import { Game } from "./game.js" */
/** @import { Move, Place, Player, Square, Tile, Turn } from "./types.js" */
import { sum } from "./dom.js";
import { facesOf, isShaped, scoredCrop } from "./pieces.js";
import { sideName, sideOf, sideScores, targetOf } from "./sides.js";
import { cropInFull, cropName, say, sentences, series, squareName, tileName } from "./words.js";

/**
 * @param {Game} game
 * @param {Move} move
 */
function tellPlacement({ setting }, move) {
  if (!move.tile) return say("passed");
  const where = { tile: tileName(setting.art, move.tile), square: squareName(setting, move.at[0]) };
  return move.shim ? say("laid_on_shim", where) : say("laid", where);
}

/**
 * Enough to tell which move is meant.
 * @param {Game} game
 * @param {Turn} turn
 */
export const nameTurn = (game, { seat, move }) =>
  say("named", { name: game.name(seat), text: tellPlacement(game, move) });

/**
 * @param {Game} game
 * @param {Turn["animals"]} animals
 * @param {(words: {animal: string, values: string}) => string} first tells of the first
 */
export const tellAnimals = ({ setting }, animals, first) =>
  animals.map(({ depth }, earlier) => {
    const { name, values } = setting.art.livestock[depth];
    return earlier ? say("another_animal", { animal: name }) : first({ animal: name, values });
  });

/**
 * @param {Game} game
 * @param {Turn} turn
 */
export function tellTurn(game, { move, points, climbed, bonus, income, animals }) {
  const { art } = game.setting;
  return sentences(
    tellPlacement(game, move),
    ...facesOf(move.tile).map((it, face) => {
      const [shown, named] = [it.crop, scoredCrop(game.setting, move, face)].map((it) =>
        cropName(art, it),
      );
      const crop =
        it.crop === game.setting.art.crops.length
          ? say("wild_named", { wild: shown, crop: named })
          : shown;
      if (!move.barn[face]) return say("half_points", { crop, points: points[face] });
      return climbed[face]
        ? say("half_barn", { crop, dots: climbed[face] })
        : say("half_barn_full", { crop });
    }),
    bonus && say("took_bonus", { points: bonus }),
    ...tellAnimals(game, animals, ({ animal }) => say("took_animal", { animal })),
    move.farms.length && say("built", { farms: move.farms.length }),
    income && say("collected", { points: income }),
    move.take && say("took_tile", { tile: tileName(art, move.take) }),
  );
}

/**
 * @param {Game} game
 * @param {Turn} turn
 */
export const tellNamedTurn = (game, turn) =>
  say("named", { name: game.name(turn.seat), text: tellTurn(game, turn) });

/**
 * @param {Game} game
 * @param {number} seat
 * @param {Pick<Move, "tile" | "at">} move
 * @param {string} fault the kernel's or the referee's code
 */
export function whyIllegal({ position, setting }, seat, { tile, at }, fault) {
  const under = at.flatMap((square) => position.squares.get(square) ?? []);
  const heights = under.map(({ height }) => height);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  if (fault === "same-crop") {
    const faces = facesOf(tile);
    const own = under.find(
      (it, face) => it.height === high && it.size && it.crop === faces[face].crop,
    );
    return say("why_same_crop", { crop: cropInFull(setting.art, (own ?? under[0]).crop) });
  }
  if (fault !== "not-level") return say(`why_${fault.replaceAll("-", "_")}`);
  if (low === high) return say("why_no_gap");
  if (high - low > 1) return say("why_too_steep", { low, high });
  if (heights.filter((it) => it < high).length > 1)
    return say("why_too_uneven", { heights: series(heights) });
  return position.players[seat].small.length
    ? say("why_needs_shim", { low, high })
    : say("why_no_shim", { low, high });
}

/**
 * @param {Game} game
 * @param {Tile} tile that fits nowhere
 * @param {Place[]} places
 */
export function whyNowhere({ setting }, tile, places) {
  const reasons = ["not-level", "same-crop", "covers-farm", "joins-farms"].flatMap((fault) => {
    const count = places.filter((place) => place.fault === fault).length;
    return count ? say(`would_${fault.replace("-", "_")}`, { count }) : [];
  });
  const name = tileName(setting.art, tile);
  if (reasons.length) return say("fits_nowhere", { tile: name, reasons: series(reasons) });
  return isShaped(tile) ? say("no_room", { tile: name }) : say("no_two_squares", { tile: name });
}

/**
 * @param {Game} game
 * @param {Square} square
 */
export function tellSquare(game, { id, crop, height, size, bonus, farm, farmed }) {
  const shown = {
    square: squareName(game.setting, id),
    crop: cropName(game.setting.art, crop),
    height,
    size,
  };
  return sentences(
    size ? say("square_shows", shown) : say("square_wild", shown),
    bonus && say("square_bonus", { points: bonus }),
    farm >= 0 && say("square_farm", { name: game.name(farm) }),
    farm < 0 && farmed >= 0 && say("square_farmed", { name: game.name(farmed) }),
  );
}

/**
 * The barn points that a player lacks for their next farm; 0 if there is none to earn.
 * @param {Game} game
 * @param {Pick<Player, "earned" | "cubes">} player
 */
export const stepsToFarm = ({ setting }, { earned, cubes }) =>
  sum(setting.art.columns.map((it) => Math.max(0, (setting.farmRows[earned] ?? 0) - cubes[it])));

/**
 * Why a move is good: what it changes, as the kernel sees it. It promises no later turn
 * unless one is sure to come.
 * @param {Game} game
 * @param {Move} move
 */
export function tellHint(game, move) {
  const preview = game.preview(move);
  if (!preview) return "";
  const { turn, position } = preview;
  const { mayEnd } = game.state;
  const [before, after] = [game.position.players[turn.seat], position.players[turn.seat]];
  const points = sum(turn.points) + turn.bonus;
  const most = [...new Set(game.held(turn.seat))]
    .flatMap((tile) => game.places(turn.seat, tile))
    .reduce((best, place) => Math.max(best, place.points), 0);
  const lacking = stepsToFarm(game, after);
  const gain = after.income - before.income;
  const nearer =
    !mayEnd && !move.farms.length && lacking > 0 && lacking < stepsToFarm(game, before);
  const climbs = sum(turn.climbed) > 0 && !move.farms.length && !turn.animals.length;
  return sentences(
    say("hint_is"),
    points && say("hint_points", { points }),
    ...tellAnimals(game, turn.animals, ({ animal, values }) =>
      say("hint_animal", { animal, values }),
    ),
    move.farms.length && say("hint_farm"),
    nearer && say("hint_nearer", { count: lacking }),
    climbs && !nearer && say("hint_climbs"),
    gain > 0 &&
      (mayEnd
        ? say("would_collect", { points: turn.income })
        : say("hint_income", { points: gain })),
    ...position.players.map(({ income }, seat) => {
      const loss = game.position.players[seat].income - income;
      const isRival = sideOf(game.setting, seat) !== sideOf(game.setting, turn.seat);
      const collects = isRival && (!position.lastRound || seat > turn.seat);
      return collects && loss > 0 && say("hint_cuts", { name: game.name(seat), loss });
    }),
    points >= most && say("hint_most"),
    points < most &&
      (mayEnd ? say("hint_last", { points: most }) : say("hint_later", { points: most })),
  );
}

/** @param {Game} game that is over */
export function tellResult(game) {
  const [{ setting, state }, scores] = [game, sideScores(game)];
  if (!game.isScored) return say("nobody_wins");
  if (setting.ladder) {
    const sums = { points: scores[0], target: targetOf(setting) };
    return state.winners.length ? say("target_reached", sums) : say("target_missed", sums);
  }
  // A side has the number of its first seat.
  const sides = state.winners.filter((seat) => seat < scores.length);
  const outcome = {
    names: series(sides.map((it) => sideName(game, it))),
    points: scores[sides[0]],
  };
  return sides.length === 1 ? say("wins", outcome) : say("share_the_win", outcome);
}
