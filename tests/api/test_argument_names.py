"""A script is told of its arguments, where the command line is told of flags."""

import pickle
import re
from pathlib import Path

import pytest

import pnp as package

FLAG = re.compile(r"--[a-z]")


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"tile_size": 3}, "`tile_size`: "),
        ({"formats": ["png"], "dpi": 5}, "Use `dpi` from"),
        ({"marks": "cricut"}, "Build with formats='pieces,pdf', bleed=0, and"),
        ({"marks": "lightburn", "backs": "fold"}, "Use backs='duplex' or backs='none', or leave"),
        ({"players": "nine"}, "`players` cannot be 'nine'"),
        ({"tiles": ["cow"]}, "use only='livestock'."),
        (
            {"tile_size": 50, "paper": "100x100mm", "only": ["large"]},
            r"fits with tile_size='\d+mm'",
        ),
    ],
)
def test_an_error_of_build_names_arguments(arguments, words):
    with pytest.raises(package.PnpError, match=words) as error:
        package.build("duel", "kit", force=True, **arguments)
    assert not FLAG.search(str(error.value))
    assert str(pickle.loads(pickle.dumps(error.value))) == str(error.value)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"doubles": 7}, "`doubles` cannot be '7'"),
        ({"double_symbols": "x"}, "`double_symbols` cannot be 'x'"),
        ({"shapes": {"L": 7}}, "`shapes` cannot be '7'"),
        ({"shapes": "L=60%,I=60%"}, "the shares in `shapes` add up"),
        ({"rules": {"hand": 99}}, "`rules`: "),
        ({"crops": "A"}, "has crops='AB', doubles=0."),
        ({"large": 3}, r"has large=\d+\."),
        ({"out": "taken"}, "or add force=True."),
    ],
)
def test_an_error_of_construct_names_arguments(arguments, words):
    Path("taken").touch()
    with pytest.raises(package.PnpError, match=words) as error:
        package.construct("duel", **arguments)
    assert not FLAG.search(str(error.value))


def test_a_kits_warnings_name_arguments():
    kit = package.build("duel", "kit", force=True, only=["end"], formats=["pieces"], margin=9)
    assert [(it.message, it.fix) for it in kit.warnings] == [
        ("`margin` has no effect on formats='pieces'", "Leave that out, or add pdf to `formats`.")
    ]


def test_a_users_text_and_a_commands_flags_stay(pnp):
    Path("set.yaml").write_text("extends: duel\nname: --force it\nlarge_tiles: [A-B]")
    with pytest.raises(package.UnplayableError, match=r"(?s)'--force it' is unp.*add force=True"):
        package.build("set.yaml", "kit")
    assert "add --force." in pnp("build", "set.yaml").err
    with pytest.raises(package.PnpError, match="`farm_share` cannot be '--out 2'"):
        package.tune("duel", "new.yaml", farm_share="--out 2")
    Path("empty").touch()
    with pytest.raises(package.PnpError, match="'pnp validate --records FILE' writes some"):
        package.replay("empty")
