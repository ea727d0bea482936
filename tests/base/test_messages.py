"""Every message keeps its arguments, and can be shown in another language."""

import ast
import inspect
import json
import pickle
import re
from dataclasses import asdict
from pathlib import Path
from string import Formatter

import pytest
import yaml

import pnp as package
from pnp.api.scripts import _without_flags
from pnp.base.catalogues import catalogue_of, languages
from pnp.base.messages import Wording, msg, speaking, translated
from tools.translate import marked, originals

SOURCE = Path(package.__file__).parent
FLAG = re.compile(r"--[a-z]")
# Whose messages are only for commands that have no function, or for documents and JSON.
NOT_FOR_SCRIPTS = re.compile(r"cli/|report/|api/(play_page|replaying|sets|calibrating)\.py")


@pytest.fixture(scope="module")
def messages():
    return list(originals())[1:]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_gets_exactly_its_arguments_and_every_named_one_is_used():
    checked = 0
    for file in SOURCE.rglob("*.py"):
        nodes = list(ast.walk(tree := ast.parse(file.read_text("utf-8"))))
        texts = dict(marked(tree))
        named = {
            it.targets[0].id: texts[it.value]
            for it in nodes
            if isinstance(it, ast.Assign)
            and it.value in texts
            and isinstance(it.targets[0], ast.Name)
        }
        used = {it.id for it in nodes if isinstance(it, ast.Name) and type(it.ctx) is ast.Load}
        assert not {it for it in named if it.startswith("_")} - used, file
        for call in (it for it in nodes if isinstance(it, ast.Call)):
            name = getattr(call.func, "id", "")
            if name in ("msg", "Wording") and file.name != "messages.py":
                assert len(texts.get(call, ())) == len(call.args), (file, call.lineno)
            if wording := texts.get(call) if name == "msg" else named.get(name):
                given = {keyword.arg for keyword in call.keywords} - {"fix"}
                wanted = placeholders("".join(wording))
                is_unpacked = None in given and given - {None} < wanted
                assert is_unpacked or given == wanted, (file, call.lineno)
                checked += 1
    assert checked > 500


def test_no_problem_is_worded_where_it_is_found():
    makers = [it for it in SOURCE.rglob("*.py") if re.search(r"\bProblem\(", it.read_text("utf-8"))]
    assert makers == [SOURCE / "base/errors.py"]


@pytest.mark.parametrize(
    ("text", "value", "words"),
    [
        ("{it:# game|# games}", 1, "1 game"),
        ("{it:# game|# games}", 2000, "2,000 games"),
        ("{it:# 局}", 2, "2 局"),
        ("{it:and}", [1], "1"),
        ("{it:or}", iter("abc"), "a, b or c"),
        ("{it:some}", range(7), "0, 1, 2, 3, 4, 5 and 6"),
        ("{it:some}", range(9), "0, 1, 2, 3, 4, 5 and 3 more"),
        ("{it:percent}", 0.004, "0.4%"),
        ("{it:quoted}", "{it} #|", "'{it} #|'"),
    ],
)
def test_arguments_are_formatted(text, value, words):
    assert Wording(text)(it=value) == words


def test_a_problem_can_be_translated_and_is_still_text(tmp_path):
    (tmp_path / "set.yaml").write_text("crops: AB\nlarge_tiles: [A-X]")
    with pytest.raises(package.PnpError) as error:
        package.load_set(tmp_path / "set.yaml")
    (problem,) = pickle.loads(pickle.dumps(error.value)).problems
    assert json.loads(json.dumps(asdict(problem)))["message"] == "unknown crop 'X'"
    catalogue = {"unknown crop {text:quoted}": "请用{letters:or}。", "list.or": "{others}或{last}"}
    with speaking(catalogue.get):
        assert translated(problem.fix) == "请用A或B。"
        assert translated(problem.message) == "unknown crop 'X'"


def test_results_hold_plain_values_only(data):
    found = package.validate(data / "sets/barren.yaml", games=1, players=[2])
    assert found["findings"]
    compared = package.compare("classic", "duel", games=1)
    assert yaml.safe_load(yaml.safe_dump([found, compared])) == [found, compared]


@pytest.mark.parametrize("language", languages())
def test_every_format_is_one_that_exists(language, messages):
    for message in messages:
        text = catalogue_of(language)(message.context or "", message.id)
        for _, name, style, _ in Formatter().parse(text):
            if name:
                errors = []
                for sample in (2, "text", [2, 3]):
                    try:
                        Wording(f"{{it:{style}}}")(it=sample)
                    except (AttributeError, TypeError, ValueError) as error:
                        errors.append(error)
                assert len(errors) < 3, text


def test_every_flag_in_a_message_becomes_an_argument_that_exists(messages):
    functions = filter(inspect.isfunction, (getattr(package, it) for it in package.__all__))
    known = {name for it in functions for name in inspect.signature(it).parameters}
    checked = 0
    for message in messages:
        if not FLAG.search(message.id) or all(
            NOT_FOR_SCRIPTS.match(file) for file, _ in message.locations
        ):
            continue
        text = _without_flags(message.id)
        for sentence in text.split(". "):
            assert not FLAG.search(sentence) or re.search("'(pnp|pip) ", sentence), text
        named = {re.search(r"\w+", it)[0] for it in re.findall(r"`\w+`|\w+=", text)}
        assert named - set(re.findall(r"(?<![-\w])\w+", message.id)) <= known, text
        fields = [[it[1:] for it in Formatter().parse(one) if it[1]] for one in (text, message.id)]
        assert fields[0] == fields[1]
        checked += 1
    assert checked > 30


def test_one_player_is_not_called_players():
    said = [msg("With {players:and} players", players=it) for it in ([1], [1, 2], [2, 1], [11])]
    assert said == [
        "With 1 player",
        "With 1 and 2 players",
        "With 2 and 1 players",
        "With 11 players",
    ]
