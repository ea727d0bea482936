"""The layers of a cutting machine's file. Its program tells them apart by their colours."""

from typing import NamedTuple

from pnp.kit.drawing import Box, Paint, Path, lines, polygon, rectangle
from pnp.kit.sheets.pieces import Page


class Layer(NamedTuple):
    name: str
    color: str
    dxf_color: int  # the nearest of AutoCAD's
    paths: tuple[Path, ...] = ()


CUT, FOLD = Layer("cut", "#FF0000", 1), Layer("fold", "#0000FF", 5)
# The colours of LightBurn's two tool layers, which it never cuts.
MARKS, FRAME = Layer("marks", "#F36926", 30), Layer("frame", "#0C96D9", 150)


def frame_of(page: Page) -> Layer:
    """It keeps the page's position and scale through an import, which centres what it finds."""
    return FRAME._replace(paths=(rectangle(Box(0, 0, page.width, page.height), Paint()),))


def outline_layers(page: Page) -> list[Layer]:
    layers = (
        frame_of(page),
        MARKS._replace(paths=page.marks),
        FOLD._replace(paths=tuple(lines([it], Paint()) for it in page.folds)),
        CUT._replace(paths=tuple(polygon(it.outline, Paint()) for it in page.cut_out)),
    )
    return [it for it in layers if it.paths]
