"""What to print: the whole kit, some kinds of piece, named tiles, or blanks."""

from collections.abc import Iterable, Sequence

from pnp.base import limits
from pnp.base.errors import PnpError, Problem
from pnp.base.strings import listed, quoted, suggest
from pnp.base.typed import NotationError, tidy
from pnp.kit.components import KINDS, Order
from pnp.model import Tile, TileSet, make_tile, tile_name
from pnp.model.notation import read_halves


def read_order(
    tile_set: TileSet, only: Iterable[str], tiles: Iterable[str], blanks: int
) -> tuple[Order, list[Problem]]:
    """Naming anything leaves the rest of the kit out, but blanks only add. Also gives warnings."""
    kinds = read_choices(only, KINDS, "kind of piece")
    named = [_tile(name, tile_set) for name in _split(tiles)]
    if not 0 <= blanks <= limits.LARGE_TILES:
        fix = f"Use --blanks from 0 to {limits.LARGE_TILES}."
        raise PnpError(Problem(f"cannot print {blanks} blank tiles", fix))
    known = {*tile_set.large_tiles, *tile_set.small_tiles}
    warnings = []
    if new := [tile_name(it, tile_set.letters) for it in dict.fromkeys(named) if it not in known]:
        message = f"printing {listed(new)}, which the set does not have"
        warnings.append(Problem(message, "If that is a slip, pnp tiles lists the set's tiles."))
    return Order(kinds if kinds or named else KINDS, named, blanks), warnings


def read_choices(words: Iterable[str], choices: Sequence[str], what: str) -> list[str]:
    """Each word may be a list with commas. Case and a plural do not matter."""
    chosen = []
    for word in _split(words):
        spellings = (word.lower(), word.lower().removesuffix("s"), f"{word.lower()}s")
        choice = next((it for it in spellings if it in choices), None)
        if choice is None:
            raise PnpError(Problem(f"unknown {what} {quoted(word)}", suggest(word[:40], choices)))
        chosen.append(choice)
    return chosen


def _split(texts: Iterable[str]) -> list[str]:
    joined = texts if isinstance(texts, str) else ",".join(texts)
    return [part.strip() for part in tidy(joined).split(",") if part.strip()]


def _tile(name: str, tile_set: TileSet) -> Tile:
    try:
        return make_tile(read_halves(name, tile_set.letters))
    except NotationError as error:
        raise PnpError(Problem(f"--tiles: {error.message}", error.fix)) from None
