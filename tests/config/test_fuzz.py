"""Whatever the input: a set that is sound, or our own error."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.base.errors import PnpError
from pnp.config import files_of, read_set, set_yaml, with_print_options
from pnp.config.keys import PRINT_KEYS
from pnp.model import PrintOptions

SET = """\
format: 1
name: Mine
crops: {A: Wheat, B: {name: Beets, color: #aabbcc}, C: }
large_tiles:
  - A2-B1
  - {tile: B-C, count: 3}
  - {pairs: [A-B, C-A], barns: [2, 1]}
small_tiles: [A, B1]
field: |
  A B .
  C A B
livestock: {cow: [1, 2, 3]}
players:
  2: &two {remove: 1, farm_rows: [1, 2], livestock_row: 3}
  3: {<<: *two}
rules: {hand: 2}
print: {paper: 200x280mm, back_offset: 2,-1, font: a.ttf}
"""
TABLE = 'Title\ntile,count,crop1,barns1,crop2,barns2\nA2-B1,3\n,"2",A,1,C,0\n'
SCRAPS = st.sampled_from(
    [
        *"[]{}:,;-#&*!|>?%'\"\\\t\n\r \0.~0Aß麦：，²٣\u0301\ufeff",
        *("", "[]", "{}", "*two", "<<: ", "- ", "\n---\n", "auto", "9" * 5000, "1e99", '"\\0"'),
        *("\nextends: classic\n", "\nextends: set.yaml\n", "\nextends: .\n", "sep=", "\n  "),
    ]
)


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.sampled_from(range(len(text) + 1)))
        text = text[:start] + draw(SCRAPS) + text[start + draw(st.integers(0, 8)) :]
    return text


def check(path, write):
    assert files_of(path)[0] == path
    try:
        tile_set = read_set(path).tile_set
    except PnpError as error:
        assert error.problems
        assert all(problem.message and problem.fix for problem in error.problems)
    else:
        assert read_set(write(set_yaml(tile_set), "copy.yaml")).tile_set == tile_set


@settings(max_examples=300)
@given(content=damaged(SET))
def test_a_damaged_set(write, content):
    check(write(content), write)


@settings(max_examples=150)
@given(content=damaged(TABLE))
def test_a_damaged_table(write, content):
    write(content, "mix.csv")
    check(write("crops: ABC\nlarge_tiles: mix.csv"), write)


@given(content=st.binary())
def test_any_bytes(write, content):
    check(write(content, "mix.txt"), write)
    check(write("crops: ABC\nlarge_tiles: mix.txt"), write)


@given(text=damaged("2,5x-1mm"))
def test_any_flag(text):
    for key in PRINT_KEYS:
        with suppress(PnpError):
            with_print_options(PrintOptions(), {key: text})
