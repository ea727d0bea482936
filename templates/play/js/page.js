// What pnp wrote into this page.
/** @import { Page } from "./types.js" */

const written = JSON.parse(document.getElementById("page")?.textContent ?? "");

/**
 * Art and rules are written once, and named by their number.
 * @param {{art: number, rules: number}} user
 */
const joined = (user) => ({
  ...user,
  art: written.arts[user.art],
  rules: written.rules[user.rules],
});

/** @type {Page} */
export const page = {
  ...written,
  settings: written.settings.map(joined),
  offer: written.offer && joined(written.offer),
};
