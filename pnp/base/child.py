"""Calls a function in a process of its own, where a bad file can neither crash nor stall pnp.

The child runs this file as a script, so it imports nothing of pnp at the top.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


class ChildStoppedError(Exception):
    """It crashed, or ran out of time."""


def call_in_child(call: Callable[[], T], seconds: float, memory: dict[str, int]) -> tuple[T, str]:
    """Gives the result and what the child printed, or raises what `call` raised.

    `call` is a `partial` of a module's function. `memory` has bytes by the name of a limit in
    `resource`, which Windows lacks.
    """
    try:
        ran = subprocess.run(
            [sys.executable, "-P", __file__],
            input=pickle.dumps(memory) + pickle.dumps(call),
            capture_output=True,
            timeout=seconds,
        )
        result = pickle.loads(ran.stdout)
    except (subprocess.TimeoutExpired, EOFError, pickle.UnpicklingError):
        raise ChildStoppedError from None
    if isinstance(result, Exception):
        raise result
    return result, ran.stderr.decode(errors="replace")


def _answer() -> None:
    memory = pickle.load(sys.stdin.buffer)
    if sys.platform != "win32":
        import resource

        for name, most in (memory | {"RLIMIT_CORE": 0}).items():
            with suppress(OSError, ValueError):
                resource.setrlimit(getattr(resource, name), (most, most))
    # The parent's own pnp, wherever that lies, but nothing else from beside it.
    sys.path.insert(0, str(Path(__file__).parents[2]))
    import_module("pnp")
    del sys.path[0]
    with os.fdopen(os.dup(1), "wb") as answer:
        os.dup2(2, 1)  # a library's log must not mix with the answer
        try:
            result = pickle.load(sys.stdin.buffer)()
        except Exception as error:
            result = error
        pickle.dump(result, answer)


if __name__ == "__main__":
    _answer()
