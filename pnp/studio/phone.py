"""A second listener, on the home network, that serves the page for playing and nothing else."""

from collections.abc import Callable
from contextvars import copy_context
from ipaddress import IPv4Address
from secrets import compare_digest, token_urlsafe

from starlette.concurrency import run_in_threadpool
from starlette.responses import HTMLResponse, Response
from starlette.types import Receive, Scope, Send

from pnp.base.errors import PnpError, refusal
from pnp.base.messages import msg
from pnp.studio.guard import HEADERS
from pnp.studio.listener import Listener

_NO_NETWORK = msg(
    "this computer is on no network that a phone could join", "Connect both to the same Wi-Fi."
)
# The page has a policy of its own.
PLAY_HEADERS = HEADERS | {"Content-Security-Policy": "frame-ancestors 'none'"}


def addresses() -> list[str]:
    """This computer's own, with the one that is most likely on a home network first."""
    import ifaddr

    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    usable = (it for it in map(IPv4Address, ips) if not (it.is_loopback or it.is_link_local))
    ranked = sorted(usable, key=lambda it: (not it.is_private, it.packed[0] != 192, it))
    return list(map(str, ranked))


class Phone:
    """`page` is asked anew for each visit, so that a reload shows the set as it is then."""

    def __init__(self, page: Callable[[], bytes], host: str | None = None) -> None:
        if not (known := addresses()):
            raise refusal(_NO_NETWORK)
        self.host = host if host and host in known else known[0]
        self.others = [it for it in known if it != self.host]
        self._page, self._context = page, copy_context()
        self._path = f"/{token_urlsafe(16)}"
        self._listener = Listener(self.host, 0)
        self._listener.serve(self._answer)
        self.address = self._listener.origin + self._path

    def code(self) -> str:
        """The QR code of its address, as a picture's own address."""
        import segno

        return segno.make_qr(self.address).png_data_uri(scale=8)

    def close(self) -> None:
        self._listener.close()

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = Response(status_code=404)
        is_asked = compare_digest(scope["path"].encode(errors="replace"), self._path.encode())
        if is_asked and scope["method"] == "GET":
            try:
                page = await run_in_threadpool(self._context.copy().run, self._page)
                response = HTMLResponse(page, headers=PLAY_HEADERS)
            except PnpError:  # its words would name this computer's files
                response = Response(status_code=503)
        await response(scope, receive, send)
