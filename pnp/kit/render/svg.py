"""Pages, cut lines and sprites as SVG. This is the only file that knows svgwrite."""

import io
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import svgwrite

from pnp.kit.colors import WHITE
from pnp.kit.drawing import (
    Box,
    Circle,
    Drawing,
    Group,
    Image,
    Paint,
    Pixels,
    Shape,
    Step,
    Text,
    Typeface,
    number,
    rounded,
)
from pnp.kit.fonts.browser import BROWSER_FACE
from pnp.kit.render.cutting import CUT, FOLD, MARKS, Layer, frame_of, outline_layers
from pnp.kit.sheets.marks import cut_lines
from pnp.kit.sheets.pieces import Page

_GLYPH_UNITS = 1000  # some viewers draw very small paths coarsely
_IMAGE_UNITS = 1000  # and very small images
_HAIRLINE = 0.025  # mm; some lasers engrave a thicker line instead of cutting it
_SMALL_PRINT = 2.8  # mm


def write_svg(page: Page) -> bytes:
    document = _document(page)
    document.add(document.rect(size=(number(page.width), number(page.height)), fill=WHITE))
    art = document.add(document.g(stroke_linecap="round", stroke_linejoin="round"))
    art.elements.extend(map(_Translator(document).element, page.drawing))
    return _bytes(document)


def write_cuts(page: Page) -> bytes:
    document = _document(page)
    for layer, segments in (
        (CUT, cut_lines(it.outline for it in page.cut_out)),
        (FOLD, page.folds),
    ):
        if segments:
            group = _add_layer(document, layer)
            for x1, y1, x2, y2 in segments:
                group.add(document.line((number(x1), number(y1)), (number(x2), number(y2))))
    if page.marks:
        _add_layer(document, MARKS._replace(paths=page.marks))
    _add_layer(document, frame_of(page))
    return _bytes(document)


def write_outlines(page: Page) -> bytes:
    document = _document(page)
    for layer in outline_layers(page):
        _add_layer(document, layer)
    return _bytes(document)


def _add_layer(document: Any, layer: Layer) -> Any:
    group = document.g(id=layer.name, stroke=layer.color, stroke_width=_HAIRLINE, fill="none")
    group.elements.extend(document.path(_outline(it.steps)) for it in layer.paths)
    return document.add(group)


def write_sprites(drawings: Mapping[str, Drawing]) -> str:
    """A `defs` element for an HTML page, with a group for each drawing by its name."""
    document = svgwrite.Drawing(debug=False)
    translator = _SpriteTranslator(document)
    for name, drawing in drawings.items():
        elements = list(map(translator.element, drawing))
        document.defs.add(document.g(id=name)).elements.extend(elements)
    return str(document.defs.tostring())


def _document(page: Page) -> Any:
    width, height = number(page.width), number(page.height)
    return svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )


def _bytes(document: Any) -> bytes:
    stream = io.StringIO()
    document.write(stream)
    return stream.getvalue().encode()


