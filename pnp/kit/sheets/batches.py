"""Sorts pieces into batches. Animals stay together, so that one sheet of labels covers them."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product

from pnp.kit.components import BOARD_KINDS
from pnp.kit.drawing import Box
from pnp.kit.sheets.nesting import nested
from pnp.kit.sheets.packing import grid
from pnp.kit.sheets.pieces import WHOLE_PAGES, Batch, Cell, Piece, Placed
from pnp.model import PrintOptions


def family(piece: Piece) -> int:
    return int(piece.kind in (*BOARD_KINDS, "box", *WHOLE_PAGES))


def batchings(pieces: Sequence[Piece], area: Box, options: PrintOptions) -> Iterator[list[Batch]]:
    """The ways that are worth packing, those that make the least work first."""
    plain = [it for it in pieces if not it.shape]
    # A machine cuts the animals apart before anything can be glued behind them.
    ways = _with_labels(plain, area) if options.marks == "none" else [loose_batches(plain)]
    shaped = list(_shaped_batches([it for it in pieces if it.shape], area, options))
    first = int(any(it.kind == "large" for it in plain))  # dominoes keep their slots
    for batches, tiles in product(ways, shaped):
        yield [*batches[:first], *tiles, *batches[first:]]


def _shaped_batches(
    tiles: Sequence[Piece], area: Box, options: PrintOptions
) -> Iterator[list[Batch]]:
    """In strips that span the sheet or half of it, and at last each tile by itself.

    Scissors reach an inner corner only from outside, so for them no tile lies in another.
    """
    bent = [it for it in tiles if it.has_inner_corner]
    rectangles = loose_batches(
        sorted((it for it in tiles if not it.has_inner_corner), key=lambda it: it.shape)
    )
    seen = []
    lengths = () if options.is_thin else (area.width, area.height, area.width / 2, area.height / 2)
    for longest in sorted((*lengths, 0), reverse=True):
        strips = nested(bent, options.tile_size, longest) if bent else []
        if (sizes := [(it[0].width, it[0].height, len(it)) for it in strips]) not in seen:
            seen.append(sizes)
            yield [*strips, *rectangles]


def loose_batches(pieces: Sequence[Piece]) -> list[Batch]:
    def key(piece: Piece) -> tuple[object, ...]:
        # With a back, the end tile stays among the large ones, and drifts as they do.
        is_large = piece.kind == "large" or (piece.kind == "end" and piece.back is not None)
        return family(piece), is_large, piece.width, piece.height, piece.gutter

    return [[_cell([it], 1) for it in batch] for _, batch in groupby(pieces, key)]


def _with_labels(pieces: Sequence[Piece], area: Box) -> Iterator[list[Batch]]:
    """The one with the fewest sheets of labels first. Smaller ones may fit into more gaps."""
    labels = {it.id: it for it in pieces if it.side == "back"}
    animals = [it for it in pieces if it.id in labels and it.side == "front"]
    if not animals:
        yield loose_batches(pieces)
        return
    before = pieces[: pieces.index(animals[0])]
    after = [it for it in pieces[len(before) :] if it.id not in labels]
    side = animals[0].width + 2 * animals[0].gutter
    most_columns, most_rows = grid(area, side, side)
    of_one_kind = max(
        len(list(it)) for _, it in groupby(animals, lambda it: it.face.rpartition(" ")[0])
    )
    columns = min(of_one_kind, most_columns)
    rows = min(-(-len(animals) // columns), most_rows)
    for size in dict.fromkeys(columns * min(rows, it) for it in (rows, 2, 1)):
        blocks = [animals[at : at + size] for at in range(0, len(animals), size)]
        together = [
            [_cell(batch, min(columns, len(block)))]
            for block in blocks
            for batch in (block, [labels[it.id] for it in block])
        ]
        yield [*loose_batches(before), *together, *loose_batches(after)]


def _cell(pieces: Sequence[Piece], columns: int) -> Cell:
    """Row by row. Labels run from the right, since their sheet is turned over."""
    first, rows, placed = pieces[0], -(-len(pieces) // columns), []
    width, height = first.width + 2 * first.gutter, first.height + 2 * first.gutter
    for index, piece in enumerate(pieces):
        row, column = divmod(index, columns)
        if piece.side == "back":
            column = columns - 1 - column
        box = Box(column * width, row * height, width, height).grown(-piece.gutter)
        placed.append(Placed(piece, box, 0, piece.side))
    return Cell(columns * width, rows * height, placed, (columns, rows))
