"""What a bot thinks things are worth, in victory points, at one moment of a game."""

from dataclasses import dataclass

from pnp.engine.table import Table
from pnp.model import Half, Tile

_MOST = 60  # points: a cap that keeps a barn step within a heatmap's lane


@dataclass(frozen=True)
class Style:
    """A bot's tastes. The defaults won most in games against variations of themselves."""

    farm_income: float = 4.0  # squares that a new farm is expected to pay each turn
    farm_pace: float = 1.2  # barn steps a turn, for a player who wants a farm
    animal_pace: float = 0.45  # barn steps a turn in one column
    animal_share: float = 0.9  # of an animal's value: a rival may take it first
    persistence: float = 0.65  # the chance that a square of a farm's area lasts a round
    spite: float = 1.0  # a point denied to every rival, against a point of one's own
    small_tile: float = 0.15  # what keeping one is worth, for each turn left
    rush: float = 0.0  # added for each step towards a farm


class Weights:
    """For the player whose turn it is."""

    __slots__ = ("_cubes", "_steps", "_style", "_table", "farm", "rival_farm", "small", "turns")

    def __init__(self, table: Table, style: Style) -> None:
        setup = table.setup
        self._table, self._style = table, style
        self._cubes = table.cubes[table.seat]
        draws = 0.0 if table.last_round else max(0.0, table.pile_size - setup.reserve / 2 - 1)
        self.turns = turns = max(0.0, (draws + 0.5 * setup.players - table.seat) / setup.players)
        if table.last_round:
            self.turns = turns = 0.0
        # One more square in a farm's area pays now, and again while it lasts.
        self.farm = (1 - style.persistence ** (turns + 1)) / (1 - style.persistence)
        self.rival_farm = style.spite * self.farm / (setup.players - 1)
        self.small = style.small_tile * min(turns, 10)
        self._steps = self._farm_steps()

    def _farm_steps(self) -> list[tuple[int, float]]:
        """For each farm still to earn: its row, and what one step towards it is worth."""
        style, steps = self._style, []
        for row in self._table.setup.farm_rows:
            if missing := sum([row - cube for cube in self._cubes if cube < row]):
                paying_turns = max(0.0, self.turns + 1 - (missing - 1) / style.farm_pace)
                value = style.farm_income * paying_turns / missing
                steps.append((row, value + style.rush))
        return steps

    def barn(self, half: Half) -> float:
        """What taking barn points for this half is worth."""
        crop, symbols = half
        table, style, cube = self._table, self._style, self._cubes[crop]
        top, means = table.setup.livestock_row, table.setup.animal_means
        if not symbols or cube == top:
            return 0.0
        symbols = min(symbols, top - cube)
        value = 0.0
        for row, step in self._steps:
            if cube < row:
                value = max(value, step * min(symbols, row - cube))
        if table.animals_gone[crop] < len(means):
            animal, left = (
                means[table.animals_gone[crop]] * style.animal_share,
                top - cube - symbols,
            )
            if left:
                chance = min(1.0, self.turns * style.animal_pace / left) ** 2
                animal *= chance * symbols / (top - cube)
            value += animal
        return min(value, _MOST)

    def barns(self, tile: Tile) -> list[float]:
        """The same for each half. A double's second half follows on from its first."""
        values = [self.barn(half) for half in tile]
        if len(tile) == 2 and tile[0].crop == tile[1].crop and tile[1].barns:
            values[1] = max(
                0, self.barn(Half(tile[0].crop, tile[0].barns + tile[1].barns)) - values[0]
            )
        return values
