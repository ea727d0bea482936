"""The diagrams for a set with tiles of three or four squares. They show the set's own shapes."""

from collections import Counter
from collections.abc import Sequence

from pnp.kit.art import examples
from pnp.kit.art.crops import CropArt
from pnp.kit.art.diagrams import WIDTH, lettered, outline, shim, verdict
from pnp.kit.art.forms import Diagram
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE
from pnp.kit.drawing import Box, Drawing, Group, Paint, Shape, pen, rectangle
from pnp.model import Tile, TileSet, shape_of
from pnp.model.shapes import TileShape, extent
from pnp.model.tiles import turns_of

_SIDE = 4.4  # of a square, unless a row of tiles needs them smaller
_APART = 0.9  # squares between two tiles
_CAPTION = 4.6


def samples(tile_set: TileSet) -> dict[Tile, int]:
    """One large tile of each shape, the smallest first, with the number that have its shape."""
    counts = Counter(map(shape_of, tile_set.large_tiles))
    tiles = sorted(tile_set.large_tiles, key=lambda tile: len({it.crop for it in tile}))
    most_varied = {shape_of(tile): tile for tile in tiles}
    return {most_varied[it]: counts[it] for it in sorted(counts, key=lambda it: (len(it), it))}


def turning(look: Look, crop_art: CropArt, tile_set: TileSet) -> Diagram:
    """Every shape. Below them, one tile in each of its turns, and flipped if that differs."""
    # The diagram shows no dots, so they must not tell one turn from another.
    tiles = [tuple(it._replace(barns=0) for it in tile) for tile in samples(tile_set)]
    shown = max(tiles, key=_shows_flipping)
    turns, flipped = turns_of(shown), _flipped(shown)
    shapes, top, _ = _row(look, crop_art, tiles)
    row, height, lefts = _row(look, crop_art, [*turns, *flipped])
    foot = top + 2.5 + height + 0.4
    drawing = [*shapes, Group(row, 0, top + 2.5)]
    drawing += verdict(look, "example_turned", True, Box(lefts[0], foot, 40, _CAPTION))
    if flipped:
        room = Box(lefts[-1], foot, WIDTH - lefts[-1], _CAPTION)
        drawing += verdict(look, "example_flipped", False, room)
    return Diagram(tuple(drawing), foot + _CAPTION, "turning")


def _flipped(tile: Tile) -> list[Tile]:
    """Its mirror image, unless turning gives that too."""
    last = max(it.column for it in tile)
    image = [it._replace(column=last - it.column) for it in tile]
    ordered = tuple(sorted(image, key=lambda it: (it.row, it.column)))
    return [] if ordered in turns_of(tile) else [ordered]


def _shows_flipping(tile: Tile) -> tuple[bool, ...]:
    """Best is a tile whose very outline changes, then one whose crops change places."""
    outlines = {shape_of(it) for it in turns_of(tile)}
    flipped = _flipped(tile)
    return any(shape_of(it) not in outlines for it in flipped), bool(flipped), len(tile) > 2


def _row(
    look: Look, crop_art: CropArt, tiles: Sequence[Tile]
) -> tuple[Drawing, float, list[float]]:
    """Side by side in the middle. Also gives the row's height, and where each tile begins."""
    sizes = [extent(shape_of(tile)) for tile in tiles]
    across = sum(columns + _APART for _, columns in sizes) - _APART
    side, most_rows = min(_SIDE, (WIDTH - 4) / across), max(rows for rows, _ in sizes)
    shapes, lefts, x = list[Shape](), [], (WIDTH - across * side) / 2
    for tile, (rows, columns) in zip(tiles, sizes, strict=True):
        y = 0.3 + (most_rows - rows) * side / 2
        for it in tile:
            box = Box(x + it.column * side, y + it.row * side, side, side)
            shapes += lettered(look, crop_art, it.crop, box)
        shapes.append(outline(shape_of(tile), Box(x, y, side, side), pen(look.theme.ink, 0.4)))
        lefts.append(x)
        x += (columns + _APART) * side
    return tuple(shapes), most_rows * side + 0.3, lefts


def one_shim(look: Look, tile_set: TileSet) -> Diagram:
    """The heights under a tile, seen from above."""
    shape, ink = example_shape(tile_set), look.theme.ink
    rows, columns = extent(shape)
    step, top = WIDTH / len(examples.SHIMS), 4.4
    foot = top + rows * _SIDE + 0.4
    shapes: list[Shape] = [
        look.type.label(look.language.say("example_heights"), Box(0, 0, WIDTH, 3.4), 2.4, ink)
    ]
    for index, example in enumerate(examples.SHIMS):
        x, heights = index * step + (step - columns * _SIDE) / 2, example.heights[-len(shape) :]
        for (row, column), height in zip(shape, heights, strict=True):
            box = Box(x + column * _SIDE, top + row * _SIDE, _SIDE, _SIDE)
            is_low = height < max(heights)
            shapes.append(rectangle(box, shim(look) if is_low else Paint(WHITE, ink, 0.15)))
            shapes.append(look.type.label(str(height), box, 3, ink, bold=is_low))
        shapes.append(outline(shape, Box(x, top, _SIDE, _SIDE), pen(ink, 0.4)))
        room = Box(index * step + 3, foot, step - 3, _CAPTION)
        shapes += verdict(look, example.caption, example.is_legal, room)
    return Diagram(tuple(shapes), foot + _CAPTION, "one_shim")


def example_shape(tile_set: TileSet) -> TileShape:
    return min((shape_of(it) for it in tile_set.tiles if len(it) > 2), key=lambda it: (len(it), it))
