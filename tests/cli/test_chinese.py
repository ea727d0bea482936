"""Messages in Chinese, and how the language is chosen."""

import json
import os
import plistlib
import re
import subprocess
import sys
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from babel.messages.pofile import read_po
from typer.main import get_command

from pnp import load_set
from pnp.base import names
from pnp.base.catalogues import FOLDER, catalogue_of, languages
from pnp.base.messages import Message
from pnp.base.strings import display_width, is_wide, wrapped
from pnp.cli.app import app
from pnp.cli.language import chosen_language
from pnp.config import bundled_sets
from pnp.kit.language import read_language
from tools.translate import originals

COMMANDS = get_command(app).commands
FLAG = re.compile("--[a-z-]+")
VARIABLES = "PNP_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"


def placeholders(text):
    """With their formats. Plurals, capitals and how a list is joined are the language's affair."""
    found = set()
    for _, name, style, _ in Formatter().parse(text):
        if name and ("#" in style or "|" not in style):
            style = re.sub("^(and|commas|clauses)$", "list", style.replace("capital", ""))
            found.add((name, "," if "#" in style else style))
    return found


@pytest.mark.parametrize("code", languages()[1:])
def test_a_catalogue_has_every_message_with_its_placeholders_and_is_compiled(code):
    with (FOLDER / f"{code}.po").open("rb") as stream:
        written = {(it.context or "", it.id): it for it in read_po(stream) if it.id}
    wanted = {(it.context or "", it.id) for it in originals() if it.id}
    assert set(written) == wanted, "run tools/translate.py"
    for (context, english), entry in written.items():
        assert entry.string and not entry.fuzzy, english
        assert placeholders(entry.string) == placeholders(english), english
        assert set(FLAG.findall(english)) <= set(FLAG.findall(entry.string)), english
        assert catalogue_of(code)(context, english) == entry.string, "run tools/translate.py"


def test_the_kit_and_the_reports_agree_on_names_and_words():
    kit, _ = read_language("zh")
    sets = [load_set(name) for name in bundled_sets() if name != "hanzi"]
    for name in {*(it.name for it in sets), *(crop.name for it in sets for crop in it.crops)}:
        assert names.known_name(name).worded(catalogue_of("zh")) == kit.name(name) != name
    for thing, forms in read_language("en")[0].words.items():
        message = Message(f"words.{thing}", "|".join(forms), {})
        assert [message.worded(catalogue_of("zh"))] == kit.words[thing]


@pytest.mark.parametrize(
    ("arguments", "variables", "language"),
    [
        ("validate", {}, "en"),
        ("--language zh validate", {"PNP_LANGUAGE": "en"}, "zh"),
        ("-h --language=en", {"PNP_LANGUAGE": "zh"}, "en"),
        ("build --language zh", {}, "en"),
        ("sets", {"PNP_LANGUAGE": "zh-CN", "LANG": "en_US.UTF-8"}, "zh"),
        ("sets", {"PNP_LANGUAGE": "en", "LANG": "zh_CN.UTF-8"}, "en"),
        ("sets", {"PNP_LANGUAGE": "", "LANG": "zh_TW.UTF-8"}, "zh"),
        ("sets", {"LC_ALL": "en_GB", "LANG": "zh_CN"}, "en"),
        ("sets", {"LC_MESSAGES": "zh_CN.GBK", "LANG": "de_DE"}, "zh"),
        ("sets", {"LANGUAGE": "de:zh_CN:en", "LANG": "en_US"}, "zh"),
        ("sets", {"LANGUAGE": "zh_CN", "LC_ALL": "C"}, "en"),
        ("sets", {"LANG": "fr_FR.UTF-8"}, "en"),
    ],
)
def test_the_flag_comes_before_the_variable_and_the_system(
    monkeypatch, arguments, variables, language
):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    assert chosen_language(arguments.split()) == (language, [])


def test_windows_and_macos_are_asked(monkeypatch, tmp_path):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    system = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0804)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=system), raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "win32")
    assert chosen_language([])[0] == "zh"
    monkeypatch.setattr(sys, "platform", "darwin")
    assert chosen_language([])[0] == "en"
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["zh-Hans-CN", "en"]}))
    assert chosen_language([])[0] == "zh"


