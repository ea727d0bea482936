// Brings what is on the page into line with what was drawn anew, and leaves the rest alone.
// The kit's drawings are slow to put in place, and a button that stays keeps its focus and press.
/** @import { Child } from "./dom.js" */
import { focusOn, fragment } from "./dom.js";

/** @param {Node} node two of one kind stand for the same thing */
const kindOf = (node) =>
  `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) old.onclick = fresh.onclick;
  updateChildren(old, fresh);
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
export function updateChildren(parent, model) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of [...parent.childNodes].reverse()) {
    const kind = kindOf(child);
    if (!spare.get(kind)?.push(child)) spare.set(kind, [child]);
  }
  const children = [...model.childNodes].map((fresh) => {
    const old = spare.get(kindOf(fresh))?.pop();
    if (old) update(old, fresh);
    return old ?? fresh;
  });
  for (const unused of [...spare.values()].flat()) unused.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Of listeners, only `onclick` is carried over. A focus that is lost goes to the first control.
 * @param {Element} parent
 * @param {...Child} children
 */
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  updateChildren(parent, fragment(...children));
  if (!focused) return;
  const queries = [`[data-key="${focused.getAttribute("data-key")}"]`, "[data-first]"];
  if (!queries.some((query) => focusOn(parent, query)) && parent instanceof HTMLElement) {
    parent.focus({ preventScroll: true });
  }
}
