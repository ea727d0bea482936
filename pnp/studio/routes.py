"""The studio's addresses. Each reads its request, calls `api`, and gives the answer."""

import asyncio
import json
import logging
import time
from base64 import b64decode
from collections.abc import Awaitable, Callable
from functools import partial
from secrets import token_urlsafe
from typing import Any
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from pnp.api import FORMATS, arguments
from pnp.api.editing import downloads, starting
from pnp.api.editing.set_file import TOO_LONG
from pnp.api.play_page import language_flag
from pnp.api.printing import Wanted
from pnp.base import limits
from pnp.base.errors import PnpError, UnplayableError, refusal
from pnp.base.messages import msg
from pnp.base.resources import NO_SUCH_SET, bundled_templates
from pnp.config import bundled_sets
from pnp.config.editing import InATableError
from pnp.kit.preview import cover_svg
from pnp.kit.render.pixels import write_png
from pnp.studio import pages
from pnp.studio.panes import Panes
from pnp.studio.phone import PLAY_HEADERS
from pnp.studio.workspace import Workspace

_NOT_UNDERSTOOD = msg("the studio did not understand this page", "Reload it.")
_POLICY = (
    "default-src 'none'; script-src 'nonce-{nonce}' 'strict-dynamic'; style-src 'unsafe-inline'; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_LONGEST_JSON = 8 * limits.FILE_BYTES  # a whole set file, with every character escaped
_WHILE_BUSY, _WHILE_IDLE, _LONGEST_WAIT = 0.05, 0.2, 20  # seconds, between looks and in all
_SMALL_DPI, _LARGE_DPI = 24, 110

Json = dict[str, Any]


def application(workspace: Workspace) -> Starlette:
    def route(path: str, handler: Callable[..., Awaitable[Response]], method: str) -> Route:
        return Route(path, partial(_answered, workspace, handler), methods=[method])

    gets = {"/": _page, "/cover": _cover, "/sheet": _sheet, "/play": _play}
    posts = {"/start": _start, "/download": _download, "/games": _games}
    return Starlette(
        routes=[
            *(route(path, partial(_of_query, it), "GET") for path, it in gets.items()),
            *(route(path, partial(_of_json, it), "POST") for path, it in posts.items()),
            route("/update", _update, "POST"),
            route("/upload", _upload, "POST"),
        ]
    )


async def _answered(
    workspace: Workspace, handler: Callable[..., Awaitable[Response]], request: Request
) -> Response:
    """A refusal is an answer like any other, which the page shows."""
    try:
        return await handler(workspace, request)
    except InATableError as error:
        return JSONResponse({"question": pages.table_question(error)})
    except UnplayableError as error:
        return JSONResponse({"question": pages.unplayable_question(error)})
    except PnpError as error:
        if request.method == "GET":
            return _html(partial(pages.trouble, workspace, error), 404)
        return JSONResponse({"refusal": pages.refusal(error)})
    except ClientDisconnect:
        return Response(status_code=204)
    except Exception:
        logging.getLogger(__name__).exception(_NOT_UNDERSTOOD)  # the fault is ours, on either side
        return JSONResponse({"refusal": pages.refusal(refusal(_NOT_UNDERSTOOD))}, 400)


async def _of_query(
    handler: Callable[..., Response], workspace: Workspace, request: Request
) -> Response:
    return await run_in_threadpool(handler, workspace, dict(request.query_params))


async def _of_json(
    handler: Callable[..., Response], workspace: Workspace, request: Request
) -> Response:
    return await run_in_threadpool(handler, workspace, await _json(request))


async def _json(request: Request) -> Json:
    if len(body := await _body(request, _LONGEST_JSON)) > _LONGEST_JSON:
        raise refusal(TOO_LONG)
    return dict(json.loads(body))


async def _body(request: Request, most: int) -> bytes:
    """It stops reading as soon as there is too much."""
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > most:
            break
    return bytes(body)


def _html(render: Callable[[str], str], status: int = 200) -> Response:
    nonce = token_urlsafe(12)
    return HTMLResponse(
        render(nonce), status, {"Content-Security-Policy": _POLICY.format(nonce=nonce)}
    )


def _page(workspace: Workspace, query: Json) -> Response:
    if "set" not in query:
        return _html(partial(pages.gallery, workspace))
    workspace.opened(query["set"])
    return _html(partial(pages.editor, workspace, query["set"]))


def _cover(workspace: Workspace, query: Json) -> Response:
    return Response(cover_svg(workspace.loaded(query["set"]).tile_set), media_type="image/svg+xml")


def _sheet(workspace: Workspace, query: Json) -> Response:
    sheets, page = workspace.opened(query["set"]).sheets.progress.result, int(query["page"])
    if not sheets or not 0 <= page < sheets.pages:
        return Response(status_code=204)  # a newer pane is on its way
    dpi = (_LARGE_DPI if "large" in query else _SMALL_DPI) * sheets.scale
    return Response(write_png(sheets.pdf, page, dpi), media_type="image/png")


def _play(workspace: Workspace, query: Json) -> Response:
    page = downloads.play_page(workspace.loaded(query["set"]))
    return HTMLResponse(page.content, headers=PLAY_HEADERS)


def _start(workspace: Workspace, asked: Json) -> Response:
    if "set" in asked:
        file = starting.file_to_edit(str(bundled_sets()[asked["set"]]), workspace.folder)
    else:
        players = int(asked["fewest"]), int(asked["most"])
        answers = str(asked["name"]), str(asked["crops"]), players, str(asked["minutes"])
        file = starting.answered(workspace.folder, *answers)
    return JSONResponse({"address": workspace.link(set=workspace.key_of(file))})


def _download(workspace: Workspace, asked: Json) -> Response:
    loaded, kind = workspace.loaded(asked["set"]), asked.get("format", "pdf")
    players = arguments.player_counts(asked.get("players") or None)
    wanted = Wanted(force=bool(asked.get("agreed")), players=players, add=asked.get("add", ()))
    if "since" in asked:
        if (old := workspace.old_versions(asked["set"]).get(asked["since"])) is None:
            raise refusal(NO_SUCH_SET(name=str(asked["since"])[:100]))
        wanted = wanted._replace(since=old)
    if kind == "publish":
        made = downloads.folder_to_share(loaded, wanted)
    elif kind in FORMATS:
        flags = {}
        if "paper" in asked:  # from the gallery, where no option is saved in the set
            flags = {"paper": str(asked["paper"]), **language_flag(loaded)}
            if asked.get("theme") in bundled_templates("theme"):
                flags["theme"] = asked["theme"]
        made = downloads.kit(
            loaded, kind, wanted._replace(flags=flags), workspace.folder / "output"
        )
    else:
        made = downloads.play_page(loaded)
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(made.name)}",
        "X-Advice": quote(pages.advice(made)),
    }
    return Response(made.content, headers=headers, media_type="application/octet-stream")


