"""Measures, wraps and sets text. No character gets through without a font that has it."""

import unicodedata
from functools import cached_property, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

from pnp.base.errors import PnpError, Problem, problem_of
from pnp.base.messages import Wording, msg
from pnp.base.strings import UNBROKEN, broken_into_lines, is_wide
from pnp.kit.drawing import Box, Group, Run, Text, Typeface
from pnp.kit.fonts.browser import BROWSER_FACE
from pnp.kit.fonts.default import default_face
from pnp.kit.fonts.initials import CAP_HEIGHT, fit_initial, ink_of
from pnp.kit.fonts.shaping import needs_shaping, unshaped

if TYPE_CHECKING:
    from pnp.kit.fonts.files import FileFace
    from pnp.kit.fonts.installed import InstalledFonts

_FONT_NOT_USED = msg(
    "`font` was not used: it has none of the characters that are printed", "Choose another."
)
_NOT_SHAPED = Wording(
    "{texts:and} {count:is|are} printed letter by letter, from left to right, so letters do not "
    "join and marks may collide",
    "Check the PDF, and respell what reads wrong.",
)
_COLOURS_LOST = Wording(
    "the colour font for {characters} is printed without its colours",
    "Check it in the PDF; --font can name another.",
)
_NO_FONT_CAN_PRINT = Wording("no font on this computer can print {what}: {why}")

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_LINE_HEIGHT = 1.2
_SMALLEST = 1.5  # mm; a name that would need less is cut short
_THICKEN = 0.024
_SMALLEST_THICKENED = 3  # mm; below it the strokes of a Chinese character would merge


