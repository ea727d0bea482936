// The kit's drawings (pnp/kit/screen.py), as elements. Each sprite is 100 wide.
/** @import { Art, Tile } from "../types.js" */
import { svg } from "../dom.js";
import { extentOf } from "../pieces.js";

export const CELL = 100;

/**
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export const sprite = (name, x = 0, y = 0, size = CELL) =>
  svg("use", { href: `#${name}`, transform: `translate(${x} ${y}) scale(${size / CELL})` });

/** @param {...SVGElement} shapes */
const framed = (...shapes) =>
  svg("svg", { class: "icon", viewBox: "0 0 100 100", "aria-hidden": true }, shapes);

/** @param {string} name */
export const icon = (name) => framed(sprite(name));

/** @param {string} outline a sign of the page's own, in the colour of its text */
const sign = (outline) => () => framed(svg("path", { class: "sign", d: outline }));

export const turnSign = sign("M78 62A31 31 0 1 1 72 28M76 10V33H53");
export const firstSign = sign("M26 22V78M74 22L44 50L74 78");
export const previousSign = sign("M64 22L34 50L64 78");
export const nextSign = sign("M36 22L66 50L36 78");
export const lastSign = sign("M74 22V78M26 22L56 50L26 78");

/**
 * @param {Art} art
 * @param {number} crop
 * @param {number} dots
 */
export const faceSprite = (art, crop, dots = 0) => `${art.id}-half-${crop}-${dots}`;

/**
 * @param {Art} art
 * @param {number} depth
 */
export const animalIcon = (art, depth) => icon(`${art.id}-animal-${depth}`);

/**
 * A path around a tile's squares, with round corners.
 * @param {number[][]} places
 * @param {number} inset
 */
export function outlineOf(places, inset = 0) {
  const has = new Set(places.map(String));
  const [top, left] = places.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])[0];
  const corners = [];
  // Walks clockwise along the edges, with the tile on its right.
  let [x, y, dx, dy] = [left, top, 1, 0];
  /** @param {number} side 1 for the square ahead on the right, -1 for that on the left */
  const ahead = (side) =>
    has.has(String([y + (dy + side * dx - 1) / 2, x + (dx - side * dy - 1) / 2]));
  do {
    [x, y] = [x + dx, y + dy];
    const turn = ahead(1) ? -Number(ahead(-1)) : 1;
    if (!turn) continue;
    const [nx, ny] = [-turn * dy, turn * dx];
    const [cx, cy] = [x * CELL - inset * (dy + ny), y * CELL + inset * (dx + nx)];
    const round = turn > 0 ? 9 : 2;
    corners.push(
      `${cx - round * dx} ${cy - round * dy}Q${cx} ${cy} ${cx + round * nx} ${cy + round * ny}`,
    );
    [dx, dy] = [nx, ny];
  } while (x !== left || y !== top);
  return `M${corners.join("L")}Z`;
}

/**
 * A tile with its top left corner at the origin. Its letters stay upright however it is turned.
 * @param {Art} art
 * @param {Tile} tile
 * @param {number} turned quarter turns, clockwise
 */
export function tileShapes(art, tile, turned = 0) {
  const places = tile.rotations[turned];
  const [height, width] = extentOf(places).map((squares) => squares * CELL);
  /**
   * Faces stand a little closer to each other than to the edge.
   * @param {number} index
   * @param {number} length
   */
  const start = (index, length) => 6 + (index && (index * CELL * (length - 103)) / (length - CELL));
  const shapes = [
    svg("path", { class: "card", d: outlineOf(places, 1) }),
    ...tile.faces.map(({ crop, dots }, face) => {
      const [row, column] = places[face];
      return sprite(faceSprite(art, crop, dots), start(column, width), start(row, height), 91);
    }),
  ];
  return { shapes, width, height };
}

/**
 * @param {Art} art
 * @param {Tile} tile
 * @param {number} turned
 */
export function tilePicture(art, tile, turned = 0) {
  const { shapes, width, height } = tileShapes(art, tile, turned);
  const size = `--across: ${width / CELL}; --down: ${height / CELL}`;
  const viewBox = `0 0 ${width} ${height}`;
  return svg("svg", { class: "tile", style: size, viewBox, "aria-hidden": true }, shapes);
}
