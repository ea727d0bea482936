// Game records, both ways (docs/commands.md). Reading checks their shape; the kernel judges moves.
/** @import { Deal, Move, Offer, Seat, Setting, Tile } from "./types.js" */
import { upTo } from "./dom.js";
import { Game } from "./game.js";
import { BOTS, LIMITS, STATED_RULES } from "./generated.js";
import { cropWith, readTile } from "./notation.js";
import { page } from "./page.js";
import { coordinates, PASS, squareAt, wildFace } from "./pieces.js";
import { whyIllegal } from "./telling.js";
import { say, sentences, tidyName } from "./words.js";

const FORMAT = 1;
const END = "END";

/** Its message is for the player. */
export class RecordError extends Error {}

/** @param {Tile | null} tile */
const spelt = (tile) => tile?.name ?? END;

/** @param {Game} game */
export function writeRecord(game) {
  const { setting, deal, state } = game;
  /** @param {(Tile | null)[]} tiles */
  const names = (tiles) => tiles.map(spelt);
  /** @param {number[]} at */
  const squares = (at) => at.map((square) => coordinates(setting, square));
  const stacks = setting.art.columns.map((it) => [
    setting.art.crops[it].letter,
    deal.livestock[it],
  ]);
  const seconds = game.turns.map((turn) => turn.seconds ?? null);
  return {
    format: FORMAT,
    set: game.label ?? setting.label,
    players: game.seats,
    ...(game.seed !== null && { seed: game.seed }),
    start: {
      ...setting.start,
      ...(deal.market.length && { market: names(deal.market) }),
      hands: deal.hands.map(names),
      pile: names(deal.pile),
      livestock: Object.fromEntries(stacks),
    },
    moves: game.turns.map(({ move: { tile, at, barn, shim, farms, take, named } }) => ({
      ...(tile
        ? { tile: spelt(tile), at: squares(at), score: barn.map(choiceName) }
        : { pass: true }),
      ...(shim && { shim: spelt(shim) }),
      ...(farms.length && { farms: squares(farms) }),
      ...(named >= 0 && { as: setting.art.crops[named].letter }),
      ...(take && { take: spelt(take) }),
    })),
    ...(seconds.some((it) => it !== null) && { seconds }),
    ...(game.isOver && game.comment && { comment: game.comment }),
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
 * @param {Setting} setting
 * @param {unknown} value
 * @param {string} where
 */
function asTile(setting, value, where) {
  const read = typeof value === "string" ? readTile(setting, value) : null;
  if (!read) throw damaged(where);
  if (!read.tile) throw new RecordError(say("file_other_set", { part: say("differs_tiles") }));
  return { tile: read.tile, order: read.order };
}

/**
 * @param {Setting} setting
 * @param {unknown} value
 * @param {string} where
 */
const asTiles = (setting, value, where) =>
  asList(value, where).map((name) => asTile(setting, name, where).tile);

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
    asList(pairs, where, Math.max(LIMITS.FARMS, LIMITS.TILE_SQUARES)).map((pair) => {
      const [row, column, ...more] = asNumbers(pair, where);
      if (column === undefined || more.length) throw damaged(where);
      return squareAt(setting, row, column);
    });
  /** @param {unknown} name */
  const optional = (name) => (name ? asTile(setting, name, where).tile : null);
  const rest = { farms: squares(written.farms ?? []), take: optional(written.take) };
  if (written.pass === true) return { ...PASS, ...rest };
  const { tile, order } = asTile(setting, written.tile, where);
  const [at, score] = [squares(written.at), asList(written.score, where)];
  const barn = score.map((choice) => choice === "barn");
  if (at.length !== order.length || barn.length !== order.length) throw damaged(where);
  if (String(score) !== String(barn.map(choiceName))) throw damaged(where);
  const laid = { at: order.map((it) => at[it]), barn: order.map((it) => barn[it]) };
  const named = wildFace(setting, tile) < 0 ? -1 : asCrop(setting, written.as, where);
  return { tile, ...laid, shim: optional(written.shim), named, ...rest };
}

/**
 * @param {Setting} setting
 * @param {unknown} value
 * @param {string} where
 */
function asCrop(setting, value, where) {
  const crop = cropWith(setting.art, typeof value === "string" ? value : "");
  if (crop < 0 || crop === setting.art.crops.length) throw damaged(where);
  return crop;
}

/**
 * @param {Setting} setting
 * @param {Record<string, unknown>} start
 * @returns {Deal}
 */
function readDeal(setting, start) {
  const stacks = asObject(start.livestock, "start.livestock");
  return {
    hands: asList(start.hands, "start.hands").map((it) => asTiles(setting, it, "start.hands")),
    market: asTiles(setting, start.market ?? [], "start.market"),
    pile: asList(start.pile, "start.pile").map((name) =>
      name === END ? null : asTile(setting, name, "start.pile").tile,
    ),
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
    const known = BOTS.includes(bot);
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
  const times = Array.isArray(record.seconds) ? record.seconds : [];
  const fault = game.play(
    moves,
    times.map((it) => (Number.isFinite(it) && it >= 0 ? it : null)),
  );
  if (typeof record.comment === "string") game.comment = record.comment;
  if (game.isOver && typeof record.set === "object") game.label = record.set;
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

/** @param {unknown} list */
const inAnyOrder = (list) => [list ?? []].flat().map(String).toSorted();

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
  /** @param {Record<string, unknown>} it */
  const crops = (it) => [
    asList(it.crops, "start.crops").map(bare),
    inAnyOrder(Object.entries(it.crop_points ?? {}).filter(([, points]) => points !== 1)),
    inAnyOrder(it.no_barn),
    bare(it.wild ?? ""),
  ];
  if (differs(crops)) return say("differs_crops");
  /** @param {Record<string, unknown>} it */
  const field = (it) => [
    asList(it.field, "start.field").map(bare),
    [it.hills, it.bonuses].map(inAnyOrder),
  ];
  if (differs(field)) return say("differs_field");

  const [deal, usual] = [readDeal(setting, start), Game.dealt(setting, [], 0).deal];
  /** @param {Deal} it */
  const sizes = (it) => String([...it.hands, it.market].map((tiles) => tiles.length));
  /** @param {Record<string, unknown>} it */
  const rules = (it) => [
    [it.farm_rows, it.livestock_row],
    asList(it.goals ?? [], "start.goals").map((goal) => {
      const { each, most, crop, points } = asObject(goal, "start.goals");
      return [each, most, bare(crop ?? ""), points];
    }),
    // A list of noughts says no more than an empty one.
    Object.entries(STATED_RULES).map(([key, usual]) =>
      String(it[key] ?? usual).replace(/^[0,]+$/, ""),
    ),
  ];
  if (differs(rules) || sizes(deal) !== sizes(usual)) return say("differs_rules");

  /** @param {Deal} it */
  const animals = ({ livestock }) =>
    String([livestock.map((stack) => stack.length), livestock.flat().toSorted()]);
  if (animals(deal) !== animals(usual)) return say("differs_livestock");

  const spare = new Map([...Object.entries(offer.large), [END, 1]]);
  for (const tile of [...deal.hands.flat(), ...deal.market, ...deal.pile]) {
    spare.set(spelt(tile), (spare.get(spelt(tile)) ?? 0) - 1);
  }
  const sameTiles =
    [...spare.values()].every((count) => count >= 0) &&
    deal.pile.length === usual.pile.length &&
    deal.pile.slice(-offer.reserve - 1).includes(null) &&
    !differs((it) => asTiles(setting, it.small, "start.small").map(spelt).toSorted());
  return sameTiles ? "" : say("differs_tiles");
}
