"""The field, the score track and the market, and any board whole or in part."""

from collections.abc import Hashable
from functools import cache, partial
from itertools import accumulate
from math import ceil

from pnp.kit.art import symbols
from pnp.kit.art.album import Motif
from pnp.kit.art.counters import MARKER, at_least
from pnp.kit.art.crops import CropArt
from pnp.kit.art.forms import BORDER, FRAME, BoardArt, CardArt
from pnp.kit.art.look import Look
from pnp.kit.art.terrain import TerrainArt
from pnp.kit.art.water import BEND, WaterArt
from pnp.kit.colors import WHITE, mix
from pnp.kit.drawing import Box, Drawing, Group, Paint, Shape, rectangle, rounded, rounded_polygon
from pnp.kit.features import has_holes
from pnp.model import Field, TileSet, shape_of
from pnp.model.field import Ground, Square
from pnp.model.shapes import DOMINO, extent

FLAP = 10
_OVERLAP = 0.6
_TITLE, _PICTURED_TITLE = 9, 16
_WIDEST_SPACE = 18  # of the track, so that it fits across a page
_MARKET_PLAY = 4  # room for fingers around a tile


def whole_board(look: Look, board: BoardArt) -> CardArt:
    return board_part(look, board, range(len(board.heights)), range(len(board.widths)))


def board_part(look: Look, board: BoardArt, rows: range, columns: range) -> CardArt:
    """A frame runs along the board's own edges, and a flap along a join on the right or below.

    The ground runs a little way onto the flaps, so that a join that gapes shows no white.
    """
    left, top = columns.start == 0, rows.start == 0
    right, bottom = columns.stop == len(board.widths), rows.stop == len(board.heights)
    xs = list(accumulate((board.widths[it] for it in columns), initial=FRAME * left))
    ys = list(accumulate((board.heights[it] for it in rows), initial=FRAME * top))
    width, height = xs[-1] + (FRAME if right else FLAP), ys[-1] + (FRAME if bottom else FLAP)
    shapes: list[Shape] = []
    if look.theme.filled:
        x, y = BORDER * left, BORDER * top
        far_x = width - BORDER if right else xs[-1] + _OVERLAP
        far_y = height - BORDER if bottom else ys[-1] + _OVERLAP
        shapes.append(rectangle(Box(0, 0, width, height), Paint(look.theme.border)))
        shapes.append(rectangle(Box(x, y, far_x - x, far_y - y), Paint(board.ground)))
    shapes += (
        Group(board.cells[row, column], x, y)
        for row, y in zip(rows, ys, strict=False)
        for column, x in zip(columns, xs, strict=False)
        if (row, column) in board.cells
    )
    if board.banner and top:
        shapes.append(Group(board.banner(xs[-1] - xs[0]), xs[0], ys[0]))
    return CardArt(width, height, tuple(shapes))


def field_board(look: Look, crop_art: CropArt, field: Field) -> BoardArt:
    """Its squares are a little larger than a tile's, so that tiles do not crowd."""
    tile = look.options.tile_size
    size = round(tile + max(0.8, 0.04 * tile), 1)
    panel = Box(0, 0, size, size).grown(-0.5)
    terrain, water = TerrainArt(look, crop_art), WaterArt(look, field)
    own = look.album.own_sign("field")
    scenery, room = (own, panel.width - 1) if own else (look.album.sign("field"), 0.7 * size)

    @cache
    def land(ground: Ground, *bends: bool) -> Drawing:
        if ground.crop is None:
            return (look.picture(scenery, size / 2, size / 2, room),)
        radii = [BEND * size - panel.x if it else panel.width / 16 for it in bends]
        outline = rounded_polygon(panel.corners, radii, look.area(terrain.color(ground)))
        return outline, *terrain.square(ground, panel)

    def cell(at: Square, ground: Ground) -> Drawing:
        wet, dry = water.place(at, size), () if ground.water else land(ground, *water.bends(at))
        return (*wet, *dry) if wet else dry

    title, heights, banner = look.language.say("field"), [size] * field.height, None
    if own and not has_holes(field):
        banner = partial(_pictured_banner, look, title, own)  # no gap can show it
        heights.insert(0, _PICTURED_TITLE)
    cells = {
        (row + bool(banner), column): cell((row, column), ground)
        for row, grounds in enumerate(field.grounds())
        for column, ground in enumerate(grounds)
    }
    spaces: dict[Hashable, tuple[int, int]] = {
        (row, column): (row + bool(banner), column) for (row, column), _ in field.squares()
    }
    return BoardArt(title, [size] * field.width, heights, cells, look.theme.field, banner, spaces)


