"""Starts the studio, and stops it."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from pnp.api.editing.starting import file_to_edit
from pnp.base.messages import spoken_language
from pnp.studio.guard import guarded
from pnp.studio.listener import Listener
from pnp.studio.routes import application
from pnp.studio.workspace import Workspace

_TURNS = 0.0005  # seconds that a thread may keep Python to itself, so that sheets delay no edit


class Server(NamedTuple):
    address: str  # with the token
    listener: Listener

    def wait(self) -> None:
        while self.listener.is_serving:
            time.sleep(0.2)  # on Windows, Ctrl-C does not end a wait for a thread


@contextmanager
def serving(folder: Path, source: str | None, port: int) -> Iterator[Server]:
    workspace, listener = Workspace(folder), Listener("127.0.0.1", port)
    with ExitStack() as undo:
        undo.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(_TURNS)
        listener.serve(
            guarded(application(workspace), workspace.token, listener.port, spoken_language())
        )
        undo.callback(workspace.close)
        undo.callback(listener.close)
        undo.callback(setattr, workspace, "is_closing", True)
        address = f"{listener.origin}/?token={workspace.token}"
        if source is not None:
            key = workspace.key_of(file_to_edit(source, folder))
            address = listener.origin + workspace.link(set=key)
        yield Server(address, listener)
