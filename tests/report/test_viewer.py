"""The replay viewer, in a real browser."""

import json

from pnp.engine.records.replay import replay
from tests.games import example, records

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
        heights = [board.heights[square] for square in board.grid.squares]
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
    assert marks == len(replay(stalled).record.setup.grid.pairs) // 2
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
    assert "Blocked after 8 moves; scores 5, 17; seat 1 wins" in ending
