// Finds a tile such as `A2-B1` or `A1-B0/C2-.` in a set's table, in whichever turn it is written.
/** @import { Art, Setting, Tile } from "./types.js" */
import { shownBy } from "./pieces.js";

const FACE = /^(\p{L}) ?([0-4]?)$/u;
const ONE_OR_TWO = /^(\p{L} ?[0-4]?)(?: ?[-/|,+_]? ?(\p{L} ?[0-4]?))?$/u;

/**
 * @param {Art} art
 * @param {string} letter in either case; gives -1 if it is unknown
 */
export const cropWith = (art, letter) =>
  shownBy(art).findIndex((it) => it.letter.toUpperCase() === letter.toUpperCase());

/**
 * @param {Setting} setting
 * @param {string} text
 * @returns {number[][] | null} the row, column, crop and dots of each square, in reading order
 */
function readSquares({ art }, text) {
  const loose = ONE_OR_TWO.exec(text)?.slice(1).filter(Boolean);
  const rows = loose ? [loose] : text.split("/").map((row) => row.split("-"));
  const squares = rows.flatMap((places, row) =>
    places.flatMap((place, column) => {
      const [, letter, dots] = FACE.exec(place.trim()) ?? [];
      const crop = cropWith(art, letter ?? "");
      return place.trim() === "." ? [] : [[row, column, crop, Number(dots)]];
    }),
  );
  if (!squares.length || squares.some(([, , crop]) => crop < 0)) return null;
  const [top, left] = [0, 1].map((axis) => Math.min(...squares.map((it) => it[axis])));
  return squares.map(([row, column, ...face]) => [row - top, column - left, ...face]);
}

/**
 * Gives null for what is no tile. `order` has, for each face of the tile, its place in the text.
 * @param {Setting} setting
 * @param {string} text
 * @returns {{tile: Tile | null, order: number[]} | null} no `tile` if the set lacks it
 */
export function readTile(setting, text) {
  const named = setting.tiles.find(({ name }) => name === text);
  if (named) return { tile: named, order: named.faces.map((_, face) => face) };
  const written = readSquares(setting, text.trim())?.map(String);
  if (!written) return null;
  for (const tile of setting.tiles.filter(({ faces }) => faces.length === written.length)) {
    for (const places of tile.rotations) {
      const order = tile.faces.map(({ crop, dots }, face) =>
        written.indexOf(String([...places[face], crop, dots])),
      );
      if (!order.includes(-1)) return { tile, order };
    }
  }
  return { tile: null, order: [] };
}
