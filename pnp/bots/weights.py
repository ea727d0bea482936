"""What a bot thinks things are worth, in victory points, at one moment of a game."""

from functools import lru_cache
from math import exp, log1p
from typing import NamedTuple

from pnp.engine.table import Table

_LONGEST_VIEW = 30  # turns: further ahead, all games look alike


class Style(NamedTuple):
    """A bot's tastes. The defaults won most in games against variations of themselves."""

    farm_income: float = 9.9  # what a new farm is expected to be worth each turn
    farm_pace: float = 1.0  # barn steps a turn, for a player who wants a farm
    farm_lag: float = 1.1  # turns lost in waiting for the last symbol
    farm_urge: float = 1.0  # how much more the last steps to a farm are worth than the first
    later_farm: float = 0.9  # what a step to a later farm is worth, against one to the next
    animal_pace: float = 0.28  # barn steps a turn in one column
    animal_share: float = 1.6  # of an animal's value: taking it also leaves rivals a poorer one
    animal_doubt: float = 0.9  # how fast an animal's worth falls with each missing step
    persistence: float = 0.63  # the chance that a square of a farm's area lasts a round
    spite: float = 0.8  # a point denied to every rival, against a point of one's own
    small_tile: float = 0.13  # what keeping one is worth, for each turn left
    rush: float = 0.0  # added for each barn step, and again for each farm that it brings nearer


class Outlook:
    """The worth of things for a player with `turns` turns to come after this one."""

    def __init__(self, style: Style, turns: float, players: int, crops: int, top: int) -> None:
        self._style, self._turns = style, turns
        # One more square in a farm's area pays now, and again while it lasts.
        self.farm_square = (1 - style.persistence ** (turns + 1)) / (1 - style.persistence)
        self.rival_square = style.spite * self.farm_square / (players - 1)
        self.rush = style.rush
        self.small_tile = style.small_tile * min(turns, 10)
        self.farm = [self._farm(missing) for missing in range(crops * top + 1)]
        self.animal = [self._animal(missing) for missing in range(top + 1)]

    def _farm(self, missing: int) -> float:
        """A farm that is still this many barn steps away."""
        style = self._style
        # The turns in which it would pay, with a soft floor: nobody knows when the game ends.
        waiting = missing / style.farm_pace + style.farm_lag * missing / (1 + missing)
        paying = log1p(exp(self._turns + 1 - waiting))
        urge = 1 + style.farm_urge / (1 + missing)
        return style.farm_income * paying * urge / (1 + style.farm_urge) - style.rush * missing

    def _animal(self, missing: int) -> float:
        """The share of an animal's value, for a cube that is this many steps below it."""
        if not missing:
            return self._style.animal_share
        chance = min(1.0, self._turns * self._style.animal_pace / missing) ** 2
        return self._style.animal_share * chance / (1 + missing * self._style.animal_doubt)


_outlook = lru_cache(maxsize=512)(Outlook)


@lru_cache(maxsize=4096)
def _turns_to_come(seat: int, players: int, pile_size: int, reserve: int) -> float:
    """The end tile may be any of the last of the pile, and its round is played out."""
    draws_before = range(max(0, pile_size - reserve - 1), max(1, pile_size))
    rounds = sum((seat + draws) // players for draws in draws_before) / len(draws_before)
    return min(rounds, _LONGEST_VIEW)


def outlook_for(table: Table, style: Style) -> Outlook:
    """For the player whose turn it is."""
    setup, turns = table.setup, 0.0
    if not table.last_round:
        turns = _turns_to_come(table.seat, setup.players, table.pile_size, setup.reserve)
    return _outlook(style, turns, setup.players, len(setup.letters), setup.livestock_row)


@lru_cache(maxsize=4096)
def _farms_ahead(
    cubes: tuple[int, ...], rows: tuple[int, ...], built: int, later: float
) -> list[tuple[int, int, float]]:
    """For each farm not yet built: its row, the steps missing, and its weight."""
    return [
        (row, sum([row - cube for cube in cubes if cube < row]), later if number else 1.0)
        for number, row in enumerate(rows[built:])
    ]


class Barn:
    """What barn steps are worth to one player."""

    __slots__ = ("_cubes", "_farms", "_outlook", "_table")

    def __init__(self, table: Table, seat: int, style: Style, outlook: Outlook) -> None:
        self._table, self._outlook = table, outlook
        self._cubes = cubes = table.cubes[seat]
        self._farms = _farms_ahead(
            cubes, table.setup.farm_rows, table.built[seat], style.later_farm
        )

    def gain(self, crop: int, symbols: int) -> float:
        """For moving one cube up."""
        table, outlook, cube = self._table, self._outlook, self._cubes[crop]
        below = table.setup.livestock_row - cube
        if not symbols or not below:
            return 0.0
        gain = outlook.rush * (symbols if symbols < below else below)
        for row, missing, weight in self._farms:
            if cube < row:
                steps = symbols if symbols < row - cube else row - cube
                gain += weight * (outlook.farm[missing - steps] - outlook.farm[missing])
        means, gone = table.setup.animal_means, table.animals_gone[crop]
        if gone < len(means):
            after = below - symbols if symbols < below else 0
            gain += means[gone] * (outlook.animal[after] - outlook.animal[below])
        return gain

    def promise(self) -> float:
        """The farms and animals that the cubes may yet bring."""
        table, outlook = self._table, self._outlook
        means, top = table.setup.animal_means, table.setup.livestock_row
        farms = sum(weight * outlook.farm[missing] for _, missing, weight in self._farms)
        return farms + sum(
            means[gone] * outlook.animal[top - cube]
            for cube, gone in zip(self._cubes, table.animals_gone, strict=True)
            if cube < top and gone < len(means)
        )
