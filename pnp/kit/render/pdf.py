"""Pages as a PDF, through reportlab."""

import io
import math
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from pnp.kit.colors import channels
from pnp.kit.drawing import (
    Circle,
    Drawing,
    Group,
    Image,
    Paint,
    Path,
    Shape,
    Text,
    Typeface,
    ellipse,
    number,
    rounded,
)
from pnp.kit.fonts.default import default_face
from pnp.kit.sheets.pieces import Page
from pnp.model import Backs

POINTS_PER_MM = 72 / 25.4
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_DUPLEX = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}
_IMAGE = "\0"  # on both sides of an image's number. reportlab escapes it in text
_REPORTLAB = threading.Lock()  # its settings and its fonts belong to the whole process


@contextmanager
def _own_settings() -> Iterator[None]:
    """reportlab's ASCII85 wrapping is slow, and only makes the file larger."""
    with _REPORTLAB:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before


@_own_settings()
def write_pdf(
    pages: Sequence[Page], title: str, backs: Backs, subject: str = "", author: str = ""
) -> bytes:
    fonts = _register_fonts(pages)
    stream = io.BytesIO()
    # Without an initial font of ours, reportlab lists a Helvetica that it does not embed.
    canvas = Canvas(
        stream,
        invariant=True,
        pageCompression=1,
        pdfVersion=(1, 7),  # the first with the Duplex preference
        initialFontName=fonts[default_face(False)],  # type: ignore[arg-type]  # the stub is wrong
    )
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setSubject(subject)
    canvas.setCreator("heartland-pnp")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX.get(backs, "Simplex"))
    translator = _Translator(canvas, fonts)
    for page in pages:
        height = page.height * POINTS_PER_MM
        canvas.setPageSize((page.width * POINTS_PER_MM, height))
        to_mm = f"{POINTS_PER_MM:.7f} 0 0 {-POINTS_PER_MM:.7f} 0 {number(height)} cm"
        translator.add(f"q {to_mm} 1 J 1 j\n{translator.drawing(page.drawing)}\nQ")
        canvas.showPage()
    canvas.save()
    return stream.getvalue()


def _register_fonts(pages: Sequence[Page]) -> dict[Typeface, str]:
    used: defaultdict[Typeface, set[str]] = defaultdict(set, {default_face(False): set()})
    seen = set()
    waiting = [page.drawing for page in pages]
    while waiting:
        for shape in waiting.pop():
            if isinstance(shape, Text):
                for run in shape.runs:
                    used[run.face].update(run.text)
            elif isinstance(shape, Group) and id(shape.shapes) not in seen:
                seen.add(id(shape.shapes))
                waiting.append(shape.shapes)
    fonts = {face: face.for_pdf(characters) for face, characters in used.items()}
    for font in fonts.values():
        pdfmetrics.registerFont(font)
    return {face: font.fontName for face, font in fonts.items()}


class _Translator:
    """Writes page operators itself: a drawing that recurs then costs one look-up.

    Nothing goes into form objects, so that any PDF reader finds letters and discs on the page.
    """

    def __init__(self, canvas: Canvas, fonts: dict[Typeface, str]) -> None:
        self._canvas = canvas
        self._fonts = fonts
        self._done: dict[int, str] = {}
        self._readers: dict[int, ImageReader] = {}

    def add(self, operators: str) -> None:
        """reportlab must draw the images itself, to store each once and list it for the page."""
        for index, part in enumerate(operators.split(_IMAGE)):
            if index % 2:
                self._canvas.drawImage(self._readers[int(part)], 0, 0, 1, 1, mask="auto")
            else:
                self._canvas.addLiteral(part)

    def drawing(self, shapes: Drawing) -> str:
        if id(shapes) not in self._done:
            self._done[id(shapes)] = "\n".join(map(self._shape, shapes))
        return self._done[id(shapes)]

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape, Group):
            angle = math.radians(shape.turn)
            cos, sin = shape.scale * math.cos(angle), shape.scale * math.sin(angle)
            matrix = " ".join(map(number, (cos, sin, -sin, cos, shape.x, shape.y)))
            return f"q {matrix} cm\n{self.drawing(shape.shapes)}\nQ"
        if isinstance(shape, Text):
            return self._text(shape)
        if isinstance(shape, Image):
            return self._image(shape)
        if isinstance(shape, Circle):
            return _path(ellipse(shape.x, shape.y, shape.radius, shape.radius, shape.paint))
        return _path(shape)

    def _image(self, image: Image) -> str:
        if (key := id(image.pixels)) not in self._readers:
            self._readers[key] = ImageReader(io.BytesIO(image.pixels.stored()))
        box, window = image.box, image.window
        clip = f"{_steps(rounded(window, image.corner, Paint()))} W n " if window else ""
        matrix = " ".join(map(number, (box.width, 0, 0, -box.height, box.x, box.bottom)))
        return f"q {clip}{matrix} cm{_IMAGE}{key}{_IMAGE}Q"

    def _text(self, text: Text) -> str:
        parts = []
        x = text.x
        for run in text.runs:
            writer = self._canvas.beginText()
            writer.setFont(self._fonts[run.face], text.size)
            writer.setTextTransform(text.stretch, 0, 0, -1, x, text.y)
            writer.textOut(run.text)
            stroke = f"{_rgb(text.color)} RG {number(run.thicken * text.size)} w 2 Tr "
            parts.append(
                f"q {_rgb(text.color)} rg {stroke * bool(run.thicken)}{writer.getCode()} Q"
            )
            x += text.stretch * text.size * sum(map(run.face.advance, run.text))
        return "\n".join(parts)


def _path(shape: Path) -> str:
    if not shape.steps or not (shape.paint.fill or shape.paint.stroke):
        return ""
    before, after = _paint(shape.paint)
    return f"{before}{_steps(shape)} {after}"


def _steps(shape: Path) -> str:
    return " ".join(" ".join([*map(number, at), _OPERATORS[step]]) for step, at in shape.steps)


@cache
def _paint(paint: Paint) -> tuple[str, str]:
    """The operators before a path, and those after it."""
    before = f"{_rgb(paint.fill)} rg " if paint.fill else ""
    if not paint.stroke:
        return before, "f"
    before += f"{_rgb(paint.stroke)} RG {number(paint.width)} w "
    after = "B" if paint.fill else "S"
    if paint.dash:
        return f"{before}[{' '.join(map(number, paint.dash))}] 0 d ", f"{after} [] 0 d"
    return before, after


@cache
def _rgb(color: str) -> str:
    return " ".join(number(channel / 255) for channel in channels(color))
