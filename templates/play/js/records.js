// Game records, both ways (docs/commands.md). Reading checks their shape; the kernel judges moves.
/** @import { Deal, Move, Offer, Seat, Setting, Tile } from "./types.js" */
import { upTo } from "./dom.js";
import { Game } from "./game.js";
import { page } from "./page.js";
import { coordinates, halvesOf, PASS, squareAt, tileOf } from "./pieces.js";
import { whyIllegal } from "./telling.js";
import { say, sentences, tidyName } from "./words.js";

const FORMAT = 1;
const END = "END";
const TILE = /^(\p{L}) ?([0-4]?)(?: ?[-/|,+_]? ?(\p{L}) ?([0-4]?))?$/u;
const MOST_FARMS = 4;

/** Its message is for the player. */
export class RecordError extends Error {}

/**
 * @param {Setting} setting
 * @param {Tile} tile
 */
const spelt = ({ art }, tile) =>
  halvesOf(tile)
    .map(({ crop, dots }) => art.crops[crop].letter + dots)
    .join("-") || END;

/** @param {Game} game */
export function writeRecord(game) {
  const { setting, deal, state } = game;
  /** @param {Tile[]} tiles */
  const names = (tiles) => tiles.map((tile) => spelt(setting, tile));
  /** @param {number[]} at */
  const squares = (at) => at.map((square) => coordinates(setting, square));
  const stacks = setting.art.crops.map(({ letter }, crop) => [letter, deal.livestock[crop]]);
  return {
    format: FORMAT,
    set: setting.label,
    players: game.seats,
    ...(game.seed !== null && { seed: game.seed }),
    start: {
      ...setting.start,
      ...(deal.market.length && { market: names(deal.market) }),
      hands: deal.hands.map(names),
      pile: names(deal.pile),
      livestock: Object.fromEntries(stacks),
    },
    moves: game.turns.map(({ move: { tile, at, barn, shim, farms, take } }) => ({
      ...(tile
        ? { tile: spelt(setting, tile), at: squares(at), score: barn.map(choiceName) }
        : { pass: true }),
      ...(shim && { shim: spelt(setting, shim) }),
      ...(farms.length && { farms: squares(farms) }),
      ...(take && { take: spelt(setting, take) }),
    })),
    result: { ending: state.ending, scores: state.scores, winners: state.winners },
  };
}

/** @param {boolean} barn */
const choiceName = (barn) => (barn ? "barn" : "vp");

/** @param {string} where */
const damaged = (where) => new RecordError(say("file_damaged", { where }));

/**
 * @param {unknown} value
 * @param {string} where
 */
function asObject(value, where) {
  if (typeof value !== "object" || !value || Array.isArray(value)) throw damaged(where);
  return /** @type {Record<string, unknown>} */ (value);
}

/**
 * @param {unknown} value
 * @param {string} where
 * @returns {unknown[]}
 */
function asList(value, where, most = Number.POSITIVE_INFINITY) {
  if (!Array.isArray(value) || value.length > most) throw damaged(where);
  return value;
}

/**
 * @param {unknown} value
 * @param {string} where
 */
function asNumbers(value, where) {
  const list = asList(value, where);
  if (!list.every(Number.isInteger)) throw damaged(where);
  return list.map(Number);
}

/**
 * A tile has one spelling: halves in crop order, and for a double more symbols first.
 * @param {Setting} setting
 * @param {unknown} value
 * @param {string} where
 */
function readTile({ art }, value, where) {
  const [, ...parts] = (typeof value === "string" && TILE.exec(value.trim())) || [];
  const halves = [parts.slice(0, 2), parts.slice(2)]
    .filter(([letter]) => letter)
    .map(([letter, dots]) => ({
      crop: art.crops.findIndex((crop) => crop.letter.toUpperCase() === letter.toUpperCase()),
      dots: Number(dots),
    }));
  if (!halves.length || halves.some(({ crop }) => crop < 0)) throw damaged(where);
  const tile = tileOf(halves.toSorted((a, b) => a.crop - b.crop || b.dots - a.dots));
  return { tile, flipped: tile !== tileOf(halves) };
}

/**
 * @param {Setting} setting
 * @param {unknown} value
 * @param {string} where
 */
const readTiles = (setting, value, where) =>
  asList(value, where).map((name) => (name === END ? 0 : readTile(setting, name, where).tile));

/**
 * @param {Setting} setting
 * @param {unknown} value
 * @param {number} number
 * @returns {Move}
 */
function readMove(setting, value, number) {
  const where = `moves[${number}]`;
  const written = asObject(value, where);
  /** @param {unknown} pairs */
  const squares = (pairs) =>
    asList(pairs, where, MOST_FARMS).map((pair) => {
      const [row, column, ...more] = asNumbers(pair, where);
      if (column === undefined || more.length) throw damaged(where);
      return squareAt(setting, row, column);
    });
  /** @param {unknown} name */
  const optional = (name) => (name ? readTile(setting, name, where).tile : 0);
  const rest = { farms: squares(written.farms ?? []), take: optional(written.take) };
  if (written.pass === true) return { ...PASS, ...rest };
  const { tile, flipped } = readTile(setting, written.tile, where);
  const [at, score] = [squares(written.at), asList(written.score, where)];
  const barn = score.map((choice) => choice === "barn");
  const halves = halvesOf(tile).length;
  if (at.length !== halves || String(score) !== String(barn.map(choiceName))) throw damaged(where);
  if (barn.length !== halves) throw damaged(where);
  if (flipped) for (const list of [at, barn]) list.reverse();
  return { tile, at, barn, shim: optional(written.shim), ...rest };
}

