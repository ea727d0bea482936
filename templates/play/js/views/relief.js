// Draws the field with its stacks: each square is lifted by its height, and shows it as a number.
/** @import { Move, Position, Setting, Square } from "../types.js" */
import { classes, svg, upTo } from "../dom.js";
import { page } from "../page.js";
import { areaOf, coordinates, squareAt, strideOf } from "../pieces.js";
import { CELL, faceSprite, sprite } from "./art.js";

export const HEADROOM = 26; // the most that a square is lifted
const LAYER = 7;

export class Relief {
  #lowest;
  #layer;

  /**
   * @param {Setting} setting
   * @param {Position} position
   */
  constructor(setting, position) {
    this.setting = setting;
    this.squares = position.squares;
    const heights = [...this.squares.values()].map(({ height }) => height);
    this.#lowest = Math.min(...heights);
    this.#layer = Math.min(LAYER, HEADROOM / (Math.max(...heights) - this.#lowest));
  }

  /**
   * The top left corner of a square's face.
   * @param {number} square
   * @param {number} [height] if not its own
   */
  corner(square, height = this.squares.get(square)?.height ?? this.#lowest) {
    const [row, column] = coordinates(this.setting, square);
    return [column * CELL, row * CELL - (height - this.#lowest) * this.#layer];
  }

  /**
   * The top left corner of the box around a tile that is held over these squares.
   * @param {number[][]} places of its faces
   * @param {number[]} at
   */
  cornerOver(places, at) {
    const heights = at.map((square) => this.squares.get(square)?.height ?? 0);
    const [x, y] = this.corner(Math.min(...at), Math.max(this.#lowest, ...heights));
    return [x - places[at.indexOf(Math.min(...at))][1] * CELL, y];
  }

  /** @param {number} square above, right of, below and left of it */
  around(square) {
    const stride = strideOf(this.setting);
    return [square - stride, square + 1, square + stride, square - 1];
  }

  /**
   * The edges of a square that do not face one of `others`.
   * @param {number} square
   * @param {number[]} others
   * @param {number} inset
   */
  #edges(square, others, inset) {
    const [x, y] = this.corner(square);
    const open = this.around(square).map((other) => !others.includes(other));
    const [up, right, down, left] = open.map((edge) => (edge ? inset : 0));
    const [west, east, north, south] = [x + left, x + CELL - right, y + up, y + CELL - down];
    const sides = [
      `M${west} ${north}H${east}`,
      `M${east} ${north}V${south}`,
      `M${west} ${south}H${east}`,
      `M${west} ${north}V${south}`,
    ];
    return sides.filter((_, side) => open[side]).join("");
  }

  /**
   * A line around some squares. Its dark rim shows on any crop.
   * @param {number[]} squares
   * @param {string} kind
   * @param {string} color
   */
  outline(squares, kind, color) {
    const d = squares.map((square) => this.#edges(square, squares, 4)).join("");
    const lines = [svg("path", { class: "rim", d }), svg("path", { d, stroke: color })];
    return svg("g", { class: `outline ${kind}`, "data-key": kind }, lines);
  }

  /**
   * @param {Move[]} moves so far, which tell the squares that belong to one tile
   * @param {boolean} fresh whether the last has only just been laid
   */
  draw(moves, fresh) {
    const top = new Map(moves.flatMap((move) => move.at.map((square) => [square, move])));
    const squares = [...this.squares.values()];
    const farms = squares.filter(({ farm }) => farm >= 0);
    return [
      this.#gaps(),
      squares
        .toSorted((a, b) => a.height - b.height)
        .map((square) => {
          const move = top.get(square.id);
          const tile = move?.at.filter((other) => top.get(other) === move) ?? [];
          const landing = fresh && move && move === moves.at(-1);
          return svg(
            "g",
            {
              class: classes(landing && "landing", !move && "printed"),
              "data-key": `${square.id}@${square.height}`,
            },
            this.#stack(square, tile),
          );
        }),
      farms.map(({ id, farm }) =>
        this.outline(areaOf(this.squares, id), "farmland", page.playerColors[farm]),
      ),
      squares.filter(({ bonus }) => bonus).map((square) => this.#bonus(square)),
      farms.map(({ id, farm }) => this.farm(id, farm)),
      squares.filter(({ height }) => height).map((square) => this.#height(square)),
    ];
  }

  /**
   * @param {number} square
   * @param {number} seat
   */
  farm(square, seat) {
    const [x, y] = this.corner(square);
    return svg(
      "g",
      { class: "farm", "data-key": `farm@${square}` },
      sprite(`farm-${seat}`, x + 43, y + 39, 56),
    );
  }

  #gaps() {
    const { art, rows, columns, water } = this.setting;
    const holes = upTo(rows * columns)
      .map((place) => squareAt(this.setting, Math.floor(place / columns), place % columns))
      .filter((square) => !this.squares.has(square) && !water.includes(square))
      .map((square) => {
        const [x, y] = this.corner(square);
        return sprite("sign-field", x + 15, y + 15, 70);
      });
    return art.water ? [sprite(art.water), ...holes] : holes;
  }

  /** @param {Square} square */
  #bonus({ id, bonus }) {
    const [x, y] = this.corner(id);
    return svg(
      "g",
      { class: "bonus", "data-key": `bonus@${id}` },
      sprite(`bonus-${bonus}`, x + 50, y, 50),
    );
  }

  /**
   * @param {Square} square
   * @param {number[]} tile the squares on which its top tile still shows
   */
  #stack({ id, crop, height }, tile) {
    const [x, y] = this.corner(id);
    const { art } = this.setting;
    const face = crop < art.crops.length || tile.length ? faceSprite(art, crop) : `${art.id}-bare`;
    if (!height) return [sprite(face, x + 3, y + 3, CELL - 6)];
    const [, beside, inFront] = this.around(id).map((other) =>
      Math.max(0, height - (this.squares.get(other)?.height ?? this.#lowest)),
    );
    const wall = inFront * this.#layer;
    const layers = upTo(Math.min(inFront, Math.ceil(wall / 5))).map(
      (level, _, all) => `M${x} ${y + CELL + ((level + 1) * wall) / all.length}h${CELL}`,
    );
    const shadow = Math.min(beside * 6, 18);
    return [
      svg("path", {
        class: "shadow",
        d: `M${x + CELL} ${y}l${shadow} 8v${CELL - 8 + wall}h-${shadow}z`,
      }),
      svg("rect", { class: "wall", x, y: y + CELL, width: CELL, height: wall }),
      svg("rect", { class: "face", x, y, width: CELL, height: CELL }),
      sprite(face, x + 5, y + 5, CELL - 10),
      svg("path", { class: "edge", d: this.#edges(id, tile, 0) + layers.join("") }),
    ];
  }

  /** @param {Square} square */
  #height({ id, height }) {
    const [x, y] = this.corner(id);
    const width = 14 + 15 * String(height).length;
    return svg(
      "g",
      { class: "height", "data-key": "height", transform: `translate(${x + 7} ${y + 62})` },
      svg("rect", { width, height: 29, rx: 6 }),
      svg("text", { x: width / 2, y: 15 }, height),
    );
  }
}
