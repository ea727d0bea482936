// Where the page begins. In a browser that cannot get this far, its notice stays.
import { html } from "./dom.js";
import { page } from "./page.js";
import { Starting } from "./starting.js";
import { guardTaps } from "./taps.js";
import { openDialog } from "./views/dialogs.js";
import { watch } from "./watching.js";
import { say } from "./words.js";

/** @param {unknown} cause */
const apologise = (cause) =>
  openDialog(
    say("crashed"),
    html("p", {}, say("crashed_help")),
    html("p", { class: "note" }, String(cause)),
  );
addEventListener("error", (event) => apologise(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => apologise(event.reason));

guardTaps();
if (page.offer) new Starting(page.offer).begin();
else watch(page.games, null);
