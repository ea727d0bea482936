"""Lets in only the user's own page: by its token, its `Host` and its `Origin`."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pnp.base.catalogues import catalogue_of, languages
from pnp.base.messages import msg, speaking, translated

_REFUSED = msg("This is not the studio's address. Use the one that 'pnp studio' has printed.")
_LOOPBACK = ("127.0.0.1", "localhost")

HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; img-src data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # the token is in the address
    "X-Content-Type-Options": "nosniff",
}


def guarded(app: ASGIApp, token: str, port: int, language: str) -> ASGIApp:
    """It also gives each request its language, and each reply the headers that it lacks."""
    # A browser leaves the usual port out.
    hosts = {f"{name}:{port}".removesuffix(":80") for name in _LOOPBACK}

    def is_users(request: HTTPConnection) -> bool:
        host = request.headers.get("host", "").lower()
        return (
            host in hosts
            and request.headers.get("origin", f"http://{host}") == f"http://{host}"
            and compare_digest(request.query_params.get("token", "").encode(), token.encode())
        )

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        request = HTTPConnection(scope)
        wished = request.query_params.get("language", "")
        with speaking(catalogue_of(wished if wished in languages() else language)):
            handler = app if is_users(request) else PlainTextResponse(translated(_REFUSED), 403)
            await handler(scope, receive, with_headers)

    return guard
