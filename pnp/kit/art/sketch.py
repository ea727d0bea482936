"""Strokes for the kit's pictures: flat colours in a dark outline, 100 high around the origin."""

import math
from collections.abc import Callable

from pnp.kit.drawing import Circle, Drawing, Paint, Path, Point, ellipse, path, pen

OUTLINE = "#33241A"
_WEIGHT = 2.4


def outlined(fill: str) -> Paint:
    return Paint(fill, OUTLINE, _WEIGHT)


def blob(outline: str, fill: str) -> Path:
    return path(outline, outlined(fill))


def stroke(outline: str, width: float = 2) -> Path:
    return path(outline, pen(OUTLINE, width))


def stem(outline: str, color: str, width: float = 3) -> Drawing:
    return path(outline, pen(OUTLINE, width + 2 * _WEIGHT - 1)), path(outline, pen(color, width))


def dot(x: float, y: float, radius: float) -> Circle:
    return Circle(x, y, radius, Paint(OUTLINE))


def ball(x: float, y: float, radius: float, fill: str) -> Circle:
    return Circle(x, y, radius, outlined(fill))


def oval(x: float, y: float, across: float, down: float, fill: str, turn: float = 0) -> Path:
    return _swung(ellipse(0, 0, across, down, outlined(fill)), x, y, turn)


def leaf(x: float, y: float, length: float, width: float, turn: float, fill: str) -> Path:
    """Grows from a point: straight up, or turned clockwise by degrees."""
    low, high, side = -0.2 * length, -0.7 * length, 0.66 * width
    outline = f"M0 0 C{side} {low} {side} {high} 0 {-length} C{-side} {high} {-side} {low} 0 0 Z"
    return _swung(blob(outline, fill), x, y, turn)


def around(x: float, y: float, radius: float, count: int) -> list[Point]:
    """Points spread evenly on a circle, from its top."""
    angles = (math.tau * index / count for index in range(count))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def pair(shape: Path) -> Drawing:
    """A shape and its mirror image."""
    return shape, _mapped(shape, lambda x, y: (-x, y))


def _swung(shape: Path, to_x: float, to_y: float, turn: float) -> Path:
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return _mapped(shape, lambda x, y: (to_x + x * cos - y * sin, to_y + x * sin + y * cos))


def _mapped(shape: Path, move: Callable[[float, float], Point]) -> Path:
    steps = tuple(
        (step, tuple(round(it, 1) for point in map(move, at[::2], at[1::2]) for it in point))
        for step, at in shape.steps
    )
    return shape._replace(steps=steps)
