// The players: a card for each, and on a small screen also one line for each.
/** @import { Game } from "../game.js" */
/** @import { Setting, Tile, Turn } from "../types.js" */
import { classes, html, spoken, sum } from "../dom.js";
import { page } from "../page.js";
import { sideOf, teamName } from "../sides.js";
import { stepsToFarm, tellTurn } from "../telling.js";
import { botName, cropName, say, series, tileInFull } from "../words.js";
import { animalIcon, icon, tilePicture } from "./art.js";
import { isVast } from "./barn.js";

/**
 * @param {Game} game
 * @param {number} seat
 */
export const playerName = (game, seat) =>
  html(
    "span",
    { class: "who" },
    icon(`player-${seat}`),
    html("bdi", {}, game.name(seat)),
    teamMark(game.setting, seat),
  );

/**
 * @param {Setting} setting
 * @param {number} seat
 */
function teamMark(setting, seat) {
  const name = teamName(setting, seat);
  const attributes = { class: "team-mark", role: "img", "aria-label": name, title: name };
  return name && html("span", attributes, icon(`team-${sideOf(setting, seat)}`));
}

/**
 * The dock's words, to a player or about one.
 * @param {Game} game
 * @param {number} seat
 * @param {string} text
 * @param {string} kind
 */
export const promptFor = (game, seat, text, kind = "") =>
  html("p", { class: classes("prompt", kind) }, playerName(game, seat), " ", text);

/**
 * @param {Game} game
 * @param {number} seat
 * @param {boolean} known whether the value of each may be seen
 */
export const herd = (game, seat, known) =>
  game
    .animalsOf(seat)
    .toSorted((a, b) => a.depth - b.depth)
    .map(({ crop, depth }) => {
      const { art } = game.setting;
      const { name, values } = art.livestock[depth];
      const value = game.deal.livestock[crop][depth];
      const label = say("animal_worth", { animal: name, values: known ? value : values });
      const attributes = {
        class: classes(known && "known"),
        role: "img",
        "aria-label": label,
        title: label,
      };
      return html("span", attributes, animalIcon(art, depth), known && value);
    });

/**
 * @param {Game} game
 * @param {number} seat whose hand is shown
 */
export const ownAnimals = (game, seat) =>
  game.animalsOf(seat).length > 0 &&
  html(
    "p",
    { class: "herd own", role: "group", "aria-label": say("own_animals") },
    herd(game, seat, true),
  );

/**
 * @param {Game} game
 * @param {number} seat
 */
export function tellNextFarm(game, seat) {
  const count =
    game.isOver || !game.setting.art.hasBarn ? 0 : stepsToFarm(game, game.position.players[seat]);
  return count > 0 && say("next_farm", { count });
}

/**
 * @param {Game} game
 * @param {number} seat
 */
function frameOf(game, seat) {
  const moving = !game.isOver && game.position.seat === seat;
  return {
    class: classes("player", moving && "moving", game.state.winners.includes(seat) && "winner"),
    style: `--player: ${page.playerColors[seat]}`,
    "aria-current": moving,
  };
}

/**
 * @param {Game} game
 * @param {Tile[]} tiles
 * @param {string} label
 */
export function tileRow({ setting: { art } }, tiles, label) {
  const text = say("named", {
    name: label,
    text: tiles.map((it) => tileInFull(art, it)).join("; "),
  });
  const attributes = { class: "tiles", role: "img", "aria-label": text, title: label };
  return (
    tiles.length > 0 &&
    html(
      "span",
      attributes,
      tiles.map((tile) => tilePicture(art, tile)),
    )
  );
}

/**
 * A player's part of the barn, for where the whole of it is not in view.
 * @param {Game} game
 * @param {number} seat
 */
export function cubeStrip(game, seat) {
  const { art } = game.setting;
  const { cubes } = game.position.players[seat];
  if (!art.hasBarn) return null;
  const rows = art.columns.map((crop) => `${cropName(art, crop)} ${cubes[crop]}`);
  return html(
    "span",
    {
      class: "cubes",
      role: "img",
      "aria-label": say("named", { name: say("barn"), text: series(rows) }),
    },
    art.columns.map((crop) => {
      const { letter, color, ink } = art.crops[crop];
      const style = `background: ${color}; color: ${ink}`;
      return html("span", { style }, html("small", {}, letter), cubes[crop]);
    }),
  );
}

/**
 * A turn at a glance. A small screen leaves out what is marked as `more`.
 * @param {Game} game
 * @param {Turn} turn
 */
function deed(game, turn) {
  const { art } = game.setting;
  const { move, points, bonus, income, animals, seat } = turn;
  const dots = sum(turn.climbed);
  return html(
    "span",
    { class: "did", "aria-hidden": true, title: tellTurn(game, turn) },
    html("span", { class: "more" }, say("just_did")),
    move.tile ? tilePicture(art, move.tile) : say("pass"),
    html("b", {}, `+${sum(points) + bonus + income}`),
    dots > 0 && html("span", {}, "↑", html("span", { class: "more" }, dots)),
    html(
      "span",
      { class: "more" },
      move.farms.map(() => icon(`farm-${seat}`)),
      animals.map(({ depth }) => animalIcon(art, depth)),
    ),
  );
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {boolean} open whether its hand may be seen
 * @param {boolean} own whether it is that of the person at the screen
 */
export function playerCard(game, seat, open, own) {
  const { built, earned, income, small } = game.position.players[seat];
  const nextFarm = tellNextFarm(game, seat);
  const { bot } = game.seats[seat];
  const last = game.turnsOf(seat).at(-1);
  return html(
    "li",
    frameOf(game, seat),
    html(
      "div",
      { class: "headline" },
      html("h3", {}, playerName(game, seat), bot && html("small", {}, botName(bot))),
      html("b", { class: "score" }, game.state.scores[seat]),
    ),
    html(
      "p",
      { class: "estate" },
      game.setting.art.hasBarn &&
        game.setting.farmRows.length > 0 &&
        html(
          "span",
          { class: classes("farms", !built && "none") },
          icon(`farm-${seat}`),
          built ? say("farms_pay", { farms: built, points: income }) : say("no_farm"),
        ),
      earned > built && html("span", {}, say("farm_waits")),
      html("span", { class: "animals herd" }, herd(game, seat, open || own)),
      nextFarm && html("small", { class: "next-farm" }, nextFarm),
    ),
    html(
      "p",
      { class: classes("holdings", open && "open") },
      open && tileRow(game, game.state.hands[seat], say("large_tiles")),
      tileRow(game, small, say("small_tiles")),
    ),
    isVast(game.setting) && cubeStrip(game, seat),
    last && html("p", { class: "last" }, deed(game, last), spoken(tellTurn(game, last))),
  );
}

/**
 * @param {Game} game
 * @param {number} seat
 */
export function playerLine(game, seat) {
  const { built, income } = game.position.players[seat];
  const last = game.turnsOf(seat).at(-1);
  return html(
    "li",
    frameOf(game, seat),
    playerName(game, seat),
    cubeStrip(game, seat),
    html(
      "span",
      { class: "owned", "aria-hidden": true },
      built > 0 && html("span", {}, icon(`farm-${seat}`), `+${income}`),
      html("span", { class: "herd" }, herd(game, seat, false)),
    ),
    last ? deed(game, last) : html("span", { class: "did" }),
    html("b", { class: "score" }, spoken(`${say("points")} `), game.state.scores[seat]),
  );
}
