// Turns what is clicked, typed or dropped into changes. A control's `data-do` names its change.
import { isSending, look, send, showStatus, unsent } from "./saving.js";
import { byId, toast, within } from "./server.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const CONTROLS = ":is(input, select, textarea)[data-do]";
const PAUSE = 350; // milliseconds without typing, after which a live control is saved

const timers = /** @type {Map<Control, number>} */ (new Map());
/** Its text stays as typed, though the file may spell it otherwise. */
let typedIn = /** @type {Control | null} */ (null);

/** @param {string} text that is no number goes as it is, so that the server can say so */
const numberOr = (text) => (/^-?\d+$/.test(text) ? Number(text) : text);

/** @param {Control} control */
function entered(control) {
  if (control instanceof HTMLSelectElement) return JSON.parse(control.value);
  if (control instanceof HTMLInputElement && control.type === "checkbox") return control.checked;
  if (control.type === "color") return control.value.toUpperCase();
  const lines = control.value.split("\n").map((line) => line.trim());
  const text = lines.filter(Boolean).join("\n");
  if (control instanceof HTMLTextAreaElement) return text;
  if (!text) return null;
  if (!("numbers" in control.dataset)) return control.type === "number" ? numberOr(text) : text;
  return text
    .normalize("NFKC")
    .split(/[\s,;、]+/)
    .filter(Boolean)
    .map(numberOr);
}

/** @param {Control} control */
function save(control) {
  clearTimeout(timers.get(control));
  timers.delete(control);
  unsent.delete(control);
  send({ change: [...JSON.parse(control.dataset.do ?? ""), entered(control)] });
}

export function saveWhatIsTyped() {
  for (const control of [...timers.keys()]) save(control);
}

/** Makes each control show what is saved, unless something newer is on its way. */
export function showSavedValues() {
  for (const control of unsent) if (!control.isConnected) unsent.delete(control);
  if (isSending()) return;
  const controls = /** @type {NodeListOf<Control>} */ (document.querySelectorAll(CONTROLS));
  for (const control of controls) {
    if (unsent.has(control) || control === typedIn) continue;
    if (control instanceof HTMLSelectElement) {
      for (const option of control.options) option.selected = option.defaultSelected;
    } else if (control instanceof HTMLInputElement && control.type === "checkbox") {
      control.checked = control.defaultChecked;
    } else if (control.value !== control.defaultValue) {
      control.value = control.defaultValue;
    }
  }
}

/** @param {"undo" | "redo"} step */
export function takeStep(step) {
  saveWhatIsTyped();
  typedIn = null;
  send({ change: [step] });
}

/** @param {Event} event */
const controlOf = (event) => /** @type {Control | null} */ (within(event, CONTROLS));

document.addEventListener("input", (event) => {
  const control = controlOf(event);
  if (!control) return;
  unsent.add(control);
  showStatus();
  clearTimeout(timers.get(control));
  if (!("live" in control.dataset)) return;
  typedIn = control;
  const isComposing = event instanceof InputEvent && event.isComposing;
  // An empty name is only half-way to another.
  if (control.value.trim() && !isComposing) timers.set(control, setTimeout(save, PAUSE, control));
});

document.addEventListener("compositionend", (event) => {
  event.target?.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("change", (event) => {
  const control = controlOf(event);
  if (control && (unsent.has(control) || !("live" in control.dataset))) save(control);
  const chosen = event.target instanceof HTMLInputElement && event.target.files?.[0];
  if (chosen && !within(event, "[data-games]")) upload(event, chosen);
});

document.addEventListener("focusout", (event) => {
  const control = controlOf(event);
  // One that was typed back to its old text has had no `change`.
  if (control && unsent.has(control)) save(control);
  if (control === typedIn) typedIn = null;
  showSavedValues();
});

document.addEventListener("click", (event) => {
  const { do: change, view } = within(event, "button")?.dataset ?? {};
  if (change) send({ change: JSON.parse(change) });
  if (view) look(JSON.parse(view));
});

document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement && "tune" in event.target.dataset)) return;
  const fields = new FormData(event.target);
  send({ change: ["tune", fields.get("minutes") || null, fields.getAll("keep")] });
});

/** @param {Event} event @param {File} file */
function upload(event, file) {
  const keys = within(event, "[data-drop]")?.dataset.drop;
  if (!keys) return toast(byId("drop-hint").innerHTML);
  send({ change: JSON.parse(keys), file });
  look({ picture: null });
}

/** @param {Element | null} target */
function markTarget(target) {
  document.querySelector(".target")?.classList.remove("target");
  target?.classList.add("target");
}

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault(); // or else the browser would leave the page to show the file
  markTarget(within(event, "[data-drop]"));
});

document.addEventListener("dragleave", () => markTarget(null));

document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  markTarget(null);
  upload(event, file);
});
