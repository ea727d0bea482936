"""Runs `kernel.wasm`. No other module calls wasmtime."""

import atexit
import ctypes
import sys
import weakref
from array import array
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from pnp.base.errors import PnpError, problem_of, refusal
from pnp.base.messages import Wording
from pnp.kernel.mailbox import MAILBOX

if TYPE_CHECKING:
    from wasmtime import Engine, Module

_NO_RUNTIME = Wording(
    "bots cannot play on this computer, because wasmtime did not start ({why})",
    "Install it again with 'pip install --force-reinstall wasmtime'. It needs a 64-bit Python.",
)
_TRAPPED = Wording(
    "the bots' games broke off through a fault in pnp ({why})",
    "Please report it, with the set file and the command.",
)

WASM = Path(__file__).with_name("kernel.wasm")

_compiling = Lock()


class NoRuntimeError(PnpError):
    """No game can be played here. Printing and refereeing still work."""


class Kernel:
    """One instance, with a memory of its own. One thread at a time may `ask` it."""

    def __init__(self) -> None:
        try:
            try:
                self._start(_address_space_is_capped())
            except Exception:
                self._start(frugal=True)
        except Exception as error:  # a missing or foreign library fails in many ways
            raise NoRuntimeError(problem_of(_NO_RUNTIME(why=_last_words(error)))) from error

    def _start(self, frugal: bool) -> None:
        from wasmtime import Func, Instance, Memory, Store

        with _compiling:
            engine, module = _compiled(frugal)
        self._store = store = Store(engine)
        weakref.finalize(self, store.close)
        exports = Instance(store, module, []).exports(store)
        memory = exports["memory"]
        functions = {name: it for name, it in exports.items() if isinstance(it, Func)}
        assert isinstance(memory, Memory)
        # The memory never grows, so it never moves.
        start = ctypes.addressof(memory.data_ptr(store).contents)
        self._mailbox = start + functions["mailbox"](store)
        self._stop_flag = ctypes.c_int32.from_address(start + functions["stop_flag"](store))
        self._answer = functions["answer"]

    def ask(self, request: Iterable[int]) -> "array[int]":
        from wasmtime import Trap, WasmtimeError

        numbers = array("i", request).tobytes()
        if len(numbers) > 4 * MAILBOX:
            raise OverflowError(len(numbers))
        ctypes.memmove(self._mailbox, numbers, len(numbers))
        try:
            length = self._answer(self._store)
        except (Trap, WasmtimeError) as error:
            raise refusal(_TRAPPED(why=_last_words(error))) from error
        return array("i", ctypes.string_at(self._mailbox, 4 * length))

    def stop(self) -> None:
        """From any thread, and for good: a series ends at once, with the games that it finished."""
        self._stop_flag.value = 1


@cache
def _compiled(frugal: bool) -> tuple["Engine", "Module"]:
    from wasmtime import Config, Engine, Module

    config = Config()
    if frugal:
        # Gigabytes of addresses, never used, let wasmtime leave out its bounds checks.
        config.memory_reservation = config.memory_reservation_for_growth = 0
        config.memory_guard_size = 1 << 16
        config.parallel_compilation = False
    engine = Engine(config)
    module = Module(engine, WASM.read_bytes())
    # Left until Python shuts down, wasmtime's objects print errors as they go.
    atexit.register(engine.close)
    atexit.register(module.close)
    return engine, module


def _address_space_is_capped() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


def _last_words(error: Exception) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[-1].strip()
