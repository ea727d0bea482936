"""The marks by which a cutting machine finds the print, and the room that they need."""

from typing import NamedTuple

from pnp.kit.colors import BLACK
from pnp.kit.drawing import Box, Line, Paint, Path, ellipse, lines, pen, polygon, rectangle
from pnp.model import PrintOptions

# What Silhouette Studio must be told, in millimetres. With longer arms the field splits on Letter.
ARM, THICKNESS = 15, 0.5
_LEAST_INSET, _SQUARE = 10, 5
_CLEAR_OF_SENSOR = 5
_TARGET, _TARGET_STROKE = 3, 0.15  # a radius
_CLEAR_OF_TARGET = 3


class Registration(NamedTuple):
    marks: tuple[Path, ...]
    clear: tuple[Box, ...]  # nothing else is printed there
    reach: Box  # where the machine can cut


def silhouette_inset(options: PrintOptions) -> float:
    return max(options.margin, _LEAST_INSET)


def registration(options: PrintOptions) -> Registration:
    paper = Box(0, 0, options.paper.width, options.paper.height)
    if options.marks == "silhouette":
        return _silhouette(paper.grown(-silhouette_inset(options)))
    if options.marks == "lightburn":
        return _lightburn(paper, options.margin)
    return Registration((), (), paper)


def _silhouette(frame: Box) -> Registration:
    """Its sensor searches the whole corner that a mark's arms span."""

    def angle(x: float, y: float, right: int, down: int) -> Path:
        half = THICKNESS / 2  # the middle of each arm lies on the inset
        outline = (-half, -half), (ARM, -half), (ARM, half), (half, half), (half, ARM), (-half, ARM)
        points = ((x + right * along, y + down * up) for along, up in outline)
        return polygon(points, Paint(BLACK))

    x, y = frame.x, frame.y
    marks = (
        rectangle(Box(x, y, _SQUARE, _SQUARE), Paint(BLACK)),
        angle(frame.right, y, -1, 1),
        angle(x, frame.bottom, 1, -1),
    )
    corners = (x, y), (frame.right - ARM, y), (x, frame.bottom - ARM)
    clear = tuple(Box(*corner, ARM, ARM).grown(_CLEAR_OF_SENSOR) for corner in corners)
    return Registration(marks, clear, frame)


def _lightburn(paper: Box, margin: float) -> Registration:
    """Each target is one path, since the program takes the middle of what is selected."""
    middles = paper.grown(-margin - _TARGET - _TARGET_STROKE)
    paint, marks, clear = pen(BLACK, _TARGET_STROKE), [], []
    for x, y in ((middles.x, middles.y), (middles.right, middles.bottom)):
        box = Box(x, y, 0, 0).grown(_TARGET)
        cross = lines([Line(box.x, y, box.right, y), Line(x, box.y, x, box.bottom)], paint)
        ring = ellipse(x, y, 0.6 * _TARGET, 0.6 * _TARGET, paint)
        marks.append(Path(cross.steps + ring.steps, paint))
        clear.append(box.grown(_CLEAR_OF_TARGET))
    return Registration(tuple(marks), tuple(clear), paper)
