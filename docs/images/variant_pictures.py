"""Makes the pictures of variants.md, each from a real build of the set that stands below it.

uv run python docs/images/variant_pictures.py
"""

import csv
import re
import tempfile
from pathlib import Path

import pypdfium2
from kit_picture import laid_out
from PIL import Image

from pnp import build

HERE = Path(__file__).parent
DPI, BLEED = 300, 1
MM = DPI / 25.4
# For each picture: its height in pixels, and the kinds and faces of its pieces.
PIECES = {
    "crop": (110, "large .*G.*|small G0"),
    "animals": (110, "livestock (cow 1[45]|fox -[135])"),
    "landscape": (260, "field .*"),
    "wilds": (110, "large [A-D].*J.*"),
    "goals": (260, "goal .*"),
    "teams": (110, "player .*"),
    "extras": (260, "extra .*"),
}


def pieces(kit: Path, height: int, wanted: str) -> list[Image.Image]:
    with (kit / "pieces/list.csv").open(encoding="utf-8-sig") as table:
        rows = [
            it for it in csv.DictReader(table) if re.fullmatch(wanted, f"{it['kind']} {it['face']}")
        ]
    whole = [Image.open(kit / "pieces" / it["file"]).convert("RGB") for it in rows]
    edge = round(BLEED * MM)
    cut = [it.crop((edge, edge, it.width - edge, it.height - edge)) for it in whole]
    scale = height / max(it.height for it in cut)
    return [
        it.resize((round(it.width * scale), round(it.height * scale)), Image.Resampling.LANCZOS)
        for it in cut
    ]


def ladder(kit: Path) -> list[Image.Image]:
    """The part of the rules sheet around the ladder's names."""
    for page in pypdfium2.PdfDocument((kit / "kit.pdf").read_bytes()):
        text = page.get_textpage()
        if found := text.search("Fair try").get_next():
            (left, bottom, _, _), (width, height) = text.get_charbox(found[0]), page.get_size()
            crop = left - 58, bottom - 38, width - left - 210, height - bottom - 46
            return [page.render(scale=2.4, crop=crop).to_pil()]
    raise LookupError("the rules have no ladder")


if __name__ == "__main__":
    manual = (HERE.parent / "variants.md").read_text(encoding="utf-8")
    for name, example in re.findall(
        r"variant-(\w+)\.png\)\n\n```yaml\n(.*?)```", manual, re.DOTALL
    ):
        with tempfile.TemporaryDirectory() as folder:
            source, kit = Path(folder, "mine.yaml"), Path(folder, "kit")
            source.write_text(example, encoding="utf-8")
            build(source, kit, formats=["pdf", "pieces"], bleed=BLEED, dpi=DPI)
            shown = pieces(kit, *PIECES[name]) if name in PIECES else ladder(kit)
        laid_out(shown).save(HERE / f"variant-{name}.png", optimize=True)
