"""Work that follows a set as it changes. New work stops the old, so none ever waits in a queue."""

import logging
from collections.abc import Callable, Iterable
from contextvars import copy_context
from dataclasses import dataclass, replace
from threading import Event, Lock, Thread
from typing import Generic, TypeVar

from pnp.api.caller import Caller
from pnp.base.errors import CancelledError, PnpError, Problem, problem_of
from pnp.base.messages import msg

_FAULT = msg("this broke off through a fault in pnp", "Please report it, with the set file.")
_PAUSE = 0.1  # seconds before work begins, in which the page is redrawn or changed again
_FIRST_PAUSE = 0.3  # drawing a page for the first time takes longer

T = TypeVar("T")
Work = Callable[[Caller], Iterable[T]]  # gives ever better results


@dataclass(frozen=True)
class Progress(Generic[T]):
    result: T | None = None  # the last one, even of earlier work
    is_stale: bool = False
    is_running: bool = False
    errors: tuple[Problem, ...] = ()
    games: tuple[int, int] = (0, 0)  # played, and planned so far
    made: int = 0  # the `number` at which the result came, by which a page names it
    number: int = 0  # grows with each change but that of `games`


class Task(Generic[T]):
    """It has one thread, and only while there is work."""

    def __init__(self) -> None:
        self.progress = Progress[T]()
        self.subject: object = None  # of the newest work
        self._lock, self._stop = Lock(), Event()
        self._waiting: tuple[Work[T], Event] | None = None
        self._thread: Thread | None = None

    def follow(self, subject: object, work: Work[T]) -> None:
        """Does nothing if the newest work has an equal subject."""
        with self._lock:
            if subject == self.subject:
                return
            self._stop.set()
            self.subject, self._stop = subject, Event()
            self._waiting = work, self._stop
            self._note(is_stale=True, is_running=True, errors=(), games=(0, 0))
            if not self._thread:
                self._thread = Thread(target=copy_context().run, args=[self._run], daemon=True)
                self._thread.start()

    def stop(self) -> None:
        """The work may still give what it has so far."""
        self._stop.set()

    def clear(self) -> None:
        with self._lock:
            self._stop.set()
            self.subject, self._stop, self._waiting = None, Event(), None
            self.progress = Progress(number=self.progress.number + 1)

    def close(self) -> None:
        self.clear()
        if thread := self._thread:
            thread.join()

    def _run(self) -> None:
        while True:
            with self._lock:
                waiting, self._waiting = self._waiting, None
                if not waiting:
                    self._thread = None
                    return
            self._do(*waiting)

    def _do(self, work: Work[T], stop: Event) -> None:
        def tell(**news: object) -> None:
            with self._lock:
                if stop is self._stop:
                    self._note(**news)

        caller = Caller(progress=lambda *games: tell(games=games), cancelled=stop.is_set)
        errors: tuple[Problem, ...] = ()
        pause = _PAUSE if self.progress.number > 1 else _FIRST_PAUSE
        try:
            for result in () if stop.wait(pause) else work(caller):
                tell(result=result, is_stale=False)
        except CancelledError:
            pass
        except PnpError as error:
            errors = error.problems
        except Exception:  # the page must not wait for ever
            logging.getLogger(__name__).exception(_FAULT)
            errors = (problem_of(_FAULT),)
        tell(is_running=False, errors=errors)

    def _note(self, **news: object) -> None:
        number = self.progress.number + (news.keys() != {"games"})
        made = number if "result" in news else self.progress.made
        self.progress = replace(self.progress, number=number, made=made, **news)  # type: ignore[arg-type]
