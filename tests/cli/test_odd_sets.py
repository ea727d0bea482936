"""Any set that can be read gets a result from every command, never a traceback."""

from hypothesis import given, settings

from pnp.config import set_yaml
from tests.games import odd_sets


@settings(max_examples=6)
@given(odd_sets())
def test_every_command_copes(pnp, tmp_path, brief_verdicts, tile_set):
    (tmp_path / "odd.yaml").write_text(set_yaml(tile_set), encoding="utf-8")
    play = ("--jobs", 1, "--games")
    assert pnp("validate", "odd.yaml", *play, 6, "--records", "g.jsonl").status in (0, 1)
    for command in (
        ("tiles", "odd.yaml"),
        ("replay", "g.jsonl", "--html", "g.html"),
        ("simulate", "odd.yaml", *play, 35, "--bots", "greedy,random", "--html", "s.html"),
        ("compare", "odd.yaml", "odd.yaml", *play, 3, "--html", "c.html"),
        ("tune", "odd.yaml", *play, 300, "--turns", 12, "--out", "t.yaml"),
        ("build", "t.yaml", "--force", "--format", "svg", "--only", "barn"),
    ):
        ran = pnp(*command)
        # Without a Chinese font, a set with a Chinese crop cannot be printed.
        unplayable = command[0] == "tune" and "Verdict: unplayable" in ran.out
        assert ran.status == unplayable or "font" in ran.err, command
