"""The format `pieces`, read back from its list and its pictures."""

from collections import Counter

import pytest
from PIL import Image

from pnp.base.errors import PnpError
from tests.kit.reading import difference, listed, main_color, read_tile_picture, rgb

DPI, PER_MM = 127, 5


@pytest.fixture(scope="module")
def shop(kit):
    return kit("market", "pdf,pieces", players=3, dpi=DPI)


def picture(built, name, trim=0):
    with Image.open(built.folder / "pieces" / name) as it:
        return it.crop((trim, trim, it.width - trim, it.height - trim))


def test_the_list_counts_what_the_printed_kit_holds(shop):
    rows = listed(shop)
    assert ",".join(rows[0]) == "file,back,kind,face,count,width_mm,height_mm"
    assert len({it["file"] for it in rows}) == len(rows)
    counts = {(it["kind"], it["face"]): int(it["count"]) for it in rows}
    assert counts == Counter((it["kind"], it["face"]) for it in shop.pieces())
    sizes = {
        (it["kind"], it["face"]): sorted(it[key] for key in ("width", "height"))
        for it in shop.pieces()
    }
    for row in (it for it in rows if it["kind"] != "rules"):
        assert (
            sorted(map(float, (row["width_mm"], row["height_mm"])))
            == sizes[row["kind"], row["face"]]
        )
    named = {name for it in rows for name in (it["file"], it["back"]) if name}
    assert {it.name for it in (shop.folder / "pieces").iterdir()} == {*named, "list.csv"}


def test_each_picture_has_its_size_with_bleed_and_its_resolution(shop):
    for row in listed(shop):
        size = [(float(row[key]) + 6) * PER_MM for key in ("width_mm", "height_mm")]
        for name in filter(None, (row["file"], row["back"])):
            with Image.open(shop.folder / "pieces" / name) as it:
                assert it.size == pytest.approx(size, abs=0.51)
                assert it.info["dpi"] == pytest.approx((DPI, DPI), abs=0.1)
                is_white = it.getpixel((0, 0)) == (255, 255, 255)
            assert is_white == (row["kind"] in ("rules", "marker")), name


def test_each_tile_shows_its_face_and_runs_its_colours_out(shop):
    colors = {crop.letter: rgb(crop.color) for crop in shop.set.crops}
    for row in (it for it in listed(shop) if it["kind"] in ("large", "small")):
        assert (
            read_tile_picture(picture(shop, row["file"], 3 * PER_MM), shop.set.crops) == row["face"]
        )
        whole = picture(shop, row["file"])
        corners = whole.getpixel((0, 0)), whole.getpixel((whole.width - 1, whole.height - 1))
        assert corners == (colors[row["face"][0]], colors[row["face"][-2]])


def test_backs_tell_the_kind_and_nothing_more(shop):
    backs = {}
    for row in listed(shop):
        secret = {"end": "large", "livestock": row["face"].split()[0]}.get(row["kind"], row["kind"])
        backs.setdefault(secret, set()).add(row["back"])
    secrets = [backs[it] for it in ("large", "small", "cow", "pig", "chicken")]
    assert [len(it - {""}) for it in secrets] == [1] * 5 and len(set.union(*secrets)) == 5
    cow, pig = (picture(shop, *backs[it]) for it in ("cow", "pig"))
    assert difference(cow, pig) > 5
    assert backs["cube"] == backs["field"] == {""}


def test_the_pictures_follow_the_bleed_the_order_and_the_sets_own_art(kit, tmp_path):
    for name in ("red", "blue"):
        Image.new("RGB", (300, 300), name).save(tmp_path / f"{name}.png")
    pictures = {"A": str(tmp_path / "red.png"), "back": str(tmp_path / "blue.png")}
    built = kit(
        {"extends": "duel", "pictures": pictures}, "pieces", "small", bleed="1/8in", tile_size=25
    )
    first, *_ = rows = listed(built)
    assert {it["kind"] for it in rows} == {"small"}
    assert picture(built, first["file"]).size == (370, 370)
    assert main_color(picture(built, first["file"], 90)) == pytest.approx((255, 0, 0), abs=3)
    assert main_color(picture(built, first["back"], 90)) == pytest.approx((0, 0, 255), abs=3)
    assert built.kit.warnings == ()


def test_a_name_stays_text_and_never_becomes_a_path(kit):
    source = {"extends": "classic", "livestock": {"=1+1,../ö": [1, 2, 3, 4, 5]}}
    built = kit(source, "pieces", "livestock", dpi=20)
    assert (built.folder / "pieces/list.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert [listed(built)[0][it] for it in ("file", "face")] == ["livestock-01.png", "'=1+1,../ö 1"]


def test_a_board_with_too_many_pixels_names_a_resolution_that_does(kit):
    with pytest.raises(PnpError, match="cannot be drawn at 600 dpi") as failure:
        kit("vast", "pieces", "field", dpi=600)
    assert "from 10 to 393" in failure.value.problems[0].fix


def test_bleed_can_be_switched_off(pnp, tmp_path):
    ran = pnp("build", "--force", "--only", "end", "--format", "pieces", "--bleed", 0, "--dpi", DPI)
    with Image.open(tmp_path / "output/classic/pieces/end-01.png") as tile:
        assert (tile.size, "0 mm of bleed" in ran.out) == ((250, 125), True)
