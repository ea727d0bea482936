"""The replay viewer, in a real browser."""

import json

from pnp.engine.game import Game
from pnp.engine.records.record import write_record
from pnp.engine.records.replay import replay
from pnp.engine.setup import set_up
from tests.games import example, records, shuffled
from tests.kernel.sets import at_every_limit

NAME = '</title></script><img src=x onerror="window.marked=1">&amp;'


def test_the_viewer_steps_by_buttons_and_keys(pnp, browse, tmp_path):
    record = records("games")[1] | {"note": NAME}
    (tmp_path / "g.jsonl").write_text(json.dumps(record))
    pnp("replay", "g.jsonl", "--html", "v.html")
    note, *states = browse(
        "v.html",
        """const state = () => [texts(".score").map(Number), all(".farm").length,
            all(".square").map((square) => +square.dataset.height), all("#barn .seat").length];
        const click = (id) => document.getElementById(id).click();
        const steps = [() => press("ArrowLeft"), () => click("next"), () => press("ArrowRight"),
            () => click("previous"), () => press("End"), () => press("ArrowLeft"),
            () => click("first")];
        return [texts("#note")[0], ...steps.map((step) => (step(), state()))];""",
    )

    def after(moves):
        game = replay(record | {"moves": record["moves"][:moves]}).game
        board = game.position.board
        heights = list(board.heights.values())
        return [
            list(game.outcome().scores),
            len(board.farms),
            heights,
            sum(map(len, game.position.cubes)),
        ]

    assert note == NAME
    assert states == [after(moves) for moves in (0, 1, 2, 1, None, -1, 0)]
    assert states[4][1] > 0


def test_the_viewer_shows_why_a_game_stalled_or_was_illegal(pnp, browse, tmp_path):
    stalled = next(record for record in records("games") if record["result"]["ending"] == "stalled")
    lines = map(json.dumps, (stalled, example("Halves must be level")))
    (tmp_path / "g.jsonl").write_text("\n".join(lines))
    pnp("replay", "g.jsonl", "--html", "v.html")
    stall, marks, illegal = browse(
        "v.html",
        """press("End");
        const seen = [texts("#ending")[0], all(".blocked").length];
        const games = document.getElementById("game");
        games.selectedIndex = 1;
        games.dispatchEvent(new Event("change"));
        press("End");
        return [...seen, texts("#ending")[0]];""",
    )
    assert "Nothing fits" in stall
    assert marks == len(replay(stalled).record.setup.grid.places(2)) // 2
    assert "heights 0 and 1" in illegal


def test_the_viewer_shows_house_rules(pnp, browse, tmp_path):
    (tmp_path / "g.jsonl").write_text(json.dumps(records("house-rules")[0]))
    pnp("replay", "g.jsonl", "--html", "v.html")
    start, taken, ending = browse(
        "v.html",
        """const state = () => [texts(".score"), texts("#market .tile"), texts("#said")[0]];
        const start = state();
        [1, 2, 3].forEach(() => press("ArrowRight"));
        const taken = state();
        press("End");
        return [start, taken, texts("#ending.note")[0]];""",
    )
    assert start[:2] == [["1", "8"], ["Y1-Y0", "Y1-O2", "Y2-O1"]]
    assert taken[1] == ["Y1-Y0", "N1-O1", "Y2-O1"] and "Y1-O2 from the market" in taken[2]
    assert "Blocked after 8 moves; scores 5, 17; seat 2 wins" in ending


def test_seats_and_moves_count_from_one(pnp, browse, tmp_path):
    record = example("Joining a rival")
    (tmp_path / "g.jsonl").write_text(json.dumps(record))
    pnp("replay", "g.jsonl", "--html", "v.html")
    first, seats, farms = browse(
        "v.html",
        """press("ArrowRight");
        const first = texts("#said")[0];
        press("End");
        return [first, texts("#players .seat"), texts(".farm text")];""",
    )
    builders = [turn.seat for turn in replay(record).game.position.turns for _ in turn.move.farms]
    assert first.startswith("Move 1. Seat 1 lays")
    assert seats == ["1", "2"]
    assert farms == [str(seat + 1) for seat in builders] != []


def test_the_tables_fit_a_phone(pnp, browse, tmp_path):
    crowded = at_every_limit(shape=(3, 3), large=200, small=26, reserve=0)
    start = write_record(Game(set_up(crowded, 8), shuffled(crowded, 8, seed=1)))
    (tmp_path / "g.jsonl").write_text("\n".join(map(json.dumps, [*records("games")[:4], start])))
    pnp("replay", "g.jsonl", "--html", "v.html")
    overflowing, columns = browse(
        "v.html",
        """document.body.style.width = "375px";
        const games = document.getElementById("game");
        const overflowing = [...games.options].flatMap((_, index) => {
            games.selectedIndex = index;
            games.dispatchEvent(new Event("change"));
            press("End");
            return all("main, #players, #barn, th, td")
                .filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.id);
        });
        return [overflowing, texts("#barn th").filter((title) => title !== "Barn")];""",
    )
    assert (overflowing, columns) == ([], list(crowded.letters))
