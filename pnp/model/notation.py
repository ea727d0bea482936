"""Reads crops and tiles as people type them. Set files and game records share this."""

import re
from collections.abc import Sequence

from pnp.base import limits
from pnp.base.messages import Message, Wording
from pnp.base.strings import display_width
from pnp.base.typed import LONGEST_VALUE, NotationError, tidy
from pnp.model.crops import WithCrops
from pnp.model.shapes import in_the_corner, is_joined
from pnp.model.tiles import GAP, Face, Tile, TileSquare, tile_name

_NOT_ONE_LETTER = Wording(
    "{text:quoted} is not one letter", "A crop is one letter of any script, such as A or 麦."
)
_UNKNOWN_CROP = Wording(
    "unknown crop {text:quoted}", "Use {letters:or}, or add {letter} to 'crops'."
)
_NOT_A_TILE = Wording(
    "{text:quoted} is not a tile",
    "Write each square as a crop's letter and its number of barn symbols: A1 for a small tile, "
    "A2-B1 for two squares, and A1-B0/C2-. for an L.",
)
_NOT_A_SQUARE = Wording("{text:quoted} is not a tile, since {place:quoted} is not one square")
_TOO_MANY_SQUARES = Wording(
    "{text:quoted} has {squares} squares:\n{drawing}", "A tile has at most {limit} squares."
)
_NOT_JOINED = Wording(
    "the squares of {text:quoted} are not joined:\n{drawing}",
    "Each square must share an edge with the rest. '/' begins a new row, and '.' is a gap.",
)
_TOO_MANY_SYMBOLS = Wording(
    "{text:quoted} has too many barn symbols", "The limit is {limit} on one square."
)
_TWO_WILDS = Wording("{tile} has more than one wild square", "A tile may have one.")

_FACE = r"([^\W\d_]) ?(\d{0,9})"
# Two squares may be typed loosely. More need `-` and `/`, or any short word would be a tile.
_ONE_OR_TWO = re.compile(rf"{_FACE}(?: ?(?:-{{1,3}}|[/|,+_])? ?{_FACE})?")
_LARGEST_DRAWING = 8  # rows, and places in a row


def read_letter(text: str) -> str:
    """The one spelling of a crop's letter: its capital, where the script has one."""
    letter = tidy(text)
    if len(letter) != 1 or not letter.isalpha():
        raise NotationError(_NOT_ONE_LETTER(text=text))
    capital = tidy(letter.upper())
    return capital if len(capital) == 1 else letter


def read_crop(text: str, letters: Sequence[str]) -> int:
    """The index of the crop with this letter."""
    if text in letters:
        return letters.index(text)
    letter = read_letter(text)
    for crop, known in enumerate(letters):
        if letter in (known, known.upper()):
            return crop
    raise NotationError(_UNKNOWN_CROP(text=text, letters=letters, letter=letter))


def read_tile(text: str, letters: Sequence[str]) -> Tile:
    """A tile such as `A2-B1` or `A1-B0/C2-.`, turned as it is written."""
    if match := _ONE_OR_TWO.fullmatch(tidy(text)):
        rows = [["".join(it) for it in (match.group(1, 2), match.group(3, 4)) if it[0]]]
    else:
        lines = "/".join(it for it in map(tidy, text[:LONGEST_VALUE].splitlines()) if it)
        rows = [re.split(" ?-+ ?", row.strip()) for row in re.split("/+", lines)]
    faces = {
        (row, column): _read_face(place, text, letters)
        for row, places in enumerate(rows)
        for column, place in enumerate(places)
        if place != GAP
    }
    if not faces:
        raise NotationError(_NOT_A_TILE(text=text))
    if len(faces) > limits.TILE_SQUARES:
        raise NotationError(
            _TOO_MANY_SQUARES(
                text=text, squares=len(faces), drawing=_drawing(rows), limit=limits.TILE_SQUARES
            )
        )
    if not is_joined(shape := in_the_corner(faces)):
        raise NotationError(_NOT_JOINED(text=text, drawing=_drawing(rows)))
    return tuple(TileSquare(*face, *at) for face, at in zip(faces.values(), shape, strict=True))


def second_wild(tile: Tile, legend: WithCrops) -> Message | None:
    if legend.wilds_on(tile) < 2:
        return None
    return _TWO_WILDS(tile=tile_name(tile, legend.letters))


def _read_face(place: str, tile: str, letters: Sequence[str]) -> Face:
    if not (match := re.fullmatch(_FACE, place)):
        if place and len(re.findall("[-/]", tile)) > 1:
            raise NotationError(
                _NOT_A_SQUARE(text=tile, place=place, fix=_NOT_A_TILE(text=tile).fix)
            )
        raise NotationError(_NOT_A_TILE(text=tile))
    face = Face(read_crop(match[1], letters), int(match[2] or 0))
    if face.barns > limits.BARN_SYMBOLS:
        raise NotationError(_TOO_MANY_SYMBOLS(text=tile, limit=limits.BARN_SYMBOLS))
    return face


def _drawing(rows: list[list[str]]) -> str:
    shown = [row[:_LARGEST_DRAWING] for row in rows[:_LARGEST_DRAWING]]
    width = max(display_width(place) for row in shown for place in row)

    def drawn(place: str) -> str:
        padded = place + " " * (width - display_width(place))
        return f" {padded} " if place == GAP else f"[{padded}]"

    return "\n".join(f"    {''.join(map(drawn, row))}".rstrip() for row in shown)
