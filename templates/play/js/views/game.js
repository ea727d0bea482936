// The whole game, for playing and for watching. Each puts its own controls into the dock.
/** @import { Child } from "../dom.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Game } from "../game.js" */
/** @import { Recorded, State } from "../types.js" */
import { button, classes, html, upTo } from "../dom.js";
import { refill } from "../refill.js";
import { tellStanding } from "../sides.js";
import { tellTurn } from "../telling.js";
import { say } from "../words.js";
import { icon } from "./art.js";
import { barn } from "./barn.js";
import { openDialog } from "./dialogs.js";
import { FieldView } from "./field.js";
import { goals } from "./goals.js";
import { cubeStrip, playerCard, playerLine, playerName, tellNextFarm } from "./players.js";
import { market, pile } from "./supply.js";

const LOGGED = 200; // turns
const LONG_SIDE = 10; // squares: a field with more is offered enlarged, too

export class GameView {
  #game;
  #supply = html("div", { class: "supply" });
  /** On a phone held upright, it lies beside the field instead of in the header. */
  #market = html("div", { class: "market beside" });
  #tools = html("nav", { class: "tools" });
  #lines = html("ul", { class: "lines", "aria-label": say("players") });
  #cards = html("ul", { class: "cards", "aria-label": say("players") });
  #goals = html("div");
  #barn = html("div", { class: "stalls" });
  #footer = html("div", { class: "footer" });
  #log = html("ol", { reversed: true });
  /** @type {{state?: State, cubes?: string, secrets?: string}} */
  #drawn = {};
  dock = html("div", { class: "step", tabindex: -1 });
  #frame = html("section", { class: "dock", "aria-label": say("turn") }, this.dock);

  /**
   * @param {Game} game
   * @param {(byKey: boolean) => void} changed is called when a person has changed the draft
   */
  constructor(game, changed) {
    this.#game = game;
    this.field = new FieldView(game, changed);
    new ResizeObserver(() => this.#showMover()).observe(this.#lines);
    const { name, hasRoof, hasBarnPicture } = game.setting.art;
    const title = html("h1", {}, html("bdi", {}, name));
    const picture = hasBarnPicture && icon("sign-barn");
    const heading = html("h2", { class: classes(hasRoof && "roof") }, picture, say("barn"));
    const log = html(
      "details",
      { class: "log", open: true },
      html("summary", {}, say("log")),
      this.#log,
    );
    const { players, art } = game.setting;
    this.element = html(
      "main",
      {
        class: classes(
          "table",
          players > 4 && "five-or-more",
          players > 5 && "six-or-more",
          art.columns.length > 7 && "many-crops",
        ),
      },
      html("header", {}, title, this.#supply, this.#tools),
      this.#lines,
      this.field.element,
      this.#market,
      this.#frame,
      this.#footer,
      html(
        "div",
        { class: "below" },
        art.hasBarn && html("section", { class: "barn" }, heading, this.#barn),
        html("div", { class: "roster" }, this.#cards, this.#goals, log),
      ),
    );
  }

  /** @param {HTMLElement} controls that stay in the dock */
  pin(controls) {
    this.dock.before(controls);
  }

  /**
   * @param {object} shown
   * @param {Child} shown.tools
   * @param {Child} shown.dock
   * @param {Draft | null} shown.draft
   * @param {boolean} shown.open whether all hands may be seen
   * @param {number} shown.own the seat of the person at the screen, or -1
   * @param {Recorded["illegal"]} [shown.illegal]
   */
  draw({ tools, dock, draft, open, own, illegal }) {
    const game = this.#game;
    const seats = upTo(game.setting.players);
    refill(this.#tools, tools);
    refill(this.dock, dock);
    const position = draft?.preview?.position ?? game.position;
    const cubes = String(position.players.map((player) => player.cubes));
    const secrets = String([open, own]);
    const moved = this.#drawn.state !== game.state;
    if (moved || this.#drawn.cubes !== cubes) refill(this.#barn, barn(game, position));
    if (moved || this.#drawn.secrets !== secrets) {
      refill(
        this.#cards,
        seats.map((seat) => playerCard(game, seat, open, seat === own)),
      );
    }
    if (moved) {
      refill(
        this.#lines,
        seats.map((seat) => playerLine(game, seat)),
      );
      refill(
        this.#supply,
        pile(game),
        game.setting.market > 0 && html("span", { class: "chip market" }, market(game)),
      );
      refill(this.#market, market(game));
      refill(this.#goals, goals(game));
      this.#drawLog();
    }
    this.#drawn = { state: game.state, cubes, secrets };
    this.field.draw(draft, illegal);
    this.#drawFooter(own < 0 ? game.position.seat : own);
    this.#showMover();
  }

  /** On a low screen the dock can leave room for only some of the lines. */
  #showMover() {
    const line = this.#lines.querySelector(".moving")?.getBoundingClientRect();
    if (line) this.#lines.scrollTop += line.bottom - this.#lines.getBoundingClientRect().bottom;
  }

  /**
   * What the scores leave out, and on a small screen the way to the barn.
   * @param {number} seat
   */
  #drawFooter(seat) {
    const game = this.#game;
    const { art, rows, columns } = game.setting;
    const late = [
      art.hasBarn && art.livestock.length > 0 && "animals",
      art.goals.length > 0 && "goals",
    ].filter(Boolean);
    const enlarge = () => {
      this.field.toggleSize();
      this.#drawFooter(seat);
    };
    const toBarn = () => this.#barn.parentElement?.scrollIntoView({ behavior: "smooth" });
    const [nextFarm, standing] = [tellNextFarm(game, seat), tellStanding(game)];
    refill(
      this.#footer,
      standing && html("b", { class: "standing" }, standing),
      late.length > 0 && !game.isScored && html("p", {}, say(`without_${late.join("_and_")}`)),
      art.goals.length > 0 &&
        button("goals", say("from_goals"), () => openDialog(say("from_goals"), goals(game))),
      cubeStrip(game, seat),
      Math.max(rows, columns) > LONG_SIDE &&
        button("enlarge", say("enlarge"), enlarge, { "aria-pressed": this.field.isEnlarged }),
      art.hasBarn &&
        button(
          "to-barn",
          [nextFarm && html("small", {}, nextFarm), html("span", {}, say("to_barn"))],
          toBarn,
        ),
    );
  }

  #drawLog() {
    const game = this.#game;
    this.#log.start = game.turns.length;
    const items = game.turns
      .slice(-LOGGED)
      .reverse()
      .map((turn, age) =>
        html(
          "li",
          { "data-key": game.turns.length - age },
          playerName(game, turn.seat),
          " ",
          tellTurn(game, turn),
        ),
      );
    refill(this.#log, items);
  }
}
