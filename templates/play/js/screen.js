// What fills the window: one screen at a time, with its keys.
import { html } from "./dom.js";
import { closeDialogs, isDialogOpen } from "./views/dialogs.js";

const place = html("div");
const voice = html("div", { class: "spoken", role: "log", "aria-live": "polite" });
const LINES_KEPT = 8;
const MAY_REPEAT = /^(Arrow.*|n)$/; // keys that only move about
let shown = new AbortController();

/**
 * An input method hides which letter was typed, and other alphabets have other letters. Then the
 * key's place on the keyboard counts.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
  return place ?? (key === "Process" ? code : key);
}

/**
 * @param {HTMLElement} element
 * @param {(key: string, event: KeyboardEvent) => unknown} onKey gives something true if it has
 * used the key
 * @returns {AbortSignal} tells when another screen takes over
 */
export function show(element, onKey = () => false) {
  shown.abort();
  shown = new AbortController();
  closeDialogs();
  document.getElementById("waiting")?.replaceWith(place, voice);
  place.replaceChildren(element);
  voice.replaceChildren();
  scrollTo(0, 0);
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    if (event.repeat && !MAY_REPEAT.test(key)) return;
    if (onKey(key, event)) event.preventDefault();
  };
  addEventListener("keydown", listener, { signal: shown.signal });
  return shown.signal;
}

/**
 * @param {string} text for screen readers, unless it is what they were told last
 * @param {boolean} secret whether it may tell of a hand
 */
export function announce(text, secret = false) {
  if (text === voice.lastChild?.textContent) return;
  voice.append(html("p", { "data-secret": secret }, text));
  if (voice.children.length > LINES_KEPT) voice.firstChild?.remove();
}

/** The next player's screen reader could read back what the last one was told. */
export function removeSecrets() {
  for (const line of voice.querySelectorAll("[data-secret]")) line.remove();
}
