// A turn while a person puts it together. The kernel says which step is due.
/** @import { Game } from "./game.js" */
/** @import { Move, Place, Preview, Tile } from "./types.js" */
import { upTo } from "./dom.js";
import { handleOf, isLarge, isShaped, PASS, rotationOn, squaresUnder, wildFace } from "./pieces.js";

export class Draft {
  /** @type {"lay" | "farm" | "take"} */
  step = "lay";
  /** Which of the seat's tiles is picked, or -1. */
  held = -1;
  /** Quarter turns, clockwise. */
  turned = 0;
  /** @type {Move} */
  move = PASS;
  /** @type {Map<string, Place>} of the picked tile, by their squares */
  #places = new Map();
  /** @type {number | null} the square that is tried for a farm */
  site = null;
  /** @type {Move | null} a hint, for as long as it is followed */
  hint = null;
  /** @type {[Move, Preview | null] | null} several views ask for the same one */
  #previewed = null;

  /**
   * @param {Game} game
   * @param {number} seat whose turn it is, or any seat of a game that is stuck
   */
  constructor(game, seat) {
    this.game = game;
    this.seat = seat;
    this.mustPass = game.fault(PASS) !== "must-place";
  }

  /** Whether the person has picked or tried anything. */
  get isBegun() {
    return this.held >= 0 || this.step !== "lay";
  }

  /** Where the picked tile is tried, if it is. */
  get place() {
    return this.move.at.length ? this.placeOn(this.move.at) : null;
  }

