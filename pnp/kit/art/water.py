"""Water, drawn place by place so that a board can be split. Places that touch flow together."""

from collections.abc import Iterator, Sequence

from pnp.kit.art.look import Look
from pnp.kit.colors import BLACK, WHITE, mix
from pnp.kit.drawing import Box, Drawing, Group, Paint, Path, Point, Step, path, pen
from pnp.kit.outlines import SIDES
from pnp.model import Field, Square

# All lengths are shares of the side of a place.
BEND = 0.2  # the radius of a corner of land that has water on both sides
_BANKS = 0.03, 0.1, 0.06  # how far the grass reaches out
_OVERLAP = 0.006  # so that no seam shows between two places
_RIPPLES = (
    ((0.22, 0.3), (0.46, 0.52), (0.26, 0.74)),
    ((0.44, 0.28), (0.2, 0.5), (0.42, 0.72)),
    ((0.26, 0.36), (0.44, 0.64)),
)
_RIPPLE = "M0 0 C0.03 0.04 0.08 0.04 0.11 0 C0.14 0.04 0.19 0.04 0.22 0 C0.25 0.04 0.3 0.04 0.33 0"
_POND = Field(((None,) * 3,) * 3, water=((1, 1),))


def water_colors(look: Look) -> tuple[str, str]:
    """Its own, and that of its ripples."""
    water = look.theme.water
    return {
        "fill": (water, mix(water, WHITE, 0.75)),
        "band": (mix(water, WHITE, 0.8), water),
        "pattern": (mix(BLACK, WHITE, 0.9), look.theme.ink),
    }[look.theme.style]


def ripple(look: Look) -> Drawing:
    return (path(_RIPPLE, pen(water_colors(look)[1], 0.022)),)


class WaterArt:
    def __init__(self, look: Look, field: Field) -> None:
        self._field, self._water, self._ripple = field, set(field.water), ripple(look)
        color, _ = water_colors(look)
        self._paint = Paint(color, color, 2 * _OVERLAP)

    def place(self, at: Square, side: float) -> Drawing:
        """The water in one place. On land, that is what flows around its corners."""
        if at in self._water:
            ripples = _RIPPLES[(at[0] + 2 * at[1]) % len(_RIPPLES)]
            shapes: Drawing = (
                Path((("M", (self._bank(at, 3), 0.5)), *self._shore(at)), self._paint),
                *(Group(self._ripple, x, y) for x, y in ripples),
            )
        else:
            shapes = tuple(self._cove(corner) for corner, it in enumerate(self.bends(at)) if it)
        return (Group(shapes, scale=side),) if shapes else ()

    def bends(self, at: Square) -> list[bool]:
        """For each corner of a square, clockwise from the top left: whether water rounds it."""
        return [
            all(_beside(at, side) in self._water for side in (corner - 1, corner))
            for corner in range(4)
        ]

    def _flows_to(self, at: Square) -> bool:
        """A river runs on past the edge of the board."""
        is_inside = 0 <= at[0] < self._field.height and 0 <= at[1] < self._field.width
        return at in self._water or not is_inside

    def _bank(self, at: Square, side: int) -> float:
        if self._flows_to(_beside(at, side)):
            return 0
        return _BANKS[(2 * at[0] + at[1] + side) % len(_BANKS)]

    def _shore(self, at: Square) -> Iterator[Step]:
        """Corner by corner, each from the middle of one side to the middle of the next."""
        for corner in range(4):
            left, top = self._bank(at, (corner - 1) % 4), self._bank(at, corner)
            steps: list[list[Point]]
            if left and top and _beside(_beside(at, corner - 1), corner) not in self._water:
                steps = [[(left, 0.22), (0.22, top), (0.5, top)]]
            else:
                steps = [[(left, 0.36), (0, 0.34), (0, BEND)], [(0, 0)], [(BEND, 0)]]
                steps.append([(0.34, 0), (0.36, top), (0.5, top)])
            yield from (_step(points, corner) for points in steps)
        yield "Z", ()

    def _cove(self, corner: int) -> Path:
        pull = 0.45 * BEND
        steps = [(0, 0)], [(BEND, 0)], [(pull, 0), (0, pull), (0, BEND)]
        (_, start), *rest = (_step(points, corner) for points in steps)
        return Path((("M", start), *rest, ("Z", ())), self._paint)


def pond(look: Look, box: Box) -> Drawing:
    """One place of water by itself."""
    return (Group(WaterArt(look, _POND).place((1, 1), box.width), box.x, box.y),)


def _beside(at: Square, side: int) -> Square:
    right, down = SIDES[side]
    return at[0] + down, at[1] + right


def _step(points: Sequence[Point], corner: int) -> Step:
    """A line or a curve at the top left corner, turned to another corner."""
    for _ in range(corner):
        points = [(1 - y, x) for x, y in points]
    return "C" if points[1:] else "L", tuple(it for point in points for it in point)
