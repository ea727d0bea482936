"""A set's own words and pictures reach all that speaks of the game."""

import json
import re
from pathlib import Path

import pypdfium2
import pytest

from pnp.base.vocabulary import Vocabulary
from pnp.kit.language import read_language
from pnp.model.pictures import BUILT_IN

WORDS = "words: {crop: ore, farm: igloo, barn: [abbey, abbeys], field: Arctic, livestock: walrus}\n"
FARMING = re.compile(r"(?<![-'_])\b(crop|farm|barn|field|livestock|animal)s?\b(?![-'_:])", re.I)


@pytest.mark.parametrize(
    ("words", "phrase", "reworded"),
    [
        ({"farm": ["igloo"]}, "A farm, a Farm row, farms", "An igloo, an Igloo row, igloos"),
        ({"farm": ["unicorn stable"]}, "a farm", "a unicorn stable"),
        ({"farm": ["colony"]}, "Farms; a farm's area", "Colonies; a colony's area"),
        ({"farm": ["base"], "crop": ["moss"]}, "farms, crops", "bases, mosses"),
        ({"farm": ["mouse", "mice"]}, "{farms:a farm|# farms}", "{farms:a mouse|# mice}"),
        ({"farm": ["barn"], "barn": ["farm"]}, "farm, barn", "barn, farm"),
        ({"farm": ["hut"]}, "farmer, farm_rows, --farm-share", "farmer, farm_rows, --farm-share"),
        ({"field": ["reef"]}, "the field in 'field'", "the reef in 'field'"),
        ({"livestock": ["whale"]}, "an animal, no livestock", "a whale, no whales"),
        ({"livestock": ["whale"]}, "Livestock row", "Whale row"),
        ({"livestock": ["sea life"], "crop": ["gems"]}, "livestock, crops", "sea life, gems"),
        ({"farm": ["UFO"], "barn": ["X-wing"]}, "a farm, a barn, farms", "a UFO, an X-wing, UFOs"),
        ({"farm": ["hero"], "crop": ["wolf"]}, "farms, crops", "heroes, wolves"),
        ({"farm": ["shaman"], "crop": ["snowman"]}, "farms, crops", "shamans, snowmen"),
        ({"livestock": ["piece of eight"]}, "animals", "pieces of eight"),
        ({"farm": ["渔村"]}, "farms", "渔村"),
    ],
)
def test_english_stays_grammatical(words, phrase, reworded):
    own = tuple((thing, tuple(forms)) for thing, forms in words.items())
    assert Vocabulary(read_language("en")[0].words, own).reword(phrase) == reworded


@pytest.mark.parametrize(
    ("code", "usual"), [("en", FARMING), ("zh", re.compile("作物|农场|谷仓|田地|牲畜|动物"))]
)
def test_no_phrase_of_the_kit_or_the_page_keeps_a_farm_word(code, usual):
    own = tuple((thing, ("x",)) for thing in ("crop", "farm", "barn", "field", "livestock"))
    before, after = (read_language(code, it)[0].phrases.values() for it in ((), own))
    assert sum(bool(usual.search(it)) for it in before) > 50
    assert [it for it in after if usual.search(re.sub(r"\{\w+", "", it))] == []