  get preview() {
    const { move } = this;
    if (!move.at.length && this.step === "lay") return null;
    if (this.#previewed?.[0] !== move) this.#previewed = [move, this.game.preview(move)];
    return this.#previewed[1];
  }

  /** Whichever way round. */
  get allPlaces() {
    return [...this.#places.values()];
  }

  /** Those that are legal, the way round that the tile is. */
  get places() {
    return this.allPlaces.filter(({ rotation, fault }) => !fault && rotation === this.turned);
  }

  get sites() {
    return this.step === "farm" ? this.game.sites(this.move) : [];
  }

  get canGoOn() {
    if (this.step === "farm") return this.site !== null && this.sites.includes(this.site);
    return this.step === "lay" && !this.game.isOver && Boolean(this.mustPass || this.preview);
  }

  /**
   * @param {number[]} at
   * @returns {Place}
   */
  placeOn(at) {
    const nowhere = { rotation: this.turned, at, fault: "off-field", shim: false, points: 0 };
    return this.#places.get(String(at)) ?? nowhere;
  }

  /**
   * The squares that the tile covers if it is dropped on this one.
   * @param {number} square
   * @param {{left: boolean, top: boolean}} near the sides of the square that were aimed at
   */
  squaresOn(square, near = { left: false, top: false }) {
    const { tile } = this.move;
    if (!tile) return [];
    const places = tile.rotations[this.turned];
    const ways = upTo(places.length)
      .map((face) => squaresUnder(this.game.setting, places, face, square))
      .sort((a, b) => Math.min(...b) - Math.min(...a));
    const [hanging] = ways;
    if (isShaped(tile)) ways.unshift(...ways.filter((at) => this.gripOn(at) === square));
    else if (this.turned % 2 ? near.top : near.left) ways.reverse();
    return ways.find((at) => this.#places.has(String(at))) ?? hanging;
  }

  /** @param {number[]} at the square to drop the tile on, so that it lies here */
  gripOn(at) {
    const { tile } = this.move;
    const handle = tile && isShaped(tile) ? at[handleOf(tile)] : -1;
    return this.game.position.squares.has(handle) ? handle : Math.min(...at);
  }

  /** @param {number} held */
  pick(held) {
    const tile = this.game.held(this.seat)[held];
    if (this.step !== "lay" || !tile) return;
    this.held = held;
    this.turned = 0;
    this.hint = null;
    this.move = { ...PASS, tile };
    this.#places = new Map(this.game.places(this.seat, tile).map((it) => [String(it.at), it]));
  }

  /** @param {number} held is picked, or turned if it was picked already */
  tap(held) {
    if (this.held === held) this.turn();
    else this.pick(held);
  }

  turn() {
    if (this.step !== "lay" || !isLarge(this.move.tile)) return;
    this.turned = (this.turned + 1) % 4;
    if (this.move.at.length) this.lay(this.squaresOn(this.gripOn(this.move.at)));
  }

  /** @param {number[]} at */
  lay(at) {
    const { small } = this.game.position.players[this.seat];
    const fewestDots = small.toSorted((a, b) => a.faces[0].dots - b.faces[0].dots)[0];
    const shim = this.placeOn(at).shim ? (this.move.shim ?? fewestDots ?? null) : null;
    const barn = at.map((_, face) => this.move.barn[face] ?? false);
    this.move = { ...this.move, at, shim, barn };
    this.change(this.#withBestCrop());
  }

  /** A wild starts as the crop that scores most here, unless the person has sent it to the barn. */
  #withBestCrop() {
    const { game, move } = this;
    const face = wildFace(game.setting, move.tile);
    if (face < 0 || move.barn[face]) return move;
    const moves = upTo(game.setting.art.crops.length).map((crop) => this.naming(crop));
    const points = moves.map((it) => game.preview(it)?.turn.points[face] ?? 0);
    return moves[points.indexOf(Math.max(...points))];
  }

  /** @param {number} named gives the move with its wild as this crop, for points if it cannot climb */
  naming(named) {
    const move = { ...this.move, named };
    const face = wildFace(this.game.setting, move.tile);
    const climbs = Boolean(this.game.preview(move)?.turn.climbed[face]);
    return { ...move, barn: move.barn.with(face, climbs) };
  }

  /**
   * The move, with one face scored in this way.
   * @param {number} face
   * @param {boolean} barn
   */
  scoring(face, barn) {
    return { ...this.move, barn: this.move.barn.with(face, barn) };
  }

  /** @param {Move} move a face whose cube could not climb takes its points instead */
  change(move) {
    const climbed = this.game.preview(move)?.turn.climbed;
    this.move = climbed ? { ...move, barn: climbed.map(Boolean) } : move;
    this.hint = null;
  }

  /** @param {Move} move */
  follow(move) {
    if (!move.tile) return;
    this.step = "lay";
    this.site = null;
    this.pick(this.game.held(this.seat).indexOf(move.tile));
    this.turned = rotationOn(this.game.setting, move.tile, move.at);
    this.change({ ...move, farms: [], take: null });
    this.hint = { ...move, barn: this.move.barn };
  }

  /** Takes the next step. Gives the move once it is whole. */
  goOn() {
    const { move, site } = this;
    if (this.step === "lay" && this.mustPass) this.move = PASS;
    if (this.step === "farm" && site !== null) {
      this.move = { ...move, farms: [...move.farms, site] };
      if (site !== this.hint?.farms[move.farms.length]) this.hint = null;
    }
    this.site = this.hint?.farms[this.move.farms.length] ?? null;
    const [take] = this.game.position.market;
    if (this.game.sites(this.move).length) this.step = "farm";
    else if (take && !this.game.fault({ ...this.move, take })) this.step = "take";
    else return this.move;
    return null;
  }

  /** @param {Tile | null} take from the market, or null to draw */
  taking(take) {
    return { ...this.move, take };
  }

  goBack() {
    const { move } = this;
    this.site = move.farms.at(-1) ?? null;
    this.hint = null;
    if (this.step !== "lay") {
      this.step = move.farms.length ? "farm" : "lay";
      this.move = { ...move, farms: move.farms.slice(0, -1) };
    } else {
      this.move = { ...PASS, tile: move.at.length ? move.tile : null };
    }
    if (!this.move.tile) this.held = -1;
  }
}
