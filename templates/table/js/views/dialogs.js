// Windows over the table: the frame that they share, and the rules.
/** @import { Child } from "../dom.js" */
/** @import { Art, RulesBlock } from "../types.js" */
import { button, html, svg } from "../dom.js";
import { cropName, say } from "../words.js";
import { halfSprite, icon, sprite } from "./art.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  closeDialogs();
  const close = button("close", say("close"), closeDialogs);
  const dialog = html(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    html("header", {}, html("h2", { id: "dialog-title" }, title), close),
    html("div", { class: "body", tabindex: 0 }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && closeDialogs());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} changed
 */
export function checkbox(name, label, checked, changed) {
  const box = html("input", { type: "checkbox", name, checked });
  box.addEventListener("change", () => changed(box.checked));
  return html("label", { class: "switch" }, box, label);
}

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
    art.crops.map((_, crop) =>
      html("li", {}, icon(halfSprite(art, crop)), html("bdi", {}, cropName(art, crop))),
    );
  const help = playing
    ? [say("help_turn"), say("help_hint"), say("help_keys")]
    : [say("help_watching")];
  const open = () =>
    openDialog(
      say("rules"),
      shown(goal),
      html("ul", { class: "crops" }, crops()),
      rules.map(shown),
      html("h3", {}, say("help_title")),
      [say("help_field"), ...help].map((text) => html("p", {}, text)),
      html("p", { class: "credit" }, say("rules_credit")),
    );
  return button("rules", say("rules"), open);
}
