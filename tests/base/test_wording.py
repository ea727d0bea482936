"""Every message is an id with arguments, and can be shown in another language."""

import ast
import json
import pickle
import re
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest
import yaml

import pnp as package
from pnp.base.wording.catalogues import catalogue_of, languages
from pnp.base.wording.message import ENGLISH, Wording, speaking, translated

SOURCE = Path(package.__file__).parent
AREAS = {
    file.stem: import_module(f"pnp.base.wording.{file.stem}")
    for file in (SOURCE / "base/wording").glob("*.py")
    if file.stem not in ("__init__", "message", "names")
}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def uses():
    """Each mention of a wording in the source, with its call if it is called there."""
    for file in SOURCE.rglob("*.py"):
        text = file.read_text("utf-8")
        if area := re.search(r"^from pnp.base.wording import (\w+) as msg", text, re.MULTILINE):
            nodes = list(ast.walk(ast.parse(text)))
            calls = {node.func: node for node in nodes if isinstance(node, ast.Call)}
            for node in nodes:
                if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "msg":
                    yield getattr(AREAS[area[1]], node.attr), calls.get(node)


def test_every_wording_is_used_and_gets_exactly_its_arguments():
    found = list(uses())
    for wording, call in found:
        if call:
            given = {keyword.arg for keyword in call.keywords} - {"fix"}
            assert given == placeholders(wording.text + wording.fix), wording.id
    defined = {
        it.id for area in AREAS.values() for it in vars(area).values() if type(it) is Wording
    }
    assert defined == {wording.id for wording, _ in found}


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


def test_a_problem_keeps_its_id_and_arguments_and_is_still_text(tmp_path):
    (tmp_path / "set.yaml").write_text("crops: AB\nlarge_tiles: [A-X]")
    with pytest.raises(package.PnpError) as error:
        package.load_set(tmp_path / "set.yaml")
    (problem,) = pickle.loads(pickle.dumps(error.value)).problems
    assert (problem.message.id, problem.message.arguments["text"]) == ("sets.unknown_crop", "X")
    assert json.loads(json.dumps(asdict(problem)))["message"] == "unknown crop 'X'"
    catalogue = {"sets.unknown_crop.fix": "请用{letters:or}。", "list.or": "{others}或{last}"}
    with speaking(catalogue.get):
        assert translated(problem.fix) == "请用A或B。"
        assert translated(problem.message) == "unknown crop 'X'"


def test_results_hold_plain_values_only(data):
    found = package.validate(data / "sets/barren.yaml", games=1, players=[2])
    assert found["findings"]
    compared = package.compare("classic", "duel", games=1)
    assert yaml.safe_load(yaml.safe_dump([found, compared])) == [found, compared]


@pytest.mark.parametrize("language", languages())
def test_every_format_is_one_that_exists(language):
    for id, english in ENGLISH.items():
        for _, name, style, _ in Formatter().parse(catalogue_of(language)(id, english)):
            if name:
                errors = []
                for sample in (2, "text", [2, 3]):
                    try:
                        Wording(f"{{it:{style}}}")(it=sample)
                    except (AttributeError, TypeError, ValueError) as error:
                        errors.append(error)
                assert len(errors) < 3, id
