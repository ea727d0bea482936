// Builds elements. A string always becomes text, so a name can never be read as markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */
/** @typedef {(event: MouseEvent) => unknown} Listener */
/** @typedef {Record<string, string | number | boolean | undefined | Listener>} Attributes */

/** @param {Child[]} children */
const nodes = (children) =>
  children
    .flat(2)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : String(child)));

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      Object.assign(element, { [name]: value });
    } else if (value !== undefined && (value !== false || name.startsWith("aria-"))) {
      element.setAttribute(name, String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} key by which it keeps the focus when it is drawn again
 * @param {Child} content
 * @param {Listener} onclick
 * @param {Attributes} more
 */
export const button = (key, content, onclick, more = {}) =>
  html("button", { type: "button", "data-key": key, onclick, ...more }, content);

/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {string} text for screen readers only */
export const spoken = (text) => html("span", { class: "spoken" }, text);

/**
 * @param {Element} within
 * @param {string} query
 */
export function focusOn(within, query) {
  const found = within.querySelector(`:is(${query}):not(:disabled)`);
  const focusable = found instanceof HTMLElement || found instanceof SVGElement;
  if (focusable) found.focus({ preventScroll: true });
  return focusable && document.activeElement === found;
}

/** @param {...Child} children */
export function fragment(...children) {
  const made = new DocumentFragment();
  made.append(...nodes(children));
  return made;
}

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
