// The words of the set's language, and the names of things.
/** @import { Art, Seat, Setting, Tile } from "./types.js" */
import { page } from "./page.js";
import { coordinates, isShaped, shownBy } from "./pieces.js";

export const LONGEST_NAME = 40;

/**
 * Fills in `{name}`, and `{count:# thing|# things}`, as pnp/kit/language.py does.
 * @param {string} key of a language file, less its `play_`
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const phrase = page.words[key];
  if (phrase === undefined) throw new Error(`no phrase '${key}'`);
  return phrase.replace(/\{([^{}:]*)(?::([^{}]*))?\}/g, (_, name, forms = "#") => {
    const form = forms
      .split("|")
      .at([1, -1].includes(/** @type {number} */ (values[name])) ? 0 : -1);
    return form.split("#").join(values[name]);
  });
}

/**
 * Chinese has no space after its punctuation.
 * @param {...(string | false | 0 | null | undefined)} parts
 */
export const sentences = (...parts) =>
  parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。：！]) /g, "$1");

/** @param {(string | number)[]} items */
export const series = (items) => items.join(say("comma"));

/** @param {string} name as typed: no code in it may turn the words around it */
export const tidyName = (name) =>
  [...name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "").trim()].slice(0, LONGEST_NAME).join("");

/**
 * @param {Seat} seat
 * @param {number} index
 */
export const seatName = ({ name, bot }, index) =>
  name || (bot ? say("bot_name", { seat: index + 1 }) : say("person_name", { seat: index + 1 }));

/** @param {string} bot */
export const botName = (bot) => (`bot_${bot}` in page.words ? say(`bot_${bot}`) : bot);

/**
 * @param {Art} art
 * @param {number} crop
 */
export const cropName = (art, crop) => shownBy(art)[crop].name || shownBy(art)[crop].letter;

/**
 * With the letter that its tiles show, so that people can find it on the field.
 * @param {Art} art
 * @param {number} crop
 */
export function cropInFull(art, crop) {
  const [name, { letter }] = [cropName(art, crop), shownBy(art)[crop]];
  return name === letter ? name : say("crop_with_letter", { name, letter });
}

/**
 * @param {Art} art
 * @param {Tile} tile
 */
export const tileName = (art, tile) =>
  tile.faces.map(({ crop }) => cropInFull(art, crop)).join("–");

/**
 * With its barn symbols and its shape, for those who cannot see them.
 * @param {Art} art
 * @param {Tile} tile
 */
export function tileInFull(art, tile) {
  const faces = series(
    tile.faces.map(({ crop, dots }) =>
      dots ? say("half_with_dots", { crop: cropInFull(art, crop), dots }) : cropInFull(art, crop),
    ),
  );
  return isShaped(tile) ? say("tile_shape", { tile: faces, shape: tile.shape[0] }) : faces;
}

/**
 * @param {Setting} setting
 * @param {number} square
 */
export function squareName(setting, square) {
  const [row, column] = coordinates(setting, square);
  return say("square", { row: row + 1, column: column + 1 });
}
