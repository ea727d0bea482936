"""What a list and a matrix of tiles have in common."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass

from pnp.base.messages import Wording, msg
from pnp.config.mix import Mix
from pnp.config.tables.ledger import Ledger
from pnp.config.tables.spelling import Spelling
from pnp.model import Tile
from pnp.text.log import ProblemLog
from pnp.text.tables.sheet import Cell, Row

_TILES_IN_ROWS = Wording("{tiles:# tile|# tiles} in {rows:# row|# rows}")


@dataclass
class Reading:
    """What the blocks of one sheet share."""

    spelling: Spelling
    ledger: Ledger
    mix: Mix
    log: ProblemLog


class Block(ABC):
    """Takes the rows under its header, until another block starts in its columns."""

    is_counted = True

    def __init__(self, header: Row, span: range, reading: Reading) -> None:
        self.header = header
        self.span = span
        self.tiles = 0
        self.counts: Counter[Tile] = Counter()
        self._reading = reading
        self._rows: list[int] = []

    @abstractmethod
    def add(self, row: Row) -> None: ...

    @abstractmethod
    def finish(self) -> None: ...

    @abstractmethod
    def layout(self) -> str:
        """Which columns were read as what."""

    def account(self) -> str:
        rows = sorted(set(self._rows)) or [self.header.number]
        where = (
            msg("Rows {first} to {last}", first=rows[0], last=rows[-1])
            if rows[1:]
            else msg("Row {row}", row=rows[0])
        )
        amount = _TILES_IN_ROWS(tiles=self.tiles, rows=len(set(self._rows)))
        return msg(
            "{where}: {amount}, with {layout}.", where=where, amount=amount, layout=self.layout()
        )

    def _take(self, tile: Tile, count: int, place: Cell) -> None:
        self._rows.append(place.row.number)
        self.tiles += count
        self.counts[tile] += count
        self._reading.mix.add([tile], count, place.problem)
