"""A kit holds only what its set uses, and its rules speak of nothing else."""

import json
import re
from dataclasses import replace
from itertools import product

import pytest

from pnp import load_set
from pnp.base.errors import PnpError
from pnp.kit.language import read_language
from pnp.kit.screen import Screen
from pnp.model import PrintOptions, make_tile

SET = {
    "crops": "ABC",
    "large_tiles": [{"pairs": "mixed", "barns": [2, 1], "count": 6}],
    "field": ["A B C .", "B C A B"],
    "players": {"2": {"remove": 2}},
    "rules": {"hand": 2},
}
# The keys that take a thing away, the kinds of piece that go with it, and the words for it.
WITHOUT = {
    "barn": (
        {"large_tiles": [{"pairs": "mixed", "count": 6}]},
        {"barn", "cube", "farm", "livestock"},
        "barn|cube|farm|dot|animal|livestock|step 3|谷仓|方块|农场|圆点|牲畜|第 3 步",
    ),
    "livestock": ({"livestock": {}}, {"livestock"}, "animal|livestock|牲畜"),
    "small": ({"small_tiles": []}, {"small"}, "small (tile|one)|shim|小板块|垫块"),
    "reserve": (
        {"rules": {"hand": 2, "reserve": 0}},
        {"cover"},
        "reserve|cover tile|under it|备用",
    ),
    "removal": ({"players": {"2": {"remove": 0}}}, set(), "unseen|不得查看"),
}


def kinds(built):
    return {piece["kind"] for piece in built.pieces()}


@pytest.mark.parametrize("thing", WITHOUT)
def test_a_thing_is_printed_and_told_of_only_if_the_set_has_it(kit, thing):
    keys, pieces, words = WITHOUT[thing]
    whole, lacking = kit(SET), kit(SET | keys)
    assert kinds(whole) - kinds(lacking) == pieces
    assert re.search(words, whole.rules(), re.IGNORECASE)
    assert not re.search(words, lacking.rules(), re.IGNORECASE)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_page_tells_of_what_each_mix_has(language):
    classic, screen = load_set("classic"), Screen(PrintOptions(language=language))
    plain = (make_tile([(0, 0), (1, 0)]),)
    for barn, livestock, small, reserve in product((True, False), repeat=4):
        tile_set = replace(
            classic,
            large_tiles=classic.large_tiles if barn else plain,
            livestock=classic.livestock * livestock,
            small_tiles=classic.small_tiles * small,
            rules=replace(classic.rules, reserve=6 * reserve),
        )
        blocks = screen.rules(tile_set, knows_reserve=True)
        text = " ".join(it.get("heading") or it["text"] for it in blocks)
        for thing, has in {"barn": barn, "livestock": barn and livestock, "small": small}.items():
            assert bool(re.search(WITHOUT[thing][2], text, re.IGNORECASE)) == has
        assert ("6" in text.rpartition("4. " if barn else "3. ")[2]) == reserve
        steps = re.findall(r"\d", " ".join(it.get("heading", "") for it in blocks))
        assert steps == list("1234" if barn else "123")
        assert screen.art(tile_set)["hasBarn"] == barn
        assert not re.search("[{|}]|  ", text)


def test_sets_that_look_alike_keep_their_own_diagrams():
    classic, screen = load_set("classic"), Screen(PrintOptions())
    sets = classic, replace(classic, small_tiles=()), classic
    first, second, third = (
        [it["diagram"] for it in screen.rules(tile_set, True) if "diagram" in it]
        for tile_set in sets
    )
    assert first == third and first[0] != second[0] and first[1] == second[1]


def test_a_set_that_lacks_everything_has_one_page_of_rules_and_a_save(kit, data):
    file = data / "sets/faults/no-barn.yaml"
    built = kit(file, "pdf,tts")
    assert kinds(built) == {"large", "end", "player", "start", "marker", "field", "track", "rules"}
    assert len(built.pieces("rules")) == 1
    assert "3. Draw" in built.rules() and "last-round tile at its bottom" in built.rules()
    save = json.loads((built.folder / "tts/save.json").read_bytes())
    everything = "|".join(words for _, _, words in WITHOUT.values()) + "|remove"
    screen = Screen(PrintOptions())
    screen.rules(built.set, True)
    helps = [screen.words()[it] for it in ("welcome", "help_field", "help_turn")]
    for text in (built.rules(), save["Rules"], *helps):
        assert not re.search(everything, text.replace("Little Farm", ""), re.IGNORECASE)
    # A bag gives its tiles at random, so the end tile must wait outside it.
    (bag,) = (it for it in save["ObjectStates"] if it["Name"] == "Bag")
    assert {it["Tags"][0] for it in bag["ContainedObjects"]} == {"large"}
    assert sum(it.get("Tags") == ["end"] for it in save["ObjectStates"]) == 1


@pytest.mark.parametrize(
    ("thing", "only", "why"),
    [
        ("barn", "barn", "no tile has a barn symbol"),
        ("barn", "livestock", "no tile has a barn symbol"),
        ("livestock", "livestock", "has no livestock"),
        ("small", "small", "has no small tiles"),
        ("reserve", "cover", "has no reserve"),
    ],
)
def test_asking_only_for_what_is_lacking_says_why(kit, thing, only, why):
    with pytest.raises(PnpError, match=why):
        kit(SET | WITHOUT[thing][0], only=only)


def test_an_older_language_file_keeps_its_words_and_its_steps_are_renumbered(kit, tmp_path):
    file = tmp_path / "de.yaml"
    file.write_text("extends: en\ngoal: Fill the Scheune.\ndraw_title: Schritt 4\n")
    built = kit(SET | WITHOUT["barn"][0], only="rules", language=file)
    assert "Fill the Scheune." in built.rules() and "Schritt 3" in built.rules()


@pytest.mark.parametrize("phrase", ["{if_silo:a}", "{if_barn:a", "{if_barn}", "{if_barn:a|b|c}"])
def test_a_bad_condition_is_an_error_with_its_line(tmp_path, phrase):
    file = tmp_path / "own.yaml"
    file.write_text(f"extends: en\ngoal: Win {phrase}\n")
    with pytest.raises(PnpError, match="the condition 'if_") as failure:
        read_language(str(file))
    (problem,) = failure.value.problems
    assert problem.line == 2 and "if_livestock" in problem.fix
