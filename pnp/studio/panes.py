"""The panes of the editor. Each has a stamp, so that a page is sent only those that changed."""

import json
from collections.abc import Mapping
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from pnp.api.advising import located
from pnp.kit.preview import Preview
from pnp.playtest.faults import greedy_tallies
from pnp.report.advice import fix_for
from pnp.report.answers import opening_answers
from pnp.report.tuning import brief_document
from pnp.report.verdict import verdict_words
from pnp.studio import labels
from pnp.studio.forms import form_values
from pnp.studio.pages import render
from pnp.studio.tile_maker import tile_maker
from pnp.studio.wording import report
from pnp.studio.workspace import Workspace


class Panes:
    """As they are at one moment. `view` is what the page has chosen to look at."""

    def __init__(self, workspace: Workspace, key: str, view: Mapping[str, Any]) -> None:
        self._workspace, self._key = workspace, key
        self._art: Preview | None = None  # of the part, once that has been drawn
        self._opened = opened = workspace.opened(key)
        opened.refresh()
        self._state = state = opened.file.state
        self._view, part = view, view.get("part")
        self._part = part if part in labels.PARTS or part in labels.STEPS else "crops"
        tasks = ("verdict", "sheets", "tuning", "comparison")
        self._work = work = {it: getattr(opened, it).progress for it in tasks}
        self.is_busy = any(it.is_running for it in work.values())
        phone = workspace.phone
        self._shared = {"key": key, "state": state, "link": workspace.link, "phone": phone, **work}
        sheets, sharing = (
            (work["sheets"].number, opened.printed_for, opened.added),
            phone and phone[1].address,
        )
        follows = {
            "improve": [(work[it].number, work[it].games) for it in ("tuning", "comparison")],
            "print": sheets,
            "play": sharing,
            "share": (opened.review[0], str(opened.kept_version), opened.added, opened.printed_for),
        }
        subjects = {
            "head": (state.number, sharing),
            "part": (state.number, view, follows.get(self._part)),
            "verdict": (state.number, work["verdict"].number),
            "sheets": sheets,
            "text": state.number,
        }
        self._stamps = {name: _stamp(json.dumps(it)) for name, it in subjects.items()}

    def unseen(self, seen: Mapping[str, str]) -> list[str]:
        return [name for name, stamp in self._stamps.items() if seen.get(name) != stamp]

    def reply(self, seen: Mapping[str, str]) -> dict[str, Any]:
        state, names = self._state, self.unseen(seen)
        panes = {
            "head": self._head,
            "part": self._form,
            "verdict": self._verdict,
            "sheets": self._sheets,
        }
        html = "".join(draw() for name, draw in panes.items() if name in names)
        stamps = {it: self._stamps[it] for it in names}
        if self._art and _stamp(sprites := self._art.sprites()) != seen.get("sprites"):
            html += f'<template data-pane="sprites"><svg>{sprites}</svg></template>'
            stamps["sprites"] = _stamp(sprites)
        text = {"text": state.text, "wrong": self._wrong_lines()} if "text" in names else {}
        return {"version": state.version, "html": html, "stamps": stamps, **text}

    def _wrong_lines(self) -> list[int]:
        path = self._opened.file.path
        return [it.line for it in self._state.errors if it.line and Path(it.file) == path]

    def _render(self, template: str, **values: object) -> str:
        path = self._opened.file.path
        return render(template, **self._shared, path=path, Path=Path, **values)

    def _head(self) -> str:
        kept = self._state.kept
        is_a_set = kept and kept.suffix == self._opened.file.path.suffix
        return self._render(
            "head.html", kept_key=kept and is_a_set and self._workspace.key_of(kept)
        )

    def _sheets(self) -> str:
        return self._render("sheets.html")

    def _verdict(self) -> str:
        judged, loaded = self._work["verdict"].result, self._state.loaded
        if not judged or not loaded:
            return self._render("verdict.html", judged=None)
        verdict = judged.verdict
        # The last answer tells what to paste where. Here each finding has a button instead.
        *answers, _ = opening_answers(verdict, greedy_tallies(verdict.samples), brief=True).answers
        if judged.stage == "first":  # so few games can make a seat seem unfair
            answers = [it._replace(tone="") for it in answers]
        return self._render(
            "verdict.html",
            judged=judged,
            words=verdict_words(verdict),
            answers=answers,
            fix_for=fix_for,
            findings=located(verdict.findings, loaded),
        )

    def _form(self) -> str:
        if not (loaded := self._state.loaded):
            return self._render("part.html", part=None)
        art, problems = self._opened.preview(loaded.tile_set, self._part)
        reports: dict[str, object] = {"tuned": None, "compared": None}
        if self._part == "improve" and (tuning := self._work["tuning"].result):
            reports["tuned"] = report(brief_document(tuning))
        if self._part == "improve" and (comparison := self._work["comparison"].result):
            reports["compared"] = report(comparison)
        self._art = art
        return self._render(
            "part.html",
            **form_values(loaded),
            **reports,
            part=self._part,
            view=self._view,
            opened=self._opened,
            old_versions=partial(self._workspace.old_versions, self._key),
            art=art,
            art_problems=problems,
            maker=tile_maker(loaded.tile_set, self._view),
        )


def _stamp(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]
