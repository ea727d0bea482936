"use strict";
const byId = (id) => document.getElementById(id);
const games = JSON.parse(byId("games").textContent);
const SEATS = ["#0072b2", "#e69f00", "#ffffff", "#222222", "#cc79a7", "#56b4e9", "#009e73", "#f0e442"];
const BLOCKS = {
  "not-level": ["≠", "heights differ"],
  "covers-farm": ["⌂", "a farm is in the way"],
  "same-crop": ["=", "every tile in hand would lie on its own crop"],
  "joins-farms": ["+", "a tile would join two farms"],
};
const SIZE = 60;
const EDGE = 20;
const BARN_COLUMNS = 9; // as many as fit a phone
let game = games[0];
let position = 0;

// Text goes in through append, so nothing from a record is ever read as markup.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS(byId("field").namespaceURI, tag), attributes, children);

function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 135 ? "#1d1b18" : "#ffffff";
}

function badge(seat) {
  const chip = html("span", { class: "seat" }, seat + 1);
  Object.assign(chip.style, { background: SEATS[seat], color: inkOn(SEATS[seat]) });
  return chip;
}

const corner = (square) => [
  EDGE + SIZE * (square % game.stride),
  EDGE + SIZE * Math.floor(square / game.stride),
];
const movedTo = (square) => `translate(${corner(square)})`;

function drawSquare(square, crop, barns, height) {
  const colour = game.colours[crop];
  const ink = inkOn(colour);
  return svg("g", { transform: movedTo(square), class: "square", "data-height": height },
    svg("rect", { x: 1, y: 1, width: SIZE - 2, height: SIZE - 2, rx: 3, fill: colour }),
    svg("text", { x: 32, y: 42, fill: ink, "font-size": 24, "font-weight": height ? 700 : 400 }, game.letters[crop]),
    svg("text", { x: 53, y: 18, fill: ink, "font-size": 13, class: "height" }, height),
    ...Array.from({ length: barns }, (_, dot) =>
      svg("circle", { cx: 11 + 10 * dot, cy: 50, r: 3.5, fill: "#d7191c", stroke: "#fff" })));
}

function outline(squares, colour, width) {
  const inside = new Set(squares);
  const [near, far] = [3, SIZE - 3];
  const sides = squares.flatMap((square) => {
    const [x, y] = corner(square);
    return [
      [-game.stride, `M${x + near} ${y + near}H${x + far}`],
      [game.stride, `M${x + near} ${y + far}H${x + far}`],
      [-1, `M${x + near} ${y + near}V${y + far}`],
      [1, `M${x + far} ${y + near}V${y + far}`],
    ].filter(([step]) => !inside.has(square + step)).map(([, path]) => path);
  });
  return svg("path", { d: sides.join(""), stroke: colour, "stroke-width": width, "stroke-linecap": "square" });
}

function drawFarm([seat, square, area]) {
  const colour = SEATS[seat];
  return svg("g", { class: "farm" },
    outline(area, inkOn(colour), 5), outline(area, colour, 3),
    svg("g", { transform: movedTo(square) },
      svg("path", { d: "M4 13L14 3L24 13V26H4Z", fill: colour, stroke: inkOn(colour), "stroke-width": 1.5 }),
      svg("text", { x: 14, y: 22, fill: inkOn(colour), "font-size": 13, "font-weight": 700 }, seat + 1)));
}

function drawBlock([first, second, rule]) {
  const [x, y] = [0, 1].map((axis) => (corner(first)[axis] + corner(second)[axis] + SIZE) / 2);
  return svg("g", { class: "blocked" }, svg("title", {}, BLOCKS[rule][1]),
    svg("circle", { cx: x, cy: y, r: 8, fill: "#fff", stroke: "#b3261e" }),
    svg("text", { x, y: y + 4, fill: "#b3261e", "font-size": 13, "font-weight": 700 }, BLOCKS[rule][0]));
}

