"""Shares batches of games among threads, and gives the results back in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from pnp.base.errors import problem_of
from pnp.base.messages import msg
from pnp.kernel.runtime import NoRuntimeError
from pnp.kernel.simulator import Simulator
from pnp.playtest.matches import Batch, Match, in_batches

_NO_THREAD = msg("there is no room for another thread to play games", "Try with --jobs 1.")

Result = TypeVar("Result")
Digest = Callable[[Simulator, Batch], Result]  # plays a batch, and boils it down

_PATIENCE = 0.05  # seconds between two looks at whether to stop


class Runner:
    """`progress` hears of games played and games planned. Only `threads` run anything else."""

    def __init__(
        self,
        threads: Executor,
        jobs: int,
        progress: Callable[[int, int], object],
        stopped: Callable[[], bool],
    ) -> None:
        self.stopped = stopped
        self.played = 0
        self.planned = 0
        self.effort = 0.0  # of the games played
        self._threads, self._jobs, self._progress = threads, jobs, progress
        self._simulators: list[Simulator] = []
        self._idle: deque[Simulator] = deque()
        self._halted = False

    def halt(self) -> None:
        """Breaks off the games under way, and any later ones."""
        self._halted = True
        for simulator in self._simulators[:]:
            simulator.kernel.stop()

    @contextmanager
    def unreported(self) -> Iterator[None]:
        """For a few games on the side, which would upset the count of those that were asked for."""
        before = self._progress, self.played, self.planned
        self._progress = lambda done, total: None
        try:
            yield
        finally:
            self._progress, self.played, self.planned = before

    def run(
        self,
        digest: Digest[Result],
        runs: Iterable[tuple[Match, range]],
        each: int = 1,
        longest: int | None = None,
    ) -> Iterator[tuple[Batch, Result]]:
        """`digest` plays `each` games for a number. After a stop, the last batches fall short."""
        runs = list(runs)
        self.planned = max(self.planned, self.played + each * sum(len(run[1]) for run in runs))
        batches = in_batches(runs, longest)
        waiting: deque[tuple[Batch, Future[Result]]] = deque()
        try:
            while True:
                if self.stopped():
                    self.halt()
                else:
                    # A short queue keeps memory flat however many games are asked for.
                    for batch in islice(batches, 3 * self._jobs - len(waiting)):
                        waiting.append((batch, self._submit(digest, batch)))
                if not waiting:
                    return
                if wait([waiting[0][1]], _PATIENCE).done:
                    batch, future = waiting.popleft()
                    result = future.result()
                    if not self._halted:
                        self.played += each * len(batch.numbers)
                        self.effort += each * len(batch.numbers) * batch.match.effort
                        self._progress(self.played, self.planned)
                    yield batch, result
        finally:
            for _, future in waiting:
                future.cancel()

    def _submit(self, digest: Digest[Result], batch: Batch) -> Future[Result]:
        try:
            return self._threads.submit(self._work, digest, batch)
        except RuntimeError as error:
            raise NoRuntimeError(problem_of(_NO_THREAD)) from error

    def _work(self, digest: Digest[Result], batch: Batch) -> Result:
        try:
            simulator = self._idle.pop()
        except IndexError:
            self._simulators.append(simulator := Simulator())
        if self._halted:
            simulator.kernel.stop()
        result = digest(simulator, batch)
        self._idle.append(simulator)
        return result
