"""How long a game takes at the table, if every turn takes TURN_SECONDS."""

from pnp.base.runs import TURN_SECONDS


def minutes_of(turns: float) -> float:
    return turns * TURN_SECONDS / 60


def turns_in(minutes: float) -> float:
    return minutes * 60 / TURN_SECONDS
