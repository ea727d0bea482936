"""The job that prints a set."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pnp.api.caller import Caller
from pnp.api.checking import require_playable
from pnp.api.kit_advice import advice
from pnp.api.kit_folder import check_folder, publish
from pnp.api.opening import SetSource, open_set
from pnp.base import runs
from pnp.base.errors import Problem, problem_of, refusal
from pnp.base.messages import Message, Wording, msg, spoken_language
from pnp.config import Loaded, print_files, with_print_options
from pnp.kit.exports import FORMATS, MEANT
from pnp.kit.exports.export import Export, Printout
from pnp.kit.exports.formats import EXPORTS, export_warnings
from pnp.kit.exports.manifest import MANIFEST, write_manifest
from pnp.kit.layout import lay_out, look_for_print, print_warnings
from pnp.kit.order import read_choices, read_order
from pnp.playtest.arithmetic import player_counts

_KIT_IN_ENGLISH = Wording(
    "the kit is in English", "For your language, put --language {language} after 'build'."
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


class Drawn(NamedTuple):
    printout: Printout
    files: dict[str, bytes]
    warnings: list[Problem]


def build(
    source: SetSource, folder: Path, wanted: Wanted, caller: Caller
) -> tuple[Kit, list[Message]]:
    """Also gives what to do with the kit. After an error, nothing is written."""
    loaded = open_set(source, caller)
    options = with_print_options(loaded.tile_set.print, wanted.flags)
    check_folder(folder, [*loaded.inputs, *print_files(options)])
    exports = _exports(wanted.formats)
    printout, files, warnings = draw(loaded, folder, wanted._replace(formats=exports), caller)
    files[MANIFEST] = write_manifest(loaded.tile_set.name, printout.pages, files)
    warnings += publish(folder, files)
    is_named = loaded.names_its_language or "language" in wanted.flags
    if spoken_language() != "en" and not is_named:
        warnings.append(problem_of(_KIT_IN_ENGLISH(language=spoken_language())))
    on_paper = [export for export in exports.values() if export.on_paper]
    shown = sum(any(page.cut_out or not it.only_cuts for it in on_paper) for page in printout.pages)
    kit = Kit(folder, tuple(folder / name for name in files), shown, tuple(warnings))
    return kit, list(advice(printout, exports, folder))


def draw(loaded: Loaded, folder: Path, wanted: Wanted, caller: Caller) -> Drawn:
    """The files of a kit that is meant for `folder`. Nothing is written."""
    flags, dpi, tile_set = wanted.flags, wanted.dpi, loaded.tile_set
    tile_set = replace(tile_set, print=with_print_options(tile_set.print, flags))
    counts = player_counts(tile_set, wanted.players)
    tile_set = tile_set.with_players({count: tile_set.players[count] for count in counts})
    exports = _exports(wanted.formats)
    look = look_for_print(tile_set, dpi)
    order, of_order = read_order(tile_set, look.language, wanted.only, wanted.tiles, wanted.blanks)
    steps = count(1)

    def step_done() -> None:
        caller.progress(next(steps), 2 + len(exports))
        caller.stop_if_cancelled()

    warnings = [*(() if wanted.force else require_playable(tile_set, loaded, caller)), *of_order]
    step_done()
    pages = lay_out(look, tile_set, order, dpi)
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
    return Drawn(printout, files, warnings)


def _exports(formats: Iterable[str]) -> dict[str, Export]:
    chosen = set(read_choices(formats, FORMATS, msg("format"), MEANT))
    if not chosen:
        raise refusal(msg("no format is named", "Use any of {formats}.", formats=",".join(FORMATS)))
    # Manifests have always listed the files in this order.
    return {name: EXPORTS[name] for name in sorted(chosen, key=lambda it: (it == "cut", it))}