def test_an_unknown_language_is_refused_as_a_flag_and_passed_over_as_a_variable(pnp, monkeypatch):
    ran = pnp("--language", "fr", "sets")
    assert (ran.status, ran.out) == (2, "") and "Use en or zh." in ran.err
    monkeypatch.setenv("PNP_LANGUAGE", "fr")
    ran = pnp("sets")
    assert ran.status == 0 and "warning: PNP_LANGUAGE knows no language 'fr'" in ran.err


# Files, keys, bots, commands and codes, which are the same in any language.
NAMES = """barren greedy random yaml csv html jsonl kit pdf output crops field livestock players
remove farm rows row hand reserve count tile unreachable uneven mine tiles large page paper margin
letter legal tabloid
bak farmer farms rare pairs mixed barns head start pnp cow pig chicken points duel
build validate simulate help note language file json tune missing symbols double doubles play
moves check classic"""


@pytest.mark.parametrize(
    "command",
    [
        "validate barren.yaml --games 2",
        "simulate duel --games 40 --bots greedy,random --html page.html",
        "compare classic duel --games 40 --html page.html",
        "tune duel --out tuned/mine.yaml --games 300",
        "tiles mine.yaml",
        "build duel --only end",
        "build duel --paper 9 --margin x",
        "new mine.yaml --large 3 --force",
        "replay mine.jsonl",
        "replay missing.jsonl",
        "validate --games x",
        "validate --json=1",
        "validate --players",
        "validate duel duel",
        "validate --rows",
        "tune",
        "mine",
    ],
)
def test_no_english_is_left(pnp, data, brief_verdicts, command):
    Path("barren.yaml").write_bytes((data / "sets/barren.yaml").read_bytes())
    Path("mine.yaml").write_text("extends: duel\nlarge_tiles: mine.csv\n")
    Path("mine.csv").write_text("tile,count,\nA1-B1,,4\nA2-C1,3,9\n")
    Path("mine.jsonl").write_bytes((data / "records/illegal.jsonl").read_bytes())
    ran = pnp("--language", "zh", *command.split())
    shown = re.sub(r"（[a-z-]+）|--[a-z-]+|tuned/", "", ran.out + ran.err)  # codes and options
    if "page.html" in command:
        page = Path("page.html").read_text("utf-8")
        assert '<html lang="zh">' in page
        shown += re.sub("<[^>]*>|--[a-z-]+|（[a-z-]+）", " ", page.split("<body>")[1])
    assert any(map(is_wide, shown))
    assert set(re.findall("[a-z]{3,}", shown.lower())) - set(NAMES.split()) == set()


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_chinese_and_fits_the_terminal(pnp, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "70")
    lines = pnp("--language", "zh", *command.split(), "--help").out.splitlines()
    assert lines[0].startswith("用法：pnp")
    assert all(any(map(is_wide, line)) for line in lines if line.startswith("  -"))
    assert max(map(display_width, lines)) < 70


