// The part of the first screen that says who plays.
/** @import { Offer, Seat } from "../types.js" */
import { html } from "../dom.js";
import { BOTS } from "../generated.js";
import { botName, LONGEST_NAME, say, seatName, tidyName } from "../words.js";
import { icon } from "./art.js";

/**
 * One seat. It changes `seat` as it is filled in.
 * @param {Offer} offer
 * @param {Seat} seat
 * @param {number} index
 */
export function seatRow(offer, seat, index) {
  const usualName = () => seatName({ ...seat, name: "" }, index);
  const name = html("input", {
    ...{ type: "text", name: `name-${index}`, value: seat.name, placeholder: usualName() },
    ...{ maxlength: LONGEST_NAME, dir: "auto", autocomplete: "off" },
    "aria-label": say("seat_name", { seat: index + 1 }),
  });
  name.addEventListener("input", () => {
    seat.name = tidyName(name.value);
  });

  const levels = Object.values(offer.levels);
  /** @param {string} bot */
  const option = (bot) => html("option", { value: bot, selected: bot === seat.bot }, botName(bot));
  const kind = html(
    "select",
    { name: `bot-${index}`, "aria-label": say("seat_kind", { seat: index + 1 }) },
    html("option", { value: "" }, say("person")),
    levels.map(option),
    html(
      "optgroup",
      { label: say("testing_bots") },
      BOTS.filter((bot) => !levels.includes(bot)).map(option),
    ),
  );
  kind.addEventListener("change", () => {
    seat.bot = kind.value || undefined;
    name.placeholder = usualName();
  });
  return html("li", {}, icon(`player-${index}`), name, kind);
}
