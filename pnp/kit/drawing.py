"""The one drawing layer. Lengths are millimetres, x runs right and y runs down."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

# How far along its tangent a Bézier handle lies, for a quarter of a unit circle.
_ARC_HANDLE = 0.5523
TOLERANCE = 1e-6

Point = tuple[float, float]
Way = tuple[int, int]  # the signs of a move in x and y
Step = tuple[str, tuple[float, ...]]  # SVG's absolute M, L, C or Z, with its numbers


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return (x, y), (right, y), (right, bottom), (x, bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def overlaps(self, other: "Box") -> bool:
        """Boxes that only touch do not overlap."""
        return (
            self.x + TOLERANCE < other.x + other.width
            and other.x + TOLERANCE < self.x + self.width
            and self.y + TOLERANCE < other.y + other.height
            and other.y + TOLERANCE < self.y + self.height
        )


class Line(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float


class Paint(NamedTuple):
    """Colours are "#RRGGBB". Strokes have round ends and corners."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    dash: tuple[float, ...] = ()


class Path(NamedTuple):
    steps: tuple[Step, ...]
    paint: Paint


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    paint: Paint


class Typeface(Protocol):
    """A font. Lengths are in em, with y running down from the baseline."""

    bold: bool
    coloured: bool  # its outlines only stand in for pictures in colour

    def has(self, character: str) -> bool: ...

    def advance(self, character: str) -> float: ...

    def outline(self, character: str) -> tuple[Step, ...]: ...

    def for_pdf(self, characters: set[str]) -> "TTFont": ...


class Run(NamedTuple):
    """Characters that come from one font."""

    face: Typeface
    text: str
    thicken: float  # a stroke, in em, that makes a regular font look bold


class Text(NamedTuple):
    """One line, from the left end of its baseline."""

    x: float
    y: float
    runs: tuple[Run, ...]
    size: float
    color: str
    stretch: float = 1  # below 1, its letters are narrower but no lower


class Pixels(Protocol):
    """A picture from a file."""

    aspect: float  # width over height
    is_opaque: bool
    digest: str  # of its file

    def show(self, width: float, density: float) -> None: ...

    def stored(self) -> bytes: ...


class Image(NamedTuple):
    pixels: Pixels
    box: Box
    window: Box | None = None  # the part that shows
    corner: float = 0  # the radius of the window's corners


class Group(NamedTuple):
    """Shapes that are scaled, turned clockwise by degrees, and then moved.

    Groups that hold the very same tuple of shapes are translated only once.
    """

    shapes: "Drawing"
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0


Shape = Path | Circle | Text | Image | Group
Drawing = tuple[Shape, ...]


def size_pictures(shapes: Drawing, density: float) -> None:
    """Tells each picture how large it is shown. `density` is in pixels to a unit of `shapes`."""
    seen: dict[int, float] = {}

    def visit(shapes: Drawing, scale: float) -> None:
        for shape in shapes:
            if isinstance(shape, Image):
                shape.pixels.show(scale * shape.box.width, density)
            elif isinstance(shape, Group) and scale * shape.scale > seen.get(id(shape.shapes), 0):
                seen[id(shape.shapes)] = scale * shape.scale
                visit(shape.shapes, scale * shape.scale)

    visit(shapes, 1)


def text_of(shapes: Drawing) -> str:
    """All that a drawing says, in the order that it is drawn."""
    return "".join(
        text_of(it.shapes) if isinstance(it, Group) else "".join(run.text for run in it.runs)
        for it in shapes
        if isinstance(it, Group | Text)
    )


def pen(color: str, width: float, *dash: float) -> Paint:
    return Paint(None, color, width, dash)


def path(outline: str, paint: Paint) -> Path:
    """Reads SVG path data that spells out each absolute M, L, C and Z."""
    steps = re.findall("([MLCZ])([^MLCZ]*)", outline)
    return Path(tuple((step, tuple(map(float, rest.split()))) for step, rest in steps), paint)


def lines(segments: Iterable[Line], paint: Paint) -> Path:
    return Path(tuple(step for it in segments for step in (("M", it[:2]), ("L", it[2:]))), paint)


def polygon(points: Iterable[Point], paint: Paint) -> Path:
    first, *rest = points
    return Path((("M", first), *(("L", point) for point in rest), ("Z", ())), paint)


def rectangle(box: Box, paint: Paint) -> Path:
    return polygon(box.corners, paint)


@lru_cache(maxsize=256)  # tiles of the same crops have the same grounds
def rounded(box: Box, radius: float, paint: Paint, right_radius: float | None = None) -> Path:
    """A rectangle with round corners. Those on the right may have a radius of their own."""
    far = radius if right_radius is None else right_radius
    return rounded_polygon(box.corners, (radius, far, far, radius), paint)


def rounded_polygon(points: Sequence[Point], radii: Sequence[float], paint: Paint) -> Path:
    """A corner that has a radius must be a right angle, between a level side and an upright one."""
    steps: list[Step] = []
    for at in range(-len(points), 1):
        (x, y), radius = points[at], radii[at]
        pull = radius * (1 - _ARC_HANDLE)
        x1, y1 = way(points[at], points[at % len(points) - 1])
        x2, y2 = way(points[at], points[at + 1])
        end = x + x2 * radius, y + y2 * radius
        if not steps:
            steps.append(("M", end))
            continue
        steps.append(("L", (x + x1 * radius, y + y1 * radius)))
        steps.append(("C", (x + x1 * pull, y + y1 * pull, x + x2 * pull, y + y2 * pull, *end)))
    return Path((*steps, ("Z", ())), paint)


def way(start: Point, end: Point) -> Way:
    (x1, y1), (x2, y2) = start, end
    return (x2 > x1) - (x2 < x1), (y2 > y1) - (y2 < y1)


def ellipse(x: float, y: float, across: float, down: float, paint: Paint) -> Path:
    """`across` and `down` are the two radii."""
    wide, tall = across * _ARC_HANDLE, down * _ARC_HANDLE
    steps: tuple[Step, ...] = (
        ("M", (x + across, y)),
        ("C", (x + across, y + tall, x + wide, y + down, x, y + down)),
        ("C", (x - wide, y + down, x - across, y + tall, x - across, y)),
        ("C", (x - across, y - tall, x - wide, y - down, x, y - down)),
        ("C", (x + wide, y - down, x + across, y - tall, x + across, y)),
        ("Z", ()),
    )
    return Path(steps, paint)


def fitted_into(box: Box, shapes: Drawing, turn: int) -> Group:
    """Turns a drawing by a multiple of 90 degrees, so that it fills `box`."""
    x = box.right if turn in (90, 180) else box.x
    y = box.bottom if turn in (180, 270) else box.y
    return Group(shapes, x, y, turn=turn)


@lru_cache(maxsize=8192)
def number(value: float) -> str:
    """A number as PDF and SVG files write it: short, and never with an exponent."""
    text = f"{value:.4f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text
