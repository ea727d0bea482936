// Tiles and squares: where a tile lies when it is turned and put down.
/** @import { Art, Move, Setting, Square, Tile } from "./types.js" */
import { sum } from "./dom.js";

/** @type {Readonly<Move>} */
export const PASS = { tile: null, at: [], barn: [], shim: null, farms: [], take: null, named: -1 };

/** @param {Art} art all that a square can show: the crops, and then any wild */
export const shownBy = ({ crops, wild }) => (wild ? [...crops, wild] : crops);

/** @param {Tile | null} tile */
export const facesOf = (tile) => tile?.faces ?? [];

/** @param {Tile | null} tile */
export const isLarge = (tile) => facesOf(tile).length > 1;

/** @param {Tile | null} tile whether it has more than two squares */
export const isShaped = (tile) => facesOf(tile).length > 2;

/**
 * Which face of a tile is wild, or -1.
 * @param {Setting} setting
 * @param {Tile | null} tile
 */
export const wildFace = ({ art }, tile) =>
  facesOf(tile).findIndex(({ crop }) => crop === art.crops.length);

/**
 * The crop that a face of the move's tile scores as.
 * @param {Setting} setting
 * @param {Move} move
 * @param {number} face
 */
export const scoredCrop = (setting, { tile, named }, face) =>
  face === wildFace(setting, tile) ? named : facesOf(tile)[face].crop;

/** @param {number[][]} places the rows and columns that they span */
export const extentOf = (places) =>
  [0, 1].map((axis) => 1 + Math.max(...places.map((it) => it[axis])));

/** @param {Tile} tile the face nearest to its middle, by which it is held and turned */
export function handleOf({ rotations: [places] }) {
  const spreads = places.map(([row, column]) =>
    sum(places.map((other) => (other[0] - row) ** 2 + (other[1] - column) ** 2)),
  );
  return spreads.indexOf(Math.min(...spreads));
}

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

/**
 * The squares under a tile, if one of its faces lies on this square.
 * @param {Setting} setting
 * @param {number[][]} places of its faces, in one rotation
 * @param {number} face
 * @param {number} square
 */
export function squaresUnder(setting, places, face, square) {
  const steps = places.map(([row, column]) => row * strideOf(setting) + column);
  return steps.map((step) => square + step - steps[face]);
}

/**
 * The quarter turns, clockwise, of a tile that lies on these squares.
 * @param {Setting} setting
 * @param {Tile} tile
 * @param {number[]} at
 */
export const rotationOn = (setting, tile, at) =>
  tile.rotations.findIndex((it) => String(squaresUnder(setting, it, 0, at[0])) === String(at));

/**
 * @param {Map<number, Square>} squares
 * @param {number} square
 */
export function areaOf(squares, square) {
  const area = squares.get(square)?.area;
  return [...squares.values()].filter((it) => it.area === area).map(({ id }) => id);
}
