"""What every public function does around its job."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pnp.api.caller import Caller
from pnp.base.errors import Problem, refusal
from pnp.base.messages import Wording

_NOT_A_FUNCTION = Wording(
    "{name} is not a function", "Give one, such as event.is_set for cancelled."
)

Progress = Callable[[int, int], object] | None
Cancelled = Callable[[], bool] | None


@contextmanager
def calling(progress: Progress = None, cancelled: Cancelled = None) -> Iterator[Caller]:
    """Warnings wait for the end, from where they can point at the script's own line."""
    for name, function in (("progress", progress), ("cancelled", cancelled)):
        if function is not None and not callable(function):
            raise refusal(_NOT_A_FUNCTION(name=name))
    doubts: list[Problem] = []
    stopped = False

    def is_cancelled() -> bool:  # once is enough, or half a run could pass for a whole one
        nonlocal stopped
        stopped = stopped or bool(cancelled and cancelled())
        return stopped

    yield Caller(doubts.extend, progress or Caller.progress, is_cancelled)
    for doubt in doubts:
        warnings.warn(str(doubt), stacklevel=4)
