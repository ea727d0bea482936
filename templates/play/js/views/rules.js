// The rules, and how the screen is used.
/** @import { Art, RulesBlock } from "../types.js" */
import { button, html, svg } from "../dom.js";
import { shownBy } from "../pieces.js";
import { cropName, say } from "../words.js";
import { faceSprite, icon, sprite } from "./art.js";
import { openDialog } from "./dialogs.js";

/** @param {RulesBlock} block */
function shown({ heading, text, diagram, height }) {
  if (heading) return html("h3", {}, heading);
  if (!diagram) return html("p", { dir: "auto" }, text);
  const attributes = {
    class: "diagram",
    viewBox: `0 0 100 ${height}`,
    role: "img",
    "aria-label": text,
  };
  return svg("svg", attributes, sprite(diagram));
}

/**
 * @param {{art: Art, rules: RulesBlock[]}} set
 * @param {boolean} playing
 */
export function rulesButton({ art, rules: [goal, ...rules] }, playing) {
  const crops = () =>
    shownBy(art).map((_, crop) =>
      html("li", {}, icon(faceSprite(art, crop)), html("bdi", {}, cropName(art, crop))),
    );
  const help = playing
    ? [say("help_turn"), say("help_hint"), say("help_keys")]
    : [say("help_watching")];
  const open = () =>
    openDialog(
      say("rules"),
      art.byline && html("p", { class: "note" }, art.name, " · ", art.byline),
      shown(goal),
      html("ul", { class: "crops" }, crops()),
      rules.map(shown),
      html("h3", {}, say("help_title")),
      [say("help_field"), ...help].map((text) => html("p", {}, text)),
      html("p", { class: "credit" }, say("rules_credit")),
    );
  return button("rules", say("rules"), open);
}
