// Sends changes one by one, and otherwise waits for news. With one request at a time, replies
// cannot overtake each other.
import { ask, byId, post, toast } from "./server.js";

/**
 * @typedef {object} Reply
 * @property {string} [version] of the file
 * @property {string} [written] the version that holds the text which was sent
 * @property {string} [html] the panes that have changed
 * @property {Record<string, string>} [stamps] by which the server knows what the page has seen
 * @property {string | null} [text] of the file, if that has changed
 * @property {number[]} [wrong] the lines with errors
 * @property {string} [refusal]
 * @property {string} [note] on what else has changed
 * @property {string} [question]
 *
 * @typedef {object} Job
 * @property {unknown[]} change
 * @property {File} [file] a picture for the keys that `change` holds
 * @property {() => string} [base] the version that it was made from, if not the newest
 * @property {(reply: Reply) => void} [done]
 * @property {boolean} [agreed]
 */

const RETRY = 1000; // milliseconds

/** What the page looks at: the part, the brush, and any dialog. */
export const view = /** @type {Record<string, unknown>} */ ({ part: location.hash.slice(1) });
/** Controls whose text has not been sent yet. */
export const unsent = /** @type {Set<Element>} */ (new Set());
/** Called with each reply. */
export const listeners = /** @type {((reply: Reply) => void)[]} */ ([]);

const queue = /** @type {Job[]} */ ([]);
const seen = /** @type {Record<string, string>} */ ({});
let version = "";
let waiting = /** @type {AbortController | null} */ (null);
let isGone = false;
const whenIdle = /** @type {(() => void)[]} */ ([]);

export const isSending = () => queue.length > 0;

export function showStatus() {
  const isSaved = version && !queue.length && !unsent.size;
  byId("status").dataset.status = isGone ? "gone" : isSaved ? "saved" : "saving";
}

/** @param {Job} job */
export function send(job) {
  queue.push(job);
  showStatus();
  waiting?.abort();
}

/** @param {Record<string, unknown>} changes */
export function look(changes) {
  Object.assign(view, changes);
  waiting?.abort();
}

/** @returns {Promise<void>} once every change has been dealt with */
export const idle = () =>
  new Promise((resolve) => (queue.length && !isGone ? whenIdle.push(resolve) : resolve()));

/**
 * @param {Job | undefined} job
 * @returns {Promise<Reply>}
 */
async function request(job) {
  const set = document.body.dataset.set ?? "";
  const base = job?.base?.() ?? version;
  waiting = job ? null : new AbortController();
  if (job?.file) {
    const query = { base, keys: JSON.stringify(job.change), name: job.file.name };
    return (await post("/upload", job.file, { query })).json();
  }
  const panes = queue.length > 1 && !job?.done ? {} : { view, seen, wait: !job };
  const asked = { set, base, change: job?.change, agreed: job?.agreed, ...panes };
  return (await post("/update", asked, { signal: waiting?.signal })).json();
}

/** @param {Job | undefined} job */
async function exchange(job) {
  const reply = await request(job);
  isGone = false;
  if (job && reply.question && (await ask(reply.question))) {
    job.agreed = true;
    return;
  }
  if (job) {
    queue.shift();
    toast(reply.refusal ?? reply.note ?? "");
  } else if (reply.refusal) {
    toast(reply.refusal);
    await pause();
  }
  version = reply.version ?? version;
  Object.assign(seen, reply.stamps);
  job?.done?.(reply);
  for (const listener of listeners) listener(reply);
}

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY));

export async function keepInTouch() {
  for (;;) {
    try {
      await exchange(queue[0]);
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") continue;
      isGone = true;
      byId("gone").hidden = false;
    }
    showStatus();
    if (isGone || !queue.length) for (const resolve of whenIdle.splice(0)) resolve();
    if (isGone) await pause();
  }
}

addEventListener("beforeunload", (event) => {
  if (queue.length || unsent.size) event.preventDefault();
});
