"""The job that prints a set."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pnp.api.caller import Caller
from pnp.api.checking import require_playable
from pnp.api.kit_advice import advice, update_advice
from pnp.api.kit_folder import check_folder, put_in_folder
from pnp.api.kit_source import remembered
from pnp.api.opening import SetSource, open_set
from pnp.api.playing_time import playing_time
from pnp.base import runs
from pnp.base.errors import Problem, problem_of, refusal
from pnp.base.messages import Message, Wording, msg, spoken_language
from pnp.config import Loaded, print_files, with_print_options
from pnp.kit.components import PAPER_KINDS, components
from pnp.kit.exports import FORMATS, MEANT
from pnp.kit.exports.export import Export, Printout
from pnp.kit.exports.formats import EXPORTS, export_warnings
from pnp.kit.exports.manifest import MANIFEST, write_manifest
from pnp.kit.layout import lay_out, look_for_print, print_warnings
from pnp.kit.order import read_choices, read_order
from pnp.kit.updates.changes import Changes
from pnp.model import TileSet
from pnp.playtest.arithmetic import player_counts

_NOTHING_DIFFERS = msg("Nothing differs: the old box has every piece, so nothing was written.")
_KIT_IN_ENGLISH = Wording(
    "the kit is in English",
    "For your language, put --language {language} after the command's name.",
)


@dataclass(frozen=True)
class Kit:
    """What a build wrote."""

    folder: Path
    files: tuple[Path, ...]
    pages: int
    warnings: tuple[Problem, ...]


class Wanted(NamedTuple):
    """What a build is to make."""

    flags: Mapping[str, str] = {}  # they take the place of the set's own print options
    force: bool = False
    formats: Iterable[str] = ("pdf",)
    only: Iterable[str] = ()
    tiles: Iterable[str] = ()
    blanks: int = 0
    players: Sequence[int] | None = None
    dpi: int = runs.DPI
    add: Iterable[str] = ()
    since: SetSource | None = None  # or the folder of a kit


class Drawn(NamedTuple):
    printout: Printout
    files: dict[str, bytes]
    warnings: list[Problem]
    changes: Changes | None = None  # of an update. If there are none, it has no pages and no files


def build(
    source: SetSource, folder: Path, wanted: Wanted, caller: Caller
) -> tuple[Kit, list[Message]]:
    """Also gives what to do with the kit. After an error, nothing is written."""
    loaded = open_set(source, caller)
    options = with_print_options(loaded.tile_set.print, wanted.flags)
    check_folder(folder, [*loaded.inputs, *print_files(options)])
    exports = _exports(wanted.formats)
    printout, files, warnings, changes = draw(
        loaded, folder, wanted._replace(formats=exports), caller
    )
    if not files and changes is not None:
        return Kit(folder, (), 0, tuple(warnings)), [_NOTHING_DIFFERS]
    more = remembered(printout.tile_set)
    if changes is not None:
        removed = [{"kind": it.kind, "face": it.face} for it in changes.removed]
        more["since"] = {"kinds": list(printout.order.kinds), "removed": removed}
    files[MANIFEST] = write_manifest(loaded.tile_set.name, printout.pages, files, more)
    warnings += put_in_folder(folder, files)
    if changes is None:  # an update speaks as the old kit does
        warnings += language_warnings(loaded, wanted.flags)
    on_paper = [export for export in exports.values() if export.on_paper]
    shown = sum(any(page.cut_out or not it.only_cuts for it in on_paper) for page in printout.pages)
    kit = Kit(folder, tuple(folder / name for name in files), shown, tuple(warnings))
    first = [] if changes is None else list(update_advice(printout, changes))
    return kit, [*first, *advice(printout, exports, folder)]


def language_warnings(loaded: Loaded, flags: Mapping[str, str]) -> list[Problem]:
    if spoken_language() == "en" or loaded.names_its_language or "language" in flags:
        return []
    return [problem_of(_KIT_IN_ENGLISH(language=spoken_language()))]


def as_printed(tile_set: TileSet, wanted: Wanted) -> TileSet:
    tile_set = replace(tile_set, print=with_print_options(tile_set.print, wanted.flags))
    counts = player_counts(tile_set, wanted.players)
    return tile_set.with_players({count: tile_set.players[count] for count in counts})


def draw(loaded: Loaded, folder: Path, wanted: Wanted, caller: Caller) -> Drawn:
    """The files of a kit that is meant for `folder`. Nothing is written."""
    flags, dpi, old = wanted.flags, wanted.dpi, None
    if wanted.since is not None:
        from pnp.api.old_box import open_old_box

        old = open_old_box(wanted.since, loaded.tile_set, flags, wanted.players, folder, caller)
    tile_set, exports = (
        as_printed(old.new if old else loaded.tile_set, wanted),
        _exports(wanted.formats),
    )
    look = look_for_print(tile_set, dpi)
    order, of_order = read_order(
        tile_set, look.language, wanted.only, wanted.tiles, wanted.blanks, wanted.add
    )
    changes = listed = None
    if old:
        order, changes, listed = old.update(look, tile_set, order, dpi, caller)
        if not (changes.removed or components(tile_set, order)):
            return Drawn(Printout(tile_set, order, look, (), dpi, "", flags), {}, [], changes)
    steps = count(1)

    def step_done() -> None:
        caller.progress(next(steps), 2 + len(exports))
        caller.stop_if_cancelled()

    warnings = [*(() if wanted.force else require_playable(tile_set, loaded, caller)), *of_order]
    step_done()
    minutes = playing_time(tile_set, caller) if {*PAPER_KINDS} & {*order.kinds} else []
    pages = lay_out(look, tile_set, order, dpi, minutes, listed)
    printout = Printout(tile_set, order, look, pages, dpi, folder.resolve().as_uri(), flags)
    warnings += export_warnings(printout, exports)
    step_done()
    files = {}
    for export in exports.values():
        for name, content in export.write(printout):
            files[name] = content
            caller.stop_if_cancelled()
        step_done()
    on_paper = sum(export.on_paper for export in exports.values())
    warnings += print_warnings(look, tile_set, pages, bool(on_paper), on_paper < len(exports))
    return Drawn(printout, files, warnings, changes)


def _exports(formats: Iterable[str]) -> dict[str, Export]:
    chosen = set(read_choices(formats, FORMATS, msg("format"), MEANT))
    if not chosen:
        raise refusal(msg("no format is named", "Use any of {formats}.", formats=",".join(FORMATS)))
    # Manifests have always listed the files in this order.
    return {name: EXPORTS[name] for name in sorted(chosen, key=lambda it: (it == "cut", it))}
