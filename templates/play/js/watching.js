// Steps through games that have been played, as a rule with all hands open.
/** @import { Recorded } from "./types.js" */
import { button, focusOn, html } from "./dom.js";
import { Draft } from "./draft.js";
import { Game } from "./game.js";
import { page } from "./page.js";
import { readRecord } from "./records.js";
import { refill } from "./refill.js";
import { announce, show } from "./screen.js";
import { tellTurn, whyIllegal } from "./telling.js";
import { firstSign, lastSign, nextSign, previousSign } from "./views/art.js";
import { endingDock, showResult } from "./views/ending.js";
import { GameView } from "./views/game.js";
import { promptFor } from "./views/players.js";
import { rulesButton } from "./views/rules.js";
import { say, sentences } from "./words.js";

const PACE = 1200; // milliseconds for a move

/** @typedef {{game: Game} & Partial<Recorded> | Recorded & {game?: undefined}} Watched */

/** @param {Watched} watched a stall is what people have come to see, so it opens at its end */
const isStall = ({ result }) => result?.ending === "stalled";

/** @param {Watched} watched */
function label({ number = 1, illegal, result, setting = 0 }) {
  const ending = illegal ? say("is_illegal") : say(`is_${result?.ending}`);
  return say("named", {
    name: say("game_number", { number, players: page.settings[setting].players }),
    text: ending,
  });
}

/**
 * @param {Watched[]} games
 * @param {(() => void) | null} leave
 * @param {{index?: number, open?: boolean}} start which game, and whether its hands may be seen
 */
export function watch(
  games,
  leave,
  { index = Math.max(0, games.findIndex(isStall)), open = true } = {},
) {
  const watched = games[index];
  const whole = watched.game ?? readRecord(page.settings[watched.setting], watched.record);
  const moves = whole.turns.map(({ move }) => move);
  const game = new Game(whole.setting, whole.deal, whole.seats, whole.seed);
  game.play(moves);
  const table = new GameView(game, () => draw());
  /** @type {Draft | null} a tile that is tried after a stall */
  let draft = null;
  let timer = 0;

  const slider = html("input", { type: "range", max: moves.length, "aria-label": say("move") });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const chooser = html(
    "select",
    { "data-key": "games", "aria-label": say("game") },
    games.length > 1 &&
      games.map((it, at) => html("option", { selected: at === index }, label(it))),
  );
  chooser.addEventListener("change", () => {
    watch(games, leave, { index: chooser.selectedIndex });
    focusOn(document.body, "[data-key='games']");
  });
  // A slider that is drawn again would slip from under the pointer, so these stay.
  const counter = html("span", { class: "counter" });
  const stepper = html("div", { class: "actions steps" });
  const controls = html(
    "div",
    { class: "controls" },
    games.length > 1 && chooser,
    slider,
    counter,
    stepper,
  );

  /** @param {number} count */
  function seek(count) {
    game.seek(count);
    draft = null;
    if (count >= moves.length) stop();
    draw();
  }

  function stop() {
    clearInterval(timer);
    timer = 0;
  }

  /** @param {number} count */
  function goTo(count) {
    stop();
    seek(count);
  }

  function toggle() {
    if (timer) return goTo(game.turns.length);
    timer = setInterval(() => seek(game.turns.length + 1), PACE);
    seek(game.turns.length < moves.length ? game.turns.length + 1 : 0);
  }

  /**
   * @param {number} seat
   * @param {number} held
   */
  function probe(seat, held) {
    if (draft?.seat !== seat) draft = new Draft(game, seat);
    draft.tap(held);
    draw();
  }

  function verdict() {
    const { illegal, misstated } = watched;
    const { seat } = game.position;
    const why =
      illegal &&
      sentences(
        say("illegal_move", { number: moves.length + 1, name: game.name(seat) }),
        whyIllegal(game, seat, illegal, illegal.rule),
      );
    const fault = sentences(why, misstated && say("misstated"));
    return [
      game.isOver ? endingDock(game, draft, probe) : !illegal && html("p", {}, say("stops_here")),
      fault && html("p", { class: "prompt refused" }, fault),
    ];
  }

  function draw() {
    const count = game.turns.length;
    const [last, ended] = [game.turns.at(-1), count === moves.length];
    const told = last
      ? promptFor(game, last.seat, tellTurn(game, last))
      : html("p", { class: "prompt" }, say("the_start"));
    /** @type {[string, Node, number][]} */
    const steps = [
      ["first", firstSign(), 0],
      ["previous", previousSign(), count - 1],
      ["next", nextSign(), count + 1],
      ["last", lastSign(), moves.length],
    ];
    const buttons = steps.map(([name, sign, to]) =>
      button(name, sign, () => goTo(to), {
        "aria-label": say(`step_${name}`),
        title: say(`step_${name}`),
      }),
    );
    buttons.splice(
      2,
      0,
      button("run", timer ? say("pause") : say("run"), toggle, { class: "primary" }),
    );
    refill(stepper, buttons);
    slider.value = String(count);
    counter.textContent = say("move_of", { number: count, moves: moves.length });
    table.draw({
      tools: [
        game.isOver && button("result", say("result"), () => showResult(game)),
        rulesButton(game.setting, false),
        leave && button("leave", say("back"), leave),
      ],
      dock: [
        !game.isOver && told,
        ...(ended ? verdict() : []),
        !count && watched.note && html("p", { class: "note", dir: "auto" }, watched.note),
      ],
      draft,
      open,
      own: -1,
      illegal: ended ? watched.illegal : null,
    });
    announce(sentences(...[...table.dock.querySelectorAll(".prompt")].map((it) => it.textContent)));
  }

  table.pin(controls);
  const gone = show(table.element, (key, event) => {
    // Left and right step, wherever the focus is. With Shift, they move on the field.
    const sideways = key === "ArrowLeft" || key === "ArrowRight";
    if (event.shiftKey || (table.field.hasFocus && !sideways)) {
      if (table.field.moveFocus(key)) return true;
    }
    const count = game.turns.length;
    const to = { ArrowLeft: count - 1, ArrowRight: count + 1, Home: 0, End: moves.length }[key];
    if (to !== undefined) goTo(to);
    return to !== undefined;
  });
  gone.addEventListener("abort", stop);
  seek(isStall(watched) ? moves.length : 0);
}
