// The end of a game: who won and where the points came from, or why nobody could place.
/** @import { Draft } from "../draft.js" */
/** @import { Game } from "../game.js" */
import { classes, html, sum, upTo } from "../dom.js";
import { SOURCES } from "../generated.js";
import { tellResult, whyNowhere } from "../telling.js";
import { say, sentences, series } from "../words.js";
import { openDialog } from "./dialogs.js";
import { goals } from "./goals.js";
import { herd, playerName } from "./players.js";
import { hand, prompt } from "./turn.js";

/** @param {Game} game the seats that share the best score; none if one has it alone */
function tied({ state: { scores, winners } }) {
  const level = upTo(scores.length).filter((seat) => scores[seat] === scores[winners[0]]);
  return level.length > 1 ? level : [];
}

/** @param {Game} game */
function breakdown(game) {
  const { headStart } = game.setting;
  const { scores, points, winners } = game.state;
  const hasHeadStart = sum(headStart) > 0;
  const sources = upTo(SOURCES.length).filter((source) => points.some((it) => it[source]));
  const titles = [
    hasHeadStart && say("house_head_start_column"),
    ...sources.map((source) => say(`from_${SOURCES[source]}`)),
    say("total"),
  ];
  /** @param {number} seat */
  const won = (seat) => Number(winners.includes(seat));
  const rows = upTo(scores.length)
    .sort((a, b) => won(b) - won(a) || scores[b] - scores[a])
    .map((seat) =>
      html(
        "tr",
        { class: classes(won(seat) > 0 && "winner") },
        html(
          "th",
          { scope: "row" },
          playerName(game, seat),
          won(seat) > 0 && html("small", {}, say("winner")),
          html("small", { class: "herd" }, herd(game, seat, true)),
        ),
        hasHeadStart && html("td", {}, headStart[seat]),
        sources.map((source) => html("td", {}, points[seat][source])),
        html("td", {}, html("b", {}, scores[seat])),
      ),
    );
  const head = titles.map((title) => title && html("th", { scope: "col" }, title));
  return html(
    "table",
    { class: "breakdown" },
    html("thead", {}, html("tr", {}, html("td"), head)),
    html("tbody", {}, rows),
  );
}

/** @param {Game} game */
function reasons(game) {
  return upTo(game.setting.players).map((seat) => {
    const lines = [...new Set(game.held(seat))].map((tile) =>
      whyNowhere(game, tile, game.places(seat, tile)),
    );
    if (!game.position.players[seat].small.length) lines.push(say("no_small_left"));
    return [
      html("h3", {}, playerName(game, seat)),
      html(
        "ul",
        {},
        lines.map((line) => html("li", {}, line)),
      ),
    ];
  });
}

/** @param {Game} game */
function tellEnding(game) {
  const { ending, winners } = game.state;
  const drew = game.turns.find((turn) => turn.lastRound);
  const areas = tied(game).map((seat) =>
    say("named", { name: game.name(seat), text: game.position.players[seat].land }),
  );
  return sentences(
    drew && say("ended", { name: game.name(drew.seat) }),
    ending === "stalled" && say("stalled"),
    ending === "blocked" && say("blocked"),
    areas.length > winners.length && say("tie_broken"),
    areas.length > 0 &&
      game.setting.farmRows.length > 0 &&
      say("farm_areas", { areas: series(areas) }),
  );
}

/**
 * @param {Game} game
 * @param {HTMLElement[]} actions
 */
export function showResult(game, actions = []) {
  const why = tellEnding(game);
  openDialog(
    tellResult(game),
    why && html("p", {}, why),
    breakdown(game),
    game.isScored && goals(game),
    actions.length > 0 && html("div", { class: "actions" }, actions),
    game.isStuck && html("section", { class: "reasons" }, reasons(game)),
  );
}

/**
 * After a stall, any tile that is still held can be tried on the field.
 * @param {Game} game
 * @param {Draft | null} draft
 * @param {(seat: number, held: number) => void} pick
 */
export function endingDock(game, draft, pick) {
  const hands = upTo(game.isStuck ? game.setting.players : 0).map((seat) => {
    const { large, small } = hand(game, seat, draft, (held) => pick(seat, held));
    return html("div", {}, playerName(game, seat), large, small);
  });
  const told = [
    html("b", { class: "outcome" }, tellResult(game)),
    " ",
    sentences(tellEnding(game), game.isStuck && say("try_stuck")),
  ];
  return [
    html("p", { class: "prompt" }, draft?.isBegun ? prompt(draft) : told),
    game.isStuck && html("div", { class: "stuck" }, hands),
  ];
}
