// A comment on the game, and the way to pass all finished games to the set's designer.
/** @import { Game } from "../game.js" */
/** @import { Saves } from "../saves.js" */
import { button, html } from "../dom.js";
import { downloadAll, share } from "../files.js";
import { LIMITS } from "../generated.js";
import { say } from "../words.js";

/**
 * @param {Saves} saves
 * @param {Game | null} game that has just ended
 */
export function feedback(saves, game = null) {
  const count = saves.finished(game).length;
  const told = html("p", { class: "note", role: "status" });
  const download = () => {
    told.replaceChildren(say("sent_as_file", { file: downloadAll(saves.finished(game)) }));
    told.scrollIntoView({ block: "nearest" });
  };
  const pass = async () => {
    // The share sheet of a computer may have no way to save a file.
    if (await share(saves.finished(game)))
      told.replaceChildren(button("save", say("save_games"), download));
    else download();
  };
  return (
    count > 0 &&
    html(
      "section",
      { class: "feedback" },
      game && comment(saves, game),
      button("send", say("send_games"), pass),
      told,
      html("p", { class: "note" }, say("send_note", { games: count })),
    )
  );
}

/**
 * @param {Saves} saves
 * @param {Game} game
 */
function comment(saves, game) {
  const attributes = { name: "comment", rows: 2, maxlength: LIMITS.COMMENT_LENGTH, dir: "auto" };
  const text = html("textarea", attributes, game.comment);
  text.addEventListener("input", () => {
    game.comment = text.value.trim();
    saves.keep(game);
    saves.keepForTab(game);
  });
  return html("label", {}, say("comment"), text);
}
