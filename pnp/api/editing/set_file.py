"""A set file that is open. Each change is saved whole, and no other program's save is lost."""

import hashlib
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from threading import RLock

from pnp.api.editing.writing import replace_file, write_new
from pnp.api.watching import Stamps, stamps_of
from pnp.base import limits
from pnp.base.errors import PnpError, Problem, refusal
from pnp.base.messages import msg
from pnp.config import Loaded, files_of, read_set
from pnp.text.saving import editable, saved_as
from pnp.text.source import read_bytes

_OUT_OF_DATE = msg(
    "the file has changed since this page showed it, so nothing was done", "Try it again."
)
_BROKEN = msg("the file has an error, so it can be changed only as text", "Mend it, or undo.")
TOO_LONG = msg("the text is too long for a set file, so it was not saved", "Shorten it.")
_STEPS, _STEP_BYTES = 200, 20_000_000  # the most that can be undone
_SETTLING = 0.05  # seconds, since another program's save can take a moment

# From a set and its text to the new text.
Edit = Callable[[Loaded, str], str]


@dataclass(frozen=True)
class State:
    content: bytes = b""
    text: str | None = None  # none if the file is not text
    loaded: Loaded | None = None  # the last version that could be read
    errors: tuple[Problem, ...] = ()
    number: int = 0  # grows with each change, also of a parent, a table or a picture
    can_undo: bool = False
    can_redo: bool = False
    kept: Path | None = None  # a copy of a version that would have been lost

    @property
    def version(self) -> str:
        return _version(self.content)


