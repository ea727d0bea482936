// Windows over the table. One is open at a time, and the browser's Back closes it.
/** @import { Child } from "../dom.js" */
import { button, html } from "../dom.js";
import { say } from "../words.js";

const IN_HISTORY = "dialog";
let goingBack = false;

export const isDialogOpen = () => document.querySelector("dialog") !== null;

/** An open dialog has an entry of its own in the browser's history, for Back to take away. */
function updateHistory() {
  if (goingBack || isDialogOpen() === (history.state === IN_HISTORY)) return;
  if (isDialogOpen()) {
    try {
      history.pushState(IN_HISTORY, "");
    } catch {
      // A preview in another program may allow no history.
    }
  } else {
    goingBack = true;
    history.back();
  }
}

history.scrollRestoration = "manual";
addEventListener("popstate", () => {
  if (!goingBack) closeDialogs();
  goingBack = false;
  updateHistory();
});

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
  // Not at once: a dialog that follows this one takes over its entry.
  queueMicrotask(updateHistory);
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
    // No button gets the focus, or one Enter too many would press it.
    html("div", { class: "body", tabindex: 0, autofocus: true }, ...content),
  );
  dialog.addEventListener("close", () => dialog.isConnected && closeDialogs());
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

/**
 * @param {() => void} show
 * @param {() => void} keepSecret
 */
export const askToShowHands = (show, keepSecret = () => {}) =>
  openDialog(
    say("show_hands_title"),
    html("p", {}, say("show_hands_warning")),
    html(
      "div",
      { class: "actions", onclick: closeDialogs },
      button("keep-secret", say("keep_secret"), keepSecret, { class: "primary" }),
      button("show-hands", say("show_hands"), show),
    ),
  );