@lru_cache(maxsize=4096)
def _printable(text: str) -> str:
    """Composed characters and single spaces, without the codes that have no shape."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    if spaced.isascii() and spaced.isprintable():
        return spaced
    return "".join(
        character
        for character in spaced
        if unicodedata.category(character) not in ("Cc", "Cf", "Cs")
        and not "\ufe00" <= character <= "\ufe0f"  # variation selectors
    )


class Typesetter:
    def __init__(self, font: str | None = None, on_screen: bool = False) -> None:
        self._on_screen = on_screen
        self._chosen: dict[bool, FileFace] = {}  # regular and bold
        self._cap_height = CAP_HEIGHT
        if font:
            from pnp.kit.fonts.installed import chosen_faces

            self._chosen = chosen_faces(font)
            if self._chosen[False].has("H"):
                self._cap_height = -ink_of(self._chosen[False], "H").y
        self._faces: dict[tuple[str, bool], Typeface] = {}
        self._widths: dict[tuple[str, bool], float] = {}
        self._wrapped: dict[str, None] = {}  # each text once, in order

    def web_fonts(self, characters: set[str]) -> dict[bool, bytes]:
        """The chosen font with just these characters, by whether it is bold."""
        plain = {it for it in characters if not needs_shaping(it)}
        return {
            bold: face.subset(set(filter(face.has, plain)))[1]
            for bold, face in self._chosen.items()
            if not bold or face is not self._chosen[False]
        }

    def warnings(self) -> list[Problem]:
        found = []
        used = [face for (character, _), face in self._faces.items() if character != " "]
        if self._chosen and used and not any(face in used for face in self._chosen.values()):
            found.append(problem_of(_FONT_NOT_USED))
        if not self._on_screen and (texts := unshaped(self._wrapped)):
            quoted = [msg("'{text}'", text=text) for text in texts]
            found.append(problem_of(_NOT_SHAPED(texts=quoted, count=len(texts))))
        if plain := sorted({it for (it, _), face in self._faces.items() if face.coloured}):
            found.append(problem_of(_COLOURS_LOST(characters=" ".join(plain))))
        return found

    def width(self, text: str, bold: bool = False) -> float:
        """In em."""
        if (text, bold) not in self._widths:
            self._widths[text, bold] = sum(self._face(it, bold, text).advance(it) for it in text)
        return self._widths[text, bold]

    def line(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        color: str,
        *,
        bold: bool = False,
        align: float = LEFT,
    ) -> Text:
        text = _printable(text)
        thicken = _THICKEN if bold and size > _SMALLEST_THICKENED else 0
        runs = tuple(
            Run(face, "".join(characters), 0 if face.bold else thicken)
            for face, characters in groupby(text, lambda it: self._face(it, bold, text))
        )
        return Text(x - align * size * self.width(text, bold), baseline, runs, size, color)

    def initial(
        self, letter: str, room: Box, limits: tuple[float, float], color: str, bold: bool
    ) -> tuple[Text, float]:
        """One letter as `fit_initial` places it, and the lowest point of its ink."""
        face = self._face(letter, bold, letter)
        cap_height = self._cap_height if face in self._chosen.values() else CAP_HEIGHT
        fit = fit_initial(face, cap_height, letter, room, limits)
        text = self.line(letter, fit.x, fit.baseline, fit.size, color, bold=bold)
        return text._replace(stretch=fit.stretch), fit.bottom

    def wrap(self, text: str, ems: float, bold: bool = False) -> list[str]:
        """Lines of at most that width. A word that is longer is broken."""
        text = _printable(text)
        self._wrapped[text] = None
        rows = broken_into_lines(text, ems, lambda part: self.width(part, bold))
        return [row.strip() for row in rows]

    def label(
        self,
        text: str,
        box: Box,
        size: float,
        color: str,
        *,
        bold: bool = False,
        align: float = CENTRE,
    ) -> Group:
        """Text that never leaves `box`: it shrinks and wraps, and at the worst is cut short."""
        text, size = _printable(text), min(size, box.height)
        if len(text) == 1 and not is_wide(text) and self.width(text, bold) * size > box.width:
            height = size * self._cap_height
            room = Box(box.x, box.centre[1] - height / 2 - 0.03 * size, box.width, height)
            return Group(self.initial(text, room, (box.y, box.bottom), color, bold)[:1])
        return self._block(*self._fit(text, box, size, bold), box, color, bold, align)

    def holds(self, text: str, box: Box, size: float, bold: bool = False) -> bool:
        """Whether `paragraphs` would leave nothing out."""
        return not text or len(self._broken(text, box, size, bold)) <= _rows_in(box, size)

    def paragraphs(self, text: str, box: Box, size: float, color: str) -> Group:
        """Each line of `text` starts a new one. What `box` cannot hold is cut short."""
        rows = self._broken(text, box, size, False)
        if len(rows) > _rows_in(box, size):
            rows = self._cut_short(rows, box, size, False)
        return self._block(rows, size, box, color, False, CENTRE)

    def _broken(self, text: str, box: Box, size: float, bold: bool) -> list[str]:
        return [row for it in text.splitlines() for row in self.wrap(it, box.width / size, bold)]

    def _block(
        self, rows: list[str], size: float, box: Box, color: str, bold: bool, align: float
    ) -> Group:
        step = size * _LINE_HEIGHT
        first = box.centre[1] - step * (len(rows) - 1) / 2 + size * (self._cap_height / 2 - 0.03)
        x = box.x + align * box.width
        return Group(
            tuple(
                self.line(row, x, first + step * index, size, color, bold=bold, align=align)
                for index, row in enumerate(rows)
            )
        )

    def _fit(self, text: str, box: Box, size: float, bold: bool) -> tuple[list[str], float]:
        longest = max((self.width(it.rstrip(), bold) for it in UNBROKEN.findall(text)), default=0)
        if longest * size > box.width:  # rather shrink a word than break it
            size = max(box.width / longest * 0.999, min(size, _SMALLEST))
        while True:
            rows = self.wrap(text, box.width / size, bold)
            if len(rows) <= _rows_in(box, size):
                return rows, size
            if size <= _SMALLEST:
                return self._cut_short(rows, box, size, bold), size
            size = max(_SMALLEST, size * 0.94)

    def _cut_short(self, rows: list[str], box: Box, size: float, bold: bool) -> list[str]:
        *kept, last = rows[: _rows_in(box, size)]
        while last and self.width(f"{last}…", bold) * size > box.width:
            last = last[:-1]
        return [*kept, f"{last}…"]

    def _face(self, character: str, bold: bool, text: str) -> Typeface:
        if (character, bold) not in self._faces:
            self._faces[character, bold] = self._find(character, bold, text)
        return self._faces[character, bold]

    def _find(self, character: str, bold: bool, text: str) -> Typeface:
        if self._on_screen and needs_shaping(character):
            return BROWSER_FACE
        for chosen in (self._chosen.get(bold), self._chosen.get(False)):
            if chosen and chosen.has(character):
                return chosen
        if default_face(bold).has(character):
            return default_face(bold)
        if self._on_screen:
            return BROWSER_FACE
        if face := self._installed.having(character, bold):
            return face
        raise PnpError(_missing(character, text, self._installed.passed_over(character)))

    @cached_property
    def _installed(self) -> "InstalledFonts":
        from pnp.kit.fonts.installed import InstalledFonts

        return InstalledFonts()


def _rows_in(box: Box, size: float) -> int:
    return max(1, int((box.height / size - 1) / _LINE_HEIGHT) + 1)


def _missing(character: str, text: str, passed_over: str | None) -> Problem:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    what = msg("the character '{character}' ({name})", character=character, name=name)
    if text.strip() != character:
        what = msg("{character} in '{text}'", character=what, text=text.strip())
    examples = (
        msg("for emoji: Noto Emoji or Symbola, which are black and white")
        if unicodedata.category(character) == "So"
        else msg("for Chinese: Noto Sans CJK or WenQuanYi Micro Hei")
    )
    fix = msg(
        "Take it out of the set, or install a font that has it ({examples}). You can also name a "
        "font file with --font.",
        examples=examples,
    )
    if passed_over:
        return problem_of(_NO_FONT_CAN_PRINT(what=what, why=passed_over, fix=fix))
    return problem_of(msg("no font on this computer has {what}", what=what, fix=fix))
