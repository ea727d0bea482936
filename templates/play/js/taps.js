// Ignores the second tap of a double tap if the first has put another control under the finger.
// A browser counts only quick clicks as double, so this goes by time and place instead.

const DOUBLE_TAP = 1000; // milliseconds between the two taps of a slow one
const TO_NOTICE = 500; // milliseconds, for a control that appears by itself
const REACH = { mouse: 12, finger: 32 }; // pixels, within which two taps are on one spot
const CONTROLS = "button, label, input, select, summary, dialog, .field";

/** @typedef {{meaning: Element | string, box: DOMRect}} Control */

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} until when the next one can still belong to it
 * @property {Control[]} controls that could be tapped then
 * @property {boolean} [repeated] whether a second tap has been kept from showing a hand
 */

/** @type {Tap | null} */
let last = null;
let ignoring = false;

/**
 * A button that keeps its key but does something else says so in `data-does`.
 * @param {Element} element
 * @returns {Control}
 */
function describe(element) {
  const [key, does] = ["data-key", "data-does"].map((name) => element.getAttribute(name));
  return { meaning: key ? `${key} ${does}` : element, box: element.getBoundingClientRect() };
}

function controlsNow() {
  const dialog = document.querySelector("dialog");
  const all = [...document.querySelectorAll(`:is(${CONTROLS}):not(:disabled)`)];
  return all.filter((it) => dialog?.contains(it) ?? true).map(describe);
}

/**
 * @param {PointerEvent} event
 * @param {Tap} tap
 */
const isNear = (event, { x, y }) =>
  Math.hypot(event.clientX - x, event.clientY - y) <=
  (event.pointerType === "mouse" ? REACH.mouse : REACH.finger);

/**
 * @param {PointerEvent} event
 * @param {Tap} tap
 */
function hitsNewControl({ target, clientX: x, clientY: y }, tap) {
  const element = target instanceof Element && target.closest(CONTROLS);
  if (!element) return false;
  const now = describe(element);
  /** @param {DOMRect} box a browser may give a tap to a control that it has narrowly missed */
  const wasHere = ({ left, right, top, bottom }) =>
    (left === now.box.left && top === now.box.top) ||
    (x >= left && x <= right && y >= top && y <= bottom);
  return !tap.controls.some(({ meaning, box }) => meaning === now.meaning && wasHere(box));
}

/** @param {PointerEvent} event */
function onPress(event) {
  ignoring =
    last !== null &&
    performance.now() < last.until &&
    isNear(event, last) &&
    hitsNewControl(event, last);
  if (!ignoring) last = { x: event.clientX, y: event.clientY, until: 0, controls: controlsNow() };
}

/** @param {PointerEvent} event whoever sees nothing happen may tap a third time */
function onRelease({ target }) {
  const showsHand = target instanceof Element && target.closest("[data-key='reveal']");
  if (!last || (ignoring && (last.repeated || !showsHand))) return;
  last.repeated = ignoring;
  waitFor(DOUBLE_TAP);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event a key that is held down would press one control after another */
function onKey(event) {
  [last, ignoring] = [null, false];
  const typing = event.target instanceof HTMLInputElement && event.key === " ";
  if (event.repeat && ["Enter", " "].includes(event.key) && !typing) drop(event);
}

export function guardTaps() {
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", onRelease, true);
  addEventListener("pointermove", (event) => {
    if (last && event.pointerType === "mouse" && !isNear(event, last)) last = null;
  });
  addEventListener("mousedown", (event) => ignoring && drop(event), true);
  addEventListener(
    "click",
    (event) => {
      if (ignoring) drop(event);
      ignoring = false;
    },
    true,
  );
  addEventListener("keydown", onKey, true);
}

/** @param {number} milliseconds */
function waitFor(milliseconds) {
  if (last) last.until = Math.max(last.until, performance.now() + milliseconds);
}

/** For controls that come a while after the tap that asked for them, as with a hint. */
export const controlsAppeared = () => waitFor(TO_NOTICE);
