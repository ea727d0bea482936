"""From the key that names a table to the one sheet that is meant."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pnp.base.errors import PnpError, problem_of
from pnp.base.messages import Wording, msg
from pnp.text.log import ProblemLog
from pnp.text.paths import CSV_ENDINGS, WORKBOOK_ENDINGS, is_file, no_such_table, path_beside
from pnp.text.source import XLS_START, ZIP_START, read_bytes
from pnp.text.tables.delimited import Score, text_sheet, with_rows_unwrapped
from pnp.text.tables.sheet import Sheet
from pnp.text.tree import Node

_SHEET_NOT_READ = Wording(
    "not read, since sheet {sheet:quoted} was read instead",
    "Say which sheet to read, as in {file}#{sheet}.",
)

_ENDINGS = "|".join(map(re.escape, (*CSV_ENDINGS, *WORKBOOK_ENDINGS, ".txt")))
_TABLE_PATH = re.compile(rf"([^\n]+?(?:{_ENDINGS}))[”’]?(?:#([^\n]+))?", re.IGNORECASE)


def names_a_table(node: Node) -> bool:
    return node.is_text and _TABLE_PATH.fullmatch(str(node.value).strip()) is not None


def table_file(node: Node) -> tuple[Path, str]:
    """The path, and the sheet that follows it after a `#`, if any."""
    path = node.parse(partial(path_beside, folder=node.source.path.parent))
    parts = _TABLE_PATH.fullmatch(node.text().strip())
    if is_file(path) or not parts or not parts[2]:
        return path, ""
    return path_beside(parts[1], node.source.path.parent), parts[2].strip()


def open_table(
    node: Node,
    log: ProblemLog,
    score: Score,
    is_word: Callable[[str], bool],
    could_be_meant: Callable[[Sheet], bool],
) -> Sheet:
    """Of a workbook, takes the first sheet with a score, and names the others that could be meant.

    `is_word` knows the words that the table should hold, which settle an old file's encoding.
    """
    path, wanted = table_file(node)
    if not is_file(path):
        raise node.error(no_such_table(node.text(), path))
    # By its content: programs export text as .xls, and people rename .xlsx to .csv.
    if read_bytes(path, len(ZIP_START)) not in (ZIP_START, XLS_START):
        if wanted:
            raise node.error(
                msg("only a workbook has sheets", "Remove {sheet:quoted}.", sheet="#" + wanted)
            )
        return text_sheet(log.open(path, is_word), score)
    from pnp.text.tables.workbook import workbook_sheets

    log.files.append(path)
    sheets, too_large = workbook_sheets(path, wanted)
    sheets = [with_rows_unwrapped(sheet, score) for sheet in sheets if sheet.rows]
    chosen = next((sheet for sheet in sheets if score(sheet)[0]), None)
    if not chosen and (too_large or not sheets):
        empty = problem_of(msg("there is nothing to read here", "Fill in the table."), path)
        raise PnpError(*too_large or [empty])
    chosen = chosen or max(sheets, key=score)
    for problem in (*too_large, *chosen.doubts):
        log.warn(problem)
    for other in sheets:
        if other is not chosen and could_be_meant(other):
            log.warn(other.problem(_SHEET_NOT_READ(sheet=chosen.name, file=path.name)))
    return chosen
