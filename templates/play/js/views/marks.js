// What lies over the field: recent moves, legal places, and the tile or farm that is being tried.
/** @import { Draft } from "../draft.js" */
/** @import { Game } from "../game.js" */
/** @import { Place, Tile } from "../types.js" */
/** @import { Relief } from "./relief.js" */
import { classes, sum, svg } from "../dom.js";
import { areaOf, handleOf, isShaped, rotationOn, wildFace } from "../pieces.js";
import { CELL, outlineOf, sprite, tileShapes } from "./art.js";

const WHITE = "#FFFFFF";
const MINIATURE = 0.25;

/**
 * @param {string} kind
 * @param {number} x of its centre
 * @param {number} y
 * @param {string | number} text
 */
function tag(kind, x, y, text) {
  const width = Math.max(42, 12 + 16 * String(text).length);
  return svg(
    "g",
    { class: `tag ${kind}`, transform: `translate(${x} ${y})` },
    svg("rect", { x: -width / 2, y: -21, width, height: 42, rx: kind.includes("shim") ? 2 : 21 }),
    svg("text", { y: 1 }, text),
  );
}

/**
 * @param {Relief} relief
 * @param {number[]} at
 */
function middleOf(relief, at) {
  const corners = at.map((square) => relief.corner(square));
  return [0, 1].map((axis) => sum(corners.map((it) => it[axis])) / at.length + CELL / 2);
}

/**
 * Each player's shape on the tile that they laid last, while any of it shows.
 * @param {Relief} relief
 * @param {Game} game
 */
export function recentMoves(relief, game) {
  return game.turns.slice(-game.setting.players).flatMap(({ seat, move }, index, round) => {
    const covered = round.slice(index + 1).flatMap((later) => later.move.at);
    const showing = move.at.filter((square) => !covered.includes(square));
    if (!showing.length) return [];
    const [x, y] = relief.corner(Math.max(...showing));
    const built = Number(relief.squares.get(Math.max(...showing))?.farm) >= 0;
    return svg(
      "g",
      { class: "recent", "data-key": seat },
      sprite(`player-${seat}`, x + 60, y + (built ? 0 : 59), 35),
    );
  });
}

/**
 * A domino's lies between its squares. A shaped tile's lies on the square by which it is held,
 * in a small picture of the shape.
 * @param {Relief} relief
 * @param {Tile} tile
 * @param {Place} place
 * @param {string} kind
 */
function pointsTag(relief, tile, { rotation, at, shim, points }, kind) {
  const handle = handleOf(tile);
  const [x, y] = middleOf(relief, isShaped(tile) ? [at[handle]] : at);
  const aside = at.length === 2 ? 0 : 23;
  const shown = tag(classes(kind, shim && "shim"), x + aside, y + aside, points);
  if (isShaped(tile)) {
    const places = tile.rotations[rotation];
    const [top, left] = places[handle].map((it) => -(it + 0.5) * CELL);
    const transform = `scale(${MINIATURE}) translate(${left} ${top})`;
    shown.prepend(svg("path", { class: "miniature", d: outlineOf(places), transform }));
  }
  return shown;
}

/**
 * @param {Relief} relief
 * @param {Draft} draft
 */
export function offers(relief, draft) {
  const sites = draft.sites.map((site) => {
    const [x, y] = relief.corner(site);
    return tag("site", x + 73, y + 73, relief.squares.get(site)?.pays ?? 0);
  });
  const { tile } = draft.move;
  const places =
    tile && draft.step === "lay"
      ? draft.places.map((place) => pointsTag(relief, tile, place, "place"))
      : [];
  return svg(
    "g",
    { class: classes("offers", draft.place && places.length > 0 && "behind") },
    sites,
    places,
  );
}

/**
 * A tile that is held over the field.
 * @param {Relief} relief
 * @param {Tile} tile
 * @param {number[]} at
 * @param {string} kind
 */
export function heldTile(relief, tile, at, kind) {
  const rotation = rotationOn(relief.setting, tile, at);
  const places = tile.rotations[rotation];
  const [x, y] = relief.cornerOver(places, at);
  const { shapes, width, height } = tileShapes(relief.setting.art, tile, rotation);
  const [row, column] = places[handleOf(tile)].map((it) => (it + 0.5) * CELL);
  const [across, down] = isShaped(tile) ? [column, row] : [width / 2, height / 2];
  const refused = kind.includes("refused") && tag("cross", across, down, "✕");
  const d = outlineOf(places);
  return svg(
    "g",
    { class: `held ${kind}`, "data-key": "held", transform: `translate(${x} ${y - 6})` },
    svg("path", { class: "shadow", d, transform: "translate(5 10)" }),
    svg("g", { class: "body" }, shapes),
    ["rim", "frame"].map((line) => svg("path", { class: line, d })),
    refused,
  );
}

/**
 * A tile under the pointer or the keyboard's focus, with the points that it would hide.
 * @param {Relief} relief
 * @param {Tile} tile
 * @param {Place} place
 */
export const aimedTile = (relief, tile, place) =>
  place.fault
    ? [heldTile(relief, tile, place.at, "aimed refused")]
    : [heldTile(relief, tile, place.at, "aimed"), pointsTag(relief, tile, place, "gain aimed")];

/**
 * @param {Relief} relief
 * @param {number} square
 */
export function crossedOut(relief, square) {
  const [x, y] = relief.corner(square);
  return tag("cross", x + CELL / 2, y + CELL / 2, "✕");
}

/**
 * What a person is trying: a tile with the areas that it would score, or a farm with its land.
 * @param {Relief} relief
 * @param {Draft} draft
 */
export function attempt(relief, draft) {
  const { move, place, preview, site } = draft;
  if (draft.step === "farm" && site !== null) {
    if (!draft.canGoOn) return [crossedOut(relief, site)];
    const [area, [x, y]] = [areaOf(relief.squares, site), relief.corner(site)];
    return [
      relief.outline(area, "scored", WHITE),
      relief.farm(site, draft.seat),
      tag("gain", x + 74, Math.max(y, 0) + 2, `+${relief.squares.get(site)?.pays}`),
    ];
  }
  if (draft.step !== "lay" || !place || !move.tile) return [];
  const held = heldTile(relief, move.tile, move.at, place.fault ? "refused" : "tried");
  if (!preview) return [held];
  const { squares } = preview.position;
  const wild = wildFace(relief.setting, move.tile);
  const areas = move.at
    .flatMap((square, face) => {
      if (move.barn[face]) return [];
      return face === wild
        ? relief.around(square).filter((it) => squares.get(it)?.crop === move.named)
        : square;
    })
    .map((square) => areaOf(squares, square));
  const gains = move.at.map((square, face) => {
    const [[x, y], { climbed, points }] = [relief.corner(square), preview.turn];
    const text = move.barn[face] ? `↑${climbed[face]}` : `+${points[face]}`;
    return tag("gain", x + 74, Math.max(y, 0) + 2, text);
  });
  return [...areas.map((area) => relief.outline(area, "scored", WHITE)), held, ...gains];
}