def _games(workspace: Workspace, asked: Json) -> Response:
    files = ((str(name), b64decode(content)) for name, content in asked["files"])
    workspace.opened(asked["set"]).read_games(files)
    return JSONResponse({})


async def _upload(workspace: Workspace, request: Request) -> Response:
    query, content = request.query_params, await _body(request, limits.PICTURE_BYTES)
    opened = await run_in_threadpool(workspace.opened, query["set"])
    asked = query["base"], json.loads(query["keys"]), query["name"], content
    await run_in_threadpool(opened.add_picture, *asked)
    return JSONResponse({"version": opened.file.state.version})


async def _update(workspace: Workspace, request: Request) -> Response:
    """Makes a change, if there is one, and gives the panes that the page has not seen.

    A page that asks to `wait` gets its answer only once there is something new.
    """
    asked = await _json(request)
    key, change = asked["set"], asked.get("change")
    opened = await run_in_threadpool(workspace.opened, key)
    written, before = None, opened.file.state.loaded
    match change:
        case ["phone", bool(is_on), *host]:
            await run_in_threadpool(workspace.share, key if is_on else None, *host)
        case [*_]:
            written = await run_in_threadpool(
                opened.do, asked["base"], change, bool(asked.get("agreed"))
            )
    said = {
        "written": written,
        "note": pages.side_effects(change, before, opened.file.state.loaded),
    }
    if "seen" not in asked:  # more changes are about to follow
        return JSONResponse({"version": opened.file.state.version} | said)
    seen = dict(asked["seen"])
    until = time.monotonic() + _LONGEST_WAIT * bool(asked.get("wait"))
    while True:
        panes = await run_in_threadpool(Panes, workspace, key, dict(asked["view"]))
        if panes.unseen(seen) or workspace.is_closing or time.monotonic() >= until:
            return JSONResponse(await run_in_threadpool(panes.reply, seen) | said)
        await asyncio.sleep(_WHILE_BUSY if panes.is_busy else _WHILE_IDLE)
        if await request.is_disconnected():
            return Response(status_code=204)
