"""The manual is true: its options are complete, its links lead somewhere, its examples run."""

import inspect
import json
import re
import shlex
import shutil
from pathlib import Path

import pypdfium2
import pytest
import typer.main

import pnp as package
from pnp.cli.app import app
from pnp.design.fixing import FIXABLE
from pnp.engine.moves import Rule
from pnp.kernel.figure_keys import BOTS
from pnp.kit.fonts.installed import InstalledFonts

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
COMMANDS = typer.main.get_command(app).commands


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def flags(command):
    return {flag for option in command.params for flag in option.opts if flag.startswith("--")}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_commands_section_has_exactly_its_options(name):
    section = page("commands").split(f"\n## pnp {name}\n")[1].split("\n## ")[0]
    assert set(re.findall(r"--[a-z][a-z-]*", section)) == flags(COMMANDS[name])


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_with_real_options(pnp, name):
    example = pnp(name, "--help").out.split(f"Example: pnp {name}")[1].split("\n\n")[0]
    assert set(re.findall(r"--[a-z-]+", example)) <= flags(COMMANDS[name])


def test_bots_rules_and_json_keys_are_documented(pnp):
    assert all(f"| `{bot}` |" in page("playtesting") for bot in BOTS)
    assert all(f"| `{rule}` |" in page("rules") for rule in Rule)
    found = json.loads(pnp("simulate", "duel", "--games", 1, "--json").out)
    assert [
        key for key in (*found, *found["players"]["2"]) if f"`{key}`" not in page("commands")
    ] == []
    figures = found["players"]["2"]["figures"]
    assert [key for key in figures if f"`{key}`" not in page("playtesting")] == []


def test_the_keys_of_a_comparison_and_of_its_findings_are_documented(pnp):
    found = json.loads(pnp("compare", "duel", "duel", "--games", 1, "--json").out)
    verdict = found["verdicts"][0]
    keys = (*found, *verdict, *verdict["findings"][0])
    assert [key for key in keys if f"`{key}`" not in page("commands")] == []


def test_the_tables_of_findings_have_those_with_a_fix_and_no_unknown_one():
    cells = re.findall(r"^\| (`.*?`) \| (?:error|warning|note)", page("verdicts"), re.MULTILINE)
    assert sorted(re.findall("`(.*?)`", "".join(cells))) == sorted([*FIXABLE, "crop-advantage"])


def test_the_sample_verdict_is_what_validate_prints(pnp, tmp_path):
    (tmp_path / "mine.yaml").write_text(blocks("verdicts", "yaml")[0], "utf-8")
    ran = pnp(*re.search("`pnp (.*?)` says:", page("verdicts"))[1].split())
    assert ran.out.split() == blocks("verdicts", "text")[0].split()


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_links_lead_somewhere(file):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", file.read_text("utf-8")):
        linked = file.parent / target if target else file
        assert linked.exists()
        if anchor:
            titles = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", t.lower().replace(" ", "-")) for t in titles]


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_no_example_redirects_output_which_powershell_would_save_as_utf_16(file):
    assert not re.search(r"pnp [^`\n]* > ", file.read_text("utf-8"))


def follow(pnp, lines):
    """The commands as written, but with few games: the last of two equal options counts."""
    for line in lines:
        arguments = shlex.split(line.removeprefix("uv run "))[1:]
        plays = arguments[0] in COMMANDS and "--games" in flags(COMMANDS[arguments[0]])
        ran = pnp(*arguments, *(["--games", 30] if plays else []))
        assert ran.status == 0, line
        yield ran


def test_the_walk_through_runs_from_idea_to_pdf(pnp, tmp_path, monkeypatch, brief_verdicts):
    monkeypatch.setattr("pnp.cli.play_page.open_in_browser", lambda page: True)
    shutil.copytree(ROOT / "examples", "examples")
    *_, built, _ = follow(pnp, "".join(blocks("designing", "sh")).splitlines())
    assert built.err == ""
    pages = pypdfium2.PdfDocument(tmp_path / "output/reef/kit.pdf")
    rules = " ".join(word for it in pages for word in it.get_textpage().get_text_range().split())
    assert re.search('now says "(.*?)"', page("designing"))[1] in rules
    assert package.load_set("six.yaml").mix() == package.load_set("six-crops").mix()
    example = Path("examples/reef/reef.yaml").read_text()
    assert set(blocks("designing", "yaml")[0].splitlines()) <= set(example.splitlines())
    Path("examples/reef/reef.yaml").write_text(example.replace("six-crops", "../../tuned.yaml"))
    assert pnp("tiles", "examples/reef/reef.yaml").err == ""


def test_the_chinese_readme_runs_from_nothing_to_a_game(pnp, monkeypatch, brief_verdicts):
    if not InstalledFonts().having("麦", bold=False):
        pytest.skip("no Chinese font is installed")
    monkeypatch.setattr("pnp.cli.play_page.open_in_browser", lambda page: True)
    monkeypatch.setenv("PNP_LANGUAGE", "zh")
    said, text = "", (ROOT / "README.zh.md").read_text("utf-8")
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL):
        if kind == "sh":
            said += "".join(ran.out + ran.err for ran in follow(pnp, block.splitlines()))
        else:
            Path("tiles.csv" if kind == "csv" else "mine.yaml").write_text(block, "utf-8")
    assert "已将 7 页写入" in said and "结论：可以玩\n" in said and "警告" not in said
    assert '<html lang="zh">' in Path("output/mine/play.html").read_text("utf-8")
    assert Path("output/mine/kit.pdf").exists()
    shutil.copytree(ROOT / "examples", "examples")
    assert pnp("build", "mine.yaml", "--only", "rules", "--format", "pdf").err == ""  # its last set


def test_each_variant_has_five_lines_that_make_a_sound_game(pnp, tmp_path, brief_verdicts):
    examples = blocks("variants", "yaml")
    assert len(examples) == page("variants").count("](images/variant-") == 8
    for example in examples:
        (tmp_path / "mine.yaml").write_text(example, "utf-8")
        ran = pnp("validate", "mine.yaml", "--strict")
        assert (len(example.splitlines()) <= 5, ran.status, ran.err) == (True, 0, ""), example


def test_the_python_example_runs(pnp, tmp_path, brief_verdicts):
    exec(blocks("python", "python")[0], {})
    assert (tmp_path / "my-kit" / "kit.pdf").exists()


@pytest.mark.parametrize("name", package.__all__)
def test_the_public_api_is_documented_with_its_arguments(name):
    row = re.search(rf"^\| `{name}\b(.*?)` \|", page("python"), re.MULTILINE)
    value = getattr(package, name)
    arguments = list(inspect.signature(value).parameters) if inspect.isfunction(value) else []
    assert re.findall(r"[( ](\w+)", row[1]) == arguments


def test_the_example_record_has_the_result_that_it_states(tmp_path):
    (record,) = blocks("commands", "json")
    (tmp_path / "game.jsonl").write_text(record)
    assert package.replay(tmp_path / "game.jsonl") == [json.loads(record)["result"]]


def test_the_table_of_knife_work_is_what_build_says(pnp):
    rows = re.findall(
        r"^\| ([\d-]+) \| (\w+) \| (\d+) \| (\d+) \| (\d+) \|$", page("printing"), re.MULTILINE
    )
    assert len(rows) == 4
    for players, paper, sheets, cuts, steps in rows:
        ran = pnp("build", "--force", "--format", "cut", "--players", players, "--paper", paper)
        assert f"{sheets} sheets to mount on board, {cuts} cuts and {steps} gluing" in ran.out
