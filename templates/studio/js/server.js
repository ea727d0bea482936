// Talks to the studio's server, and shows what it says of a request.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Event} event @param {string} query */
export const within = (event, query) =>
  /** @type {HTMLElement | null} */ (
    event.target instanceof Element ? event.target.closest(query) : null
  );

/**
 * Throws if the server is gone. One that was started anew has another token, which is the same.
 * @param {string} path
 * @param {object} body
 * @param {{query?: Record<string, string>, signal?: AbortSignal}} more
 */
export async function post(path, body, { query = {}, signal } = {}) {
  const address = new URL(path + location.search, location.href);
  for (const [name, value] of Object.entries(query)) address.searchParams.set(name, value);
  const content = body instanceof Blob ? body : JSON.stringify(body);
  try {
    const response = await fetch(address, { method: "POST", body: content, signal });
    if (response.status === 403) throw new Error(response.statusText);
    byId("gone").hidden = true;
    return response;
  } catch (error) {
    if (!signal?.aborted) byId("gone").hidden = false;
    throw error;
  }
}

/** @param {string} html from the server, which has escaped all users' text. Empty hides it. */
export function toast(html) {
  byId("toast").children[0].innerHTML = html;
  byId("toast").hidden = !html;
}

/**
 * @param {string} html a question with its buttons
 * @returns {Promise<boolean>}
 */
export function ask(html) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("question"));
  dialog.children[0].innerHTML = html;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

document.addEventListener("click", (event) => {
  const answer = within(event, "[data-answer]");
  answer?.closest("dialog")?.close(answer.dataset.answer);
  if (within(event, "[data-close]")) toast("");
});
