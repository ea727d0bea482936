"""One socket that is served by a thread of its own."""

import socket
from threading import Thread

import uvicorn
from starlette.types import ASGIApp

from pnp.base.causes import cause_of
from pnp.base.errors import refusal
from pnp.base.messages import Wording

_CANNOT_LISTEN = Wording(
    "cannot listen on {host} at port {port} ({cause})", "Choose another port, or none."
)
_PATIENCE = 1  # second, for requests that are under way when it stops


class Listener:
    def __init__(self, host: str, port: int) -> None:
        try:
            self._socket = socket.create_server((host, port))
        except OSError as error:
            raise refusal(_CANNOT_LISTEN(host=host, port=port, cause=cause_of(error))) from error
        # Or else the body of each reply would wait for the browser to confirm its head.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port: int = self._socket.getsockname()[1]
        self.origin = f"http://{host}:{self.port}"

    def serve(self, app: ASGIApp) -> None:
        config = uvicorn.Config(
            app,
            log_config=None,
            log_level="error",
            access_log=False,  # it would show the token
            interface="asgi3",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_PATIENCE,
        )
        self._server = uvicorn.Server(config)
        self._thread = Thread(target=self._server.run, args=[[self._socket]], daemon=True)
        self._thread.start()

    @property
    def is_serving(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        self._server.should_exit = True
        self._thread.join()
        self._socket.close()
