"""Where people thought longest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from pnp.base.messages import Message, msg
from pnp.engine.moves import Turn
from pnp.model import is_large
from pnp.playtest.people import Sent

_STAGES = {
    "opening": msg("in the first third of a game"),
    "middle": msg("in the middle of a game"),
    "end": msg("in the last third of a game"),
}
_KINDS = {
    "farm": msg("to build a farm"),
    "shim": msg("to use a shim"),
    "small": msg("to lay a small tile"),
    "barn": msg("to go up the barn"),
    "points": msg("to take only points"),
    "pass": msg("to pass"),
}
SITUATIONS = _STAGES | _KINDS
_FEWEST_MOVES = 3  # or else one pause would decide


class Pause(NamedTuple):
    seconds: float
    game: Sent
    move: int  # from 1
    kind: str


class Typical(NamedTuple):
    seconds: float  # the median
    moves: int


def pauses(games: Sequence[Sent]) -> Iterator[Pause]:
    for game in games:
        turns = game.replay.game.position.turns
        yield from (Pause(time, game, at + 1, _kind(turns[at])) for at, time in game.timed())


def _kind(turn: Turn) -> str:
    """The first that fits."""
    move = turn.move
    fitting = (
        move.farms,
        move.shim,
        move.tile and not is_large(move.tile),
        any(move.barn),
        move.tile,
    )
    return next((kind for kind, fits in zip(_KINDS, fitting, strict=False) if fits), "pass")


def typical_times(games: Sequence[Sent]) -> dict[str, Typical]:
    """By the keys of SITUATIONS. Each move counts for its stage and for its kind."""
    times = defaultdict[str, list[float]](list)
    for seconds, game, move, kind in pauses(games):
        times[list(_STAGES)[3 * (move - 1) // len(game.record.moves)]].append(seconds)
        times[kind].append(seconds)
    return {it: Typical(median(times[it]), len(times[it])) for it in SITUATIONS if it in times}


def slowest(typical: dict[str, Typical]) -> list[Message]:
    """The slowest stage, and the slowest kind of move."""
    enough = {key: it for key, it in typical.items() if it.moves >= _FEWEST_MOVES}
    groups = ([key for key in group if key in enough] for group in (_STAGES, _KINDS))
    keys = (max(it, key=lambda key: enough[key].seconds) for it in groups if it)
    return [
        msg(
            "{when} ({seconds:# second|# seconds})",
            when=SITUATIONS[it],
            seconds=round(enough[it].seconds),
        )
        for it in keys
    ]
