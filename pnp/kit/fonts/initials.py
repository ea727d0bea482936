"""Fits a single large letter, such as a crop's, without changing its size."""

from typing import NamedTuple

from pnp.base.strings import is_wide
from pnp.kit.drawing import Box, Typeface
from pnp.kit.fonts.default import DefaultFace

CAP_HEIGHT = 0.73  # in em, of the default font and most others
_WIDE_SIZE, _WIDE_RISE = 1.165, 0.112  # of a Chinese character, against a capital's height
_PLAIN_CAPITALS = "ABCDEFGHIKLMNOPRSTUVWXYZ"  # without a tail
_NARROWEST = 0.55  # the most that a letter is condensed


class Fit(NamedTuple):
    x: float
    baseline: float
    size: float
    stretch: float
    bottom: float  # the lowest point of its ink


def fit_initial(
    face: Typeface, cap_height: float, letter: str, room: Box, limits: tuple[float, float]
) -> Fit:
    """As tall as `room`. Were it shrunk, W would read as w.

    So a wide letter is condensed, and one with an accent or a tail moves to stay within the upper
    and lower `limits`. It shrinks only where that is not enough.
    """
    ink, (highest, lowest) = ink_of(face, letter), limits
    size, baseline, narrowest = room.height / cap_height, room.bottom, _NARROWEST
    if is_wide(letter):
        size, baseline, narrowest = _WIDE_SIZE * room.height, baseline - _WIDE_RISE * room.height, 1
    size = min(size, (lowest - highest) / max(ink.height, 0.1), room.width / ink.width / narrowest)
    baseline = max(min(baseline, lowest - size * ink.bottom), highest - size * ink.y)
    stretch = min(1, room.width / (size * ink.width))
    x = room.centre[0] - stretch * size * ink.centre[0]
    return Fit(x, baseline, size, stretch, baseline + size * ink.bottom)


def ink_of(face: Typeface, character: str) -> Box:
    """A box in em around a character and its side gaps. Most need no look at their outline."""
    advance = max(face.advance(character), 0.1)
    is_plain = character in _PLAIN_CAPITALS and isinstance(face, DefaultFace)
    numbers = [] if is_plain else [it for _, at in face.outline(character) for it in at]
    if not numbers:
        return Box(0, -CAP_HEIGHT, advance, CAP_HEIGHT)
    left, right = min(0, *numbers[::2]), max(advance, *numbers[::2])
    top, bottom = min(numbers[1::2]), max(numbers[1::2])
    return Box(left, top, right - left, bottom - top)
