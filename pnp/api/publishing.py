"""The job that writes a folder for other people: a page, the PDFs, the game and its source."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pnp.api.advising import located
from pnp.api.caller import Caller
from pnp.api.checking import refuse_errors, require_playable
from pnp.api.kit_folder import Outputs, check_folder, put_in_folder
from pnp.api.kit_source import PUBLISHED, remembered
from pnp.api.opening import SetSource, open_set
from pnp.api.play_page import page_with
from pnp.api.playing_time import playing_time
from pnp.api.printing import Drawn, Wanted, as_printed, draw, language_warnings
from pnp.api.source_copy import picture_copies, source_files
from pnp.api.threads import running
from pnp.base import runs
from pnp.base.catalogues import catalogue_of
from pnp.base.errors import Problem, problem_of
from pnp.base.files import safe_name, with_version
from pnp.base.messages import msg, speaking
from pnp.config import Loaded, print_files
from pnp.kit.exports.cover import cover_png, cover_words
from pnp.kit.theme import in_the_style_of
from pnp.model import TileSet
from pnp.playtest.verdict import Verdict, validate
from pnp.report.published import Download, index_html

FONT_LEFT_OUT = msg(
    "the set's font is not in 'source' or in the page for playing, since it may not be yours to "
    "give. The PDFs hold only the letters that they use",
    "If its licence allows it, pass it on yourself.",
)

PAPERS, THEMES = ("A4", "Letter"), ("colour", "low-ink", "letters")
_PUBLISHED = Outputs(
    PUBLISHED,
    r"index\.html|play\.html|cover\.png|[\w.-]+\.pdf"
    r"|source/(set|theme|language)\.yaml|source/pictures/[\w-]+\.(png|jpg)",
    ("source", "source/pictures"),
    ("files",),
)
# The verdict, a kit for each paper and theme, the rules for each paper, and the rest.
_STEPS = 1 + len(PAPERS) * (len(THEMES) + 1) + 1


class Published(NamedTuple):
    files: dict[str, bytes]
    warnings: list[Problem]


def publish(
    source: SetSource, folder: Path, wanted: Wanted, caller: Caller, by_version: bool = False
) -> tuple[Path, Published]:
    """`by_version` adds the version to the folder's name. After an error, nothing is written."""
    loaded = open_set(source, caller)
    if by_version:
        folder = folder.with_name(with_version(folder.name, loaded.tile_set.edition.version))
    options = as_printed(loaded.tile_set, wanted).print
    check_folder(folder, [*loaded.inputs, *print_files(options)], _PUBLISHED)
    files, warnings = published(loaded, wanted, caller)
    warnings += put_in_folder(folder, files, _PUBLISHED)
    return folder, Published(files, warnings + language_warnings(loaded, wanted.flags))


def published(loaded: Loaded, wanted: Wanted, caller: Caller) -> Published:
    """The files, by their paths in the folder. Nothing is written."""
    steps, warnings = count(1), list[Problem]()
    quiet = Caller(warnings.extend, cancelled=caller.cancelled)

    def step_done() -> None:
        caller.stop_if_cancelled()
        caller.progress(next(steps), _STEPS)

    # The offset and the marks belong to the author's own printer and cutter.
    tile_set = as_printed(loaded.tile_set, wanted)
    options = replace(tile_set.print, back_offset=(0, 0), marks="none")
    tile_set = replace(tile_set, print=options)
    verdict = _judged(tile_set, loaded, wanted.force, quiet)
    step_done()
    files, downloads = {}, []
    for download, drawn in _pdfs(tile_set, wanted, quiet):
        files[download.file] = drawn.printout.pdf
        downloads.append(download)
        if len(downloads) == 1:  # the others would add only what is meant, such as plain letters
            warnings += drawn.warnings
            look, kinds = drawn.printout.look, list(drawn.printout.order.kinds)
            files["cover.png"] = cover_png(look, tile_set)
        step_done()
    plain = replace(tile_set, print=replace(options, font=None))
    errors = [it for it in verdict.findings if it.level == "error"]
    files["play.html"] = page_with(plain, errors, quiet).encode()
    pictures = picture_copies(tile_set)
    with speaking(catalogue_of(look.language.code or "en")):
        files |= {f"source/{name}": content for name, content in source_files(tile_set, pictures)}
        words = cover_words(look, tile_set, playing_time(tile_set, quiet), "box" in kinds)
        files["index.html"] = index_html(words, verdict, downloads).encode()
    manifest = {
        "files": list(files),
        "kinds": kinds,
        **remembered(tile_set, {subject: content for subject, (_, content) in pictures.items()}),
        "sha256": {name: hashlib.sha256(content).hexdigest() for name, content in files.items()},
    }
    files[PUBLISHED] = json.dumps(manifest, indent=1).encode()
    step_done()
    warnings += [problem_of(FONT_LEFT_OUT)] * bool(options.font)
    return Published(files, list(dict.fromkeys(warnings)))


def _judged(tile_set: TileSet, loaded: Loaded, force: bool, caller: Caller) -> Verdict:
    if not force:
        require_playable(tile_set, loaded, caller)  # it knows a fix, and is quick to refuse
    with running(None, caller) as runner:
        verdict = validate(tile_set, runner, None, list(tile_set.players), runs.SEED)
    caller.stop_if_cancelled()
    findings = [it for it in located(verdict.findings, loaded) if it.level != "note"]
    if not force:
        refuse_errors(tile_set, findings)
    caller.warn([it.as_problem(tile_set) for it in findings])
    return verdict


def _pdfs(tile_set: TileSet, wanted: Wanted, caller: Caller) -> Iterator[tuple[Download, Drawn]]:
    themes = {it: in_the_style_of(it, tile_set.print.theme) for it in THEMES}
    stem = with_version(safe_name(tile_set.name, "set"), tile_set.edition.version)
    loaded = Loaded(tile_set, (), (), ())
    for part, theme in (*(("", it) for it in THEMES), ("rules", THEMES[0])):
        for paper in PAPERS:
            flags = {"paper": paper, "theme": themes[theme]}
            asked = Wanted(flags, True, only=[part], add=() if part else wanted.add)
            drawn = draw(loaded, Path(), asked, caller)
            name = "-".join(filter(None, (stem, part, paper, theme)))
            pages, size = len(drawn.printout.pages), len(drawn.printout.pdf)
            yield Download(f"{name}.pdf", part or theme, paper, pages, size), drawn
