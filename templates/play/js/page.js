// What pnp wrote into this page.
/** @import { Page, Recorded, Tile } from "./types.js" */

const written = JSON.parse(document.getElementById("page")?.textContent ?? "");

/**
 * @param {Omit<Tile, "number" | "rotations">} entry
 * @param {number} index in its table
 * @returns {Tile}
 */
const tileOf = (entry, index) => ({
  ...entry,
  number: index + 1,
  rotations: written.shapes[entry.shape],
});

/** @type {Tile[][]} */
const tables = written.tables.map((/** @type {Tile[]} */ table) => table.map(tileOf));

/**
 * Art, rules and tables of tiles are written once, and named by their number.
 * @param {{art: number, rules: number, table: number}} user
 */
const joined = (user) => ({
  ...user,
  art: written.arts[user.art],
  rules: written.rules[user.rules],
  tiles: tables[user.table],
});

/** @param {Recorded} game its illegal move may name a tile that is in no table */
const withTile = ({ illegal, ...game }) => ({
  ...game,
  illegal: illegal && { ...illegal, tile: illegal.tile && tileOf(illegal.tile, -1) },
});

/** @type {Page} */
export const page = {
  ...written,
  settings: written.settings.map(joined),
  games: written.games.map(withTile),
  offer: written.offer && joined(written.offer),
};
