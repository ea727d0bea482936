// Records as files: downloading one, sending many, and opening those that people have.
/** @import { Game } from "./game.js" */
/** @import { Offer } from "./types.js" */
import { html } from "./dom.js";
import { openRecord, RecordError, writeRecord } from "./records.js";
import { say } from "./words.js";

const LARGEST_READ = 8_000_000; // bytes; the games of a larger file are read as far as that
const MOST_GAMES = 100;

/** @param {unknown} name of a set */
const stem = (name) =>
  (String(name).match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, 60) || "game";

/** @param {unknown[]} records */
const lines = (records) => records.map((it) => `${JSON.stringify(it)}\n`);

/**
 * @param {unknown[]} records
 * @param {string} name
 */
function save(records, name) {
  const blob = new Blob(lines(records), { type: "application/jsonl" });
  html("a", { href: URL.createObjectURL(blob), download: name }).click();
  return name;
}

/** @param {Game} game */
export function download(game) {
  save(
    [writeRecord(game)],
    `${stem(game.setting.art.name)}-${game.seed ?? game.turns.length}.jsonl`,
  );
}

/** @param {unknown[]} records gives the name of their file */
export const downloadAll = (records) => save(records, `${stem(document.title)}-games.jsonl`);

/**
 * Gives whether a share sheet has opened.
 * @param {unknown[]} records
 */
export async function share(records) {
  // Browsers share only files of a few well-known kinds.
  const name = `${stem(document.title)}-games.txt`;
  const files = [new File(lines(records), name, { type: "text/plain" })];
  if (!navigator.canShare?.({ files })) return false;
  const error = await navigator.share({ files }).catch((/** @type {Error} */ error) => error);
  return !error || error.name === "AbortError";
}

/** @param {Uint8Array} bytes Windows PowerShell writes UTF-16 */
function decoded(bytes) {
  const little = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  const big = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  return new TextDecoder(big ? "utf-16be" : little ? "utf-16le" : "utf-8").decode(bytes);
}

/**
 * @param {Offer} offer
 * @param {string} text
 */
function opened(offer, text) {
  try {
    return openRecord(offer, JSON.parse(text));
  } catch (error) {
    if (error instanceof RecordError) return error;
    return new RecordError(
      /^\{.*"start"/s.test(text) ? say("file_cut_off") : say("file_no_record"),
    );
  }
}

/**
 * The games of this set in a file, each with its number there. Throws a RecordError if it has none.
 * @param {Offer} offer
 * @param {File} file
 */
export async function gamesIn(offer, file) {
  const bytes = await file
    .slice(0, LARGEST_READ)
    .arrayBuffer()
    .catch(() => Promise.reject(new RecordError(say("file_unreadable"))));
  // A record starts a line, and may be spread over the indented lines after it.
  const texts = decoded(new Uint8Array(bytes))
    .replaceAll("\ufeff", "")
    .trim()
    .split(/\n(?=\{)/, MOST_GAMES);
  const found = texts.map((text) => opened(offer, text));
  const games = found.flatMap((game, index) =>
    game instanceof RecordError ? [] : [{ number: index + 1, game }],
  );
  if (!games.length) throw found[0];
  return games;
}
