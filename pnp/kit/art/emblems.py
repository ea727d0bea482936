"""The plants that we have drawings of. They are about half as wide as they are high."""

from collections.abc import Callable
from functools import partial

from pnp.kit.art.sketch import around, ball, blob, dot, leaf, oval, pair, stem, stroke
from pnp.kit.drawing import Drawing

_GREEN, _PALE_GREEN = "#6FA844", "#B5DB7A"
_YELLOW, _STRAW, _ORANGE = "#FFD92E", "#FFF0C2", "#F59432"


def _wheat() -> Drawing:
    grains = (it for y in (-14, -1, 12, 25) for it in pair(leaf(0, y, 25, 11, 42, _STRAW)))
    return (
        *stem("M0 48 L0 -10", _STRAW, 2),
        *pair(stroke("M15 -31 L20 -46", 1.6)),
        leaf(0, -17, 29, 12, 0, _STRAW),
        *grains,
        leaf(0, 46, 27, 7, 52, _STRAW),
    )


def _beet() -> Drawing:
    return (
        *pair(leaf(1, -4, 43, 16, 29, _GREEN)),
        leaf(0, -4, 45, 18, 0, _PALE_GREEN),
        blob(
            "M0 -8 C27 -8 29 22 10 31 C4 34 3 42 -3 49 C-2 40 -4 34 -10 31 C-29 22 -27 -8 0 -8 Z",
            "#F2C4DC",
        ),
        stroke("M-16 9 L-7 10 M7 18 L15 16 M-9 22 L-3 23", 1.6),
    )


def _rapeseed() -> Drawing:
    def blossom(x: float, y: float) -> Drawing:
        petals = (ball(x + dx, y + dy, 6.2, _YELLOW) for dx in (-5, 5) for dy in (-5, 5))
        return (*petals, ball(x, y, 3, _GREEN))

    return (
        *stem("M0 48 L0 -30 M0 20 C-4 12 -12 8 -13 -4 M0 12 C5 6 12 2 13 -10", _GREEN, 2),
        leaf(0, 44, 30, 11, 48, _GREEN),
        leaf(0, 40, 26, 10, -52, _GREEN),
        *blossom(-13, -6),
        *blossom(13, -14),
        *blossom(-3, -36),
    )


def _corn() -> Drawing:
    rows = " ".join(
        f"M{-x} {y} L{x} {y}"
        for x, y in ((9, -36), (12, -26), (13, -16), (13, -6), (13, 4), (12, 14))
    )
    return (
        *stem("M0 48 L0 36", _GREEN, 4),
        blob("M0 -48 C17 -46 17 10 8 34 L-8 34 C-17 10 -17 -46 0 -48 Z", _YELLOW),
        stroke(f"{rows} M-3 -46 C-6 -20 -5 10 -3 30 M3 -46 C6 -20 5 10 3 30", 1.3),
        *pair(blob("M-2 40 C-3 18 8 0 25 -10 C18 8 26 34 -2 40 Z", _PALE_GREEN)),
    )


def _potato() -> Drawing:
    return (
        *stem("M-2 -8 L-2 -26", _GREEN, 2),
        leaf(-2, -24, 26, 14, 48, _PALE_GREEN),
        leaf(-2, -22, 23, 13, -55, _PALE_GREEN),
        leaf(-2, -26, 23, 12, -6, _GREEN),
        oval(-2, 3, 22, 15, "#EFD29A", -24),
        oval(3, 31, 22, 15.5, "#F7E2B5", 14),
        *(dot(x, y, 1.5) for x, y in ((-12, 6), (-1, -3), (9, 0), (-8, 28), (5, 37), (13, 29))),
    )


def _carrot() -> Drawing:
    return (
        *pair(leaf(0, -14, 36, 11, 33, _GREEN)),
        leaf(0, -14, 35, 12, 0, _PALE_GREEN),
        blob("M0 -18 C24 -18 14 14 2 48 L-2 48 C-14 14 -24 -18 0 -18 Z", _ORANGE),
        stroke("M-14 -3 L-4 -3 M4 9 L12 9 M-8 22 L-1 22", 1.6),
    )


def _peas() -> Drawing:
    return (
        *stem("M0 -34 C0 -42 4 -46 10 -47", _GREEN, 2),
        leaf(0, -36, 24, 12, -70, _GREEN),
        leaf(0, 48, 86, 34, 0, _GREEN),
        *(ball(0, y, 8, _PALE_GREEN) for y in (-17, -1, 15, 29)),
    )


def _pumpkin() -> Drawing:
    return (
        *stem("M0 0 C0 -14 2 -20 8 -26", _GREEN, 4),
        leaf(2, -14, 32, 18, -42, _GREEN),
        *pair(oval(11, 19, 14, 24, _ORANGE)),
        oval(0, 20, 11, 26, "#FBB45E"),
    )


def _grapes() -> Drawing:
    berries = ((0, 38), (-8, 24), (8, 24), (-15, 9), (15, 9), (0, 10), (-9, -6), (9, -6))
    return (
        *stem("M0 -8 C0 -24 -2 -34 -9 -44", _GREEN, 2),
        leaf(0, -22, 32, 19, 44, _GREEN),
        *(ball(x, y, 9, "#C3A2E8") for x, y in berries),
    )


def _flower(petals: int, color: str, heart: str = _YELLOW, size: float = 6) -> Drawing:
    return (
        *stem("M0 48 L0 -20", _GREEN, 2),
        *pair(leaf(0, 38, 29, 12, 48, _GREEN)),
        *(leaf(0, -22, 26, min(17, 95 / petals), 360 * it / petals, color) for it in range(petals)),
        ball(0, -22, size, heart),
        *(dot(x, y, 1.2) for x, y in around(0, -22, size / 2, 5) if size > 8),
    )


EMBLEMS: dict[str, Callable[[], Drawing]] = {
    "wheat": _wheat,
    "beet": _beet,
    "rapeseed": _rapeseed,
    "corn": _corn,
    "potato": _potato,
    "carrot": _carrot,
    "pea": _peas,
    "pumpkin": _pumpkin,
    "grape": _grapes,
    "sunflower": partial(_flower, 12, _YELLOW, "#C98F52", 11),
    "flower": partial(_flower, 5, "#F7B6D2"),
}
