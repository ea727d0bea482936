// The field as a control: a grid of squares for the pointer, the keyboard and screen readers.
/** @import { Draft } from "../draft.js" */
/** @import { Game } from "../game.js" */
/** @import { Recorded } from "../types.js" */
import { focusOn, html, svg, upTo } from "../dom.js";
import { coordinates, squareAt } from "../pieces.js";
import { refill } from "../refill.js";
import { tellSquare } from "../telling.js";
import { say, sentences } from "../words.js";
import { CELL } from "./art.js";
import { aimedTile, attempt, crossedOut, heldTile, offers, recentMoves } from "./marks.js";
import { HEADROOM, Relief } from "./relief.js";

const EDGE = 8;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The numbers by which moves are told. They lie outside the picture, so as not to shrink with it.
 * @param {string} kind
 * @param {number} count
 */
const ruler = (kind, count) =>
  html(
    "div",
    { class: `ruler ${kind}`, "aria-hidden": true },
    upTo(count).map((at) => html("span", {}, at + 1)),
  );

export class FieldView {
  #stacks = svg("g");
  #marks = svg("g");
  #hover = svg("g");
  /** @type {Map<number, SVGRectElement>} */
  #cells = new Map();
  /** @type {Draft | null} */
  #draft = null;
  #game;
  #relief;
  #changed;
  #cursor;
  #turnsDrawn;
  /** @type {unknown[]} what the stacks were last drawn from */
  #drawn = [];

