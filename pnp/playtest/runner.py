"""Shares batches of games among processes, and gives the results back in order."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import TYPE_CHECKING, Self, TypeVar

from pnp.base.errors import refusal
from pnp.base.wording import playtest as msg
from pnp.playtest.matches import Batch, Match, in_batches

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing.synchronize import Event

Result = TypeVar("Result")

_MOST_JOBS = 61  # the limit on Windows
_WORTH_SHARING = 4  # batches: fewer are played sooner than a process starts
_worker_told: list["Event"] = []  # in a worker: set when its runner is done


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Runner:
    """Use it in a `with` block. `progress` hears of games played and games planned."""

    def __init__(
        self,
        jobs: int = 1,
        progress: Callable[[int, int], object] = lambda done, total: None,
        stopped: Callable[[], bool] = lambda: False,
    ) -> None:
        self.stopped = stopped
        self.played = 0
        self.planned = 0
        self._jobs = min(jobs, _MOST_JOBS)
        self._progress = progress
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._pool:
            self._over.set()  # batches that a worker has already been sent cannot be cancelled
            self._pool.shutdown(cancel_futures=True)

    def run(
        self, digest: Callable[[Batch], Result], runs: Iterable[tuple[Match, range]], each: int = 1
    ) -> Iterator[tuple[Batch, Result]]:
        """`digest` plays a batch, with `each` games for a number, and boils it down."""
        runs = list(runs)
        self.planned = max(self.planned, self.played + each * sum(len(run[1]) for run in runs))
        batches = in_batches(runs)
        first = list(islice(batches, _WORTH_SHARING))
        batches = chain(first, batches)
        if self._jobs > 1 and (self._pool or len(first) == _WORTH_SHARING):
            results = self._shared(digest, batches)
        else:
            results = ((batch, digest(batch)) for batch in batches)
        while not self.stopped() and (result := next(results, None)):
            self.played += each * len(result[0].numbers)
            self._progress(self.played, self.planned)
            yield result

    def _shared(
        self, digest: Callable[[Batch], Result], batches: Iterator[Batch]
    ) -> Iterator[tuple[Batch, Result]]:
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
        from multiprocessing import get_context

        # Spawn is all that Windows has, so using it everywhere leaves one behaviour to test.
        if not self._pool:
            context = get_context("spawn")
            self._over = context.Event()
            self._pool = ProcessPoolExecutor(self._jobs, context, _start_worker, (self._over,))
        waiting: deque[tuple[Batch, Future[Result]]] = deque()
        try:
            while True:
                # A short queue keeps memory flat however many games are asked for.
                for batch in islice(batches, 3 * self._jobs - len(waiting)):
                    with _interrupts_held():
                        waiting.append((batch, self._pool.submit(_unless_over, digest, batch)))
                if not waiting:
                    return
                batch, future = waiting.popleft()
                yield batch, future.result()
        except BrokenExecutor as error:
            raise refusal(msg.PROCESS_STOPPED()) from error


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started in here does not hear Ctrl-C before it has learnt to ignore it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _unless_over(digest: Callable[[Batch], Result], batch: Batch) -> Result:
    if any(over.is_set() for over in _worker_told):
        raise InterruptedError  # nobody waits for the result any more
    return digest(batch)


def _start_worker(over: "Event") -> None:
    _worker_told.append(over)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A worker whose parent was killed would otherwise wait for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
