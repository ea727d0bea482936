"""The art of each component."""

from collections.abc import Callable, Sequence

from pnp.kit.art.barn import barn_board
from pnp.kit.art.boards import field_board, market_board, track_board
from pnp.kit.art.counters import CounterArt
from pnp.kit.art.crops import CropArt
from pnp.kit.art.forms import Art
from pnp.kit.art.look import Look
from pnp.kit.art.rules import rules_leaflet
from pnp.kit.art.tiles import TileArt
from pnp.kit.components import Component
from pnp.model import TileSet


def draw_components(
    look: Look, tile_set: TileSet, components: Sequence[Component]
) -> dict[Component, Art]:
    """Only these are drawn, so that a reprint needs no font for the rest."""
    crops, counters = CropArt(look, tile_set.crops), CounterArt(look)
    tiles = TileArt(look, crops)
    painters: dict[str, Callable[[Component], Art]] = {
        "large": lambda it: tiles.tile(it.tile) if it.tile else tiles.blank(),
        "small": lambda it: tiles.tile(it.tile),
        "end": lambda it: tiles.end(),
        "cover": lambda it: tiles.cover(it.face),
        "livestock": lambda it: counters.livestock(tile_set.livestock[it.animal[0]], *it.animal),
        "player": lambda it: counters.player_tile(it.seat),
        "start": lambda it: counters.start(),
        "farm": lambda it: counters.farm(it.seat),
        "marker": lambda it: counters.marker(it.seat),
        "cube": lambda it: counters.cube(it.seat),
        "field": lambda it: field_board(look, crops, tile_set.field),
        "barn": lambda it: barn_board(look, crops, tile_set),
        "track": lambda it: track_board(look, max(tile_set.players)),
        "market": lambda it: market_board(look, tile_set.rules.market),
        "rules": lambda it: rules_leaflet(look, crops, tile_set),
    }
    return {it: painters[it.kind](it) for it in dict.fromkeys(components)}
