"""New sets, fixes and comparisons with tiles of three and four squares."""

import re
from collections import Counter
from dataclasses import replace
from html import unescape
from pathlib import Path
from random import Random

import pytest

import pnp as api
from pnp.base.errors import PnpError
from pnp.config import read_crops
from pnp.design import remixing
from pnp.design.candidates import Space
from pnp.design.changes import changes
from pnp.design.constructing import Wishes, even_mix
from pnp.design.fix_candidates import FixCandidates
from pnp.design.lengths import with_length
from pnp.model import Field, crop_totals, shape_of
from pnp.model.defaults import even_field
from pnp.model.shapes import SHAPES
from pnp.playtest.arithmetic import prove
from pnp.playtest.findings import Finding
from pnp.playtest.matches import Match
from pnp.playtest.simulation import simulate
from tests.games import sample

pytestmark = pytest.mark.usefixtures("brief_verdicts", "played_once")

SHAPED = Path(__file__).parents[1] / "data/sets/shapes.yaml"


def spreads(tile_set):
    totals = crop_totals(tile_set)
    return [max(it) - min(it) for it in list(zip(*totals, strict=True))[:2]]


def shapes(tiles):
    return Counter(map(shape_of, tiles))


def written(tmp_path, text, name="set.yaml"):
    (tmp_path / name).write_text(text)
    return tmp_path / name


@pytest.mark.parametrize("seed", range(30))
def test_a_constructed_mix_is_even_and_has_the_shares(seed):
    rng, classic = Random(seed), sample("classic")
    crops, large = read_crops("ABCDEFGH"[: rng.randint(2, 8)]), rng.randint(20, 90)
    names = rng.sample(list(SHAPES), rng.randint(1, 4))
    shares = dict.fromkeys(names, rng.choice([0.1, 0.35, 1]) / len(names))
    tiles = even_mix(classic.rules, Wishes(crops, [2], large, shapes=shares))
    made = replace(classic, crops=crops, large_tiles=tiles)
    assert len(tiles) == large and max(spreads(made)) <= 1
    counts = Counter(made.shapes)
    assert all(abs(counts[name] - share * large) < 1 for name, share in shares.items())
    assert abs(counts.total() - sum(shares.values()) * large) <= 0.501


def test_symbols_that_were_asked_for_stay_on_the_tiles_of_two_squares():
    wishes = Wishes(read_crops("ABCDE"), [2], 61, symbols=[(2, 0)], shapes={"L": 0.2})
    tiles = even_mix(sample("classic").rules, wishes)
    assert {tuple(sorted(it.barns for it in tile)) for tile in tiles if len(tile) == 2} == {(0, 2)}


def test_new_makes_shapes_and_keeps_their_shares(pnp):
    ran = pnp("new", "a.yaml", "--shapes", "l = 20 %， I=0,1", "--players", 2)
    assert "6 x I and 12 x L" in ran.out and "halves" not in Path("a.yaml").read_text()
    assert pnp("validate", "a.yaml", "--strict", "--seed", 9).status == 0
    assert api.construct("a.yaml", large=40).shapes == {"I": 4, "L": 8}
    assert api.construct("a.yaml", shapes={"O": 0.1}).shapes == {"O": 6}
    assert api.construct("a.yaml", shapes="none").shapes == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Q=10%", "The shapes are I, L, O"),
        ("L", "with its share"),
        ("L=10%,L=20%", "once"),
        ("L=12", "such as 20%"),
        ("L=60%,I=50%", "add up to 110"),
    ],
)
def test_wrong_shares_are_explained(text, cause):
    with pytest.raises(PnpError, match=cause):
        api.construct(shapes=text)


def test_no_fix_and_no_candidate_of_tune_changes_a_shape(runner):
    shaped = sample("shapes")
    lopsided = tuple(tile for tile in shaped.large_tiles if len(tile) > 2 or tile[0].crop)
    start = replace(shaped, large_tiles=lopsided)
    fixes, space = FixCandidates(start, (), lambda *_: True), Space(start, 4, frozenset())
    found = [space.applied(it) for it in space.broad(even_crops=True)]
    greedy = simulate(start, runner, 10, [4], ["greedy"], 1).tallies
    found.append(with_length(start, {4: greedy[4]["turns"].value + 9}, greedy, (), runner, "1"))
    assert len(found[-1].large_tiles) > len(lopsided)
    for code in ("uneven-crops", "farms-rare", "too-short", "stalls"):
        found += fixes.of(Finding(code, "warning", (4,), ""))
    assert len({it.large_tiles for it in found}) > 10
    assert all(it.shapes == start.shapes for it in found)
    assert min(spreads(start)) > 1 and any(max(spreads(it)) <= 1 for it in found)


def test_a_mix_of_shapes_alone_grows_in_proportion():
    tiles = [tile for tile in sample("shapes").large_tiles if len(tile) > 2]
    assert shapes(remixing.lengthened(tiles, 60)) == shapes(tiles * 3)


