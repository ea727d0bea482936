"""A record's `start`, both ways: the field, the deal and the rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pnp.base import limits
from pnp.base.messages import Wording, msg
from pnp.base.strings import printable
from pnp.engine.grid import grid_of
from pnp.engine.records.crops import (
    CROP_KEYS,
    read_crops,
    read_livestock,
    write_crops,
    write_livestock,
)
from pnp.engine.records.field import TERRAIN_KEYS, read_start_field, write_field
from pnp.engine.records.values import (
    Json,
    RecordError,
    as_crop,
    as_list,
    as_number,
    as_object,
    as_tile,
    as_word,
    wrong,
)
from pnp.engine.setup import END, Deal, Setup
from pnp.model import Goal, Legend, Ruleset, Seating, Tile, tile_name, usual_turn
from pnp.model.declarations import RuleSpec
from pnp.model.goals import COUNTS, KINDS
from pnp.model.ruleset import RULES, SET_RULES

_A_NUMBER_A_SEAT = Wording("a list with one number for each of the {players} seats")

END_NAME = "END"
_REQUIRED = ("crops", "field", "small", "farm_rows", "livestock_row", "hands", "pile", "livestock")
# Those that a record may leave out, and that its deal does not show.
STATED_RULES = [it for it in RULES if it.is_optional and not it.in_the_deal]
_OPTIONAL = (*(it.key for it in STATED_RULES), "market", "goals", *CROP_KEYS, *TERRAIN_KEYS)


def write_start(setup: Setup, deal: Deal) -> Json:
    def names(tiles: Sequence[Tile]) -> list[str]:
        return [END_NAME if tile == END else tile_name(tile, setup.letters) for tile in tiles]

    rules = setup.rules.unusual(setup.players)
    return {
        **write_crops(setup),
        **write_field(setup.grid.field, setup.letters),
        "small": names(setup.small_tiles),
        "farm_rows": list(setup.seating.farm_rows),
        "livestock_row": setup.seating.livestock_row,
        "farm_scoring": setup.rules.farm_scoring,
        **{it.key: rules[it.key] for it in STATED_RULES if it.key in rules},
        **({"market": names(deal.market)} if deal.market else {}),
        **({"goals": [it.written(setup.letters) for it in setup.goals]} if setup.goals else {}),
        "hands": [names(hand) for hand in deal.hands],
        "pile": names(deal.pile),
        "livestock": write_livestock(deal.livestock, setup),
    }


def read_start(value: object) -> tuple[Setup, Deal]:
    start = as_object(value, "start", _REQUIRED, _OPTIONAL)
    legend = read_crops(start)

    def tiles(value: object, where: str, large: bool, most: int) -> tuple[Tile, ...]:
        return tuple(
            END
            if name == END_NAME and where == "start.pile"
            else usual_turn(as_tile(name, f"{where}[{number}]", legend, large))
            for number, name in enumerate(as_list(value, where, 0, most))
        )

    seats = as_list(start["hands"], "start.hands", limits.MIN_PLAYERS, limits.MAX_PLAYERS)
    hands = tuple(
        tiles(hand, f"start.hands[{seat}]", True, limits.HAND) for seat, hand in enumerate(seats)
    )
    pile = tiles(start["pile"], "start.pile", True, limits.LARGE_TILES + 1)
    if pile.count(END) > 1:
        raise RecordError(msg("start.pile holds the end tile more than once", 'Keep one "END".'))
    market = (
        ()
        if start.get("market") is None
        else tiles(start["market"], "start.market", True, limits.MARKET)
    )
    deal = Deal(hands, pile, read_livestock(start["livestock"], legend), market)
    goals = as_list(start.get("goals") or [], "start.goals", 0, limits.GOALS)
    setup = Setup(
        crops=legend.crops,
        wild=legend.wild,
        grid=grid_of(read_start_field(start, legend.letters)),
        players=len(hands),
        small_tiles=tiles(start["small"], "start.small", False, limits.SMALL_TILES),
        rules=_rules(start, deal),
        animals_in_a_stack=max(map(len, deal.livestock)),
        goals=tuple(_goal(it, f"start.goals[{number}]", legend) for number, it in enumerate(goals)),
    )
    return setup, deal


def _goal(value: object, where: str, legend: Legend) -> Goal:
    goal = as_object(value, where, ("points",), (*KINDS, "crop", "name"))
    if len(kinds := [it for it in KINDS if it in goal]) != 1:
        raise wrong(where, value, msg("a goal with either 'each' or 'most'"))
    letters, crop, name = [it.letter for it in legend.crops], goal.get("crop"), goal.get("name")
    return Goal(
        kinds[0],
        as_word(goal[kinds[0]], f"{where}.{kinds[0]}", COUNTS),
        as_number(goal["points"], f"{where}.points", -limits.PENALTY, limits.GOAL_POINTS),
        None if crop is None else as_crop(crop, f"{where}.crop", letters),
        "" if name is None else printable(str(name))[: limits.NAME_LENGTH],
    )


def _rules(start: Json, deal: Deal) -> Ruleset:
    """The deal shows the hand and the market. No rule of play asks for `remove` or `reserve`."""
    rows = as_list(start["farm_rows"], "start.farm_rows", 0, limits.FARMS)
    seating = Seating(
        remove=0,
        farm_rows=tuple(sorted(as_number(row, "start.farm_rows", 1, None) for row in rows)),
        livestock_row=as_number(start["livestock_row"], "start.livestock_row", 1, limits.BARN_ROWS),
    )
    players = len(deal.hands)
    rules = Ruleset(hand=max(1, *map(len, deal.hands)), market=len(deal.market))
    for spec in STATED_RULES:
        if start.get(spec.key) is not None:
            stated = {spec.key: _read_rule(spec, start[spec.key], players)}
            if spec in SET_RULES:
                rules = replace(rules, **stated)
            else:
                seating = replace(seating, **stated)
    return rules.with_seatings({players: seating})


def _read_rule(spec: RuleSpec, value: object, players: int) -> Any:
    where = f"start.{spec.key}"
    if spec.choices:
        return as_word(value, where, spec.choices)
    if not spec.per_seat:
        return as_number(value, where, spec.low, spec.high)
    if not isinstance(value, list) or len(value) != players:
        raise wrong(where, value, _A_NUMBER_A_SEAT(players=players))
    numbers = tuple(as_number(it, where, spec.low, spec.high) for it in value)
    return numbers if any(numbers) else ()
