// What a person chooses once a tile is tried: a wild's crop, points or barn, and the shim.
/** @import { Draft } from "../draft.js" */
/** @import { Actions } from "./turn.js" */
import { button, classes, html, upTo } from "../dom.js";
import { facesOf, isShaped, wildFace } from "../pieces.js";
import { cropName, say, tileInFull } from "../words.js";
import { faceSprite, icon, tilePicture } from "./art.js";

/**
 * Points or barn, for one face.
 * @param {Draft} draft
 * @param {number} face
 * @param {Actions} actions
 */
function scoring(draft, face, { edit }) {
  const { game, move } = draft;
  const { art } = game.setting;
  const { crop, dots } = facesOf(move.tile)[face];
  const buttons = [false, true].map((barn) => {
    const changed = draft.scoring(face, barn);
    const preview = game.preview(changed);
    const points = preview?.turn.points[face] ?? 0;
    const steps = preview?.turn.climbed[face] ?? 0;
    const whyNot = !dots ? say("no_dots") : preview ? say("barn_full") : say("no_column");
    const climb = steps ? say("choose_barn", { dots: steps }) : whyNot;
    return button(
      `${barn ? "barn" : "points"}-${face}`,
      barn ? climb : say("choose_points", { points }),
      () => edit(() => draft.change(changed)),
      { disabled: barn && !steps, "aria-pressed": move.barn[face] === barn },
    );
  });
  const attributes = { class: "choice", role: "group", "aria-label": cropName(art, crop) };
  return html("div", attributes, icon(faceSprite(art, crop, dots)), buttons);
}

/**
 * Each crop that a wild may be named, with what it would then earn.
 * @param {Draft} draft
 * @param {number} face
 * @param {Actions} actions
 */
function naming(draft, face, { edit }) {
  const { game, move } = draft;
  const { art } = game.setting;
  const buttons = upTo(art.crops.length).map((crop) => {
    const changed = draft.naming(crop);
    const { points, climbed } = game.preview(changed)?.turn ?? { points: [], climbed: [] };
    const [dots, name] = [climbed[face], cropName(art, crop)];
    const text = dots
      ? say("choose_barn", { dots })
      : say("choose_points", { points: points[face] });
    return button(
      `as-${crop}`,
      [icon(faceSprite(art, crop)), html("b", {}, dots ? `↑${dots}` : points[face])],
      () => edit(() => draft.change(changed)),
      {
        class: "piece",
        "aria-label": say("named", { name, text }),
        "aria-pressed": crop === move.named,
      },
    );
  });
  const label = say("wild_as", { wild: cropName(art, art.crops.length) });
  return pieceChoice("naming", label, label, buttons);
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
const pieceChoice = (kind, label, text, buttons) =>
  html(
    "div",
    { class: `pieces ${kind}`, role: "group", "aria-label": label },
    html("span", {}, text),
    html("div", { class: "small" }, buttons),
  );

/**
 * @param {Draft} draft
 * @param {Actions} actions
 */
function shims(draft, { edit }) {
  const { game, move } = draft;
  const buttons = [...new Set(game.position.players[draft.seat].small)].map((shim) =>
    button(
      `shim-${shim.name}`,
      tilePicture(game.setting.art, shim),
      () => edit(() => draft.change({ ...move, shim })),
      {
        class: "piece",
        "aria-label": tileInFull(game.setting.art, shim),
        "aria-pressed": shim === move.shim,
      },
    ),
  );
  return pieceChoice("shims", say("shim"), say("needs_shim"), buttons);
}

/**
 * @param {Draft} draft
 * @param {Actions} actions
 */
export function choices(draft, actions) {
  const { game, move } = draft;
  const wild = wildFace(game.setting, move.tile);
  return [
    wild >= 0 && naming(draft, wild, actions),
    game.setting.art.hasBarn &&
      html(
        "div",
        { class: classes("choices", !isShaped(move.tile) && wild < 0 && "few") },
        move.at.map((_, face) => scoring(draft, face, actions)),
      ),
    move.shim && shims(draft, actions),
  ];
}
