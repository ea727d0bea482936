"""What to print: the whole kit, some kinds of piece, named tiles, or blanks."""

from collections.abc import Iterable, Sequence

from pnp.base import limits
from pnp.base.errors import Problem, problem_of, refusal
from pnp.base.suggestions import suggest
from pnp.base.typed import NotationError, tidy
from pnp.base.wording import kit as msg
from pnp.base.wording.message import Message
from pnp.kit.components import KINDS, Order
from pnp.model import Tile, TileSet, make_tile, tile_name
from pnp.model.notation import read_halves


def read_order(
    tile_set: TileSet, only: Iterable[str], tiles: Iterable[str], blanks: int
) -> tuple[Order, list[Problem]]:
    """Naming anything leaves the rest of the kit out, but blanks only add. Also gives warnings."""
    kinds = read_choices(only, KINDS, msg.KIND_OF_PIECE())
    named = [_tile(name, tile_set) for name in _split(tiles)]
    if not 0 <= blanks <= limits.LARGE_TILES:
        raise refusal(msg.WRONG_BLANKS(blanks=blanks, limit=limits.LARGE_TILES))
    known = {*tile_set.large_tiles, *tile_set.small_tiles}
    warnings = []
    if new := [tile_name(it, tile_set.letters) for it in dict.fromkeys(named) if it not in known]:
        warnings.append(problem_of(msg.TILES_NOT_IN_SET(tiles=new)))
    return Order(kinds if kinds or named else KINDS, named, blanks), warnings


def read_choices(words: Iterable[str], choices: Sequence[str], what: Message) -> list[str]:
    """Each word may be a list with commas. Case and a plural do not matter."""
    chosen = []
    for word in _split(words):
        spellings = (word.lower(), word.lower().removesuffix("s"), f"{word.lower()}s")
        choice = next((it for it in spellings if it in choices), None)
        if choice is None:
            raise refusal(msg.UNKNOWN_CHOICE(what=what, word=word, fix=suggest(word[:40], choices)))
        chosen.append(choice)
    return chosen


def _split(texts: Iterable[str]) -> list[str]:
    joined = texts if isinstance(texts, str) else ",".join(texts)
    return [part.strip() for part in tidy(joined).split(",") if part.strip()]


def _tile(name: str, tile_set: TileSet) -> Tile:
    try:
        return make_tile(read_halves(name, tile_set.letters))
    except NotationError as error:
        raise refusal(msg.TILES_OPTION(message=error.message, fix=error.message.fix)) from None
