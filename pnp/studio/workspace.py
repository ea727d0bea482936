"""What one run of the studio knows: its folder, its token, and the sets that are open."""

from collections.abc import Iterator
from pathlib import Path
from secrets import token_urlsafe
from threading import Lock
from urllib.parse import urlencode

from pnp.api.editing import downloads
from pnp.api.editing.open_set import OpenSet
from pnp.api.editing.starting import own_sets
from pnp.api.kit_source import PUBLISHED
from pnp.api.opening import SetSource
from pnp.base.errors import PnpError, refusal
from pnp.base.messages import msg, spoken_language
from pnp.base.resources import NO_SUCH_SET
from pnp.config import Loaded, bundled_sets, read_set
from pnp.kit.exports.manifest import MANIFEST
from pnp.studio.phone import Phone

_WRITTEN = [f"{at}*/{name}" for at in ("", "output/") for name in (MANIFEST, PUBLISHED)]


class Workspace:
    """A page names a set by a key that it was given, and never by a path of its choice."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.token, self.is_closing = folder, token_urlsafe(24), False
        self.phone: tuple[str, Phone] | None = None  # with the key of its set
        self._files: dict[str, Path] = {}
        self._open: dict[str, OpenSet] = {}
        self._lock, self._phone_lock = Lock(), Lock()

    def link(self, path: str = "/", **query: object) -> str:
        query = {"token": self.token, "language": spoken_language(), **query}
        return f"{path}?{urlencode(query, errors='replace')}"

    def key_of(self, file: Path) -> str:
        """A bundled set goes by its name, which no key of a file can be."""
        is_here = file.absolute().parent == self.folder.absolute()
        key = (file.name if is_here else file.as_posix()).encode(errors="replace").decode()
        key = f"./{key}" if key in bundled_sets() else key
        self._files.setdefault(key, file)
        return key

    def own_keys(self) -> Iterator[str]:
        opened = [it for it in list(self._open) if self._files[it].exists()]
        yield from dict.fromkeys([*map(self.key_of, own_sets(self.folder)), *opened])

    def opened(self, key: str) -> OpenSet:
        with self._lock:
            if key not in self._open:
                if key not in self._files and key not in self.own_keys():
                    fix = msg("Choose one under 'All sets'.")
                    raise refusal(NO_SUCH_SET(name=key[:100], fix=fix))
                self._open[key] = OpenSet(self._files[key])
            return self._open[key]

    def loaded(self, key: str) -> Loaded:
        """Of any set, as its file is now."""
        if key in bundled_sets():
            return read_set(bundled_sets()[key])
        file = self.opened(key).file
        file.refresh()
        if file.state.errors or not file.state.loaded:
            raise PnpError(*file.state.errors)
        return file.state.loaded

    def old_versions(self, key: str) -> dict[str, SetSource]:
        """What a set's box may have been printed from, by a name that the page may ask for."""
        opened = self.opened(key).opened
        written = (it for end in _WRITTEN for it in sorted(self.folder.glob(end)))
        return {
            **({"": opened} if opened else {}),
            **{it: self._files[it] for it in self.own_keys() if it != key},
            **{f"{it.parent.relative_to(self.folder).as_posix()}/": it for it in written},
            **bundled_sets(),
        }

    def share(self, key: str | None, host: str | None = None) -> None:
        """Offers a set's page for playing to phones, in place of any other. None stops that."""
        with self._phone_lock:
            if self.phone:
                self.phone[1].close()
                self.phone = None
            if key is not None:
                self.phone = key, Phone(lambda: downloads.play_page(self.loaded(key)).content, host)

    def close(self) -> None:
        self.share(None)
        for it in self._open.values():
            it.close()
