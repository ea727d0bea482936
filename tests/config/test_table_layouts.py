"""One mix in many layouts: every cell that could bear on it is used, or named in a message."""

import csv
import io
from collections import Counter
from random import Random

import pytest

from pnp.base.errors import PnpError
from pnp.config import read_set
from pnp.text.tables.sheet import column_name
from tests.config.workbooks import ENDINGS, write_workbook

NAMES = dict(zip("ABCDE", ("Wheat", "Beets", "Rapeseed", "Corn", "Potatoes"), strict=True))
HALVES = [(letter, barns) for letter in NAMES for barns in range(3)]
COUNT_HEADINGS = [
    "count",
    "Qty.",
    "Card Count",
    "No. of copies",
    "Anzahl",
    "数量（张）",
    "How many?",
]
NOTES = ["", "", "worn", '"', '"', "from the 2nd printing", "bent, a little", 'says "hi"']


def some_mix(rng):
    pairs = {tuple(sorted(rng.choices(HALVES, k=2))) for _ in range(rng.randint(2, 25))}
    # One tile with symbols, or a matrix would rightly be told that it has none.
    return {pair: rng.randint(1, 12) for pair in sorted({*pairs, (("A", 2), ("B", 1))})}


def expected(mix):
    def name(pair):
        return "-".join(f"{a}{n}" for a, n in sorted(pair, key=lambda it: (it[0], -it[1])))

    return {name(pair): count for pair, count in mix.items()}


def as_list(rng, mix):
    crop = rng.choice([str, str.lower, NAMES.get, lambda it: NAMES[it].upper()])
    dash = rng.choice(["-", " - ", "/", "–"])
    headings, cells = rng.choice(
        [
            (["tile"], lambda a, m, b, n: [f"{a}{m}{dash}{b}{n}"]),
            (["Card"], lambda a, m, b, n: [f"{a} {m}{dash}{b} {n}"]),
            (["tile", "barns1", "barns2"], lambda a, m, b, n: [f"{a}{dash}{b}", m, n]),
            (["Pair", "Symbols"], lambda a, m, b, n: [f"{a}{dash}{b}", f"{m}+{n}"]),
            (["crop1", "barns1", "crop2", "barns2"], lambda a, m, b, n: [a, m, b, n]),
            (["Crop", "Barns", "Crop", "Barns"], lambda a, m, b, n: [a, m or "", b, n or "-"]),
            (["作物1", "作物2", "谷仓1", "谷仓2"], lambda a, m, b, n: [a, b, m, n]),
            (["Left half", "Right half"], lambda a, m, b, n: [f"{a}{m}", f"{b}{n}"]),
        ]
    )
    count, count_first = rng.choice(["{}", "{}", "x{}", "{}×", "{} pcs"]), rng.random() < 0.3
    has_notes, has_total = rng.random() < 0.4, rng.random() < 0.3

    def row(tile, number, note):
        return [*map(str, [number, *tile] if count_first else [*tile, number]), *[note] * has_notes]

    rows = [row(headings, rng.choice(COUNT_HEADINGS), "Notes")]
    for pair in rng.sample(list(mix), len(mix)):
        (a, m), (b, n) = rng.sample(pair, 2)
        rows.append(row(cells(crop(a), m, crop(b), n), count.format(mix[pair]), rng.choice(NOTES)))
    total = row(["Total", *[""] * (len(headings) - 1)], sum(mix.values()), "")
    return [*rows, *[total] * has_total]


def as_matrix(rng, mix):
    side, top = (sorted({pair[end] for pair in mix}) for end in (0, 1))
    empty = rng.choice(["", "0", "-"])
    return [
        [rng.choice(["", "half"]), *(f"{a}{n}" for a, n in top)],
        *([f"{a}{n}", *(str(mix.get(((a, n), it), empty)) for it in top)] for a, n in side),
    ]


def in_blocks(rng, mix):
    """Two or three lists of one form, beside or below each other."""
    number, form = min(rng.randint(2, 3), len(mix)), rng.random()
    shares = [dict(list(mix.items())[start::number]) for start in range(number)]
    blocks = [as_list(Random(form), share) for share in shares]
    if rng.random() < 0.4:
        return [row for block in blocks for row in (*block, *[[]] * rng.randint(0, 1))]
    gap, empty = [""] * rng.randint(0, 2), [""] * len(blocks[0][0])
    return [
        [cell for block in blocks for cell in (*(block[at] if at < len(block) else empty), *gap)]
        for at in range(len(blocks[0]))
    ]


def laid_out(rng, mix):
    rows = rng.choice([as_list, as_list, in_blocks, as_matrix])(rng, mix)
    titles = rng.choice([[], [], [["Tiles"]], [["My box, counted in 2024"], []]])
    indent = [""] * rng.choice([0, 0, 1])
    return [*titles, *([*indent, *row] for row in rows)]


def saved(rng, rows, folder):
    if rng.random() < 0.08:
        path = folder / f"mix.{rng.choice(ENDINGS)}"
        return write_workbook(path, {"Read me": [["Counted by hand"]], "Mix": rows})
    delimiter = rng.choice(",;\t")

    def line(cells, delimiter, quoting=csv.QUOTE_MINIMAL):
        csv.writer(text := io.StringIO(), delimiter=delimiter, quoting=quoting).writerow(cells)
        return text.getvalue().rstrip("\r\n")

    lines = [line(row, delimiter) for row in rows]
    if rng.random() < 0.5:  # typed in an editor, where nobody quotes a quote
        lines = [it.replace('""""', '"') for it in lines]
    if rng.random() < 0.15:
        lines = [line([it], ",", csv.QUOTE_ALL) for it in lines]
    text = rng.choice(["\n", "\r\n"]).join(lines)
    (folder / "mix.csv").write_bytes(text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"])))
    return folder / "mix.csv"


def read(path):
    crops = ", ".join(f"{letter}: {name}" for letter, name in NAMES.items())
    (path.parent / "set.yaml").write_text(f"crops: {{{crops}}}\nlarge_tiles: {path.name}")
    return read_set(path.parent / "set.yaml")


@pytest.mark.parametrize("seed", range(10))
def test_every_layout_gives_the_mix_without_a_word(tmp_path, seed):
    for number in range(25):
        rng = Random(f"{seed}/{number}")
        mix = some_mix(rng)
        rows = laid_out(rng, mix)
        loaded = read(saved(rng, rows, tmp_path))
        assert (loaded.tile_set.mix()["large"], loaded.warnings) == (expected(mix), ()), rows


@pytest.mark.parametrize("seed", range(10))
def test_a_cell_typed_anywhere_is_used_or_named(tmp_path, seed):
    for number in range(25):
        rng = Random(f"stray {seed}/{number}")
        mix = some_mix(rng)
        rows = laid_out(rng, mix)
        stray = rng.choice(["E4-E4", "x7"])
        rows += [[], []]
        width = max(map(len, rows)) + 3
        rows = [[*row, *[""] * (width - len(row))] for row in rows]
        empty = [(r, c) for r, row in enumerate(rows) for c, it in enumerate(row) if not it]
        row, column = rng.choice(empty)
        rows[row][column] = stray
        try:
            loaded = read(saved(rng, rows, tmp_path))
        except PnpError as error:
            problems, is_used = error.problems, False
        else:
            found = Counter(loaded.tile_set.mix()["large"])
            problems, is_used = loaded.warnings, found > Counter(expected(mix))
            assert found >= Counter(expected(mix)), rows
        is_named = any(
            it.line == row + 1 or f"{column_name(column)}{row + 1}" in it.message for it in problems
        )
        assert is_used or is_named, (rows, problems)
