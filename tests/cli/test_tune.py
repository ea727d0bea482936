"""`pnp tune` as its user meets it."""

import json
import re
from pathlib import Path

import pytest

import pnp as api

pytestmark = pytest.mark.usefixtures("brief_verdicts", "played_once")

QUICKLY = "--games", 100, "--out", "tuned.yaml"
JACKPOT = "extends: duel\nlivestock: {cow: [7, 8, 9, 150], pig: [3, 4, 5, 6]}"


def said(text):
    return " ".join(text.split())


def written(text):
    Path("set.yaml").write_text(text)
    return "set.yaml"


def minutes(players=2):
    found = api.simulate("tuned.yaml", games=60, players=players, seed=99)
    return found["players"][str(players)]["figures"]["minutes"]["mean"]


@pytest.mark.parametrize(("wished", "has_more_tiles"), [(12, False), (22, True)])
def test_a_game_takes_the_minutes_that_are_wished(pnp, wished, has_more_tiles):
    out = said(pnp("tune", "duel", "--minutes", wished, *QUICKLY).out)
    before, after = re.search(r"Minutes for a game: (\S+) \S+ before, (\S+)", out).groups()
    assert float(before) == pytest.approx(16, abs=1)
    assert [float(after), minutes()] == pytest.approx([wished, wished], rel=0.06)
    old, new = (len(api.load_set(it).large_tiles) for it in ("duel", "tuned.yaml"))
    assert (new > old) == has_more_tiles and "Still short" not in out


def test_the_length_holds_after_the_barn_is_fitted_to_it(pnp):
    """With lower rows, fewer small tiles are laid."""
    source = written(
        "extends: classic\nplayers: {3: {remove: 10, farm_rows: [2, 4], livestock_row: 6}}"
    )
    out = said(pnp("tune", source, "--minutes", 20, *QUICKLY).out)
    assert out.count("For the length") == 2 and "Still short" not in out
    assert minutes(3) == pytest.approx(20, rel=0.05)


def test_a_length_that_is_forbidden_is_told_in_minutes(pnp):
    out = said(pnp("tune", "duel", "--minutes", 60, "--keep", "tiles", *QUICKLY).out)
    assert re.search("a game lasts 1[56] minutes, not 60", out)
    assert re.search(r"Add \d+ large tiles. '--keep tiles' forbids this cure.", out)


def test_minutes_and_turns_together_are_refused(pnp):
    ran = pnp("tune", "duel", "--minutes", 12, "--turns", 16, *QUICKLY)
    assert (ran.status, list(Path().iterdir())) == (2, [])
    assert "--turns and --minutes" in ran.err
    with pytest.raises(api.PnpError, match="Give one of them"):
        api.tune("duel", "tuned.yaml", minutes=12, turns=16)


def test_a_script_wishes_for_minutes_as_the_command_does(pnp):
    printed = json.loads(pnp("tune", "duel", "--minutes", 12, *QUICKLY, "--json").out)
    assert api.tune("duel", "again.yaml", games=100, minutes=12) == printed
    assert printed["outcome"] == "better"


def test_a_jackpot_is_mended_and_the_gain_is_told_briefly(pnp):
    out = pnp("tune", written(JACKPOT), *QUICKLY).out
    gain = r"instead of 150\. Games that luck decides: ([\d.]+)% \S+ before, ([\d.]+)%"
    before, after = map(float, re.search(gain, said(out)).groups())
    assert before > 25 > after and len(out.splitlines()) <= 14
    assert max(api.load_set("tuned.yaml").livestock[0].values) < 15
    assert "Repairs on the way" in pnp("tune", "set.yaml", *QUICKLY, "--verbose").out


def test_kept_livestock_keeps_its_jackpot_and_the_cure_is_named(pnp):
    out = said(pnp("tune", written(JACKPOT), "--keep", "livestock", *QUICKLY).out)
    assert api.load_set("tuned.yaml").livestock == api.load_set("set.yaml").livestock
    assert re.search(r"! set.yaml:\d: warning", out)
    assert "[luck-decides]" in out and "'--keep livestock' forbids this cure" in out


def test_an_edge_that_is_told_of_gets_advice_though_it_was_no_aim(pnp, monkeypatch):
    for module in ("answers", "tuning_advice"):
        monkeypatch.setattr(f"pnp.report.{module}.edges", lambda _: {2: (True, "the last seat")})
    out = said(pnp("tune", "duel", "--weights", "seats=0", *QUICKLY).out)
    assert "Not quite: the last seat wins too often" in out
    assert "What should change? With 2 players, let someone else begin each game." in out
