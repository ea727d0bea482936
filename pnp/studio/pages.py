"""The studio's whole pages, and the short texts that answer a request."""

from contextlib import suppress
from typing import Any

from pnp.api.editing import starting
from pnp.api.editing.downloads import Download
from pnp.base import limits
from pnp.base.catalogues import languages
from pnp.base.errors import PnpError
from pnp.base.messages import spoken_language
from pnp.base.names import known_name
from pnp.config import Loaded, bundled_sets
from pnp.config.editing import InATableError
from pnp.config.print_values import PAPERS
from pnp.report.html import fill
from pnp.report.play_html import import_map
from pnp.studio import labels, wording
from pnp.studio.workspace import Workspace

_MODULES = ("studio/js/*.js", "play/js/dom.js", "play/js/refill.js")


def render(template: str, **values: object) -> str:
    shared = {"labels": labels, "limits": limits, "known_name": known_name, "papers": PAPERS}
    shared |= {"plainly": wording.plainly, "sentence": wording.sentence}
    return fill(f"studio/{template}", **shared, **values)


def gallery(workspace: Workspace, nonce: str) -> str:
    def described(key: str) -> tuple[str, Loaded | None]:
        with suppress(PnpError):
            return key, workspace.loaded(key)
        return key, None

    own, bundled = (list(map(described, it)) for it in (workspace.own_keys(), bundled_sets()))
    folder = str(workspace.folder.resolve())
    return _page("gallery", workspace, nonce, own=own, bundled=bundled, folder=folder, new=starting)


def editor(workspace: Workspace, key: str, nonce: str) -> str:
    return _page("editor", workspace, nonce, key)


def trouble(workspace: Workspace, error: PnpError, nonce: str) -> str:
    return _page("trouble", workspace, nonce, problems=error.problems)


def refusal(error: PnpError) -> str:
    return render("answers.html", kind="refusal", problems=error.problems)


def table_question(error: InATableError) -> str:
    return render("answers.html", kind=error.key, file=error.file.name)


def unplayable_question(error: PnpError) -> str:
    return render("answers.html", kind="unplayable", problems=error.problems[:-1] or error.problems)


def side_effects(change: list[Any] | None, before: Loaded | None, after: Loaded | None) -> str:
    """A crop that comes or goes changes parts that are not on the page."""
    if not (change and change[0] in ("add-crop", "remove-crop") and before and after):
        return ""
    old, new = (len(it.tile_set.large_tiles) for it in (before, after))
    return render("answers.html", kind="crops", old=old, new=new)


def advice(made: Download) -> str:
    return render("answers.html", kind="download", made=made)


def _page(name: str, workspace: Workspace, nonce: str, key: str = "", **values: Any) -> str:
    query = {"set": key} if key else {}
    links = {it: workspace.link(language=it, **query) for it in languages()}
    return render(
        f"{name}.html",
        key=key,
        link=workspace.link,
        nonce=nonce,
        modules=import_map(*_MODULES),
        language=spoken_language(),
        other_languages={it: links[it] for it in links if it != spoken_language()},
        **values,
    )
