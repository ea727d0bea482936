"""Marks for crops and animals that have no picture. They show nothing, and no two are alike."""

from pnp.kit.art.sketch import ball, blob, stroke
from pnp.kit.drawing import Drawing

_GROUND, _WEIGHT = "#FFFBEE", 5
_FRAMES = (
    "M-26 -21 C-26 -56 26 -56 26 -21 L26 21 C26 56 -26 56 -26 21 Z",
    "M0 -48 L27 -28 L27 28 L0 48 L-27 28 L-27 -28 Z",
    "M-26 -44 L26 -44 L26 26 L0 48 L-26 26 Z",
)
_FIGURES = (
    "M-14 -8 L0 -22 L14 -8 M-14 8 L0 -6 L14 8 M-14 24 L0 10 L14 24",
    "M0 -27 C22 -16 -22 -9 0 0 C22 9 -22 16 0 27",
    "M-14 -18 L14 -18 M-14 0 L14 0 M-14 18 L14 18",
    "M-14 -24 L14 -24 L-14 24 L14 24 Z",
    "M0 -26 L0 26 M-13 -14 L-13 14 M13 -14 L13 14",
    "M-14 -6 L14 -24 M-14 9 L14 -9 M-14 24 L14 6",
    "M-7 -23 L-7 23 M7 -23 L7 23 M-16 -9 L16 -9 M-16 9 L16 9",
    "M14 24 L-14 24 L-14 -24 L14 -24 L14 10 L0 10 L0 -10",
    "M-15 -22 C-15 0 15 0 15 -22 M-15 22 C-15 0 15 0 15 22",
)


def crop_mark(index: int) -> Drawing:
    """As narrow as an emblem. Neighbours differ in both frame and figure."""
    figure = _FIGURES[(index + index // len(_FIGURES)) % len(_FIGURES)]
    return blob(_FRAMES[index % len(_FRAMES)], _GROUND), stroke(figure, _WEIGHT)


def wild_mark() -> Drawing:
    star = "M0 -44 C3 -10 8 -4 28 0 C8 4 3 10 0 44 C-3 10 -8 4 -28 0 C-8 -4 -3 -10 0 -44 Z"
    return (blob(star, "#FFD92E"),)


def round_mark(index: int) -> Drawing:
    return ball(0, 0, 46, _GROUND), stroke(_FIGURES[index % len(_FIGURES)], _WEIGHT)
