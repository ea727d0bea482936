"""The threads that play games. No other part of the package starts any."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from pnp.api.caller import Caller
from pnp.playtest.runner import Runner

_MOST_JOBS = 64


@contextmanager
def running(jobs: int | None, caller: Caller) -> Iterator[Runner]:
    """Without a number of `jobs`, it uses all cores."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    jobs = min(jobs or cores or 1, _MOST_JOBS)
    with caller.playing(), ThreadPoolExecutor(jobs, "pnp") as threads:
        runner = Runner(threads, jobs, caller.progress, caller.cancelled)
        try:
            yield runner
        finally:
            runner.halt()
