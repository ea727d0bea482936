// The dock during a person's turn: one clear step at a time.
/** @import { Draft } from "../draft.js" */
/** @import { Game } from "../game.js" */
/** @import { Move, Preview, Tile } from "../types.js" */
import { button, classes, html, sum } from "../dom.js";
import { extentOf, isLarge, isShaped } from "../pieces.js";
import { tellAnimals, tellHint, whyIllegal, whyNowhere } from "../telling.js";
import { say, sentences, tileInFull, tileName } from "../words.js";
import { tilePicture, turnSign } from "./art.js";
import { choices } from "./choices.js";
import { ownAnimals, promptFor, tileRow } from "./players.js";

/**
 * @typedef {object} Actions
 * @property {(change: () => void) => void} edit changes the draft, and draws it
 * @property {(held: number, byKey: boolean) => void} pick
 * @property {() => void} goOn
 * @property {(move: Move) => void} play
 * @property {(byKey: boolean) => void} hint
 * @property {(() => void) | null} hide the hand, where people share the screen
 */

/**
 * A row of buttons, each with room for its tile.
 * @param {Tile[]} tiles
 * @param {string} label
 * @param {HTMLElement[]} buttons
 */
function largeTiles(tiles, label, buttons) {
  const widths = tiles.map(({ rotations }) => extentOf(rotations[0])[1]);
  for (const [index, it] of buttons.entries()) it.style.setProperty("--width", `${widths[index]}`);
  const style = `--squares: ${sum(widths)}; --rows: ${tiles.some(isShaped) ? 2 : 1}`;
  return html("div", { class: "large", style, role: "group", "aria-label": label }, buttons);
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {Draft | null} draft
 * @param {Actions["pick"] | null} pick null while the tiles may only be looked at
 */
export function hand(game, seat, draft, pick) {
  const { art } = game.setting;
  const tiles = game.held(seat).map((tile, held) => {
    const picked = draft?.seat === seat && draft.held === held;
    const attributes = {
      class: "piece",
      disabled: !pick,
      "data-does": game.turns.length,
      "aria-label": tileInFull(art, tile),
      "aria-pressed": picked,
      "data-first": held === 0,
    };
    const picture = tilePicture(art, tile, picked ? draft.turned : 0);
    return button(
      `tile-${seat}-${held}`,
      picture,
      (event) => pick?.(held, !event.detail),
      attributes,
    );
  });
  const large = game.state.hands[seat].length;
  return {
    large: largeTiles(game.state.hands[seat], say("large_tiles"), tiles.slice(0, large)),
    small: html(
      "div",
      { class: "small", role: "group", "aria-label": say("small_tiles") },
      tiles.slice(large),
    ),
  };
}

/** @param {Draft} draft */
function tellLaying(draft) {
  const { game, move, place, preview } = draft;
  if (place?.fault) return whyIllegal(game, draft.seat, move, place.fault);
  if (preview) return tellGains(game, preview);
  if (move.tile && draft.allPlaces.every(({ fault }) => fault)) {
    return whyNowhere(game, move.tile, draft.allPlaces);
  }
  if (!move.tile) {
    const last = game.position.lastRound && say("last_turn");
    if (!draft.mustPass) return sentences(last, say("pick_tile"));
    return sentences(say("must_pass"), last || say("all_pass"));
  }
  if (!draft.places.length) return say("turn_it");
  return sentences(say("pick_place"), draft.places.some(({ shim }) => shim) && say("shim_places"));
}

/**
 * @param {Game} game
 * @param {Preview} preview
 */
function tellGains(game, { turn, position }) {
  const farmed = turn.move.at.some((square, face) => {
    const pays = position.squares.get(square)?.pays ?? 0;
    return !turn.move.barn[face] && turn.points[face] < pays;
  });
  return sentences(
    turn.move.barn.includes(false) && say("would_score", { points: sum(turn.points) }),
    turn.move.barn.includes(true) && say("would_climb", { dots: sum(turn.climbed) }),
    turn.bonus && say("would_get_bonus", { points: turn.bonus }),
    turn.income && say("would_collect", { points: turn.income }),
    farmed && say("farm_takes_some"),
    ...tellAnimals(game, turn.animals, ({ animal }) => say("would_take", { animal })),
    game.sites(turn.move).length && say("would_build"),
  );
}

/** @param {Draft} draft what to do next, or why not */
export function prompt(draft) {
  const { game, hint, site } = draft;
  if (draft.step === "take") {
    const [ask, leave] = game.position.pile
      ? [say("pick_take"), say("hint_draw")]
      : [say("pick_take_only"), say("hint_take_none")];
    const take = hint?.take && say("hint_take", { tile: tileName(game.setting.art, hint.take) });
    const advice = game.position.lastRound ? say("take_last") : hint && (take || leave);
    return sentences(ask, advice);
  }
  if (draft.step === "lay") return hint?.tile ? tellHint(game, hint) : tellLaying(draft);
  const { mayEnd } = game.state;
  if (site === null) return mayEnd ? say("pick_site_last") : say("pick_site");
  const isWild = draft.preview?.position.squares.get(site)?.size === 0;
  if (!draft.canGoOn) return isWild ? say("why_farm_on_wild") : say("why_farm_site");
  const points = draft.preview?.position.squares.get(site)?.pays ?? 0;
  return mayEnd ? say("site_pays_last", { points }) : say("site_pays", { points });
}

/**
 * The market's tiles, those that stay in hand, and the button to draw instead.
 * @param {Draft} draft
 * @param {Actions} actions
 * @param {HTMLElement} back
 */
function market(draft, { play }, back) {
  const { game, hint } = draft;
  const { art } = game.setting;
  /** @param {Tile | null} take */
  const taking = (take) => () => play(draft.taking(take));
  const advised = hint ? game.position.market.indexOf(/** @type {Tile} */ (hint.take)) : null;
  const tiles = game.position.market.map((take, place) =>
    button(`take-${place}`, tilePicture(art, take), taking(take), {
      class: classes("piece", place === advised && "advised"),
      "aria-label": tileInFull(art, take),
      "data-first": place === advised,
    }),
  );
  const kept = tileRow(game, game.state.hands[draft.seat].toSpliced(draft.held, 1), say("kept"));
  const drawing = { class: classes(advised === -1 && "primary"), "data-first": advised === -1 };
  return [
    largeTiles(game.position.market, say("house_market"), tiles),
    kept && html("p", { class: "kept" }, html("span", { "aria-hidden": true }, say("kept")), kept),
    html(
      "div",
      { class: "actions" },
      back,
      button("draw", game.position.pile ? say("draw") : say("take_none"), taking(null), drawing),
    ),
  ];
}

/**
 * @param {Draft} draft
 * @param {Actions} actions
 * @param {string | null} advice its `prompt`, or null while a hint is on its way
 */
export function turnDock(draft, actions, advice) {
  const { game, move, step } = draft;
  const { edit, goOn } = actions;
  const choosing = step === "lay" && Boolean(draft.preview);
  const refused =
    step === "lay" ? draft.place?.fault : step === "farm" && draft.site !== null && !draft.canGoOn;
  const kind = classes(refused && "refused", draft.hint && "hinted");
  const said = html(
    "div",
    { class: "said" },
    promptFor(game, draft.seat, advice ?? say("hint_coming"), kind),
    actions.hide && button("hide", say("hide"), actions.hide),
  );
  const back = button("back", say("back"), () => edit(() => draft.goBack()));
  /** @param {string} label */
  const forward = (label) =>
    button("go", label, goOn, {
      class: "primary",
      disabled: !draft.canGoOn,
      "data-first": true,
      "data-does": [game.turns.length, step, move.farms.length].join(),
    });
  /** @param {...(HTMLElement | false)} buttons */
  const row = (...buttons) => html("div", { class: "actions" }, buttons);

  if (step === "farm") return [said, row(back, forward(say("build_here")))];
  if (step === "take") return [said, ...market(draft, actions, back)];
  const { large, small } = hand(game, draft.seat, draft, actions.pick);
  const turn = button("turn", [turnSign(), say("turn_tile")], () => edit(() => draft.turn()), {
    disabled: !isLarge(move.tile),
  });
  const hint = button("hint", say("hint"), (event) => actions.hint(!event.detail), {
    "aria-busy": advice === null,
  });
  // Rotate stays in one corner, so that it can be tapped again whether or not the tile then fits.
  const tiles = html(
    "div",
    { class: classes("hand", choosing && "aside") },
    html("div", {}, large, !choosing && (draft.mustPass ? forward(say("pass")) : hint)),
    html("div", {}, !choosing && turn, small, ownAnimals(game, draft.seat)),
  );
  if (!choosing) return [said, tiles];
  return [said, tiles, ...choices(draft, actions), row(turn, back, forward(say("place")))];
}