class SetFile:
    """Any thread may call it. `base` is the version that a page showed when it asked."""

    def __init__(self, path: Path) -> None:
        self.path, self.state = path, State()
        self.stamps: Stamps = {}  # of the other files that it is made of
        self._lock = RLock()
        self._undone: list[bytes] = []
        self._earlier: deque[bytes] = deque(maxlen=_STEPS)
        self._own_steps = 0  # since another program last saved it
        self._show(self._on_disk()[0])

    def refresh(self) -> None:
        with self._lock:
            if (seen := self._on_disk()) == (self.state.content, self.stamps):
                return
            for _ in range(10):
                time.sleep(_SETTLING)
                if seen == (seen := self._on_disk()):
                    break
            if seen[0] != self.state.content:
                if self._overwrites_ours(seen[0]):
                    with suppress(PnpError):  # Undo still has it
                        self._keep(self.state.content)
                self._remember(own=False)
            self._show(seen[0])

    def edit(self, base: str, edit: Edit) -> None:
        """One that was meant for an older version goes through if it changes the same lines."""
        with self._lock:
            self.refresh()
            state = self.state
            if base == state.version:
                if state.errors or not state.loaded:
                    raise refusal(_BROKEN)
                self._save(*self._edited(state.content, state.loaded, edit))
                return
            old = self._content_of(base)
            meant, _ = self._edited(old, read_set(self.path, old), edit)
            with suppress(PnpError, LookupError, ValueError):
                new, loaded = self._edited(state.content, read_set(self.path, state.content), edit)
                if _difference(old, meant) == _difference(state.content, new):
                    self._save(new, loaded)
                    return
            if _difference(old, meant) != _difference(old, state.content):
                self._keep(meant)

    def write(self, base: str, text: str) -> str | None:
        """Even a text with errors is saved. Gives its version, unless it had to go to a copy."""
        with self._lock:
            self.refresh()
            if self.state.text is None:
                raise PnpError(*self.state.errors)
            if len(text) > limits.FILE_BYTES:
                raise refusal(TOO_LONG)
            content = saved_as(self.state.content, text, self.path)
            if len(content) > limits.FILE_BYTES:
                raise refusal(TOO_LONG)
            if base == self.state.version:
                self._save(content)
            elif content != self.state.content:
                self._keep(content)
            return self.state.version if content == self.state.content else None

    def step(self, base: str, back: bool) -> None:
        """Undoes or redoes."""
        with self._lock:
            self.refresh()
            if base != self.state.version:
                raise refusal(_OUT_OF_DATE)
            source, target = (self._earlier, self._undone)[:: 1 if back else -1]
            if source:
                self._replace(source[-1])
                target.append(self.state.content)
                self._own_steps = max(0, self._own_steps + (-1 if back else 1))
                self._show(source.pop())

    def forget_the_copy(self) -> None:
        with self._lock:
            self.state = replace(self.state, kept=None, number=self.state.number + 1)

    def _edited(self, content: bytes, loaded: Loaded, edit: Edit) -> tuple[bytes, Loaded]:
        """Raises if the set could not be read after the edit."""
        new = saved_as(content, edit(loaded, editable(content, self.path)), self.path)
        return new, read_set(self.path, new)

    def _save(self, content: bytes, loaded: Loaded | None = None) -> None:
        if content != self.state.content:
            self._replace(content)
            self._remember(own=True)
            self._show(content, loaded)

    def _replace(self, content: bytes) -> None:
        if backup := replace_file(self.path, self.state.content, content):
            self.state = replace(self.state, kept=backup)

    def _remember(self, own: bool) -> None:
        if len(self.state.content) <= limits.FILE_BYTES:  # or else only its start was read
            self._earlier.append(self.state.content)
        while sum(map(len, self._earlier)) > _STEP_BYTES:
            self._earlier.popleft()
        self._undone.clear()
        self._own_steps = self._own_steps + 1 if own else 0

    def _show(self, content: bytes, loaded: Loaded | None = None) -> None:
        text, errors = None, tuple[Problem, ...]()
        with suppress(PnpError):
            text = editable(content, self.path) if len(content) <= limits.FILE_BYTES else None
        try:
            # If there is no content, reading the disk says whether the file is gone.
            loaded = loaded or read_set(self.path, content or read_bytes(self.path, 0))
        except PnpError as error:
            errors = error.problems
        files = loaded.inputs if loaded else files_of(self.path)
        self.stamps = stamps_of(it for it in files if it != self.path)
        loaded, number = loaded or self.state.loaded, self.state.number + 1
        undo, redo = bool(self._earlier), bool(self._undone)
        self.state = State(content, text, loaded, errors, number, undo, redo, self.state.kept)

    def _on_disk(self) -> tuple[bytes, Stamps]:
        """A file that is gone counts as empty, so that Undo brings it back."""
        try:
            return read_bytes(self.path, limits.FILE_BYTES + 1), stamps_of(self.stamps)
        except PnpError:
            return b"", stamps_of(self.stamps)

    def _content_of(self, version: str) -> bytes:
        for content in (*reversed(self._earlier), *self._undone):
            if _version(content) == version:
                return content
        raise refusal(_OUT_OF_DATE)

    def _overwrites_ours(self, content: bytes) -> bool:
        """An editor that never saw our changes saves something as near to an earlier version."""
        new = _phrases(content)

        def distance(old: bytes) -> int:
            return ((phrases := _phrases(old)) - new).total() + (new - phrases).total()

        earlier = list(self._earlier)[-self._own_steps :] if self._own_steps else []
        from_ours = distance(self.state.content)
        return any(distance(it) <= from_ours for it in earlier)

    def _keep(self, content: bytes) -> None:
        kept = write_new(self.path.parent, f"{self.path.stem}-kept", self.path.suffix, content)
        self.state = replace(self.state, kept=kept, number=self.state.number + 1)


def _version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _phrases(content: bytes) -> Counter[tuple[bytes, bytes]]:
    """Each word with the next. Two changes can share a line, but seldom these."""
    return Counter(pairwise(content.split()))


def _difference(old: bytes, new: bytes) -> dict[bytes, int]:
    """How many more there are of each line."""
    lines = Counter(new.splitlines())
    lines.subtract(old.splitlines())
    return {line: more for line, more in lines.items() if more}
