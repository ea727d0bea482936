// The end of a game: who won and where the points came from, or why nobody could place.
/** @import { Child } from "../dom.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Game } from "../game.js" */
import { classes, html, sum, upTo } from "../dom.js";
import { SOURCES } from "../generated.js";
import { sideName, sideScores, teamName } from "../sides.js";
import { tellResult, whyNowhere } from "../telling.js";
import { say, sentences, series } from "../words.js";
import { openDialog } from "./dialogs.js";
import { goals } from "./goals.js";
import { herd, playerName } from "./players.js";
import { hand, prompt } from "./turn.js";

/** @param {Game} game the sides that share the best score; none if one has it alone */
function tied(game) {
  const scores = sideScores(game);
  const level = upTo(scores.length).filter(
    (side) => scores[side] === scores[game.state.winners[0]],
  );
  return level.length > 1 ? level : [];
}

/** @param {Game} game the winners first, and partners above their sum */
function breakdown(game) {
  const { headStart, sides } = game.setting;
  const { scores, points, winners } = game.state;
  const sources = upTo(SOURCES.length).filter((source) => points.some((it) => it[source]));
  /** @type {[string, number[]][]} each with a number for each seat */
  const columns = sources.map((it) => [say(`from_${SOURCES[it]}`), points.map((all) => all[it])]);
  if (sum(headStart) > 0) columns.unshift([say("house_head_start_column"), headStart]);
  /** @param {number} seat */
  const won = (seat) => winners.includes(seat);
  /**
   * @param {number[]} seats
   * @param {Child} name
   * @param {boolean} isSide
   */
  const row = (seats, name, isSide) => {
    /** @param {number[]} numbers */
    const theirs = (numbers) => sum(seats.map((seat) => numbers[seat]));
    return html(
      "tr",
      { class: classes(won(seats[0]) && "winner", seats.length > 1 && "team") },
      html(
        "th",
        { scope: "row" },
        name,
        isSide && won(seats[0]) && html("small", {}, say("winner")),
        seats.length === 1 && html("small", { class: "herd" }, herd(game, seats[0], true)),
      ),
      columns.map(([, numbers]) => html("td", {}, theirs(numbers))),
      html("td", {}, html("b", {}, theirs(scores))),
    );
  };
  const totals = sideScores(game);
  const rows = sides
    .toSorted(([a], [b]) => Number(won(b)) - Number(won(a)) || totals[b] - totals[a])
    .flatMap((seats) => {
      const team = html(
        "span",
        { class: "who" },
        teamName(game.setting, seats[0]) || say("together"),
      );
      const players = seats.map((it) => row([it], playerName(game, it), seats.length === 1));
      return seats.length > 1 ? [...players, row(seats, team, true)] : players;
    });
  const head = [...columns.map(([title]) => title), say("total")].map((title) =>
    html("th", { scope: "col" }, title),
  );
  return html(
    "table",
    { class: classes("breakdown", columns.length > 4 && "wide") },
    html("thead", {}, html("tr", {}, html("td"), head)),
    html("tbody", {}, rows),
  );
}

/** @param {Game} game that has one side: the sums to aim for, with those that were reached */
function ladder(game) {
  const { art, ladder: sums } = game.setting;
  const rungs = sums?.map((points, rung) => {
    const reached = sideScores(game)[0] >= points;
    return html(
      "li",
      { class: classes(reached && "reached") },
      html("b", {}, reached && "✓ ", points),
      art.rungs[rung],
    );
  });
  return rungs && html("ol", { class: "ladder" }, rungs);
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
  const level = tied(game);
  const areas = level.map((side) => {
    const land = game.setting.sides[side].map((seat) => game.position.players[seat].land);
    return say("named", { name: sideName(game, side), text: sum(land) });
  });
  return sentences(
    drew && say("ended", { name: game.name(drew.seat) }),
    ending === "stalled" && say("stalled"),
    ending === "blocked" && say("blocked"),
    level.some((side) => !winners.includes(side)) && say("tie_broken"),
    areas.length > 0 &&
      game.setting.farmRows.length > 0 &&
      say("farm_areas", { areas: series(areas) }),
  );
}

/**
 * @param {Game} game
 * @param {HTMLElement[]} actions
 * @param {Child} feedback
 */
export function showResult(game, actions = [], feedback = null) {
  const why = tellEnding(game);
  openDialog(
    tellResult(game),
    why && html("p", {}, why),
    breakdown(game),
    game.isScored && ladder(game),
    actions.length > 0 && html("div", { class: "actions" }, actions),
    feedback,
    game.isScored && goals(game),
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
