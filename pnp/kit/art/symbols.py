"""Signs that recur: the players' shapes, a house, a tree, a sprout, a sunset, a scarecrow."""

from collections.abc import Callable

from pnp.kit.art.sketch import around, ball, blob, dot, leaf, outlined, pair, stem, stroke
from pnp.kit.drawing import Circle, Drawing, Paint, Shape, path, polygon

_HEART = "M0 46 C-70 0 -44 -66 0 -26 C44 -66 70 0 0 46 Z"
_CROSS = (
    "M-16 -46 L16 -46 L16 -16 L46 -16 L46 16 L16 16 L16 46 "
    "L-16 46 L-16 16 L-46 16 L-46 -16 L-16 -16 Z"
)
_MOON = "M22 -44 C-62 -60 -62 60 22 44 L36 34 C-18 36 -18 -36 36 -34 Z"
_HOUSE = "M0 -48 L50 -6 L39 -6 L39 46 L-39 46 L-39 -6 L-50 -6 Z"


def player_shape(player: int, paint: Paint) -> Shape:
    """One for each seat, about 100 across."""
    tips, notches = around(0, 4, 54, 10)[::2], around(0, 4, 23, 10)[1::2]
    return (
        Circle(0, 0, 43, paint),
        polygon([(0, -46), (50, 40), (-50, 40)], paint),
        polygon([(-38, -38), (38, -38), (38, 38), (-38, 38)], paint),
        polygon([point for both in zip(tips, notches, strict=True) for point in both], paint),
        path(_CROSS, paint),
        path(_HEART, paint),
        polygon([(0, -52), (34, 0), (0, 52), (-34, 0)], paint),
        path(_MOON, paint),
    )[player]


def house(paint: Paint) -> Shape:
    return path(_HOUSE, paint)


def plot(paint: Paint) -> Shape:
    """Stands for a farm that is no house. No player has this shape."""
    return polygon(around(0, 0, 51, 6), paint)


def _cottage() -> Drawing:
    return blob(_HOUSE, "#FFF0C2"), blob("M-11 46 L-11 10 L11 10 L11 46 Z", "#B9793F")


def _flag() -> Drawing:
    cloth = "M-30 -42 C-6 -54 14 -28 40 -40 L40 2 C14 14 -6 -12 -30 0 Z"
    return blob(cloth, "#FFD92E"), *stem("M-31 -44 L-31 46", "#B9793F")


def tree() -> Drawing:
    crown = "M-20 22 C-46 22 -48 -10 -30 -15 C-36 -52 30 -58 29 -17 C50 -12 46 22 20 22 Z"
    return (
        blob("M-5 10 L5 10 L8 47 L-8 47 Z", "#B9793F"),
        blob(crown, "#8CC25A"),
        *(ball(x, y, 4.5, "#FFC46B") for x, y in ((-20, 4), (2, -24), (18, 3))),
    )


def sprout(color: str) -> Drawing:
    """The same either way up, so that the back of a tile tells nothing by its direction."""
    return (
        *(leaf(0, 0, 34, 15, turn, "#FFFFFF") for turn in (45, 135, 225, 315)),
        *(leaf(0, 0, 50, 22, turn, color) for turn in (0, 90, 180, 270)),
        Circle(0, 0, 8, outlined("#FFD92E")),
    )


def sunset() -> Drawing:
    return (
        *stem(
            "M0 -46 L0 -32 M-30 -36 L-22 -24 M30 -36 L22 -24 M-48 -12 L-36 -6 M48 -12 L36 -6",
            "#FFD92E",
        ),
        ball(0, 8, 29, "#FFD92E"),
        blob("M-50 44 L-50 24 C-24 6 20 22 50 14 L50 44 Z", "#8CC25A"),
        stroke("M-38 33 C-18 24 14 34 38 28", 1.6),
    )


def _scarecrow() -> Drawing:
    straw = "#FFD92E"
    return (
        *stem("M0 20 L0 48", "#B9793F", 4),
        *(it for turn in (55, 90, 125) for it in pair(leaf(17, 3, 12, 6, turn, straw))),
        *(leaf(x, 24, 15, 7, 180 - 3 * x, straw) for x in (-8, 8, 0)),
        blob("M-20 -4 L20 -4 L20 9 L11 9 L14 29 L-14 29 L-11 9 L-20 9 Z", "#5C9BD6"),
        blob("M0 14 L8 14 L8 23 L0 23 Z", "#F59432"),
        ball(0, -17, 15, "#FFF0C2"),
        blob("M-24 -25 L-12 -31 L-8 -48 L9 -46 L12 -31 L24 -25 Z", "#B9793F"),
        *(dot(x, -18, 2.2) for x in (-5.5, 5.5)),
        stroke("M-6 -11 C-3 -7.5 3 -7.5 6 -11", 1.8),
    )


def pile() -> Drawing:
    layers = (
        blob(f"M-48 {y} L10 {y - 20} L48 {y - 4} L48 {y + 4} L-10 {y + 25} L-48 {y + 8} Z", fill)
        for y, fill in ((20, "#8CC25A"), (2, "#F0C060"), (-16, "#FFF0C2"))
    )
    return (*layers, stroke("M-48 -16 L-10 1 L48 -20 M-10 1 L-10 9", 1.6))


def bag() -> Drawing:
    return (
        blob("M-13 -26 L-25 -46 C-8 -40 8 -52 25 -46 L13 -26 Z", "#E9D7AE"),
        blob("M-13 -26 C-48 -4 -58 46 -24 47 L24 47 C58 46 48 -4 13 -26 Z", "#E9D7AE"),
        *stem("M-15 -26 L15 -26 M8 -26 C20 -20 20 -12 17 -4", "#B9793F"),
    )


PICTURES: dict[str, Callable[[], Drawing]] = {
    "house": _cottage,
    "tree": tree,
    "sprout": lambda: sprout("#8CC25A"),
    "sunset": sunset,
    "flag": _flag,
    "scarecrow": _scarecrow,
}
