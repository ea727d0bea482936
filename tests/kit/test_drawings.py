"""The art, against stored pictures. With PNP_RENEW_DRAWINGS=1 they are written anew."""

import os
from collections import Counter

import pytest
from PIL import Image, ImageChops, ImageFilter

from pnp import load_set
from pnp.kit.components import ADDED_KINDS, KINDS, Order, components

ANIMALS = ("cow", "pig", "chicken", "sheep", "horse", "duck", "yak")
CROPS = "wheat beet rapeseed corn potato carrot pea pumpkin grape sunflower other another"
SMALL = {
    "name": "Sample",
    "crops": {"A": "Wheat", "B": "Beets"},
    "large_tiles": ["A2-B1", "A0-A3", "B4-B1"],
    "field": ["A B .", "B A B"],
    "livestock": {kind: [rank, 10 + rank] for rank, kind in enumerate(ANIMALS)},
    "players": {
        "2": {"farm_rows": [1], "livestock_row": 2},
        "8": {"farm_rows": [1], "livestock_row": 2},
    },
    "rules": {"market": 2},
}
MANY_CROPS = {
    "name": "Sample",
    "crops": dict(zip("ABCDEFGHIJKL", CROPS.split(), strict=True)),
    "large_tiles": ["A1-B1"],
    "players": {"2": {"farm_rows": [1], "livestock_row": 1}},
}
SHAPED = {
    "extends": "classic",
    "name": "Sample",
    "large_tiles": ["A1-B0/C2-.", "A1-A0-D2", "A1-B0/C0-D1", "A1-B0-B0/.-E1-.", ".-C1-B1/A1-E1-."],
}
VARIED = {"only": "large,hill,livestock,player,goal,extra,field"}
KITS = {
    "colour": (SMALL, {}),
    "low-ink": (SMALL, {"theme": "low-ink"}),
    "letters": (SMALL, {"theme": "letters"}),
    "emblems": (MANY_CROPS, {"only": "small,barn"}),
    "backs": (SMALL, {"only": "large,livestock,player", "backs": "fold", "bleed": 1}),
    "shapes": (SHAPED, {"only": "large", "paper": "A5"}),
    "shapes_bleed": (SHAPED, {"only": "large", "backs": "fold", "bleed": 2}),
    "variants_colour": ("variants", VARIED),
    "variants_low_ink": ("variants", VARIED | {"theme": "low-ink"}),
    "variants_letters": ("variants", VARIED | {"theme": "letters"}),
    "variants_rules": ("variants", {"only": "rules"}),
    "additions": (SMALL, {"only": "height,aid,title,box", "stock": "card", "players": [2]}),
}
PER_MM, BLUR, TOLERANCE = 3, 2, 32  # smoothing differs between versions of the renderer


@pytest.mark.parametrize("name", KITS)
def test_a_kit_looks_as_it_did(kit, data, name):
    source, options = KITS[name]
    built, folder = kit(source, **options), data / "drawings"
    files = {
        folder / f"{name}-{page}.png": built.picture(page, PER_MM).convert("RGB")
        for page in built.pages
    }
    if os.environ.get("PNP_RENEW_DRAWINGS"):
        for file in folder.glob(f"{name}-*.png"):
            file.unlink()
        for file, picture in files.items():
            picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(file, optimize=True)
    assert set(folder.glob(f"{name}-*.png")) == set(files)
    for file, picture in files.items():
        pair = (
            it.convert("RGB").filter(ImageFilter.BoxBlur(BLUR))
            for it in (picture, Image.open(file))
        )
        changed = ImageChops.difference(*pair).point(lambda level: level > TOLERANCE).getbbox()
        assert changed is None, f"{file.name} differs at {[edge // PER_MM for edge in changed]} mm"


def test_the_stored_kits_have_every_kind_of_component(kit):
    kits = kit(SMALL), kit("variants", **VARIED), kit(SMALL, **KITS["additions"][1])
    assert {piece["kind"] for it in kits for piece in it.pieces()} == {*KINDS, *ADDED_KINDS}


@pytest.mark.parametrize("paper", ["A3", "120x160mm"])
def test_any_paper_holds_the_components_that_were_listed_without_it(kit, paper):
    listed = Counter((it.kind, it.face) for it in components(load_set("duel"), Order()))
    pieces = [(it["kind"], it["face"]) for it in kit("duel", paper=paper).pieces()]
    whole = (
        (kind, kind if "/" in face else face)
        for kind, face in pieces
        if "/" not in face or " 1/" in face
    )
    assert Counter(whole) == listed
