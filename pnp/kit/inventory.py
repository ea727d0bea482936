"""Everything in the box, in the order that it goes onto the sheets."""

from collections.abc import Callable, Iterator
from itertools import count

from pnp.kit.art.barn import barn_board
from pnp.kit.art.boards import field_board, track_board
from pnp.kit.art.counters import CounterArt
from pnp.kit.art.crops import CropArt
from pnp.kit.art.look import Look
from pnp.kit.art.rules import rules_pieces
from pnp.kit.art.tiles import TileArt
from pnp.kit.drawing import Box
from pnp.kit.order import Order
from pnp.kit.pieces import Piece
from pnp.kit.sheets.splitting import board_pieces
from pnp.model import TileSet


def inventory(look: Look, tile_set: TileSet, order: Order, area: Box) -> list[Piece]:
    """Only what is ordered gets drawn, so that a reprint needs no font or room for the rest."""
    crop_art, counters = CropArt(look, tile_set.crops), CounterArt(look)
    tiles = TileArt(look, crop_art)
    seats = range(max(tile_set.players))
    farms = max(len(seating.farm_rows) for seating in tile_set.players.values())
    makers: dict[str, Callable[[], list[Piece]]] = {
        "large": lambda: list(map(tiles.tile, tile_set.large_tiles)),
        "end": lambda: [tiles.end()],
        "cover": lambda: [tiles.cover(tile_set.rules.reserve)],
        "small": lambda: [tiles.tile(tile) for tile in tile_set.small_tiles for _ in seats],
        "livestock": lambda: [
            piece
            for rank, kind in enumerate(tile_set.livestock)
            for piece in counters.livestock(kind, rank)
        ],
        "player": lambda: list(map(counters.player_tile, seats)),
        "start": lambda: [counters.start()],
        "farm": lambda: [it for seat in seats for it in [counters.farm(seat)] * farms],
        "marker": lambda: list(map(counters.marker, seats)),
        "cube": lambda: [
            it for seat in seats for it in [counters.cube(seat)] * len(tile_set.crops)
        ],
        "field": lambda: board_pieces(look, field_board(look, crop_art, tile_set.field), area),
        "barn": lambda: board_pieces(look, barn_board(look, crop_art, tile_set), area),
        "track": lambda: board_pieces(look, track_board(look, len(seats)), area),
        "rules": lambda: rules_pieces(look, crop_art, tile_set, area),
    }
    pieces = {kind: make() if kind in order.kinds else [] for kind, make in makers.items()}
    for piece in (*map(tiles.tile, order.tiles), *[tiles.blank()] * order.blanks):
        pieces[piece.kind].append(piece)
    if look.options.backs != "none":
        # Among a full sheet of tiles, so that a drift of its own cannot mark its back.
        pieces = {"end": pieces.pop("end"), **pieces}
    return list(_numbered([piece for batch in pieces.values() for piece in batch]))


def _numbered(pieces: list[Piece]) -> Iterator[Piece]:
    """A label to glue on gets the id of the earliest front of its face that has none yet."""
    ids = count(1)
    unlabelled: dict[tuple[str, str], list[int]] = {}
    for piece in pieces:
        fronts = unlabelled.setdefault((piece.kind, piece.face), [])
        if piece.side == "front":
            fronts.append(next(ids))
        yield piece._replace(id=fronts[-1] if piece.side == "front" else fronts.pop(0))