function drawField(step, ended) {
  const tops = new Map(game.field.map(([square, crop]) => [square, [square, crop, 0, 0]]));
  for (const past of game.steps.slice(0, position + 1)) {
    for (const laid of past.laid) tops.set(laid[0], laid);
  }
  const axis = (count, place) => Array.from({ length: count }, (_, at) =>
    svg("text", { class: "axis", ...place(EDGE + SIZE * (at + 0.5)) }, at));
  const blocked = ended ? game.end.blocked : [];
  const marked = ended ? game.end.marked : [];
  byId("field").setAttribute("viewBox", `0 0 ${EDGE + SIZE * game.columns} ${EDGE + SIZE * game.rows}`);
  byId("field").replaceChildren(
    ...axis(game.columns, (x) => ({ x, y: 14 })),
    ...axis(game.rows, (y) => ({ x: 9, y: y + 4 })),
    ...[...tops.values()].map((top) => drawSquare(...top)),
    ...step.farms.map(drawFarm),
    ...(marked.length ? [outline(marked, "#fff", 7), outline(marked, "#d7191c", 4)] : []),
    ...(marked.length ? [] : [dashed(step.laid.map(([square]) => square))]),
    ...blocked.map(drawBlock));
  const rules = [...new Set(blocked.map(([, , rule]) => rule))];
  byId("legend").textContent = [
    "The small number is a square's height. A house is a farm, with its area outlined.",
    marked.length ? "Red marks the illegal move." : step.laid.length ? "Dashes mark the last tile." : "",
    ...rules.map((rule) => `${BLOCKS[rule].join(" ")}.`),
  ].join(" ");
}

const dashed = (squares) => svg("g", {}, outline(squares, "#fff", 3),
  fill(outline(squares, "#000", 3), { "stroke-dasharray": "3 9" }, []));

function table(head, rows) {
  return html("table", {},
    html("thead", {}, html("tr", {}, ...head.map((title) => html("th", {}, title)))),
    html("tbody", {}, ...rows.map((cells) =>
      html("tr", {}, ...cells.map((cell) => html("td", {}, ...[cell].flat()))))));
}

const tiles = (names) => names.map((name) => html("span", { class: "tile" }, name));

function drawMarket({ market }) {
  byId("market").hidden = !market;
  if (market) byId("market").replaceChildren(html("b", {}, "Market: "), ...(market.length ? tiles(market) : ["empty"]));
}

function drawPlayers(step, ended) {
  byId("players").replaceChildren(table(["Seat", "Score", "Livestock", "Hand", "Small tiles"],
    (ended ? game.end.scores : step.scores).map((score, seat) => [
      [badge(seat), ended && game.end.winners.includes(seat) ? " wins" : ""],
      html("b", { class: "score" }, score), step.livestock[seat], tiles(step.hands[seat]), tiles(step.small[seat]),
    ])));
}

function barnTable(step, crops) {
  const rows = [["Animals left", ...crops.map((crop) => step.animals[crop])]];
  for (let row = game.livestockRow; row >= 0; row--) {
    const prizes = [game.farmRows.includes(row) ? " farm" : "", row === game.livestockRow ? " animal" : ""];
    rows.push([row + prizes.join(""), ...crops.map((crop) =>
      step.cubes.flatMap((cubes, seat) => (cubes[crop] === row ? [badge(seat)] : [])))]);
  }
  return table(["Barn", ...crops.map((crop) => game.letters[crop])], rows);
}

function drawBarn(step) {
  const crops = [...game.letters.keys()];
  const parts = Math.ceil(crops.length / BARN_COLUMNS);
  const width = Math.ceil(crops.length / parts);
  byId("barn").replaceChildren(...Array.from({ length: parts }, (_, part) =>
    barnTable(step, crops.slice(part * width, (part + 1) * width))));
}

function show(wanted) {
  const last = game.steps.length - 1;
  position = Math.max(0, Math.min(last, wanted));
  const step = game.steps[position];
  const ended = position === last;
  byId("note").textContent = game.note;
  byId("counter").textContent = `${position} of ${last} played`;
  byId("said").textContent = (position ? `Move ${position}. ` : "") + step.text;
  Object.assign(byId("slider"), { max: last, value: position });
  Object.assign(byId("ending"), { hidden: !ended, className: game.end.sound ? "note" : "error" });
  byId("ending").replaceChildren(...game.end.text.map((line) => html("p", {}, line)));
  byId("pile").textContent = `${step.pile} in the pile.${step.lastRound ? " The end tile has been drawn." : ""}` +
    " Livestock counts only at the end of a game that is scored.";
  drawField(step, ended);
  drawPlayers(step, ended);
  drawMarket(step);
  drawBarn(step);
}

const STEPS = {
  first: () => show(0),
  previous: () => show(position - 1),
  next: () => show(position + 1),
  last: () => show(Infinity),
};
const KEYS = { Home: STEPS.first, ArrowLeft: STEPS.previous, ArrowRight: STEPS.next, End: STEPS.last };
for (const [id, action] of Object.entries(STEPS)) byId(id).addEventListener("click", action);
document.addEventListener("keydown", (event) => {
  if (Object.hasOwn(KEYS, event.key) && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    KEYS[event.key]();
  }
});
byId("slider").addEventListener("input", (event) => show(Number(event.target.value)));
byId("game").append(...games.map((each) => html("option", {}, each.label)));
byId("game").addEventListener("change", (event) => {
  game = games[event.target.selectedIndex];
  show(0);
});
show(0);
