"""The public functions: what they give, their progress, and cancelling."""

import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

import pnp as package

pytestmark = pytest.mark.usefixtures("brief_verdicts")
JOBS = {
    "build": lambda **more: package.build("duel", "out", **more),
    "validate": lambda **more: package.validate("duel", games=400, **more),
    "simulate": lambda **more: package.simulate("duel", games=1000, **more),
    "compare": lambda **more: package.compare("duel", "classic", games=50, **more),
    "tune": lambda **more: package.tune("duel", "out", games=2000, **more),
    "construct": lambda **more: package.construct(out="out", crops="ABC", players=[2], **more),
    "replay": lambda **more: package.replay(
        Path(__file__).parents[1] / "data/records/games.jsonl", **more
    ),
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("job", JOBS)
def test_progress_rises_to_its_total(job):
    heard = []
    JOBS[job](progress=lambda done, total: heard.append((done, total)))
    assert len(heard) > 1 and heard == sorted(heard)
    assert 0.9 * heard[-1][1] < heard[-1][0] <= heard[-1][1]


@pytest.mark.parametrize("job", ["build", "validate", "construct", "replay"])
def test_a_job_that_is_cancelled_once_gives_and_writes_nothing(job):
    answers = iter([False, True])
    with pytest.raises(package.CancelledError):
        JOBS[job](cancelled=lambda: next(answers, False))
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("job", ["simulate", "compare", "tune"])
def test_a_cancelled_run_gives_what_it_has(job):
    heard = []
    found = JOBS[job](progress=lambda *games: heard.append(games), cancelled=lambda: bool(heard))
    assert found.get("interrupted") or found["outcome"] == "interrupted"
    assert len(heard) == 1


def test_compare_tune_and_construct_give_what_their_commands_give(pnp):
    printed = pnp(
        "compare", "duel", "classic", "--games", 20, "--bots", "random", "--seed", 5, "--json"
    )
    assert package.compare("duel", "classic", games=20, bots=["random"], seed=5) == json.loads(
        printed.out
    )
    options = "--games", 2000, "--turns", 14, "--keep", "tiles", "--weights", "seats=0", "--json"
    printed = pnp("tune", "duel", "--out", "a.yaml", *options)
    found = package.tune(
        "duel", "b.yaml", games=2000, turns=14, keep=["tiles"], weights={"seats": 0}
    )
    assert found == json.loads(printed.out) and found["outcome"] == "better"
    assert Path("a.yaml").read_bytes() == Path("b.yaml").read_bytes()
    options = (
        "--crops",
        "XYZ",
        "--players",
        2,
        "--doubles",
        0,
        "--symbols",
        "1+1",
        "--rule",
        "head_start=0,2",
    )
    pnp("new", "c.yaml", *options)
    made = package.construct(
        crops="XYZ",
        players=[2],
        doubles=0,
        symbols=[(1, 1)],
        rules={"head_start": [0, 2]},
        name="c",
    )
    assert made == package.load_set("c.yaml")


def test_a_set_without_a_file_is_tuned_into_a_whole_one():
    made = package.construct("duel", rules={"market": 2}, name="Mine")
    package.tune(made, "tuned.yaml", games=10)
    assert package.load_set("tuned.yaml") == made


def test_print_options_give_what_the_flags_give(pnp):
    Path("night.yaml").write_text("back: '123'")
    flags = (
        "--paper Letter --tile-size 20 --margin 1cm --bleed 1.5 --backs duplex --back-offset=1.5,-2"
    )
    pnp("build", "duel", "--out", "a", "--only", "end", "--theme", "night.yaml", *flags.split())
    options = {
        "tile_size": 20,
        "margin": "1cm",
        "bleed": 1.5,
        "backs": "duplex",
        "back_offset": (1.5, -2),
    }
    package.build("duel", "b", only=["end"], theme=Path("night.yaml"), paper="Letter", **options)
    assert Path("a/kit.pdf").read_bytes() == Path("b/kit.pdf").read_bytes()
    assert json.loads(Path("b/manifest.json").read_text())["pages"][0]["width"] == 215.9


def test_a_warning_points_at_the_script():
    Path("set.yaml").write_text("extends: duel\nname: Mix #2")
    with pytest.warns(UserWarning, match="starts a comment") as caught:
        package.load_set("set.yaml")
    assert caught[0].filename == __file__


THREADS = """
import sys
from concurrent.futures import ThreadPoolExecutor
import pnp

def build(number):
    options = {"paper": ("A4", "Letter")[number % 2], "theme": ("colour", "letters")[number // 2]}
    formats = ("pdf", "svg", "png")
    pnp.build("duel", f"{sys.argv[1]}/{number}", force=True, formats=formats, dpi=20, **options)

sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(int(sys.argv[1])) as pool:
    list(pool.map(build, range(4)))
"""


def test_builds_in_threads_come_out_as_they_do_alone():
    """Each in a fresh process, since the first use of a font is part of the race."""
    for threads in "14":
        subprocess.run([sys.executable, "-c", THREADS, threads], check=True)
    alone, together = (
        {file.relative_to(it): file.read_bytes() for file in Path(it).rglob("*.*")} for it in "14"
    )
    assert len(alone) > 30
    assert [file for file in alone if together[file] != alone[file]] == []


@pytest.mark.parametrize("players", [lambda: iter([2]), lambda: 2, lambda: "2", lambda: ["2"]])
def test_player_counts_may_be_given_in_any_natural_form(data, players):
    found = package.validate(data / "sets/short.yaml", players=players(), games=1)
    assert found == package.validate(data / "sets/short.yaml", players=[2], games=1)


def test_construct_takes_values_or_what_would_be_typed():
    typed = {"crops": "XYZ", "large": "24", "doubles": "25%", "symbols": "2+1", "players": "2"}
    values = {
        "crops": tuple("XYZ"),
        "large": 24,
        "doubles": 0.25,
        "symbols": [(2, 1)],
        "players": 2,
    }
    made = package.construct(rules=["notes=One.", "notes=Two."], **typed)
    assert made == package.construct(rules={"notes": ["One.", "Two."]}, **values)
    assert made.rules.notes == "One.\nTwo."


@pytest.mark.parametrize(
    ("job", "wrong"),
    [
        ("construct", {"symbols": (2, 1)}),
        ("construct", {"large": 2.5}),
        ("construct", {"doubles": 2}),
        ("construct", {"jobs": 0}),
        ("tune", {"weights": {"seats": -1}}),
        ("tune", {"turns": "many"}),
        ("simulate", {"players": [None]}),
        ("simulate", {"cancelled": True}),
        ("build", {"blanks": None}),
    ],
)
def test_a_wrong_argument_is_named(job, wrong):
    with pytest.raises(package.PnpError, match=next(iter(wrong))):
        JOBS[job](**wrong)


def test_a_tune_that_never_started_leaves_the_last_result():
    JOBS["tune"]()
    before = Path("out").read_bytes()
    with pytest.raises(package.CancelledError):
        JOBS["tune"](cancelled=lambda: True)
    assert Path("out").read_bytes() == before


@pytest.mark.parametrize("job", JOBS)
def test_an_error_in_a_callback_is_the_scripts_own(job):
    def progress(done, total):
        raise BrokenPipeError

    with pytest.raises(BrokenPipeError):
        JOBS[job](progress=progress)


def test_reportlab_is_used_by_one_build_at_a_time(monkeypatch):
    """Its races are too rare to show by chance, so each build waits inside it for the other."""
    meeting, save, met = threading.Barrier(2), Canvas.save, []

    def waiting_save(canvas):
        with suppress(threading.BrokenBarrierError):
            met.append(meeting.wait(timeout=1))
        save(canvas)

    monkeypatch.setattr(Canvas, "save", waiting_save)
    with ThreadPoolExecutor(2) as pool:
        kits = list(pool.map(partial(package.build, "duel", only=["end"], force=True), "ab"))
    assert (met, [kit.pages for kit in kits]) == ([], [1, 1])
