"""Everything in the box. Nothing here knows how it looks, or what paper it goes on."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from pnp.base.errors import refusal
from pnp.base.messages import Message, msg
from pnp.kit.features import Features, features_of
from pnp.model import Tile, TileSet, is_large, tile_name
from pnp.model.extras import SIZES
from pnp.model.field import Ground

TILE_KINDS = ("large", "small", "end", "cover", "hill")
COUNTER_KINDS = (
    *("livestock", "farm", "cube", "marker", "height"),
    *("player", "start", "goal", "extra"),
)
BOARD_KINDS = ("field", "barn", "track", "market")
KINDS = (*TILE_KINDS, *COUNTER_KINDS, *BOARD_KINDS, "rules")
ADDED_KINDS = ("aid", "box", "title")  # only on request
PAPER_KINDS = ("box", "title")  # only for a kit that is printed at home
HEIGHTS = range(2, 10)  # that have markers

_NO_BARN = msg(
    "the set has no barn, cubes, farms or livestock, since no tile has a barn symbol",
    "Give some tiles symbols, as in A2-B1, or name other kinds with --only.",
)
_NO_LIVESTOCK = msg(
    "the set has no livestock", "List some under 'livestock', or name other kinds with --only."
)
_NO_SMALL_TILES = msg(
    "the set has no small tiles", "List some under 'small_tiles', or name other kinds with --only."
)
_NO_COVER = msg(
    "the set has no cover tile, since it has no reserve or draws its tiles from a bag",
    "Name other kinds with --only.",
)
_NO_MARKET = msg(
    "the set has no such pieces", "Give 'market' under 'rules', or name other kinds with --only."
)

_NO_EXTRAS = msg(
    "the set has no extras", "List some under 'extras', or name other kinds with --only."
)
_NO_HEIGHTS = msg("only a kit for thin card has height markers", "Add --stock card.")
_NO_START = msg("a kit for one player has no start marker", "Name other kinds with --only.")
_NO_GOALS = msg("the set has no goals", "List some under 'goals', or name other kinds with --only.")
_NO_HILLS = msg(
    "the set has no hills", "Write one in 'field', as in B^2, or name other kinds with --only."
)


class Component(NamedTuple):
    """One thing to make. Equal ones look alike."""

    kind: str
    face: str  # what it shows, as the manifest names it
    tile: Tile = ()  # of a large or small tile; a blank has none
    seat: int = 0  # of a player's own piece
    animal: tuple[int, int] = (0, 0)  # of livestock: its depth in the stack, and its value
    ground: Ground = Ground()  # of the top piece of a hill
    number: int = (
        0  # of a goal or an extra, in the set's list; a height; 1 for a second player tile
    )


@dataclass(frozen=True)
class Order:
    kinds: Collection[str] = KINDS
    tiles: Sequence[Tile] = ()
    blanks: int = 0
    animals: Sequence[tuple[int, int]] = ()  # each as in a component
    lacking: Sequence[Component] | None = None  # for an old box: of the kinds, only these

    @property
    def is_whole(self) -> bool:
        return self.lacking is None and {*KINDS} <= {*self.kinds}


def components(tile_set: TileSet, order: Order) -> list[Component]:
    """Those that were ordered, kind by kind. An order that comes to nothing is refused."""
    has, seats = features_of(tile_set), range(max(tile_set.players))
    farms = max(len(seating.farm_rows) for seating in tile_set.players.values())

    def tile(tile: Tile) -> Component:
        kind = "large" if is_large(tile) else "small"
        return Component(kind, tile_name(tile, tile_set.letters), tile)

    def animal(depth: int, value: int) -> Component:
        face = f"{tile_set.livestock[depth].kind} {value}"
        return Component("livestock", face, animal=(depth, value))

    def for_each_player(kind: str, count: int = 1) -> list[Component]:
        return [
            Component(kind, f"player {seat + 1}", seat=seat) for seat in seats for _ in range(count)
        ]

    box = {
        "large": list(map(tile, tile_set.large_tiles)),
        "end": [Component("end", "END")],
        "cover": [Component("cover", f"{tile_set.rules.reserve}+1")],
        "small": [tile(small) for small in tile_set.small_tiles for _ in seats],
        "hill": sorted(
            (it for row in tile_set.field.grounds() for at in row for it in hill(tile_set, at)),
            key=lambda it: it.ground.crop is None,
        ),
        "livestock": [
            animal(depth, value)
            for depth, livestock in enumerate(tile_set.livestock)
            for value in livestock.values
        ],
        "player": [
            *for_each_player("player"),
            *(
                Component("player", f"player {it + 1} +400", seat=it, number=1)
                for it in seats
                if has.high_scores
            ),
        ],
        "start": [Component("start", "start")],
        "farm": for_each_player("farm", farms),
        "marker": for_each_player("marker"),
        "cube": for_each_player("cube", len(tile_set.columns)),
        "height": [
            Component("height", f"height {height}", number=height)
            for height in HEIGHTS
            for _ in range(_height_markers(tile_set, height))
        ],
        "aid": for_each_player("aid"),
        "goal": [
            Component("goal", f"goal {number + 1}", number=number)
            for number in range(len(tile_set.goals))
        ],
        "extra": [
            Component("extra", extra.name, number=number)
            for size in SIZES
            for number, extra in enumerate(tile_set.extras)
            for _ in range(extra.count * (extra.size == size))
        ],
        **{kind: [Component(kind, kind)] for kind in (*BOARD_KINDS, *PAPER_KINDS, "rules")},
    }
    lacking = _lacking(has, tile_set.print.is_thin)
    kinds = {*order.kinds} - {*lacking}
    ordered = {kind: batch if kind in kinds else [] for kind, batch in box.items()}
    if order.lacking is not None:
        ordered = by_kind(order.lacking)
    named = *map(tile, order.tiles), *(animal(*it) for it in sorted(order.animals))
    for added in (*named, *[Component("large", "blank")] * order.blanks):
        ordered[added.kind].append(added)
    if order.lacking is None and not any(ordered.values()):
        raise refusal(next(lacking[kind] for kind in order.kinds))
    return [component for batch in ordered.values() for component in batch]


def hill(tile_set: TileSet, ground: Ground) -> list[Component]:
    """The pieces to stack on a place of the field, from the bottom up."""
    if not ground.hill:
        return []
    top = Component("hill", ground.written(tile_set.letters), ground=ground)
    return [*[Component("hill", "base")] * (ground.hill - 1), top]


def _height_markers(tile_set: TileSet, height: int) -> int:
    """About as many tiles of that height as show at once. On a cramped field, stacks grow tall."""
    squares, large = len(list(tile_set.field.squares())), tile_set.large_tiles
    fewer = min(max(0.28 * sum(map(len, large)) / squares, 0.5), 0.85)
    return ceil(min(squares, len(large)) / 4 * fewer ** (height - HEIGHTS.start))


def _lacking(has: Features, is_thin: bool) -> dict[str, Message]:
    """The kinds that a set has no use for, each with the reason."""
    needs = (
        (has.livestock, ["livestock"], _NO_LIVESTOCK),
        (has.barn, ["barn", "cube", "farm", "livestock"], _NO_BARN),
        (has.small, ["small"], _NO_SMALL_TILES),
        (has.cover, ["cover"], _NO_COVER),
        (has.market, ["market"], _NO_MARKET),
        (has.hills, ["hill"], _NO_HILLS),
        (has.goals, ["goal"], _NO_GOALS),
        (has.extras, ["extra"], _NO_EXTRAS),
        (has.company, ["start"], _NO_START),
        (is_thin, ["height"], _NO_HEIGHTS),
    )
    return {kind: why for is_met, kinds, why in needs if not is_met for kind in kinds}


def by_kind(box: Iterable[Component]) -> defaultdict[str, list[Component]]:
    kinds = defaultdict[str, list[Component]](list)
    for component in box:
        kinds[component.kind].append(component)
    return kinds
