"""Parsers for the print options that are more than a length or a choice."""

import re
from pathlib import Path
from typing import get_args

from pnp.base.messages import Wording, msg, series
from pnp.base.resources import bundled_templates
from pnp.base.suggestions import suggest
from pnp.base.typed import NotationError, tidy
from pnp.model import Marks, Paper
from pnp.text.paths import path_beside
from pnp.text.values import AMOUNT, UNIT, read_choice, read_length, read_name, tidy_lengths

_UNKNOWN_PAPER = Wording(
    "unknown paper {text:quoted}", "Use {names}, or a size such as 200x280mm or 8.5x11in."
)
_NOT_TWO_LENGTHS = Wording(
    "{text:quoted} is not two lengths",
    "Write the mm to the right and down, such as 2,-1 or 1.5,0.5.",
)
_UNKNOWN_TEMPLATE = Wording(
    "unknown {kind} {text:quoted}",
    "{guess} For a {kind} of your own, give the path of its .yaml file.",
)

PAPERS = (
    Paper("A4", 210, 297),
    Paper("Letter", 215.9, 279.4),
    Paper("A5", 148, 210),
    Paper("A3", 297, 420),
    Paper("Legal", 215.9, 355.6),
    Paper("Tabloid", 279.4, 431.8),
)
PAPER_SIDE = (100, 2000)  # with the default margin, a kit fits on these
_SMALLEST_READ = 50  # less than 100 mm can do with a narrow margin: the layout has the last word
LARGEST_OFFSET = 20

_CUSTOM_PAPER = re.compile(rf"({AMOUNT}) ?({UNIT})? ?[x×*] ?({AMOUNT}) ?({UNIT})?")
_FILE_ENDINGS = (".yaml", ".yml", ".ttf", ".ttc", ".otf")
# The first separator that gives two parts holds, so `1,5; -2` keeps its decimal comma.
_OFFSET_SEPARATORS = (";", ", ", r",(?=[-+])", r'(?<=[a-z"]),', r" (?=[-+\d.])", ",")


def read_paper(text: str) -> Paper:
    typed = tidy_lengths(text)
    name = re.sub(r"^(us|din|iso)|[ _-]", "", typed).replace("ledger", "tabloid")
    for paper in PAPERS:
        if name == paper.name.lower():
            return paper
    match = _CUSTOM_PAPER.fullmatch(typed)
    if not match:
        names = series((paper.name for paper in PAPERS), "or")
        raise NotationError(_UNKNOWN_PAPER(text=text, names=names))
    first, first_unit, second, second_unit = match.groups("")
    sides = (first + (first_unit or second_unit), second + (second_unit or first_unit))
    # Pages are portrait, and a sheet is the same sheet whichever side is named first.
    width, height = sorted(
        read_length(side, *PAPER_SIDE, msg("the paper"), _SMALLEST_READ) for side in sides
    )
    return Paper(f"{width:.10g}x{height:.10g}mm", width, height)


def read_offset(text: str) -> tuple[float, float]:
    typed = tidy_lengths(text).strip("[]() ")
    for separator in _OFFSET_SEPARATORS:
        parts = re.split(separator, typed, maxsplit=2)
        if len(parts) == 2:
            right, down = (
                read_length(part, -LARGEST_OFFSET, LARGEST_OFFSET, msg("the offset"))
                for part in parts
            )
            return right, down
    raise NotationError(_NOT_TWO_LENGTHS(text=text))


def read_marks(text: str) -> str:
    if "cricut" in text.lower():
        raise NotationError(
            msg(
                "a Cricut reads only marks that its own program has printed",
                "Build with --format pieces,pdf --bleed 0, and give the pictures of the pieces to "
                "Print Then Cut.",
            )
        )
    kinds: tuple[str, ...] = get_args(Marks)
    return read_choice(text, kinds, msg("kind of marks"))


def is_path(text: str) -> bool:
    return "/" in text or "\\" in text or text.lower().endswith(_FILE_ENDINGS)


def read_font(text: str, folder: Path) -> str:
    return _located(text, folder) if is_path(text) else read_name(text)


def read_template(text: str, folder: Path, kind: str) -> str:
    """The name of a bundled theme or language, or the path of the user's own."""
    if is_path(text):
        return _located(text, folder)
    name = re.sub("[ _]", "-", read_name(tidy(text)).lower())
    name = {"color": "colour", "中文": "zh", "简体中文": "zh"}.get(name, name)
    known = list(bundled_templates(kind))
    if not known or name in known:
        return name
    if kind == "language" and name in ("zh-cn", "zh-hans", "en-gb", "en-us"):
        return name.partition("-")[0]
    what = msg("theme") if kind == "theme" else msg("language")
    raise NotationError(_UNKNOWN_TEMPLATE(kind=what, text=text, guess=suggest(name, known)))


def _located(text: str, folder: Path) -> str:
    return str(path_beside(text, folder).absolute())
