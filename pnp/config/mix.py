"""Counts large tiles as a YAML list or a table gives them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from pnp.base import limits
from pnp.base.errors import PnpError, Problem
from pnp.base.messages import Message, Wording
from pnp.base.typed import NotationError
from pnp.model import Legend, Tile, is_large, tile_name, usual_turn
from pnp.model.notation import read_tile, second_wild

_HALF_A_TILE = Wording(
    "{text:quoted} is only half of a large tile", "Write two halves, such as A2-B1."
)
_SYMBOLS_WITHOUT_COLUMN = Wording(
    "{tile} has barn symbols on {letter}, which has no barn column",
    "Write {letter}0, or take 'barn: false' away. A group can leave {letter} out: add "
    "'crops: {others}' to it.",
)
_TOO_MANY_LARGE_TILES = Wording(
    "there are too many large tiles: {total:,} up to here", "The limit is {limit:,}."
)


def read_large(text: str, letters: Sequence[str]) -> Tile:
    """Turned as it is written."""
    tile = read_tile(text, letters)
    if not is_large(tile):
        raise NotationError(_HALF_A_TILE(text=text))
    return tile


def tile_fault(tile: Tile, legend: Legend) -> Message | None:
    """What a set with these crops cannot have."""
    columns = legend.columns
    for square in (it for it in tile if it.barns):
        if not (columns if legend.is_wild(square.crop) else square.crop in columns):
            letters = legend.letters
            others = "".join(letters[it] for it in columns) or "…"
            return _SYMBOLS_WITHOUT_COLUMN(
                tile=tile_name(tile, letters), letter=letters[square.crop], others=others
            )
    return second_wild(tile, legend)


def usual_pattern(squares: int, crops: int) -> list[int]:
    return [square % crops for square in range(squares)]


class Mix:
    def __init__(self, legend: Legend) -> None:
        self.legend = legend
        self.total = 0
        self._counts: Counter[Tile] = Counter()

    @property
    def is_too_large(self) -> bool:
        return self.total > limits.LARGE_TILES

    def add(self, tiles: Iterable[Tile], count: int, problem: Callable[[Message], Problem]) -> None:
        """`problem` puts an error at the place that the tiles come from."""
        if not count:
            return
        for tile in tiles:
            if fault := tile_fault(tile, self.legend):
                raise PnpError(problem(fault))
            self._counts[usual_turn(tile)] += count
            self.total += count
        if self.is_too_large:
            raise PnpError(
                problem(_TOO_MANY_LARGE_TILES(total=self.total, limit=limits.LARGE_TILES))
            )

    def tiles(self) -> tuple[Tile, ...]:
        return () if self.is_too_large else tuple(sorted(self._counts.elements()))
