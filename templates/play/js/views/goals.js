// The goals, and how each player stands with them.
/** @import { Game } from "../game.js" */
import { classes, html, spoken } from "../dom.js";
import { say } from "../words.js";
import { icon } from "./art.js";

/** @param {number} points */
const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** @param {Game} game */
export function goals(game) {
  const cards = game.setting.art.goals.map(({ title, text }, goal) => {
    const standings = game.state.goals.map((all, seat) => {
      const { count, points } = all[goal];
      const told = say("goal_stands", { name: game.name(seat), count, points });
      return html(
        "span",
        { class: classes("count", points !== 0 && "scores"), title: told },
        html(
          "span",
          { "aria-hidden": true },
          icon(`player-${seat}`),
          count,
          points !== 0 && html("b", {}, signed(points)),
        ),
        spoken(told),
      );
    });
    return html(
      "li",
      {},
      html("p", {}, html("b", {}, html("bdi", {}, title)), say("named", { name: "", text })),
      html("p", { class: "standings" }, standings),
    );
  });
  return cards.length > 0 && html("ul", { class: "goals", "aria-label": say("from_goals") }, cards);
}
