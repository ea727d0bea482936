"""Arithmetic on "#RRGGBB" colours."""

import math
from collections.abc import Sequence
from functools import cache

WHITE = "#FFFFFF"
BLACK = "#000000"
READABLE = 4.5  # the contrast that small text needs
_GLARE = 0.02
_TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
_TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))


def channels(color: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(color[1:]))


@cache
def mix(color: str, other: str, share: float) -> str:
    """`color` with that share of `other` stirred in."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(own + (new - own) * share) for own, new in pairs).hex().upper()


def _light(color: str) -> tuple[float, ...]:
    return tuple(
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (channel / 255 for channel in channels(color))
    )


@cache
def luminance(color: str) -> float:
    """Relative luminance as sRGB defines it: 0 for black, 1 for white."""
    red, green, blue = _light(color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def distance(color: str, other: str) -> float:
    """How different two colours look, in Oklab: 1 from black to white."""
    return math.dist(_oklab(color), _oklab(other))


@cache
def _oklab(color: str) -> list[float]:
    # Paper and lamp light add to any ink, so that dark colours look more alike than on a screen.
    light = [_GLARE + (1 - _GLARE) * it for it in _light(color)]
    cones = [math.cbrt(it) for it in _product(_TO_CONES, light)]
    return _product(_TO_OKLAB, cones)


def _product(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def contrast(color: str, other: str) -> float:
    darker, lighter = sorted((luminance(color), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)
