"""Reads the large tiles from a table, and writes them as one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pnp.base.errors import PnpError, Problem
from pnp.base.messages import msg, sentences
from pnp.config.mix import Mix
from pnp.config.tables.block import Block, Reading
from pnp.config.tables.header import Columns
from pnp.config.tables.headings import is_heading_word, is_total, read_heading, stated_total
from pnp.config.tables.layouts import Layout, layouts_of, unread_matrices
from pnp.config.tables.ledger import Ledger, Part
from pnp.config.tables.matrix import Axes, Matrix
from pnp.config.tables.spelling import ONLY_TWO_SQUARES, Spelling, has_digit
from pnp.config.tables.tile_list import TileList
from pnp.model import Tile, TileSet
from pnp.model.tiles import without_symbols
from pnp.text.log import ProblemLog, TableAccount
from pnp.text.tables.opening import open_table
from pnp.text.tables.sheet import Cell, Row, Sheet
from pnp.text.tree import Node


def tiles_csv(tile_set: TileSet) -> str:
    # A name starts with a letter or a dot, so it is neither a formula nor a date.
    rows = (f"{tile},{count}\n" for tile, count in tile_set.mix()["large"].items())
    return "tile,count\n" + "".join(rows)


def add_table(node: Node, mix: Mix, log: ProblemLog) -> None:
    spelling = Spelling(mix.legend.shown)
    sheet = open_table(
        node,
        log,
        partial(_score, spelling),
        lambda word: spelling.is_word(word) or is_heading_word(word),
        partial(_may_hold_tiles, spelling),
    )
    layouts = layouts_of(sheet, spelling)
    if not layouts:
        raise PnpError(_no_header(sheet, spelling))
    if flaws := [it.flaw for it in layouts if isinstance(it, Columns) and it.flaw]:
        log.add(*flaws)
        return
    reading = Reading(spelling, Ledger(sheet, spelling), mix, log)
    blocks = [
        TileList(it, reading) if isinstance(it, Columns) else Matrix(it, reading) for it in layouts
    ]
    _read_rows(sheet, blocks, reading)
    if log.errors:
        return
    parts = [Part(block.header, block.is_counted) for block in blocks]
    warnings, unused = reading.ledger.close(parts, mix.total)
    unread = *unread_matrices(sheet, layouts, spelling), *_third_crops(layouts)
    for warning in (*unread, *_summaries(blocks), *warnings):
        log.warn(warning)
    lines = tuple(block.account() for block in blocks)
    log.tables.append(TableAccount("large_tiles", sheet.path, sheet.name, lines, tuple(unused)))


def _score(spelling: Spelling, sheet: Sheet) -> tuple[int, ...]:
    """Whether there is a table; then how many tiles, columns in use and headings it has.

    A sheet that has a tile of two squares comes before all others, as it did in every release.
    """
    layouts, used = layouts_of(sheet, spelling), 0
    naming: set[tuple[int, Callable[[str], bool]]] = set()
    for layout in layouts:
        if isinstance(layout, Axes):
            naming.add((layout.side, spelling.is_half))
            used += 1 + len(layout.top)
        else:
            column = next(layout.at[it] for it in ("tile", "crop1", "crop2") if layout.has(it))
            naming.add((column, spelling.is_tile if layout.has("tile") else spelling.is_half))
            used += len(layout.at)
    texts = [row.text(it) for it, fits in naming for row in sheet.rows if fits(row.text(it))]
    has_table = any(isinstance(it, Axes) or it.is_borne_out for it in layouts)
    pairs = (spelling.is_half(it) or len(spelling.tile(spelling.tiles(it)[0])) == 2 for it in texts)
    return (
        has_table and any(pairs),
        has_table,
        len(texts),
        used,
        sum(bool(text) for layout in layouts[:1] for text in layout.header.cells),
    )


def _may_hold_tiles(spelling: Spelling, sheet: Sheet) -> bool:
    texts = {text for row in sheet.rows for text in row.cells}
    named = (text for text in texts if spelling.is_tile(text) or spelling.is_half(text))
    return any(has_digit(it) or spelling.is_plain_tile(it) for it in named) or bool(
        layouts_of(sheet, spelling)
    )


def _read_rows(sheet: Sheet, blocks: Sequence[Block], reading: Reading) -> None:
    starting: defaultdict[Row, list[Block]] = defaultdict(list)
    for block in blocks:
        starting[block.header].append(block)
    first = [it for it in starting[blocks[0].header] if isinstance(it, TileList)]
    running: list[Block] = []
    numbers = {row.number for row in sheet.rows}
    for row, next_row in zip(sheet.rows, [*sheet.rows[1:], None], strict=True):
        if row.number < blocks[0].header.number:
            for tile_list in first:
                reading.log.attempt(tile_list.check_title, row)
        for new in starting.get(row, ()):
            running = [it for it in running if not set(it.span) & set(new.span)]
        is_counted = all(block.is_counted for block in running)
        is_above_header = next_row in starting and row not in starting
        is_after_gap = row.number - 1 not in numbers
        if is_counted and is_above_header and _is_caption(row, is_after_gap, reading.spelling):
            reading.ledger.caption(row)
            continue
        for block in running:
            reading.log.attempt(block.add, row)
            if reading.mix.is_too_large:
                return
        running += starting.get(row, ())
    for block in blocks:
        if not reading.mix.is_too_large:
            reading.log.attempt(block.finish)


def _is_caption(row: Row, is_after_gap: bool, spelling: Spelling) -> bool:
    """A phrase above a later header: `Doubles`, or after an empty row also `Bag 2`."""
    text, *others = filter(None, row.cells)
    if others or spelling.is_tile(text) or (stated_total(text) is not None and is_total(text)):
        return False
    letters = text.replace(" ", "").rstrip(":")
    return sum(map(str.isalpha, text)) > 2 and (letters.isalpha() or is_after_gap)


def _third_crops(layouts: Sequence[Layout]) -> Iterator[Problem]:
    """`crop3` may begin a second list. If it does not, it was meant for a third square."""
    for header, lists in Counter(it.header for it in layouts).items():
        for column, text in enumerate(header.cells if lists == 1 else ()):
            heading = read_heading(text)
            if heading and heading.kind == "crop" and "3" in text:
                yield Cell(header, column).problem(ONLY_TWO_SQUARES)


def _summaries(blocks: Sequence[Block]) -> Iterator[Problem]:
    """A block that repeats all before it, with their symbols or without."""
    before, bare = Counter[Tile](), Counter[Tile]()
    for block in blocks:
        if block.tiles > 1 and block.counts in (before, bare):
            yield Cell(block.header, block.span.start).problem(
                msg(
                    "these {tiles:,} tiles are counted, but look like a summary of others",
                    "If they are, move them to a sheet of their own.",
                    tiles=block.tiles,
                )
            )
        before += block.counts
        for tile, count in block.counts.items():
            bare[without_symbols(tile)] += count


def _no_header(sheet: Sheet, spelling: Spelling) -> Problem:
    if sheet.source and (encoding := sheet.source.guessed_encoding):
        return sheet.problem(
            msg(
                "no row names the columns in words that pnp knows, with the file taken as "
                "{encoding} since it is not UTF-8",
                "Save the file as UTF-8. Start the table with 'tile,count' or "
                "'crop1,barns1,crop2,barns2,count'.",
                encoding=encoding,
            )
        )
    message = msg(
        "no row names the columns in words that pnp knows",
        "Start the table with 'tile,count' or 'crop1,barns1,crop2,barns2,count'. A matrix has one "
        "half, such as A2, above each column and beside each row.",
    )
    for row in sheet.rows:
        for column, text in enumerate(row.cells):
            if spelling.is_plain_tile(text):
                return Cell(row, column).problem(message)
    fix = sentences(
        message.fix,
        msg("Check the cells too: none holds a tile of {letters:or}.", letters=spelling.letters),
    )
    return sheet.problem(message.with_fix(fix))
