// The barn, with only the rows of this player count.
/** @import { Game } from "../game.js" */
/** @import { Position, Setting } from "../types.js" */
import { classes, html, spoken, upTo } from "../dom.js";
import { cropName, say } from "../words.js";
import { animalIcon, faceSprite, icon } from "./art.js";

const ABREAST = 9; // columns
const ROWS_IN_VIEW = 8;

/** @param {Setting} setting whether its barn must be scrolled */
export const isVast = ({ art, livestockRow }) =>
  art.columns.length > ABREAST || livestockRow > ROWS_IN_VIEW;

/**
 * Many crops share several floors, so that no column is hidden to the side.
 * @param {Game} game
 * @param {Position} position the game's own, or what a move would make of it
 */
export function barn(game, position) {
  const crops = game.setting.art.columns;
  const floors = Math.ceil(crops.length / ABREAST);
  const abreast = Math.ceil(crops.length / floors);
  return upTo(floors).map((at) =>
    floor(game, position, crops.slice(at * abreast, (at + 1) * abreast)),
  );
}

/**
 * @param {Game} game
 * @param {Position} position
 * @param {number[]} crops
 */
function floor(game, position, crops) {
  const { art, farmRows, livestockRow } = game.setting;
  const hasLivestock = art.livestock.length > 0;

  /** @param {number} gone */
  const pen = (gone) => {
    const kind = art.livestock[gone];
    const worth = kind && say("animal_worth", { animal: kind.name, values: kind.values });
    const shown = kind && [
      animalIcon(art, gone),
      html("small", { "aria-hidden": true }, kind.values),
    ];
    return html("td", { class: "pen", title: worth }, shown, spoken(worth || say("no_animal")));
  };

  /** @param {number} row */
  const key = (row) =>
    html(
      "th",
      { scope: "row" },
      row,
      farmRows.filter((it) => it === row).map(() => [icon("sign-farm"), spoken(say("farm_row"))]),
      row === livestockRow && hasLivestock && [animalIcon(art, 0), spoken(say("livestock_row"))],
    );

  /**
   * @param {number} row
   * @param {number} crop
   */
  const space = (row, crop) =>
    html(
      "td",
      { style: `background: ${art.crops[crop].ground}` },
      position.players.map(({ cubes }, seat) => {
        const moved = cubes[crop] !== game.position.players[seat].cubes[crop];
        const attributes = { class: classes("cube", moved && "moved"), title: game.name(seat) };
        return (
          cubes[crop] === row &&
          html("span", attributes, icon(`player-${seat}`), spoken(game.name(seat)))
        );
      }),
    );

  const heading = (/** @type {number} */ crop) =>
    html(
      "th",
      { scope: "col", title: cropName(art, crop) },
      icon(faceSprite(art, crop)),
      spoken(cropName(art, crop)),
    );
  const rows = upTo(livestockRow + 1)
    .reverse()
    .map((row) =>
      html(
        "tr",
        { class: classes(farmRows.includes(row) && "earns") },
        key(row),
        crops.map((crop) => space(row, crop)),
      ),
    );
  return html(
    "table",
    { "aria-label": say("barn") },
    html(
      "thead",
      {},
      hasLivestock &&
        html(
          "tr",
          {},
          html("td"),
          crops.map((crop) => pen(position.animalsGone[crop])),
        ),
      html("tr", {}, html("td"), crops.map(heading)),
    ),
    html("tbody", {}, rows),
  );
}
