"""What a cell says: a crop by its letter or name, a half, a tile, a count."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from pnp.base.messages import Wording, msg, series
from pnp.base.typed import NotationError, tidy
from pnp.config.keys import BARNS, GROUP_KEYS
from pnp.config.mix import read_large
from pnp.model import Crop, Face, Tile, is_large
from pnp.model.notation import read_crop, read_tile
from pnp.model.pictures import chinese_names

_NAMES_WILL_DO = Wording("{advice} A name will do for a letter: {choices}.")
_AMBIGUOUS_NAME = Wording("more than one crop is called {name:quoted}", "Use {letters}.")
_UNKNOWN_NAME = Wording(
    "unknown crop {name:quoted}", "Use {choices}, or give a crop this name under 'crops'."
)
_NOT_BOTH_BARNS = Wording(
    "{text:quoted} does not give the barn symbols of each half",
    "Write 2+1, or use two columns: barns1 and barns2.",
)
_NOT_ALL_BARNS = Wording(
    "{text:quoted} does not give the barn symbols of each square",
    "Write {example}, in the order in which the tile names its squares.",
)
ONLY_TWO_SQUARES = msg(
    "columns for the first and the second half cannot describe a tile of three or four squares",
    "Write the whole tile in a column 'tile', as in A1-B0/C2-., and leave the others empty.",
)

T = TypeVar("T")

NOTHING = ("-", ".", "/")  # as people fill a cell that they mean to leave empty

_UNITS = r"(?:pcs?|stk|шт)\.?|pieces?|cop(?:y|ies)|tiles?|cards?|times|stück|[张張个個块塊枚份片]"
_TIMES = re.compile(rf"[x×х*] ?(\d[\d.,]*)|(\d[\d.,]*) ?(?:[x×х]|{_UNITS})", re.IGNORECASE)
_TIMES_A_TILE = re.compile(r"(?P<count>\d{1,9}) ?[x×*] ?(?P<tile>.+)", re.IGNORECASE)
_A_TILE_TIMES = re.compile(r"(?P<tile>.+?)(?: [xX]| ?[×*]) ?(?P<count>\d{1,9})")
_AS_TEXT = re.compile(r"'(\d+)|=\"(\d+)\"")  # how spreadsheets keep a number from being changed
_DOTS = re.compile("[●•*]+")
_TILE_IN_TEXT = re.compile(r"(?<![A-Za-z\d])[^\W\d_]\d ?[-/+]? ?[^\W\d_]\d(?![A-Za-z\d])")
_SURELY_SHAPED = re.compile(r"[\d.]")
_LONGEST_CELL = 500


def attempted(read: Callable[[str], T], text: str) -> T | None:
    try:
        return read(text) if 0 < len(text) <= _LONGEST_CELL else None
    except NotationError:
        return None


def says_times(text: str) -> bool:
    """`x4` or `4 pcs`: a count under any heading."""
    return _TIMES.fullmatch(tidy(text)) is not None


def read_count(text: str) -> int:
    marked = _TIMES.fullmatch(tidy(text)) or _AS_TEXT.fullmatch(text)
    count: int = GROUP_KEYS["count"].parse(marked[1] or marked[2] if marked else text)
    return count


@lru_cache(maxsize=4096)
def is_count(text: str) -> bool:
    return attempted(read_count, text) is not None


def read_barns(text: str) -> int:
    typed = tidy(text)
    number = str(len(typed)) if _DOTS.fullmatch(typed) else "0" if typed in NOTHING else text
    barns: int = BARNS.parse(number)
    return barns


def read_all_barns(text: str, squares: int) -> list[int]:
    numbers = re.split(" ?[-+/|,;: ] ?", tidy(text))
    if len(numbers) != squares or not all(len(it) == 1 and it.isdecimal() for it in numbers):
        wording = _NOT_BOTH_BARNS if squares == 2 else _NOT_ALL_BARNS
        raise NotationError(wording(text=text, example="+".join("2110"[:squares])))
    return list(map(read_barns, numbers))


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


class Spelling:
    """Reads cells for one set's crops. Letters come first, and names where letters fail."""

    def __init__(self, crops: Sequence[Crop]) -> None:
        self.letters = [crop.letter for crop in crops]
        self._names = [tidy(crop.name).casefold() for crop in crops]
        self._by_name: dict[str, set[int]] = {}
        for crop, name in enumerate(self._names):
            if name:
                self._by_name.setdefault(name, set()).add(crop)
        for name, owners in list(self._by_name.items()):
            for form in (name.removesuffix("s"), name.removesuffix("es"), f"{name}s", f"{name}es"):
                if len(form) > 2:
                    self._by_name.setdefault(form, owners)
            for form in chinese_names(name):
                if len(form) > 1:
                    self._by_name.setdefault(form, owners)
        names = "|".join(map(re.escape, sorted(self._by_name, key=len, reverse=True)))
        self._name = re.compile(f"(?<![a-z])(?:{names or '(?!)'})(?![a-z])")
        # A table repeats a few texts many times.
        self.tile = cache(self._tile)
        self.is_plain_tile = cache(self._is_plain_tile)
        self.is_tile = cache(self._is_tile)
        self.is_half = cache(lambda text: attempted(self.half, text) is not None)

    def is_word(self, word: str) -> bool:
        """Whether a run of letters belongs to a crop's name, or is one or two crops' letters."""
        if len(word) <= 2 and all(letter.upper() in self.letters for letter in word):
            return True
        return any(word.casefold() in name.split() for name in self._by_name)

    def crop(self, text: str) -> int:
        typed = tidy(text).casefold()
        if len(typed) > 1 or (typed in self._by_name and typed.upper() not in self.letters):
            return self._named(typed, text)
        return read_crop(text, self.letters)

    def half(self, text: str) -> Face:
        """`A`, `A2`, `Wheat` or `Wheat 2`."""
        found = [attempted(read, text) for read in (self._lettered, self._by_names)]
        if single := next((it for it in found if it and len(it) == 1), None):
            return single[0].face
        if any(it and len(it) > 2 for it in found):
            raise NotationError(ONLY_TWO_SQUARES)
        # Read in two steps, so that the error says which part is wrong.
        crop = tidy(text).rstrip("0123456789 ") or text
        return Face(self.crop(crop), read_barns(tidy(text)[len(crop) :] or "0"))

    def _tile(self, text: str) -> Tile:
        """Turned as it is written."""
        found = (attempted(read, text) for read in (self._lettered, self._by_names))
        # The fewest squares, since a crop's name may itself look like several.
        if tiles := [it for it in found if it and is_large(it)]:
            return min(tiles, key=len)
        self._by_names(text[:_LONGEST_CELL])  # if it is written in names, this raises
        try:
            return read_large(text, self.letters)
        except NotationError as error:
            if self._by_name and re.search(r"[^\W\d_]{3}", text):
                fix = _NAMES_WILL_DO(advice=error.message.fix, choices=self._choices())
                raise NotationError(error.message.with_fix(fix)) from None
            raise

    def tiles(self, text: str) -> tuple[str, int | None]:
        """The tile's own text, and the count that stands beside it, as in `4 x A2-B1`."""
        if len(text) <= _LONGEST_CELL and not attempted(self.tile, text):
            for form in (_TIMES_A_TILE, _A_TILE_TIMES):
                parts = form.fullmatch(tidy(text))
                if parts and (attempted(self.tile, parts["tile"]) or "/" in parts["tile"]):
                    self.tile(parts["tile"])
                    return parts["tile"], read_count(parts["count"])
        self.tile(text)
        return text, None

    def may_be_tile(self, text: str) -> bool:
        return attempted(self.tiles, text) is not None

    def _is_tile(self, text: str) -> bool:
        """`A/B/C` may well be a note, so it is a tile only in a column for tiles."""
        found = attempted(self.tiles, text)
        return bool(found and (len(self.tile(found[0])) == 2 or _SURELY_SHAPED.search(found[0])))

    def _is_plain_tile(self, text: str) -> bool:
        """A tile in letters, written so that it is no word such as 'be'."""
        tile = attempted(self._lettered, text)
        is_word = text.isalpha() and text != text.upper()
        return bool(tile and is_large(tile) and not is_word and self.is_tile(text))

    def mentions_a_tile(self, text: str) -> bool:
        found = _TILE_IN_TEXT.findall(tidy(text[:_LONGEST_CELL]))
        return self.is_plain_tile(text) or any(map(self.is_plain_tile, found))

    def _by_names(self, text: str) -> Tile | None:
        """None unless every square is given by name."""
        typed = re.sub("&| and ", "-", re.sub("[()]", " ", tidy(text).casefold()))
        lettered, names = self._name.subn(lambda it: self.letters[self._named(it[0], it[0])], typed)
        return self._lettered(lettered) if 0 < names == sum(map(str.isalpha, lettered)) else None

    def _lettered(self, text: str) -> Tile:
        return read_tile(text, self.letters)

    def _named(self, name: str, typed: str) -> int:
        owners = sorted(self._by_name.get(name, ()))
        if len(owners) > 1:
            letters = series((self.letters[crop] for crop in owners), "or")
            raise NotationError(_AMBIGUOUS_NAME(name=typed, letters=letters))
        if not owners:
            raise NotationError(_UNKNOWN_NAME(name=typed, choices=self._choices()))
        return owners[0]

    def _choices(self) -> str:
        crops = zip(self.letters, self._names, strict=True)
        return series((f"{letter} ({name})" if name else letter for letter, name in crops), "or")
