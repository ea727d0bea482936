// The editor's page: it puts the server's panes in place, and goes from part to part.
import { updateChildren } from "../../play/js/refill.js";
import { first } from "./actions.js";
import { saveWhatIsTyped, showSavedValues, takeStep } from "./controls.js";
import { idle, keepInTouch, listeners, look, view } from "./saving.js";
import { byId, within } from "./server.js";
import { saveText } from "./text.js";
import "./painting.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const tabs = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-part]"));

let pointAt = ""; // the keys of a finding's cause, until its part is on the page

/** @param {string} html `template` elements, each of which names its pane */
function showPanes(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  for (const fresh of holder.content.querySelectorAll("template")) {
    const pane = byId(fresh.dataset.pane ?? "");
    for (const { open, dataset } of pane.querySelectorAll("details")) {
      fresh.content
        .querySelector(`details[data-key="${dataset.key}"]`)
        ?.toggleAttribute("open", open);
    }
    const hadFocus = pane.contains(document.activeElement);
    updateChildren(pane, fresh.content);
    if (hadFocus && !pane.contains(document.activeElement)) pane.focus({ preventScroll: true });
  }
  if (dialog.childElementCount && !dialog.open && (view.tile || view.picture)) dialog.showModal();
  if (!dialog.childElementCount) dialog.close();
  for (const tab of tabs) {
    const isBlamed = document.querySelector(`[data-blames="${tab.dataset.part}"]`);
    tab.classList.toggle("blamed", Boolean(isBlamed));
  }
}

/** Marks the nearest thing that holds the cause. */
function point() {
  if (!document.querySelector(`.part[data-key="${view.part}"]`)) return;
  for (const keys = pointAt.split("/"); pointAt && keys.length; keys.pop()) {
    const found = byId("part").querySelector(`[data-at="${CSS.escape(keys.join("/"))}"]`);
    if (!found) continue;
    found.scrollIntoView({ block: "nearest" });
    const outline = ["4px solid #e2711d", "4px solid #e2711d", "4px solid transparent"];
    found.animate({ outline }, 2500);
    (found.matches("input, select") ? /** @type {HTMLElement} */ (found) : byId("part")).focus();
    break;
  }
  pointAt = "";
}

/** @param {string | undefined} name */
function open(name) {
  const part = [...tabs].some((tab) => tab.dataset.part === name) ? name : "crops";
  if (part !== view.part) byId("part").scrollTop = 0;
  for (const tab of tabs) tab.ariaCurrent = tab.dataset.part === part ? "page" : null;
  for (const link of document.querySelectorAll("a[data-keeps-part]")) {
    Object.assign(link, { hash: part });
  }
  history.replaceState(null, "", `#${part}`);
  look({ part });
}

document.addEventListener("click", (event) => {
  const { part, in: blamed, show } = within(event, "button")?.dataset ?? {};
  if (part || blamed) open(part ?? blamed);
  pointAt = show ?? "";
  point();
});

document.addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  // While text is typed, the browser's own undo is the one that is meant.
  if ((key === "z" || key === "y") && !within(event, "textarea, input[type=text]")) {
    event.preventDefault();
    takeStep(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  if (key === "s") {
    event.preventDefault();
    first.finish();
  }
});

dialog.addEventListener("close", () => look({ tile: null, picture: null }));

first.finish = () => {
  saveWhatIsTyped();
  saveText();
  return idle();
};

listeners.unshift((reply) => {
  if (reply.html) showPanes(reply.html);
  showSavedValues();
  point();
});
open(String(view.part));
keepInTouch();
