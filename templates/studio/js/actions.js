// Buttons and forms that download a file, send files of games, or start a new set.
import { ask, post, toast, within } from "./server.js";

/** What must be done before the set is read, such as saving what was typed. */
export const first = { finish: async () => {} };

/**
 * @param {string} path
 * @param {Record<string, unknown>} asked
 * @returns {Promise<void>}
 */
async function request(path, asked) {
  const response = await post(path, asked);
  if (response.headers.has("Content-Disposition")) return save(response);
  const reply = await response.json();
  if (reply.refusal) toast(reply.refusal);
  if (reply.address) location.assign(reply.address);
  if (reply.question && (await ask(reply.question))) {
    await request(path, { ...asked, agreed: true });
  }
}

/** @param {Response} response */
async function save(response) {
  const header = (/** @type {string} */ name) =>
    decodeURIComponent(response.headers.get(name) ?? "");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = header("Content-Disposition").split("''")[1];
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  toast(header("X-Advice"));
}

/** @param {HTMLElement} element a button, or a form whose fields add to what it asks */
async function run(element) {
  if (element.ariaBusy === "true") return;
  const { download, start } = element.dataset;
  const fields = element instanceof HTMLFormElement ? [...new FormData(element)] : [];
  const asked = { ...JSON.parse(download ?? start ?? "{}"), ...Object.fromEntries(fields) };
  element.ariaBusy = "true";
  toast("");
  await first.finish();
  await request(download ? "/download" : "/start", asked).catch(() => {}); // the page says so
  element.ariaBusy = null;
  if (element.popover) element.hidePopover();
}

document.addEventListener("click", (event) => {
  const button = within(event, "button:is([data-download], [data-start])");
  if (button) run(button);
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = within(event, "form:is([data-download], [data-start])");
  if (form) run(form);
});

/** @param {File} file gives its name, and its bytes in base 64 */
const encoded = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve([file.name, String(reader.result).split(",")[1] ?? ""]);
    reader.readAsDataURL(file);
  });

document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.dataset.games && target.files)) return;
  const files = await Promise.all([...target.files].map(encoded));
  target.value = "";
  await request("/games", { set: target.dataset.games, files }).catch(() => {}); // the page says so
});
