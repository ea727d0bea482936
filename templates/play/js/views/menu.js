// The menu of a game that is being played.
/** @import { Game } from "../game.js" */
import { html } from "../dom.js";
import { botsAreQuick, makeBotsQuick } from "../pace.js";
import { say } from "../words.js";
import { askToShowHands, checkbox, closeDialogs, openDialog } from "./dialogs.js";

/**
 * @param {Game} game
 * @param {HTMLElement[]} actions
 * @param {{open: boolean, ask: boolean}} hands whether all show, and whether to ask before they do
 * @param {(open: boolean) => void} openHands
 */
export const showMenu = ({ seed }, actions, hands, openHands) =>
  openDialog(
    say("menu"),
    seed !== null && html("p", {}, say("deal_is", { seed })),
    html("div", { class: "actions", onclick: closeDialogs }, actions),
    checkbox("quick_bots", say("quick_bots"), botsAreQuick(), makeBotsQuick),
    checkbox("open_hands", say("open_hands"), hands.open, (open) =>
      open && hands.ask ? askToShowHands(() => openHands(true)) : openHands(open),
    ),
  );
