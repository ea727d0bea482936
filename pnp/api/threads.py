"""The threads that play games."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from pnp.api.caller import Caller
from pnp.playtest.runner import Runner

_MOST_JOBS = 64


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def running(jobs: int | None, caller: Caller) -> Iterator[Runner]:
    """Without a number of `jobs`, it uses all cores."""
    jobs = min(jobs or cores(), _MOST_JOBS)
    with caller.playing(), ThreadPoolExecutor(jobs, "pnp") as threads:
        runner = Runner(threads, jobs, caller.progress, caller.cancelled)
        try:
            yield runner
        finally:
            runner.halt()
