"""Games for the page's tests, and what a page should show of them."""

import json

from pnp.engine.records.replay import replay
from pnp.kernel.simulator import Simulator
from pnp.playtest.matches import Match, record_line
from tests.games import sample

# Scores, the field and the barn, read from what the page draws and says.
SEEN = """() => {
  const all = (query, within = document) => [...within.querySelectorAll(query)];
  const floors = all(".stalls tbody");
  const number = (node) => Number(node.textContent);
  return {
    scores: all(".cards .score").map(number),
    squares: all(".cell").map((cell) => cell.ariaLabel.split(": ")[1].split(".")[0]),
    heights: all(".height").map(number),
    bonuses: all(".field .bonus use").map((it) => it.getAttribute("href")).sort(),
    farms: all(".field .farm use").map((it) => it.getAttribute("href")).sort(),
    cubes: floors.length && floors.map((floor) => all("tr", floor).reverse().map((row) =>
      all("td", row).map((space) => all("use", space).map((it) => +it.href.baseVal.at(-1))))
    ).reduce((left, right) => left.map((row, at) => [...row, ...right[at]])),
  };
}"""


def bots_game(tile_set, players, bots=("greedy",), seed=1):
    """The first game that `simulate` would record."""
    tile_set, simulator = sample(tile_set) if isinstance(tile_set, str) else tile_set, Simulator()
    simulator.play([tile_set], players, bots, seed, range(1))
    return json.loads(record_line(simulator, Match(tile_set, players, bots, seed), 0))


def cut(record, moves):
    return {"start": record["start"], "moves": record["moves"][:moves]}


def before(record, wanted):
    """The record up to the first turn that is `wanted`, the game there, and that turn's move."""
    turns = replay(record).game.position.turns
    index = next(index for index, turn in enumerate(turns) if wanted(turn))
    return cut(record, index), replay(cut(record, index)).game, turns[index].move


def assert_shows(table, game, names):
    assert_seen(table.page.evaluate(SEEN), game, names)


def assert_seen(found, game, names):
    position, board = game.position, game.position.board
    assert found == {
        "scores": list(game.outcome().scores),
        "squares": [
            f"{names[board.crops[at]]}, height {height}, "
            + (f"in an area of {len(area)}" if (area := board.area(at)) else "in no area")
            for at, height in board.heights.items()
        ],
        "heights": [height for height in board.heights.values() if height],
        "bonuses": sorted(f"#bonus-{it}" for it in position.bonuses.values()),
        "farms": sorted(f"#farm-{seat}" for seat in board.farms.values()),
        "cubes": [
            [
                [seat for seat, cubes in enumerate(position.cubes) if cubes[crop] == row]
                for crop in position.setup.columns
            ]
            for row in range(position.setup.seating.livestock_row + 1)
        ]
        if position.setup.columns
        else 0,
    }


def crop_names(tile_set):
    return [crop.name or crop.letter for crop in tile_set.shown]
