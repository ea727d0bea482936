"""What to print: the whole kit, some kinds of piece, named tiles, or blanks."""

import re
from collections.abc import Iterable, Mapping, Sequence

from pnp.base import limits
from pnp.base.errors import Problem, problem_of, refusal
from pnp.base.messages import Message, Wording, msg
from pnp.base.suggestions import suggest
from pnp.base.typed import NotationError, tidy
from pnp.kit.components import ADDED_KINDS, KINDS, Order
from pnp.kit.language import Language
from pnp.model import TileSet, tile_name, usual_turn
from pnp.model.notation import read_tile

_WRONG_BLANKS = Wording("cannot print {blanks} blank tiles", "Use --blanks from 0 to {limit}.")
_TILES_NOT_IN_SET = Wording(
    "printing {tiles:and}, which the set does not have",
    "If that is a slip, pnp tiles lists the set's tiles.",
)
_ANIMAL_WITHOUT_VALUE = Wording(
    "--tiles: {name:quoted} needs its value", "Write '{example}', or use --only livestock."
)
_UNKNOWN_ANIMAL = Wording("--tiles: {name:quoted} is neither a tile nor an animal of this set")


def read_order(
    tile_set: TileSet,
    language: Language,
    only: Iterable[str],
    tiles: Iterable[str],
    blanks: int,
    add: Iterable[str] = (),
) -> tuple[Order, list[Problem]]:
    """Naming anything leaves the rest of the kit out, but `blanks` and `add` only add."""
    kinds = read_choices(only, (*KINDS, *ADDED_KINDS), msg("kind of piece"))
    added = read_choices(add, ADDED_KINDS, msg("addition"), {"cover": "title", "lid": "box"})
    named, animals, new = [], [], []
    for name in _split(tiles):
        try:
            named.append(tile := usual_turn(read_tile(name, tile_set.letters)))
            if tile not in tile_set.large_tiles and tile not in tile_set.small_tiles:
                new.append(tile_name(tile, tile_set.letters))
        except NotationError as error:
            if name.lower() == "end":  # as the manifest and records name that tile
                kinds.append("end")
                continue
            depth, value = _animal(name, tile_set, language, error)
            animals.append((depth, value))
            if value not in tile_set.livestock[depth].values:
                new.append(f"{tile_set.livestock[depth].kind} {value}")
    if not 0 <= blanks <= limits.LARGE_TILES:
        raise refusal(_WRONG_BLANKS(blanks=blanks, limit=limits.LARGE_TILES))
    warnings = [problem_of(_TILES_NOT_IN_SET(tiles=list(dict.fromkeys(new))))] if new else []
    ordered = *(kinds if kinds or named or animals else KINDS), *added
    return Order(ordered, named, blanks, animals), warnings


def read_choices(
    words: Iterable[str], choices: Sequence[str], what: Message, meant: Mapping[str, str] = {}
) -> list[str]:
    """Each word may be a list with commas. Case and a plural do not matter."""
    chosen = []
    for word in _split(words):
        spellings = (word.lower(), re.sub("(?<=x)es$|s$", "", word.lower()), f"{word.lower()}s")
        choice = next((it for it in spellings if it in choices), None)
        if choice is None:
            fix = suggest(meant.get(word.lower(), word[:40]), choices)
            raise refusal(msg("unknown {what} {word:quoted}", what=what, word=word, fix=fix))
        chosen.append(choice)
    return chosen


def _split(texts: Iterable[str]) -> list[str]:
    joined = texts if isinstance(texts, str) else ",".join(texts)
    return [part.strip() for part in tidy(joined).split(",") if part.strip()]


def _animal(
    name: str, tile_set: TileSet, language: Language, as_tile: NotationError
) -> tuple[int, int]:
    """Its depth in the stack and its value, from `cow 13`. It may be named as the kit prints it."""
    kinds = [it.kind for it in tile_set.livestock]
    for depth, kind in enumerate(kinds):
        for spelling in (kind, language.animal(kind)):
            pattern = rf"{re.escape(tidy(spelling))}s?([ :-]*)(\d{{1,3}})?"
            if match := re.fullmatch(pattern, name, re.IGNORECASE):
                if match[2]:
                    value, values = int(match[2]), tile_set.livestock[depth].values
                    # In `cow-13`, the dash may only part the two.
                    is_minus = match[1].endswith("-") and (match[1] != "-" or -value in values)
                    return depth, -value if is_minus else value
                example = f"{kind} {tile_set.livestock[depth].values[0]}"
                raise refusal(_ANIMAL_WITHOUT_VALUE(name=name, example=example))
    if kinds and (word := re.fullmatch(r"([^\W\d]{3,}) ?-?\d+", name)):
        raise refusal(_UNKNOWN_ANIMAL(name=name, fix=suggest(word[1][:40].lower(), kinds)))
    raise refusal(
        msg("--tiles: {message}", message=as_tile.message, fix=as_tile.message.fix)
    ) from None
