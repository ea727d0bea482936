"""Makes kit.png and reef.png from real builds of the classic set and of the example.

uv run python docs/images/kit_picture.py
"""

import tempfile
from itertools import accumulate
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

from pnp import build

TABLE, SHADOW = "#DDD3C0", "#9C917C"
DPI, GAP = 54, 18
OVERSAMPLING = 4  # drawn directly at this size, hairlines would come out a whole pixel thick


def pages(source: str | Path) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        build(source, folder, formats=["pdf"])
        document = pypdfium2.PdfDocument(Path(folder, "kit.pdf").read_bytes())
    scale = OVERSAMPLING * DPI / 72
    return [page.render(scale=scale).to_pil().reduce(OVERSAMPLING) for page in document]


def laid_out(sheets: list[Image.Image]) -> Image.Image:
    """Side by side on a table."""
    lefts = list(accumulate((it.width + GAP for it in sheets), initial=GAP))
    picture = Image.new("RGB", (lefts.pop(), max(it.height for it in sheets) + 2 * GAP), TABLE)
    for sheet, x in zip(sheets, lefts, strict=True):
        picture.paste(SHADOW, (x + 2, GAP + 3, x + sheet.width + 2, GAP + sheet.height + 3))
    picture = picture.filter(ImageFilter.GaussianBlur(4))
    for sheet, x in zip(sheets, lefts, strict=True):
        picture.paste(sheet, (x, GAP))
    return picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=8, dither=Image.Dither.NONE)


def draw(name: str, source: str | Path, numbers: tuple[int, ...]) -> None:
    every = pages(source)
    laid_out([every[it - 1] for it in numbers]).save(Path(__file__).with_name(name), optimize=True)


if __name__ == "__main__":
    draw("kit.png", "classic", (1, 3, 4, 6))
    draw("reef.png", Path(__file__).parents[2] / "examples/reef/reef.yaml", (3, 6, 7, 8))
