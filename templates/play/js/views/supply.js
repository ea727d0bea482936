// The pile and the market, and how near the end is.
/** @import { Game } from "../game.js" */
import { html } from "../dom.js";
import { say } from "../words.js";
import { icon } from "./art.js";
import { tileRow } from "./players.js";

/** @param {Game} game */
export function pile({ position, deal, state, isOver }) {
  if (position.lastRound || isOver) {
    const text = isOver ? say("game_over") : say("end");
    return html("b", { class: "chip last-round" }, icon("sign-end"), text);
  }
  // The end tile lies in the pile, but is no tile to play.
  const count = position.pile - Number(deal.pile.includes(null));
  const left = position.pile && !count ? say("only_end_left") : say("tiles_left", { count });
  return state.mayEnd
    ? html("span", { class: "chip pile may-end" }, html("b", {}, say("may_end")), " · ", left)
    : html("span", { class: "chip pile" }, icon("sign-pile"), left);
}

/** @param {Game} game */
export const market = (game) =>
  game.setting.market > 0 && [
    html("span", { "aria-hidden": game.position.market.length > 0 }, say("house_market")),
    tileRow(game, game.position.market, say("house_market")) || "–",
  ];