def _pictured_banner(look: Look, title: str, picture: Motif, width: float) -> Drawing:
    height, room = _PICTURED_TITLE - 2, min(width / 3, 40)
    box, ink = Box(room + 1, 1, width - 2 * room - 2, height), look.ink_on(look.theme.field)
    return (
        *(
            look.picture(picture, x, box.centre[1], height, room - 2)
            for x in (room / 2, width - room / 2)
        ),
        look.type.label(title, box, 7, ink, bold=look.theme.filled),
    )


def track_board(look: Look, players: int) -> BoardArt:
    """Ten rows of ten, so that ten points are one step down."""
    theme = look.theme
    size = min(at_least(MARKER, look.options) + (1.5 if players <= 2 else 3.5), _WIDEST_SPACE)
    space = Box(0, 0, size, size).grown(-0.5)
    cells: dict[tuple[int, int], Drawing] = {}
    for points in range(100):
        row, column = divmod(points, 10)
        ground = (
            theme.accent
            if column == 0
            else mix(theme.border, WHITE if column != 5 else theme.track, 0.45)
        )
        paint = look.area(ground) if column else look.area(ground)._replace(width=0.35)
        cells[row + 1, column] = (
            rounded(space, 2.4, paint),
            look.type.label(
                str(points),
                space,
                5.4 if theme.filled else 4,
                look.ink_on(ground) if theme.filled or column == 0 else theme.muted,
                bold=column % 5 == 0 and theme.filled,
            ),
        )

    title = look.language.say("track")
    banner = partial(_banner, look, title)
    heights, spaces = [_TITLE] + [size] * 10, dict[Hashable, tuple[int, int]](enumerate(cells))
    return BoardArt(title, [size] * 10, heights, cells, theme.track, banner, spaces)


def market_board(look: Look, tile_set: TileSet, scale: float) -> BoardArt:
    """A place for each face-up tile, so that an empty one shows."""
    theme, tile = look.theme, scale * look.options.tile_size
    places = tile_set.rules.market
    tall, long = extent(tuple(at for it in tile_set.tiles for at in shape_of(it)) + DOMINO)
    columns = min(places, 2 if places == 4 or long > 2 else 3)
    width, height = long * tile + _MARKET_PLAY, tall * tile + _MARKET_PLAY
    ground = mix(theme.border, WHITE, 0.45) if theme.filled else None
    outline = Box(0, 0, width, height).grown(-1)
    place = (
        rounded(outline, 2, Paint(ground, theme.muted, 0.25, (1, 1))),
        look.picture(Motif(symbols.pile()), *outline.centre, 0.45 * tile),
    )
    cells = {(1 + index // columns, index % columns): place for index in range(places)}
    heights, title = [_TITLE] + [height] * ceil(places / columns), look.language.say("house_market")
    banner = partial(_banner, look, title)
    spaces = dict[Hashable, tuple[int, int]](enumerate(cells))
    return BoardArt(title, [width] * columns, heights, cells, theme.track, banner, spaces)


def _banner(look: Look, title: str, width: float) -> Drawing:
    box, ink = Box(2, 1, width - 4, _TITLE - 2), look.ink_on(look.theme.track)
    return (look.type.label(title, box, 5, ink, bold=look.theme.filled),)
