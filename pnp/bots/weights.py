"""What a bot thinks things are worth, in victory points, at one moment of a game."""

from dataclasses import dataclass
from functools import lru_cache
from math import exp, log1p

from pnp.engine.position import Position

_LONGEST_VIEW = 30  # turns: further ahead, all games look alike

Ahead = tuple[tuple[int, int], ...]  # for each farm not yet built: its row, and the steps missing


@dataclass(frozen=True, eq=False)
class Tastes:
    """The defaults won most in games against variations of themselves."""

    farm_income: float = 10.5  # what a new farm is expected to be worth each turn
    farm_pace: float = 1.25  # barn steps a turn, for a player who wants a farm
    farm_lag: float = 1.1  # turns lost in waiting for the last symbol
    farm_urge: float = 0.85  # how much more the last steps to a farm are worth than the first
    later_farm: float = 0.9  # what a step to a later farm is worth, against one to the next
    animal_pace: float = 0.27  # barn steps a turn in one column
    animal_share: float = 1.9  # of an animal's value: taking it also leaves rivals a poorer one
    animal_doubt: float = 1.0  # how fast an animal's worth falls with each missing step
    persistence: float = 0.68  # the chance that a square of a farm's area lasts a round
    spite: float = 0.76  # a point denied to every rival, against a point of one's own
    small_tile: float = 0.13  # what keeping one is worth, for each turn left
    rush: float = 0.0  # added for each barn step, and again for each farm that it brings nearer


class Outlook:
    """The worth of things for a player with `turns` turns to come after this one."""

    def __init__(self, tastes: Tastes, turns: float, players: int) -> None:
        self.tastes, self._turns = tastes, turns
        # One more square in a farm's area pays now, and again while it lasts.
        self.farm_square = (1 - tastes.persistence ** (turns + 1)) / (1 - tastes.persistence)
        self.rival_square = tastes.spite * self.farm_square / (players - 1)
        self.small_tile = tastes.small_tile * min(turns, 10)

    def farm(self, missing: int) -> float:
        """A farm that is still this many barn steps away."""
        tastes = self.tastes
        waiting = missing / tastes.farm_pace + tastes.farm_lag * missing / (1 + missing)
        # The turns in which it would pay, with a soft floor: nobody knows when the game ends.
        paying = log1p(exp(self._turns + 1 - waiting))
        urge = (1 + tastes.farm_urge / (1 + missing)) / (1 + tastes.farm_urge)
        return tastes.farm_income * paying * urge - tastes.rush * missing

    def farms(self, ahead: Ahead, cube: int = 0, steps: int = 0) -> float:
        """All the farms that a player has yet to build, once one cube has moved up."""
        return sum(
            self.farm(missing - max(0, min(steps, row - cube)))
            * (self.tastes.later_farm if number else 1)
            for number, (row, missing) in enumerate(ahead)
        )

    def animal(self, missing: int) -> float:
        """The share of an animal's value, for a cube that is this many steps below it."""
        tastes = self.tastes
        chance = min(1.0, self._turns * tastes.animal_pace / missing) ** 2 if missing else 1.0
        return tastes.animal_share * chance / (1 + missing * tastes.animal_doubt)


_outlook = lru_cache(maxsize=1024)(Outlook)


def outlook_for(position: Position, tastes: Tastes) -> Outlook:
    """For the player whose turn it is."""
    setup, turns = position.setup, 0.0
    if not position.last_round:
        turns = _turns_to_come(
            position.seat, setup.players, position.pile_size, setup.rules.reserve
        )
    return _outlook(tastes, turns, setup.players)


@lru_cache(maxsize=4096)
def _turns_to_come(seat: int, players: int, pile_size: int, reserve: int) -> float:
    """The end tile may be any of the last of the pile, and its round is played out."""
    draws_before = range(max(0, pile_size - reserve - 1), max(1, pile_size))
    rounds = sum((seat + draws) // players for draws in draws_before) / len(draws_before)
    return min(round(rounds * 3) / 3, _LONGEST_VIEW)  # few values, so that the caches hit


@lru_cache(maxsize=4096)
def _farms_ahead(cubes: tuple[int, ...], rows: tuple[int, ...]) -> Ahead:
    return tuple([(row, sum([row - cube for cube in cubes if cube < row])) for row in rows])


class BarnSteps(dict[tuple[int, int, int], float]):
    """What barn points are worth, by the cube's row, the symbols, and the animals gone."""

    def __init__(self, outlook: Outlook, ahead: Ahead, top: int, animals: tuple[float, ...]):
        self._outlook, self._ahead, self._top, self._animals = outlook, ahead, top, animals
        self.farms = outlook.farms(ahead)

    def __missing__(self, key: tuple[int, int, int]) -> float:
        cube, symbols, gone = key
        steps, outlook = min(symbols, self._top - cube), self._outlook
        self[key] = worth = (
            outlook.tastes.rush * steps
            + (outlook.farms(self._ahead, cube, steps) - self.farms)
            + (self.animal(cube + steps, gone) - self.animal(cube, gone))
        )
        return worth

    def animal(self, cube: int, gone: int) -> float:
        """What the next animal of a column is worth to a cube on this row."""
        if gone == len(self._animals):
            return 0.0
        return self._animals[gone] * self._outlook.animal(self._top - cube)


_barn_steps = lru_cache(maxsize=2048)(BarnSteps)


def barn_steps_for(position: Position, seat: int, outlook: Outlook) -> BarnSteps:
    setup = position.setup
    ahead = _farms_ahead(position.cubes[seat], setup.seating.farm_rows[position.built[seat] :])
    return _barn_steps(outlook, ahead, setup.seating.livestock_row, setup.animal_means)
