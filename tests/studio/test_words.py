"""The studio speaks of its own controls, in both languages."""

import html
import re
from pathlib import Path
from string import Formatter

import pytest

from pnp import load_set
from pnp.api.caller import Caller
from pnp.api.editing.results import verdicts
from pnp.api.editing.starting import answered
from pnp.base.catalogues import catalogue_of
from pnp.base.errors import PnpError
from pnp.base.messages import msg, speaking
from pnp.base.resources import TEMPLATES
from pnp.config import read_set
from pnp.playtest.faults import greedy_tallies
from pnp.playtest.minutes import minutes_of
from pnp.studio import labels
from pnp.studio.wording import plainly
from tests.studio.client import Client, fetch
from tools.translate import marked_in_page


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Lower the 'livestock_row'.", "Lower the 'Animal row'."),
        ("Try 'head_start: [3, 0]' for 2 players.", "Try 'Head starts: 3, 0' for 2 players."),
        ("Try 'stall: score'.", "Try 'Stalled games: the game is scored'."),
        ("It fits with --tile-size 22mm.", "It fits with 'Size of a square: 22mm'."),
        ("Use --theme low-ink or --margin.", "Use 'Look: Little ink' or 'Margin'."),
        ("'--keep tiles' forbids this cure.", "'Leave these alone' forbids this cure."),
        ("It won 0.5% (0-1.2); seed 1. More: --verbose", "It won 0.5% (0-1.2); seed 1."),
        ("Run 'pnp validate' on it. Or add 'Coral'.", "Or add 'Coral'."),
    ],
)
def test_flags_and_keys_become_the_names_of_controls(written, shown):
    assert plainly(written) == shown


def test_they_do_in_chinese_too():
    with speaking(catalogue_of("zh")):
        said = plainly(msg("Lower the 'livestock_row', or put more barn symbols on the tiles."))
    assert "“牲畜行”" in said and "livestock" not in said


def test_every_message_of_a_page_gets_exactly_its_arguments():
    calls = [
        it for file in TEMPLATES.rglob("*.html") for it in marked_in_page(file.read_text("utf-8"))
    ]
    for call, text in calls:
        wanted = {name for _, name, _, _ in Formatter().parse(text) if name}
        assert {it.key for it in call.kwargs} == wanted, text
    assert len(calls) > 100


def test_no_english_is_left_on_a_chinese_page(serve, no_results):
    gallery = Client(f"{serve(None)}&language=zh")
    pages = [fetch(gallery.address()).body.decode()]
    tab = Client(gallery.origin + gallery.post("/start", set="valley").json["address"])
    pages += [fetch(tab.address()).body.decode(), tab.change("add-extra")["html"]]
    pages += [tab.look(part)["html"] for part in (*labels.PARTS, *labels.STEPS)]
    for dialog in ({"tile": "A1-B0"}, {"picture": ["pictures", "A"]}):
        pages += [tab.post("/update", view=dialog, seen={}).json["html"]]
    page = re.sub(r"(?s)<(style|script)\b.*?</\1>", "", "".join(pages))
    said = re.findall(r'(?:aria-label|title|placeholder|alt)="([^"]*)"', page)
    shown = html.unescape(" ".join([*said, re.sub(r"<[^>]*>", " ", page)]))
    names = r"\S*/\S*|my-valley\.yaml|'pnp studio'|'pictures'|English|Tabletop Simulator|Python"
    names += r"|Letter|Legal|Tabloid|LightBurn|Silhouette|WebP"
    assert re.findall("[a-z]{3,}", re.sub(names, "", shown)) == []
    assert load_set("my-valley.yaml").print.language == "zh"


def test_a_few_answers_give_a_game_of_that_length_with_no_fault(folder, brief_verdicts):
    file = answered(Path(), "Tea: 2", "Tea, Rice, Taro, Figs", (3, 1), "20")
    first, *_, last = (it.verdict for it in verdicts(read_set(file), Caller()))
    minutes = [minutes_of(it["turns"].value) for it in greedy_tallies(last.samples).values()]
    assert (file.name, list(last.tile_set.players)) == ("tea-2.yaml", [1, 2, 3])
    assert minutes == pytest.approx([20] * 3, abs=2) and first.games < last.games
    assert not [it for it in last.findings if it.is_fault]
    with pytest.raises(PnpError, match="at least 27 minutes"):
        answered(Path(), "Six", "A, B, C", (2, 6), "10")
