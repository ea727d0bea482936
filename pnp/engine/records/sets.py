"""The set that a record was played with, as far as the record tells."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, product

from pnp.base import limits
from pnp.engine.records.labels import Label
from pnp.engine.records.record import Record
from pnp.engine.setup import END, Deal, Setup
from pnp.model import Crop, Face, Livestock, Tile, TileSet, make_tile
from pnp.model.crops import WILD_COLOR
from pnp.model.defaults import ANIMALS, palette


def plain_label(setup: Setup) -> Label:
    colors = palette(len(setup.crops)) + [WILD_COLOR] * bool(setup.wild)
    crops = (Crop(letter, "", it) for letter, it in zip(setup.letters, colors, strict=True))
    return with_all_animals(Label("", tuple(crops), ANIMALS, ""), setup)


def with_all_animals(label: Label, setup: Setup) -> Label:
    numbered = (str(depth + 1) for depth in range(len(label.livestock), setup.animals_in_a_stack))
    return label._replace(livestock=(*label.livestock, *numbered)[: setup.animals_in_a_stack])


def tiles_in(deal: Deal) -> list[Tile]:
    return [it for it in chain(*deal.hands, deal.market, deal.pile) if it != END]


def bare_set(record: Record, label: Label) -> TileSet:
    """All that a record tells of its set, but for the large tiles."""
    setup, seating = record.setup, record.setup.seating
    rows = tuple(row for row in seating.farm_rows if row <= seating.livestock_row)
    rules = replace(setup.rules, reserve=0)
    rules = rules.with_seatings({setup.players: replace(seating, farm_rows=rows)})
    stacks = (record.deal.livestock[crop] for crop in setup.columns)
    layers = zip(label.livestock, zip(*stacks, strict=True), strict=True)
    looks = zip(setup.shown, label.crops, strict=True)
    shown = tuple(replace(it, name=look.name, color=look.color) for it, look in looks)
    field = setup.grid.field
    gaps = product(range(field.height), range(field.width))
    water = (at for at in gaps if at in label.water and field.rows[at[0]][at[1]] is None)
    return TileSet(
        label.name,
        shown[: len(setup.crops)],
        (),
        setup.small_tiles,
        replace(field, water=tuple(water)),
        tuple(Livestock(kind, tuple(sorted(values))) for kind, values in layers),
        rules,
        pictures=label.pictures,
        words=label.words,
        wild=shown[-1] if setup.wild else None,
        goals=setup.goals,
        edition=label.edition,
    )


def with_tiles(bare: TileSet, tiles: Sequence[Tile], players: int) -> TileSet:
    """The kernel wants a set that could be dealt, though a record holds the deal itself."""
    spare = [*tiles[:1]] or [make_tile([Face(0, 0)] * 2)]
    large = spare * (bare.rules.tiles_needed(players) - len(tiles)) + [*tiles]
    return replace(bare, large_tiles=tuple(large[: limits.LARGE_TILES]))
