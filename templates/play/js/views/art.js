// The kit's drawings (pnp/kit/screen.py), as elements. Each sprite is 100 wide.
/** @import { Art, Tile } from "../types.js" */
import { svg } from "../dom.js";
import { halvesOf } from "../pieces.js";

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
export const halfSprite = (art, crop, dots = 0) => `${art.id}-half-${crop}-${dots}`;

/**
 * @param {Art} art
 * @param {number} depth
 */
export const animalIcon = (art, depth) => icon(`${art.id}-animal-${depth}`);

/**
 * A tile with its top left corner at the origin. Its letters stay upright however it is turned.
 * @param {Art} art
 * @param {Tile} tile
 * @param {number} turned quarter turns, clockwise
 */
export function tileShapes(art, tile, turned = 0) {
  const halves = turned < 2 ? halvesOf(tile) : halvesOf(tile).reverse();
  const [across, down] = turned % 2 ? [0, CELL] : [CELL, 0];
  const more = halves.length - 1;
  const [width, height] = [CELL + more * across, CELL + more * down];
  const shapes = [
    svg("rect", { class: "card", x: 1, y: 1, width: width - 2, height: height - 2, rx: 9 }),
    ...halves.map(({ crop, dots }, half) =>
      sprite(halfSprite(art, crop, dots), 6 + half * across * 0.97, 6 + half * down * 0.97, 91),
    ),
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
