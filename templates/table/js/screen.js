// What fills the window: one screen at a time, with its keys.
import { html } from "./dom.js";
import { closeDialogs } from "./views/dialogs.js";

const place = html("div");
const voice = html("div", { class: "spoken", role: "log", "aria-live": "polite" });
const LINES_KEPT = 8;
let shown = new AbortController();

/**
 * @param {HTMLElement} element
 * @param {(key: string) => unknown} onKey gives something true if it has used the key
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
    const { target, key } = event;
    const elsewhere = target instanceof Element && target.closest("dialog, input, select");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (onKey(key.length === 1 ? key.toLowerCase() : key)) event.preventDefault();
  };
  addEventListener("keydown", listener, { signal: shown.signal });
  return shown.signal;
}

/** @param {string} text for screen readers, unless it is what they were told last */
export function announce(text) {
  if (text === voice.lastChild?.textContent) return;
  voice.append(html("p", {}, text));
  if (voice.children.length > LINES_KEPT) voice.firstChild?.remove();
}
