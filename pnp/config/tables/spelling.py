"""What a cell says: a crop by its letter or name, a half, a tile, a count."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from pnp.base.messages import Wording, msg, series
from pnp.base.typed import NotationError, tidy
from pnp.config.keys import BARNS, GROUP_KEYS
from pnp.config.mix import read_large
from pnp.model import Crop, Face, faces_of
from pnp.model.notation import read_crop, read_tile
from pnp.model.pictures import chinese_names

_NAMES_WILL_DO = Wording("{advice} A name will do for a letter: {choices}.")
_AMBIGUOUS_NAME = Wording("more than one crop is called {name:quoted}", "Use {letters}.")
_UNKNOWN_NAME = Wording(
    "unknown crop {name:quoted}", "Use {choices}, or give a crop this name under 'crops'."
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


def read_both_barns(text: str) -> tuple[int, int]:
    both = re.fullmatch(r"(\d) ?[-+/|,;: ] ?(\d)", tidy(text))
    if not both:
        raise NotationError(
            msg(
                "{text:quoted} does not give the barn symbols of each half",
                "Write 2+1, or use two columns: barns1 and barns2.",
                text=text,
            )
        )
    return read_barns(both[1]), read_barns(both[2])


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
        self.is_tile = cache(lambda text: attempted(self.tiles, text) is not None)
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
        halves = attempted(self._lettered, text)
        if not halves or len(halves) > 1:
            halves = self._by_names(text, 1)
        if halves:
            return halves[0]
        # Read in two steps, so that the error says which part is wrong.
        crop = tidy(text).rstrip("0123456789 ") or text
        return Face(self.crop(crop), read_barns(tidy(text)[len(crop) :] or "0"))

    def _tile(self, text: str) -> tuple[Face, ...]:
        """The halves in the order written."""
        try:
            first, second, *_ = faces_of(read_large(text, self.letters))
            return first, second, *_
        except NotationError as error:
            if halves := self._by_names(text, 2):
                return halves
            if self._by_name and re.search(r"[^\W\d_]{3}", text):
                fix = _NAMES_WILL_DO(advice=error.message.fix, choices=self._choices())
                raise NotationError(error.message.with_fix(fix)) from None
            raise

    def tiles(self, text: str) -> tuple[str, int | None]:
        """The tile's own text, and the count that stands beside it, as in `4 x A2-B1`."""
        if len(text) <= _LONGEST_CELL and not attempted(self.tile, text):
            for form in (_TIMES_A_TILE, _A_TILE_TIMES):
                if (parts := form.fullmatch(tidy(text))) and attempted(self.tile, parts["tile"]):
                    return parts["tile"], read_count(parts["count"])
        self.tile(text)
        return text, None

    def _is_plain_tile(self, text: str) -> bool:
        """A tile in letters, written so that it is no word such as 'be'."""
        is_tile = attempted(lambda it: read_large(it, self.letters), text) is not None
        return is_tile and not (text.isalpha() and text != text.upper())

    def mentions_a_tile(self, text: str) -> bool:
        found = _TILE_IN_TEXT.findall(tidy(text[:_LONGEST_CELL]))
        return self.is_plain_tile(text) or any(map(self.is_plain_tile, found))

    def _by_names(self, text: str, size: int) -> tuple[Face, ...] | None:
        if len(text) > _LONGEST_CELL:
            return None
        typed = re.sub("&| and ", "-", re.sub("[()]", " ", tidy(text).casefold()))
        lettered, names = self._name.subn(lambda it: self.letters[self._named(it[0], it[0])], typed)
        if names != size:
            return None
        halves = attempted(self._lettered, lettered)
        return halves if halves and len(halves) == size else None

    def _lettered(self, text: str) -> tuple[Face, ...]:
        return faces_of(read_tile(text, self.letters))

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
