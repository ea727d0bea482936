"""The tray and the lid as flat pieces: each as one net, or else as a floor and four walls."""

from pnp.base.messages import msg
from pnp.kit.art.boards import FLAP
from pnp.kit.art.forms import BoxArt
from pnp.kit.art.look import Look
from pnp.kit.box_sizes import Size, trays
from pnp.kit.drawing import Box, Drawing, Group, Line, Paint, Shape, fitted_into, rectangle
from pnp.kit.outlines import edges
from pnp.kit.sheets.pieces import DoesNotFitError, Piece

_SLIT = 1  # beside a tab, so that it folds in behind its wall
_GUTTER = 0.5
_OBLONG = 1.6  # a longer lid would leave its picture small


def box_pieces(look: Look, art: BoxArt, area: Box) -> list[Piece]:
    """The box with the fewest parts, and of those a handy one that takes little paper."""
    room = sorted(area.grown(-_GUTTER)[2:])

    def fits(width: float, height: float) -> bool:
        return min(width, height) <= room[0] and max(width, height) <= room[1]

    def parts(size: Size) -> int:
        walls_fit = fits(size.width + FLAP, size.depth + FLAP)
        return 1 if fits(*size.net[2:]) else 5 * (walls_fit and fits(size.width, size.length))

    def cost(tray: Size) -> tuple[int, bool, float]:
        both = tray, tray.lid
        paper = sum(it.net.width * it.net.height for it in both)
        return sum(map(parts, both)), tray.width > _OBLONG * tray.length, paper

    sizes = trays(art.contents, look.options.stock, min(room[1], 400))
    if not (
        tray := min((it for it in sizes if parts(it) and parts(it.lid)), key=cost, default=None)
    ):
        raise DoesNotFitError(msg("a box for all these pieces"))
    return [
        piece
        for name, size in (("tray", tray), ("lid", tray.lid))
        for piece in (_net if parts(size) == 1 else _in_parts)(look, art, name, size)
    ]


def _floor(art: BoxArt, name: str, size: Size) -> Drawing:
    return (art.top if name == "lid" else art.bottom)(Box(0, 0, size.width, size.length))


def _wall(art: BoxArt, name: str, place: Box, turn: int) -> Group:
    """Without a turn it lies below its floor. A tray's walls are upside down there."""
    width, height = (place.height, place.width) if turn % 180 else place[2:]
    drawing = art.wall(Box(0, 0, width, height), name == "lid")
    return fitted_into(place, drawing, (turn + 180 * (name == "tray")) % 360)


def _tab(look: Look, name: str, place: Box) -> Shape:
    words = look.language.say("box_tab", part=look.language.say(f"box_{name}"))
    return look.type.label(words, place.grown(-1.5), 3, look.dark_ink)


def _net(look: Look, art: BoxArt, name: str, size: Size) -> list[Piece]:
    """A rectangle with four slits. Its corners are the tabs, and hang on the side walls."""
    whole, depth = size.net, size.depth
    floor, reach = whole.grown(-depth), depth - _SLIT
    top, left = Box(depth, 0, size.width, depth), Box(0, depth, depth, size.length)
    walls = {180: top, 0: top._replace(y=floor.bottom), 90: left, 270: left._replace(x=floor.right)}
    rows = (0, floor.bottom)
    tabs = [Box(x, y, reach, depth) for x in (0, whole.width - reach) for y in rows]
    slits = [Box(x, y, _SLIT, depth) for x in (reach, floor.right) for y in rows]
    upper = [
        *((0, 0), (reach, 0), (reach, depth), (depth, depth), (depth, 0), (floor.right, 0)),
        *((floor.right, depth), (floor.right + _SLIT, depth), (floor.right + _SLIT, 0)),
        (whole.width, 0),
    ]
    corners = (*upper, *((whole.width - x, whole.height - y) for x, y in upper))
    folds = (
        *(Line(*start, *end) for start, end in edges(floor.corners)),
        *(Line(it.x, y, it.right, y) for it in tabs[::2] for y in (floor.y, floor.bottom)),
    )
    front = (
        Group(_floor(art, name, size), depth, depth),
        *(_wall(art, name, place, turn) for turn, place in walls.items()),
        *(_tab(look, name, it) for it in tabs),
        *(rectangle(it, Paint(look.dark_ink)) for it in slits),
    )
    piece = Piece("box", name, *whole[2:], front, gutter=_GUTTER, flaps=len(tabs))
    return [piece._replace(corners=corners, folds=folds)]


def _in_parts(look: Look, art: BoxArt, name: str, size: Size) -> list[Piece]:
    """Each wall has one tab for the floor, and one for the next wall."""
    pieces = [Piece("box", "", size.width, size.length, _floor(art, name, size))]
    for length in (size.width, size.width, size.length, size.length):
        wall = Box(0, FLAP, length, size.depth)
        width, height = length + FLAP, wall.bottom
        corners = (0, 0), (length, 0), (length, FLAP), (width, FLAP), (width, height), (0, height)
        folds = Line(0, FLAP, length, FLAP), Line(length, FLAP, length, height)
        tab = (_tab(look, name, Box(0, 0, size.depth, FLAP)),)
        front = (
            _wall(art, name, wall, 0),
            _tab(look, name, Box(0, 0, length, FLAP)),
            fitted_into(Box(length, FLAP, FLAP, size.depth), tab, 90),
        )
        pieces.append(Piece("box", "", width, height, front, flaps=2, corners=corners, folds=folds))
    return [
        piece._replace(face=f"{name} {number}/{len(pieces)}", gutter=_GUTTER)
        for number, piece in enumerate(pieces, 1)
    ]