def test_tables_align_and_text_fills_its_lines(pnp, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    lines = pnp(
        "--language", "zh", "simulate", "hanzi", "--games", 20, "--players", "2,3", "--verbose"
    ).out.splitlines()
    assert max(map(display_width, lines)) <= 60
    assert not any(line.lstrip()[:1] in tuple("，。、；：）") for line in lines)
    table = lines[next(at for at, line in enumerate(lines) if line.startswith("整局")) :][:10]
    cells = ([it.end() for it in re.finditer(r" {2,}(?=\S)", line)] for line in table)
    assert (
        len(
            {
                (*(display_width(line[:at]) for at in ats),)
                for line, ats in zip(table, cells, strict=True)
            }
        )
        == 1
    )
    assert wrapped("电脑 greedy 不等于真人，数据。", 12) == [
        "电脑 greedy",
        "不等于真人，",
        "数据。",
    ]


def test_json_is_english(pnp, data):
    arguments = "validate", data / "sets/barren.yaml", "--games", 1, "--players", 2, "--json"
    found = pnp("--language", "zh", *arguments).out
    assert found == pnp(*arguments).out and json.loads(found)["findings"]


def test_output_that_cannot_hold_chinese_becomes_utf_8():
    for encoding, written in ("cp1252", "utf-8"), ("gbk", "gbk"):
        call = [sys.executable, "-m", "pnp", "--language", "zh", "--help"]
        output = subprocess.check_output(call, env=os.environ | {"PYTHONIOENCODING": encoding})
        assert output.decode(written).startswith("用法")


def test_chinese_crops_give_a_chinese_kit_and_comments_follow_the_user(pnp, brief_verdicts):
    command = "new", "six.yaml", "--crops", "麦甜油玉薯豆", "--players", 2, "--force"
    for language, comment in ("en", "# One letter for each crop"), ("zh", "# 作物："):
        assert pnp("--language", language, *command).status == 0
        assert load_set("six.yaml").print.language == "zh"
        assert comment in Path("six.yaml").read_text("utf-8")
    comments = re.findall("^# (?!rules).*", Path("six.yaml").read_text("utf-8"), re.MULTILINE)
    assert all(any(map(is_wide, line)) for line in comments)
    assert not list(Path().glob("*.bak"))


def test_pages_follow_the_user_unless_the_set_names_a_language(pnp, data, brief_verdicts):
    def page(language, *arguments):
        pnp("--language", language, "play", *arguments, "--no-open", "--out", "play.html")
        html = Path("play.html").read_text("utf-8")
        found = json.loads(re.search('type="application/json">(.*?)</script>', html)[1])
        return re.search('<html lang="(.*?)"', html)[1], found["offer"]["findings"][0]["message"]

    Path("few.yaml").write_text("extends: duel\nlarge_tiles: [A1-B1]\n")
    Path("english.yaml").write_text("extends: few.yaml\nprint: {language: en}\n")
    chinese, english = page("zh", "few.yaml"), page("zh", "english.yaml")
    assert chinese == page("en", "few.yaml", "--language", "zh")
    assert (chinese[0], english[0]) == ("zh", "en")
    assert "准备游戏需要" in chinese[1] and "set-up takes" in english[1]


def test_what_the_messages_say_may_be_typed(pnp):
    Path("tiles.csv").write_text("板块,数量\n小麦2-甜菜1,3\n土豆1-玉米0,2\n", "utf-8")
    Path("mine.yaml").write_text(
        "extends: classic\nlarge_tiles: tiles.csv\nplayers: 2到3\npictures: {牛: 马}\n"
        "print: {tile_size: 2厘米, language: 中文}",
        "utf-8",
    )
    found = load_set("mine.yaml")
    assert found.mix()["large"] == {"A2-B1": 3, "D0-E1": 2}
    assert (list(found.players), found.print.tile_size, found.print.language) == ([2, 3], 20, "zh")
    assert [(key, it.source) for key, it in found.pictures] == [("cow", "horse")]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("tiles mine.yaml", "Rename 'mine.yaml.txt'"),
        ("tiles star.yaml", "Put it in quotes"),
        ("tiles other.yaml", "none holds a tile of A, B, C or D"),
        ("build ——theme letters", "Type two hyphens: --theme."),
        ("build --paper", "'pnp build --help'"),
        ("build --only 规则", "Did you mean 'rules'?"),
        ("validate --language zh", "'pnp --language zh validate'"),
        ("validate --game 2", "Did you mean '--games'?"),
        ("validate --jobs 0", "--jobs must be a whole number, and at least 1"),
        ("compare duel", "SET is missing"),
        ("--language en", "no command is given"),
    ],
)
def test_a_slip_gets_a_hint(pnp, command, words):
    Path("mine.yaml.txt").touch()
    Path("star.yaml").write_text("name: *我", "utf-8")
    Path("other.yaml").write_text("extends: duel\nlarge_tiles: tiles.csv")
    Path("tiles.csv").write_text("板块,数量\n珊瑚2-海带1,3\n", "utf-8")
    ran = pnp(*command.split())
    assert ran.status == 2 and words in ran.err