@pytest.mark.parametrize(
    ("field", "unfit"),
    [
        (even_field(5, 9, 1), "L, O, T or S, so 13 tiles"),
        (Field(((None, 0, None), (1, 2, 3), (None, 4, None))), "O or S, so 3 tiles"),
        (even_field(5, 3, 2), None),
    ],
)
def test_counting_names_the_shapes_that_fit_nowhere(field, unfit):
    found = prove(replace(sample("shapes"), field=field), [2])
    messages = [it.message for it in found if it.code == "fits-nowhere"]
    assert len(messages) == bool(unfit) and all(unfit in it for it in messages)


def test_tune_makes_room_for_a_shape_and_keeps_it(tmp_path):
    text = "extends: classic\nfield: {rows: 1, columns: 30}\nplayers: 2\nlarge_tiles: "
    file = written(tmp_path, text + "[{pairs: mixed, barns: [2, 2], count: 4}, {shape: O}]")
    (finding,) = [it for it in api.validate(file)["findings"] if it["code"] == "fits-nowhere"]
    assert finding["change"] == {"field": {"rows": 2, "columns": 30}}
    assert api.tune(file, tmp_path / "out.yaml", games=200)["verdict"] == "playable"
    tuned = api.load_set(tmp_path / "out.yaml")
    assert tuned.shapes == {"O": 5} and tuned.field.height > 1


def test_more_small_tiles_are_tried_only_for_shapes_and_not_if_tiles_are_kept():
    def tried(name, kept=()):
        fixes = FixCandidates(sample(name), kept, lambda *_: True)
        return {len(it.small_tiles) for it in fixes.of(Finding("stalls", "error", (2,), ""))}

    assert (tried("shapes"), tried("shapes", ["pairs"]), tried("classic")) == ({5, 10}, {5}, {5})


def test_a_third_of_shaped_tiles_triples_the_effort():
    plain, shaped = (Match(sample(it), 4, ("greedy",), 1).effort for it in ("classic", "shapes"))
    assert (plain, shaped) == (60, 180)


def test_tiles_draws_each_shape(pnp):
    out = re.sub(" +\n", "\n", pnp("tiles", SHAPED).out)
    assert "1 tile of shape S\n1 x     [C1][B1]\n    [A1][E1]\n" in out
    assert "1 x [A1][B1]   1 x [B1][C1]\n    [C1][D1]       [D1][E1]\n" in out
    assert "40 tiles of two squares" in out and "Halves" not in out


def test_compare_draws_the_shapes_that_differ(pnp, tmp_path):
    for name, tile in (("a", "A1-B0/C2-."), ("b", "A1-C2/B0-.")):
        text = f"extends: classic\nplayers: 2\nlarge_tiles: [{{pairs: mixed, count: 3}}, {tile}]"
        written(tmp_path, text, f"{name}.yaml")
    out = pnp("compare", "a.yaml", "b.yaml", "--games", 2, "--html", "c.html", "--verbose").out
    assert re.search(r"A1-B0/C2-\. +1 x +0 *\n +\[A1\]\[B0\] *\n +\[C2\]", out)
    cells = re.findall(r'class="lines">(.*?)</td>', Path("c.html").read_text(), re.DOTALL)
    assert [unescape(it).strip() for it in cells] == ["1 x\n[A1][B0]\n[C2]", "1 x\n[A1][C2]\n[B0]"]


def test_another_order_of_the_crops_changes_no_tile(tmp_path):
    tiles = ", ".join(sample("shapes").mix()["large"])
    first, second = (
        api.load_set(written(tmp_path, f"crops: {crops}\nlarge_tiles: [{tiles}]"))
        for crops in ("ABCDE", "EDCAB")
    )
    assert first.mix() != second.mix()
    assert [it.what for it in changes(first, second)] == ["crops", "field"]


def test_a_longer_game_gets_the_larger_field_that_its_shapes_need(tmp_path):
    text = "crops: ABCDE\nfield: {rows: 3, columns: 3}\nplayers: 2\n"
    file = written(tmp_path, text + "large_tiles: [{shape: T, barns: [1, 1, 1, 1], count: 2}]")
    (finding,) = [it for it in api.validate(file)["findings"] if it["code"] == "too-few-tiles"]
    assert {"large_tiles", "field"} <= finding["change"].keys()


def test_a_set_without_symbols_is_made_and_stays_so_until_symbols_are_asked_for():
    bare = api.construct(symbols="0+0", shapes={"L": 0.2}, large=30, players=2)
    for made in (bare, api.construct(bare, crops="ABCD", large=24)):
        assert not made.has_barn and not made.livestock and made.shapes["L"] >= 5
    again = api.construct(bare, symbols="2+1")
    assert again.has_barn and again.livestock