class _Translator:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._glyphs: dict[tuple[Typeface, str], str] = {}
        self._done: dict[int, list[Any]] = {}
        self._images: dict[Pixels, str] = {}
        self._windows: dict[tuple[Box, float], str] = {}

    def element(self, shape: Shape) -> Any:
        document = self._document
        if isinstance(shape, Group):
            if id(shape.shapes) not in self._done:
                self._done[id(shape.shapes)] = self._contents(shape.shapes)
            group = document.g(**_transform(shape.x, shape.y, shape.scale, shape.turn))
            group.elements.extend(self._done[id(shape.shapes)])
            return group
        if isinstance(shape, Text):
            return self._text(shape)
        if isinstance(shape, Image):
            return self._image(shape)
        if isinstance(shape, Circle):
            centre = number(shape.x), number(shape.y)
            return document.circle(centre, number(shape.radius), **_paint(shape.paint))
        return document.path(_outline(shape.steps), **_paint(shape.paint))

    def _contents(self, shapes: Drawing) -> list[Any]:
        return [self.element(it) for it in shapes]

    def _image(self, image: Image) -> Any:
        document, (pixels, box, window, corner) = self._document, image
        if pixels not in self._images:
            name = self._images[pixels] = f"picture-{len(self._images)}"
            kind, data = "jpeg" if pixels.is_opaque else "png", b64encode(pixels.stored()).decode()
            size = _IMAGE_UNITS, number(_IMAGE_UNITS / pixels.aspect)
            stored = document.image(f"data:image/{kind};base64,{data}", size=size, id=name)
            document.defs.add(stored).stretch()
        placed = _transform(box.x, box.y, box.width / _IMAGE_UNITS)
        use = document.use(f"#{self._images[pixels]}", **placed)
        if not window:
            return use
        if (window, corner) not in self._windows:
            name = self._windows[window, corner] = f"window-{len(self._windows)}"
            outline = _outline(rounded(window, corner, Paint()).steps)
            document.defs.add(document.clipPath(id=name)).add(document.path(outline))
        group = document.g(clip_path=f"url(#{self._windows[window, corner]})")
        group.add(use)
        return group

    def _text(self, text: Text) -> Any:
        """Outlines are what shows, with or without the font. Clear text on top can be searched."""
        group = self._outlines(text)
        group.add(
            self._document.text(
                "".join(run.text for run in text.runs),
                (number(text.x), number(text.y)),
                font_size=number(text.size),
                textLength=number(_width(text)),
                fill_opacity=0,
            )
        )
        return group

    def _outlines(self, text: Text) -> Any:
        document = self._document
        group = document.g(fill=text.color)
        placed = _transform(text.x, text.y, text.size / _GLYPH_UNITS, stretch=text.stretch)
        glyphs = group.add(document.g(**placed))
        ems = 0.0
        for face, characters, thicken in text.runs:
            stroke = {"stroke": text.color, "stroke_width": number(thicken * _GLYPH_UNITS)}
            for character in characters:
                if character != " ":
                    at = f"{ems * _GLYPH_UNITS:.0f}"
                    glyph = self._glyph(face, character)
                    glyphs.add(document.use(glyph, x=at, **(stroke if thicken else {})))
                ems += face.advance(character)
        return group

    def _glyph(self, face: Typeface, character: str) -> str:
        if (face, character) not in self._glyphs:
            name = self._glyphs[face, character] = f"glyph-{len(self._glyphs)}"
            steps = tuple(
                (step, tuple(round(it * _GLYPH_UNITS, 1) for it in at))
                for step, at in face.outline(character)
            )
            self._document.defs.add(self._document.path(_outline(steps), id=name))
        return f"#{self._glyphs[face, character]}"


class _SpriteTranslator(_Translator):
    """Writes what several sprites share only once."""

    def _contents(self, shapes: Drawing) -> list[Any]:
        elements, defs = super()._contents(shapes), self._document.defs
        name = f"part-{len(defs.elements)}"
        defs.add(self._document.g(id=name)).elements.extend(elements)
        return [self._document.use(f"#{name}")]

    def _text(self, text: Text) -> Any:
        if all(run.face is not BROWSER_FACE for run in text.runs):
            return self._outlines(text)
        return self._document.text(
            "".join(run.text for run in text.runs),
            **_transform(text.x + _width(text) / 2, text.y, stretch=text.stretch),
            font_size=number(text.size),
            font_weight="bold" if text.size > _SMALL_PRINT else "normal",
            text_anchor="middle",
            fill=text.color,
        )


def _width(text: Text) -> float:
    return (
        text.stretch * text.size * sum(run.face.advance(it) for run in text.runs for it in run.text)
    )


def _transform(
    x: float, y: float, scale: float = 1, turn: float = 0, stretch: float = 1
) -> dict[str, str]:
    steps = [
        f"translate({number(x)} {number(y)})" if x or y else "",
        f"rotate({number(turn)})" if turn else "",
        f"scale({scale:.6g})" if scale != 1 else "",
        f"scale({number(stretch)} 1)" if stretch != 1 else "",
    ]
    return {"transform": " ".join(filter(None, steps))} if any(steps) else {}


@lru_cache(maxsize=1024)  # letters and pictures recur on every page
def _outline(steps: tuple[Step, ...]) -> str:
    return "".join(step + " ".join(map(number, at)) for step, at in steps)


def _paint(paint: Paint) -> dict[str, str]:
    attributes = {"fill": paint.fill or "none"}
    if paint.stroke:
        attributes |= {"stroke": paint.stroke, "stroke_width": number(paint.width)}
    if paint.dash:
        attributes["stroke_dasharray"] = " ".join(map(number, paint.dash))
    return attributes
