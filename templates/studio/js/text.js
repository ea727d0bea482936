// The pane that shows the file as text. What is typed there is never replaced before it is saved.
import { html } from "../../play/js/dom.js";
import { listeners, send, showStatus, unsent } from "./saving.js";
import { byId, within } from "./server.js";

const PAUSE = 500; // milliseconds without typing, after which the text is saved

const pane = byId("file");
const [gutter, area] = /** @type {[HTMLElement, HTMLTextAreaElement]} */ ([...pane.children]);

let base = ""; // the version of the file that the text was made from
let newest = { text: /** @type {string | null} */ (null), version: "" };
let wrong = /** @type {number[]} */ ([]);
let timer = 0;
let onTheirWay = 0;

/** @param {boolean} isShown */
function showPane(isShown) {
  pane.hidden = !isShown;
  byId("show-file").ariaExpanded = String(isShown);
  number();
}

function number() {
  if (pane.hidden) return;
  const lines = area.value.split("\n").length;
  gutter.replaceChildren(
    Array.from({ length: lines }, (_, line) => line + 1).join("\n"),
    ...wrong.map((line) => html("mark", { style: `--line: ${line - 1}` })),
  );
  gutter.scrollTop = area.scrollTop;
}

/** @param {number} line @param {boolean} takesFocus */
function goTo(line, takesFocus) {
  showPane(true);
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
  if (takesFocus) {
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  }
  area.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(area).lineHeight);
}

export function saveText() {
  clearTimeout(timer);
  if (!unsent.delete(area)) return;
  const text = area.value;
  onTheirWay++;
  send({
    change: ["text", text],
    base: () => base,
    done(reply) {
      onTheirWay--;
      if (reply.refusal) unsent.add(area);
      if (reply.written) base = reply.written;
    },
  });
}

area.addEventListener("input", () => {
  unsent.add(area);
  showStatus();
  number();
  clearTimeout(timer);
  timer = setTimeout(saveText, PAUSE);
});
area.addEventListener("blur", saveText);
area.addEventListener("scroll", () => {
  gutter.scrollTop = area.scrollTop;
});

document.addEventListener("click", (event) => {
  if (within(event, "#show-file")) showPane(Boolean(pane.hidden));
  const line = within(event, "[data-line]")?.dataset.line;
  if (line) goTo(Number(line), true);
});

listeners.push((reply) => {
  const hadErrors = wrong.length > 0;
  if (reply.text !== undefined) newest = { text: reply.text, version: reply.version ?? "" };
  wrong = reply.wrong ?? wrong;
  if (!unsent.has(area) && !onTheirWay) {
    if (area.value !== (newest.text ?? "")) area.value = newest.text ?? "";
    area.readOnly = newest.text === null;
    base = newest.version;
  }
  if (wrong.length && !hadErrors && document.activeElement !== area) goTo(wrong[0], false);
  if (reply.text !== undefined) number();
});
