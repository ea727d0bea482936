"""What a caller gives to a job: ways to keep in touch, and the games to play."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from pnp.base.errors import CancelledError, Problem, problem_of, refusal
from pnp.base.wording import commands as msg


@dataclass(frozen=True)
class Caller:
    warn: Callable[[Iterable[Problem]], None]
    progress: Callable[[int, int], object] = lambda done, total: None
    cancelled: Callable[[], bool] = lambda: False
    # Entered for as long as games are played.
    playing: Callable[[], AbstractContextManager[object]] = nullcontext

    def stop_if_cancelled(self) -> None:
        if self.cancelled():
            raise CancelledError(problem_of(msg.CANCELLED()))


def require_within(name: str, number: float | None, low: float, high: float | None = None) -> None:
    """The command line checks its own options. A script's arguments are checked here."""
    if number is not None and not (number >= low and (high is None or number <= high)):
        fix = msg.AT_LEAST(low=low) if high is None else msg.FROM_TO(low=low, high=high)
        raise refusal(msg.WRONG_ARGUMENT(name=name, number=number, fix=fix))


@dataclass(frozen=True)
class Games:
    """Which games a job plays."""

    count: int
    players: Sequence[int] | None  # None is all that the set has
    seed: int
    jobs: int | None  # None is all cores

    def __post_init__(self) -> None:
        require_within("games", self.count, 1)
        require_within("jobs", self.jobs, 1)