/**
 * @param {Setting} setting
 * @param {Record<string, unknown>} start
 * @returns {Deal}
 */
function readDeal(setting, start) {
  const stacks = asObject(start.livestock, "start.livestock");
  return {
    hands: asList(start.hands, "start.hands").map((it) => readTiles(setting, it, "start.hands")),
    market: readTiles(setting, start.market ?? [], "start.market"),
    pile: readTiles(setting, start.pile, "start.pile"),
    livestock: setting.art.crops.map((it) => asNumbers(stacks[it.letter] ?? [], "start.livestock")),
  };
}

/**
 * Another program may use the same key for something else.
 * @param {unknown} value
 * @param {number} players
 * @returns {Seat[]}
 */
function readSeats(value, players) {
  return upTo(players).map((seat) => {
    const { name, bot } = (Array.isArray(value) && value[seat]) || {};
    const known = page.bots.includes(bot);
    return { name: typeof name === "string" ? tidyName(name) : "", ...(known && { bot }) };
  });
}

/**
 * @param {Setting} setting
 * @param {unknown} value
 */
export function readRecord(setting, value) {
  const record = asObject(value, "record");
  const deal = readDeal(setting, asObject(record.start, "start"));
  const moves = asList(record.moves, "moves").map((it, number) => readMove(setting, it, number));
  const seed = Number.isSafeInteger(record.seed) ? Number(record.seed) : null;
  const game = new Game(setting, deal, readSeats(record.players, setting.players), seed);
  const fault = game.play(moves);
  if (fault) {
    const number = game.turns.length;
    const why = whyIllegal(game, game.position.seat, moves[number], fault);
    throw new RecordError(sentences(say("file_illegal", { number: number + 1 }), why));
  }
  return game;
}

/**
 * Reads a record that nobody has checked, if it is one of the set on offer.
 * @param {Offer} offer
 * @param {unknown} value
 */
export function openRecord(offer, value) {
  if (typeof value !== "object" || !value || !("start" in value && "moves" in value)) {
    throw new RecordError(say("file_no_record"));
  }
  if ("format" in value && Number(value.format) > FORMAT) throw new RecordError(say("file_newer"));
  const start = asObject(value.start, "start");
  const setting = page.settings[offer.counts[asList(start.hands, "start.hands").length] ?? -1];
  const part = setting ? difference(offer, setting, start) : say("differs_players");
  if (part) throw new RecordError(say("file_other_set", { part }));
  return readRecord(setting, value);
}

/**
 * What shows that the set did not deal this start, or "".
 * @param {Offer} offer
 * @param {Setting} setting
 * @param {Record<string, unknown>} start
 */
function difference(offer, setting, start) {
  /** @param {(start: Record<string, unknown>) => unknown} part */
  const differs = (part) => JSON.stringify(part(start)) !== JSON.stringify(part(setting.start));
  /** @param {unknown} row */
  const bare = (row) =>
    String(row)
      .toUpperCase()
      .replace(/[\s,;|]/g, "");
  if (differs((it) => asList(it.crops, "start.crops").map(bare))) return say("differs_crops");
  if (differs((it) => asList(it.field, "start.field").map(bare))) return say("differs_field");

  const [deal, usual] = [readDeal(setting, start), Game.dealt(setting, [], 0).deal];
  /** @param {Deal} it */
  const sizes = (it) => String([...it.hands, it.market].map((tiles) => tiles.length));
  /** @param {Record<string, unknown>} it */
  const rules = (it) => [
    [it.farm_rows, it.livestock_row, it.farm_scoring ?? "exclude", it.stall ?? "void"],
    it.head_start ?? upTo(setting.players).fill(0),
  ];
  if (differs(rules) || sizes(deal) !== sizes(usual)) return say("differs_rules");

  /** @param {Deal} it */
  const animals = ({ livestock }) =>
    String([livestock.map((stack) => stack.length), livestock.flat().toSorted()]);
  if (animals(deal) !== animals(usual)) return say("differs_livestock");

  const spare = new Map([...Object.entries(offer.large), [END, 1]]);
  for (const tile of [...deal.hands.flat(), ...deal.market, ...deal.pile]) {
    spare.set(spelt(setting, tile), (spare.get(spelt(setting, tile)) ?? 0) - 1);
  }
  const sameTiles =
    [...spare.values()].every((count) => count >= 0) &&
    deal.pile.length === usual.pile.length &&
    deal.pile.slice(-offer.reserve - 1).includes(0) &&
    !differs((it) => readTiles(setting, it.small, "start.small").toSorted());
  return sameTiles ? "" : say("differs_tiles");
}
