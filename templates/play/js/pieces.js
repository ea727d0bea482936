// How the kernel numbers tiles and squares (pnp/kernel/c/pieces.h).
/** @import { Move, Setting, Square, Tile } from "./types.js" */

/** @type {Readonly<Move>} */
export const PASS = { tile: 0, at: [], barn: [], shim: 0, farms: [], take: 0 };

/** @param {Tile} tile */
export const halvesOf = (tile) =>
  [tile & 255, tile >> 8]
    .filter(Boolean)
    .map((byte) => ({ crop: (byte >> 3) - 1, dots: byte & 7 }));

/** @param {{crop: number, dots: number}[]} halves */
export const tileOf = (halves) =>
  halves.reduce((tile, { crop, dots }, half) => tile | (((crop + 1) * 8 + dots) << (8 * half)), 0);

/** @param {Tile} tile */
export const isLarge = (tile) => tile > 255;

/** @param {Setting} setting the step from a square to the one below it */
export const strideOf = (setting) => setting.columns + 1;

/**
 * @param {Setting} setting
 * @param {number} square
 */
export const coordinates = (setting, square) => [
  Math.floor(square / strideOf(setting)),
  square % strideOf(setting),
];

/**
 * @param {Setting} setting
 * @param {number} row
 * @param {number} column
 */
export function squareAt(setting, row, column) {
  const inside = row >= 0 && row < setting.rows && column >= 0 && column < setting.columns;
  return inside ? row * strideOf(setting) + column : -1;
}

/** @param {number[]} at the quarter turns, clockwise, of a tile that lies on these squares */
export const turnsOn = ([first, last = first + 1]) =>
  Number(Math.abs(last - first) > 1) + 2 * Number(last < first);

/**
 * @param {Map<number, Square>} squares
 * @param {number} square
 */
export function areaOf(squares, square) {
  const area = squares.get(square)?.area;
  return [...squares.values()].filter((it) => it.area === area).map(({ id }) => id);
}
