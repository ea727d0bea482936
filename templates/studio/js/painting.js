// Paints the field with a mouse, a finger or keys. A whole stroke is one change.
import { svg } from "../../play/js/dom.js";
import { listeners, look, send } from "./saving.js";
import { within } from "./server.js";

const PLACE = "fieldset:enabled [data-place]";
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const STEP = 8; // pixels between the points of a stroke that are looked at

let stroke = /** @type {{places: Set<Element>, x: number, y: number} | null} */ (null);
let current = "0,0"; // the place that Tab leads to

const brushes = () => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-brush]")),
];
const chosenBrush = () => brushes().find((it) => it.checked) ?? brushes()[0];

/** @param {Element} place */
const rowAndColumn = (place) => (place.getAttribute("data-place") ?? "").split(",").map(Number);

/** @param {string} name */
const placeAt = (name) =>
  /** @type {SVGElement | null} */ (document.querySelector(`[data-place="${name}"]`));

/**
 * Shows the brush there at once, until the field has been drawn anew.
 * @param {Element} place
 * @param {HTMLInputElement} brush
 */
function dab(place, brush) {
  const sample = brush.nextElementSibling;
  const [x, y, width] = ["x", "y", "width"].map((name) => place.getAttribute(name) ?? "");
  const viewBox = sample?.getAttribute("viewBox") ?? "";
  const copy = svg("svg", { x, y, width, height: width, viewBox });
  copy.append(
    svg("rect", { width: "100%", height: "100%" }),
    sample?.firstChild?.cloneNode() ?? "",
  );
  document.querySelector(".stroke")?.append(copy);
}

/** @param {Element[]} places @param {HTMLInputElement} brush */
function paint(places, brush) {
  const change = ["paint", brush.dataset.brush, Number(brush.value), places.map(rowAndColumn)];
  send({ change, done: () => !stroke && document.querySelector(".stroke")?.replaceChildren() });
}

/** @param {PointerEvent} event */
function extend({ clientX, clientY }) {
  if (!stroke) return;
  const { places, x, y } = stroke;
  const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / STEP) || 1;
  for (let step = 1; step <= steps; step++) {
    const share = step / steps;
    const under = document.elementFromPoint(x + (clientX - x) * share, y + (clientY - y) * share);
    if (under?.matches(PLACE) && !places.has(under)) {
      places.add(under);
      dab(under, chosenBrush());
    }
  }
  stroke = { places, x: clientX, y: clientY };
}

function finish() {
  if (stroke?.places.size) paint([...stroke.places], chosenBrush());
  stroke = null;
}

function offerCurrent() {
  document.querySelector('[data-place][tabindex="0"]')?.setAttribute("tabindex", "-1");
  (placeAt(current) ?? placeAt("0,0"))?.setAttribute("tabindex", "0");
}

document.addEventListener("pointerdown", (event) => {
  if (event.button || !event.isPrimary || !within(event, PLACE)) return;
  stroke = { places: new Set(), x: event.clientX, y: event.clientY };
  extend(event);
});
document.addEventListener("pointermove", extend);
document.addEventListener("pointerup", finish);
document.addEventListener("pointercancel", finish);

document.addEventListener("keydown", (event) => {
  const place = within(event, PLACE);
  if (!place || event.ctrlKey || event.metaKey) return;
  const [row, column] = rowAndColumn(place);
  const key = ["Delete", "Backspace"].includes(event.key) ? "." : event.key.toUpperCase();
  const typed = brushes().find((it) => it.dataset.letter === key);
  const brush = [" ", "ENTER"].includes(key) ? chosenBrush() : typed;
  const move = ARROWS[event.key];
  if (move || brush) event.preventDefault();
  if (move) placeAt(`${row + move[0]},${column + move[1]}`)?.focus();
  if (brush) {
    dab(place, brush);
    paint([place], brush);
  }
});

document.addEventListener("focusin", (event) => {
  current = within(event, PLACE)?.dataset.place ?? current;
  offerCurrent();
});

document.addEventListener("change", (event) => {
  const points = /** @type {HTMLSelectElement | null} */ (within(event, "[data-bonus]"));
  const bonus = brushes().find((it) => it.dataset.brush === "bonus");
  if (points && bonus) {
    Object.assign(bonus, { checked: true, value: points.value });
    look({ bonus: Number(points.value) });
  }
  const brush = (points || within(event, "[data-brush]")) && chosenBrush();
  if (brush) look({ brush: [brush.dataset.brush, Number(brush.value)] });
});

listeners.push(offerCurrent);
