"""Makes kit.png, the README's picture, from a real build of the classic set.

uv run python docs/images/kit_picture.py
"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

from pnp import build
from pnp.config import read_set

TABLE, SHADOW = "#DDD3C0", "#9C917C"
DPI, GAP = 54, 18
OVERSAMPLING = 4  # drawn directly at this size, hairlines would come out a whole pixel thick


def pages() -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        build(read_set("classic").tile_set, folder, formats=["pdf"])
        document = pypdfium2.PdfDocument(Path(folder, "kit.pdf").read_bytes())
    scale = OVERSAMPLING * DPI / 72
    return [page.render(scale=scale).to_pil().reduce(OVERSAMPLING) for page in document]


def main() -> None:
    first, _, *rest = pages()  # the second sheet is more of the same tiles
    sheets = [first, *rest[:3]]
    width, height = first.size
    places = [(GAP + index * (width + GAP), GAP) for index in range(len(sheets))]
    picture = Image.new("RGB", (GAP + len(sheets) * (width + GAP), height + 2 * GAP), TABLE)
    for x, y in places:
        picture.paste(SHADOW, (x + 2, y + 3, x + width + 2, y + height + 3))
    picture = picture.filter(ImageFilter.GaussianBlur(4))
    for sheet, place in zip(sheets, places, strict=True):
        picture.paste(sheet, place)
    small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=8, dither=Image.Dither.NONE)
    small.save(Path(__file__).with_name("kit.png"), optimize=True)


if __name__ == "__main__":
    main()
