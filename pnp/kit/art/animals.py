"""The faces of the livestock."""

from collections.abc import Callable

from pnp.kit.art.sketch import OUTLINE, around, ball, blob, dot, leaf, oval, pair, stroke
from pnp.kit.drawing import Drawing

_WHITE, _PINK, _HORN = "#FFFFFF", "#F8B9BC", "#F6E3B0"
_BEAK, _COMB, _CHESTNUT = "#F9A825", "#E8664F", "#B9793F"


def _eyes(apart: float, y: float) -> Drawing:
    return dot(-apart, y, 4), dot(apart, y, 4)


def _cow() -> Drawing:
    return (
        *pair(blob("M14 -33 C24 -34 29 -39 29 -48 C39 -38 35 -25 23 -22 Z", _HORN)),
        *pair(leaf(22, -18, 32, 18, 92, _WHITE)),
        blob("M0 -36 C34 -36 28 -6 26 22 L-26 22 C-28 -6 -34 -36 0 -36 Z", _WHITE),
        blob("M3 -36 C26 -35 29 -22 28 -5 C20 -22 2 -16 3 -36 Z", OUTLINE),
        oval(0, 27, 31, 20, _PINK),
        *_eyes(13, -6),
        *pair(oval(12, 24, 2.6, 4, OUTLINE, 15)),
        stroke("M-9 37 C-4 40 4 40 9 37"),
    )


def _pig() -> Drawing:
    return (
        *pair(blob("M10 -30 C20 -44 34 -47 44 -44 C48 -32 44 -18 34 -10 Z", "#F0969E")),
        oval(0, 6, 43, 39, _PINK),
        oval(0, 15, 19, 14, "#F0969E"),
        *pair(oval(7, 15, 2, 4, OUTLINE)),
        *_eyes(19, -7),
        stroke("M-8 35 C-3 38 3 38 8 35"),
    )


def _chicken() -> Drawing:
    return (
        *pair(oval(12, -31, 8, 13, _COMB, 32)),
        oval(0, -35, 8.5, 14, _COMB),
        blob(
            "M0 -27 C30 -27 31 8 38 38 L24 34 L17 47 L0 40 "
            "L-17 47 L-24 34 L-38 38 C-31 8 -30 -27 0 -27 Z",
            _WHITE,
        ),
        *pair(oval(5, 23, 5.5, 10, _COMB, -10)),
        blob("M0 -2 L13 7 L0 20 L-13 7 Z", _BEAK),
        *_eyes(15, -5),
    )


def _sheep() -> Drawing:
    return (
        *(ball(x, y, 14, _WHITE) for x, y in around(0, 0, 33, 10)),
        *pair(leaf(16, -10, 34, 15, 108, "#CDB9A5")),
        oval(0, 6, 23, 31, "#E8D9C8"),
        *(ball(x, y, 10, _WHITE) for x, y in ((-13, -22), (13, -22), (0, -25))),
        *_eyes(10, 1),
        stroke("M-6 17 L0 22 L6 17 M0 22 L0 29"),
    )


def _horse() -> Drawing:
    return (
        *pair(leaf(14, -24, 27, 14, 22, _CHESTNUT)),
        blob("M0 -34 C34 -34 24 0 17 28 L-17 28 C-24 0 -34 -34 0 -34 Z", _CHESTNUT),
        leaf(0, 18, 40, 9, 0, _WHITE),
        leaf(2, -42, 28, 17, 195, OUTLINE),
        oval(0, 32, 21, 16, _HORN),
        *_eyes(14, -8),
        dot(-9, 31, 2.8),
        dot(9, 31, 2.8),
    )


def _duck() -> Drawing:
    return (
        leaf(0, -28, 21, 9, -20, "#FFE066"),
        leaf(0, -28, 20, 9, 30, "#FFE066"),
        oval(0, 7, 38, 39, "#FFE066"),
        blob("M0 6 C12 6 12 14 25 18 C30 36 -30 36 -25 18 C-12 14 -12 6 0 6 Z", _BEAK),
        stroke("M-22 22 C-10 27 10 27 22 22", 1.6),
        *_eyes(16, -4),
    )


def _paw() -> Drawing:
    return (
        blob(
            "M0 0 C16 0 34 26 26 38 C20 46 10 39 0 39 C-10 39 -20 46 -26 38 C-34 26 -16 0 0 0 Z",
            _CHESTNUT,
        ),
        *pair(oval(13, -25, 10, 15, _CHESTNUT, 10)),
        *pair(oval(34, -3, 9, 13, _CHESTNUT, 28)),
    )


FACES: dict[str, Callable[[], Drawing]] = {
    "cow": _cow,
    "pig": _pig,
    "chicken": _chicken,
    "sheep": _sheep,
    "horse": _horse,
    "duck": _duck,
    "paw": _paw,
}
