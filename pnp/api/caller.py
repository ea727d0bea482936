"""How a job and whoever asked for it keep in touch."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from pnp.base.errors import CancelledError, Problem, problem_of
from pnp.base.messages import msg


@dataclass(frozen=True)
class Caller:
    warn: Callable[[Iterable[Problem]], None] = lambda problems: None
    progress: Callable[[int, int], object] = lambda done, total: None
    cancelled: Callable[[], bool] = lambda: False
    # Entered for as long as games are played.
    playing: Callable[[], AbstractContextManager[object]] = nullcontext

    def stop_if_cancelled(self) -> None:
        if self.cancelled():
            raise CancelledError(problem_of(msg("stopped before the end, so nothing was written")))