  /**
   * @param {Game} game
   * @param {(byKey: boolean) => void} changed is called when a person has changed the draft
   */
  constructor(game, changed) {
    const { setting, position } = game;
    this.#game = game;
    this.#changed = changed;
    this.#relief = new Relief(setting, position);
    this.#turnsDrawn = game.turns.length;
    [this.#cursor] = position.squares.keys();
    const rows = upTo(setting.rows)
      .map((row) => upTo(setting.columns).flatMap((column) => this.#cell(row, column)))
      .map(
        (cells, row) =>
          cells.length > 0 && svg("g", { role: "row", "aria-rowindex": row + 1 }, cells),
      );
    const grid = svg("g", { role: "grid", "aria-label": say("field") }, rows);
    grid.addEventListener("keydown", (event) => this.#onKey(event));
    grid.addEventListener("pointerleave", () => this.#hover.replaceChildren());
    grid.addEventListener("focusout", () => this.#hover.replaceChildren());
    grid.addEventListener("contextmenu", (event) => {
      if (!this.#draft?.move.tile) return;
      event.preventDefault();
      this.#draft.turn();
      changed(false);
    });
    const [width, height] = [
      setting.columns * CELL + 2 * EDGE,
      setting.rows * CELL + EDGE + HEADROOM,
    ];
    const picture = svg(
      "svg",
      { viewBox: `${-EDGE} ${-HEADROOM} ${width} ${height}`, role: "none" },
      svg("g", { class: "drawn", "aria-hidden": true }, this.#stacks, this.#marks),
      grid,
      // Above the grid, whose focus ring would hide the points.
      svg("g", { class: "drawn", "aria-hidden": true }, this.#hover),
    );
    const size = `--wide: ${width / CELL}; --high: ${height / CELL}; --edge: ${EDGE / CELL}; --headroom: ${HEADROOM / CELL}`;
    const rulers = [ruler("columns", setting.columns), ruler("rows", setting.rows)];
    this.element = html("div", { class: "field", style: size }, html("div", {}, rulers, picture));
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #cell(row, column) {
    const square = squareAt(this.#game.setting, row, column);
    if (!this.#game.position.squares.has(square)) return [];
    /** @param {MouseEvent} event a screen reader's click has no place */
    const near = (event) => {
      const box = cell.getBoundingClientRect();
      const [left, top] = [
        event.clientX - box.x < box.width * 0.45,
        event.clientY - box.y < box.height * 0.45,
      ];
      return event.clientX || event.clientY ? { left, top } : undefined;
    };
    /** @type {SVGRectElement} */
    const cell = svg("rect", {
      ...{ role: "gridcell", class: "cell", x: column * CELL, width: CELL, height: CELL, rx: 8 },
      ...{ "aria-colindex": column + 1, "data-square": `${row},${column}`, tabindex: -1 },
      onclick: (event) => this.#choose(square, false, near(event)),
      onfocus: () => this.#moveCursor(square),
    });
    cell.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") this.#aimAt(square, near(event));
    });
    this.#cells.set(square, cell);
    return cell;
  }

  /**
   * @param {number} square
   * @param {boolean} byKey
   * @param {{left: boolean, top: boolean}} [near]
   */
  #choose(square, byKey, near) {
    const draft = this.#draft;
    if (draft?.step === "farm") draft.site = square;
    else if (draft?.step === "lay" && draft.move.tile) draft.lay(draft.squaresOn(square, near));
    else return;
    this.#changed(byKey);
  }

  /**
   * @param {number} square
   * @param {{left: boolean, top: boolean}} [near]
   */
  #aimAt(square, near) {
    const draft = this.#draft;
    if (draft?.step !== "lay" || !draft.move.tile) return;
    const at = draft.squaresOn(square, near);
    const isNew = String(at) !== String(draft.move.at);
    refill(this.#hover, isNew && aimedTile(this.#relief, draft.move.tile, draft.placeOn(at)));
  }

  /** @param {number} square */
  #moveCursor(square) {
    this.#cells.get(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cursor = square;
    const cell = this.#cells.get(square);
    cell?.setAttribute("tabindex", "0");
    if (cell?.matches(":focus-visible")) this.#aimAt(square);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!["Enter", " "].includes(event.key) && !["Enter", "Space"].includes(event.code)) return;
    event.preventDefault();
    this.#choose(this.#cursor, true);
  }

  /** @param {string} key gives whether it is an arrow, and if so moves the keyboard's focus */
  moveFocus(key) {
    if (!(key in ARROWS)) return false;
    const { setting } = this.#game;
    const [down, right] = ARROWS[key];
    const [row, column] = coordinates(setting, this.#cursor);
    const next = upTo(Math.max(setting.rows, setting.columns))
      .map((steps) => squareAt(setting, row + (steps + 1) * down, column + (steps + 1) * right))
      .find((square) => this.#cells.has(square));
    this.#cells.get(next ?? this.#cursor)?.focus();
    return true;
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /** Whether it has squares for a finger and scrolls, instead of being all in view. */
  get isEnlarged() {
    return this.element.classList.contains("enlarged");
  }

  toggleSize() {
    return this.element.classList.toggle("enlarged");
  }

  focus() {
    focusOn(this.element, "[tabindex='0']");
  }

  /** Moves the keyboard's focus to the next square where the tile or the farm may go. */
  focusNextPlace() {
    const draft = this.#draft;
    const starts =
      draft?.step === "lay" ? draft.places.map(({ at }) => draft.gripOn(at)) : draft?.sites;
    const sorted = starts?.toSorted((a, b) => a - b) ?? [];
    this.#cells.get(sorted.find((square) => square > this.#cursor) ?? sorted[0])?.focus();
  }

  /** @param {number} square */
  #tellOffer(square) {
    const draft = this.#draft;
    if (draft?.step !== "lay" || !draft.move.tile) return "";
    const { fault, shim, points } = draft.placeOn(draft.squaresOn(square));
    return fault
      ? say("square_unfit")
      : sentences(say("square_fits", { points }), shim && say("needs_shim"));
  }

  /**
   * @param {Draft | null} draft
   * @param {Recorded["illegal"]} illegal a recorded move that the referee refused
   */
  draw(draft, illegal = null) {
    const game = this.#game;
    const pending = draft && draft.step !== "lay" ? draft.preview : null;
    const position = pending?.position ?? game.position;
    const source = [game.state, pending?.turn.move];
    this.#draft = draft;
    if (source.some((part, index) => part !== this.#drawn[index])) {
      const moves = [...game.turns, ...(pending ? [pending.turn] : [])].map(({ move }) => move);
      this.#relief = new Relief(game.setting, position);
      refill(this.#stacks, ...this.#relief.draw(moves, moves.length === this.#turnsDrawn + 1));
      this.#turnsDrawn = moves.length;
      this.#drawn = source;
    }
    const relief = this.#relief;
    refill(
      this.#marks,
      !pending && recentMoves(relief, game),
      draft && [offers(relief, draft), attempt(relief, draft)],
      illegal?.tile && illegal.at.length && !illegal.farms.length
        ? heldTile(relief, illegal.tile, illegal.at, "refused")
        : illegal?.farms.map((square) => crossedOut(relief, square)),
    );
    const sites = new Set(draft?.sites);
    for (const square of position.squares.values()) {
      const offer = sites.has(square.id) ? say("square_site") : this.#tellOffer(square.id);
      const cell = this.#cells.get(square.id);
      cell?.setAttribute("aria-label", sentences(tellSquare(game, square), offer));
      cell?.setAttribute("y", String(relief.corner(square.id)[1]));
    }
    this.#hover.replaceChildren();
    const tried = draft?.site ?? draft?.gripOn(draft.move.at) ?? -1;
    this.#moveCursor(!this.hasFocus && this.#cells.has(tried) ? tried : this.#cursor);
    if (this.isEnlarged) {
      this.#marks.querySelector(".held")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
}