def test_the_kit_has_them_but_the_designers_own_text_stays(pnp):
    Path("ice.yaml").write_text(f"extends: duel\nname: Ice\n{WORDS}rules: {{notes: Old farm joke}}")
    assert pnp("build", "ice.yaml", "--format", "pdf", "--force").err == ""
    pages = pypdfium2.PdfDocument("output/ice/kit.pdf")
    text = " ".join(word for it in pages for word in it.get_textpage().get_text_range().split())
    assert "Old farm joke" in text and not FARMING.search(text.replace("Old farm joke", ""))
    for words in "build an igloo", "fill the abbey to earn igloos and walruses", "Walrus row":
        assert words in text


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("validate ice.yaml --games 100", "never build an igloo"),
        ("simulate ice.yaml --games 40 --html page.html --verbose", "Points from igloos"),
        ("compare duel ice.yaml --games 40 --html page.html --verbose", "Walruses taken"),
        ("tune ice.yaml --games 100 --out tuned.yaml", "igloo"),
        ("tiles ice.yaml", "Arctic squares"),
        ("build ice.yaml --only end", "nobody can earn the igloo"),
    ],
)
def test_reports_have_them(pnp, brief_verdicts, command, words):
    rows = "players: {2: {remove: 0, farm_rows: [29], livestock_row: 30}}"
    Path("ice.yaml").write_text(f"extends: duel\n{WORDS}{rows}")
    ran = pnp(*command.split())
    shown = [" ".join((ran.out + ran.err).split())]
    if "page.html" in command:
        shown.append(
            re.sub("<[^>]*>", " ", Path("page.html").read_text("utf-8").split("<body>")[1])
        )
    for text in shown:
        assert words in text and not FARMING.search(text), FARMING.search(text)


def test_json_keeps_the_usual_words(pnp, data):
    Path("ice.yaml").write_text(f"extends: {data / 'sets/barren.yaml'}\n{WORDS}")
    found = pnp("validate", "ice.yaml", "--games", 1, "--players", 2, "--json").out
    assert "earn the farm" in found and "igloo" not in found


def test_a_record_carries_words_and_built_in_pictures_but_names_no_file(pnp):
    Path("own.png").touch()
    Path("ice.yaml").write_text(f"extends: duel\n{WORDS}pictures: {{A: own.png, B: tree}}")
    pnp("simulate", "ice.yaml", "--games", 1, "--records", "game.jsonl")
    record = json.loads(Path("game.jsonl").read_text())
    assert record["set"]["pictures"] == {"B": "tree"}
    record["moves"][0]["farms"] = [[0, 0]]
    record["set"]["pictures"]["A"] = str(Path("own.png").absolute())  # it would fail to open
    record["set"]["words"] |= {"barn": ["{oops}"], "field": 3}
    Path("game.jsonl").write_text(json.dumps(record))
    ran = pnp("replay", "game.jsonl", "--html", "game.html")
    assert ran.status == 1 and "The move builds 1 igloo" in ran.out
    page = Path("game.html").read_text("utf-8")
    assert "No igloo yet" in page and "oops" not in page


def test_a_language_file_may_extend_another_and_name_its_own_words(pnp):
    def built(language):
        Path("own.yaml").write_text(language, "utf-8")
        ran = pnp("build", "ice.yaml", "--language", "own.yaml", "--only", "barn,end", "--force")
        page = pypdfium2.PdfDocument(Path("output/ice/kit.pdf").read_bytes())[0]
        return page.get_textpage().get_text_range(), ran.err

    Path("ice.yaml").write_text("extends: duel\nwords: {barn: Iglu}")
    text, warnings = built("extends: en\nend: Closing\nnames: {wheat: Spelt}")
    assert all(it in text for it in ("Closing", "Iglu", "Spelt", "Play on")) and not warnings
    text, warnings = built("barn: Scheune")
    assert "Scheune" in text and "word for 'barn' is not used" in warnings
    text, warnings = built("barn: Scheune\nwords: {barn: [Scheune, Scheunen]}")
    assert "Iglu" in text and "not used" not in warnings
    assert "own.yaml:1:10: error: unknown value 'zhh'" in built("extends: zhh")[1]
    Path("own.yaml").write_text("extends: zh\nend: 收工", "utf-8")
    language, warnings = read_language("own.yaml")
    assert (language.say("end"), language.say("barn"), language.code) == ("收工", "谷仓", "zh")
    assert (language.animal("cow"), language.warnings()) == ("牛", [])


def test_the_built_in_pictures_are_listed(pnp):
    assert re.findall(r"^([a-z]+)\b", pnp("pictures").out, re.MULTILINE)[: len(BUILT_IN)] == [
        *BUILT_IN
    ]
    assert "canola" in json.loads(pnp("pictures", "--json").out)["rapeseed"]
