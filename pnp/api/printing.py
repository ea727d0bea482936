"""The job that prints a set."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from pnp.api.caller import Caller
from pnp.api.checking import require_playable
from pnp.api.kit_advice import advice
from pnp.api.kit_folder import check_folder, publish
from pnp.api.opening import SetSource, open_set
from pnp.base.errors import Problem, problem_of, refusal
from pnp.base.messages import Message, Wording, msg, spoken_language
from pnp.config import print_files, with_print_options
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


def build(
    source: SetSource,
    folder: Path,
    flags: Mapping[str, str],
    caller: Caller,
    *,
    force: bool,
    formats: Iterable[str],
    only: Iterable[str],
    tiles: Iterable[str],
    blanks: int,
    players: Sequence[int] | None,
    dpi: int,
) -> tuple[Kit, list[Message]]:
    """Also gives what to do with the kit. After an error, nothing is written.

    `flags` take the place of the set's own print options.
    """
    loaded = open_set(source, caller)
    tile_set = replace(loaded.tile_set, print=with_print_options(loaded.tile_set.print, flags))
    counts = player_counts(tile_set, players)
    tile_set = tile_set.with_players({count: tile_set.players[count] for count in counts})
    check_folder(folder, [*loaded.inputs, *print_files(tile_set.print)])
    exports = _exports(formats)
    look = look_for_print(tile_set, dpi)
    order, order_warnings = read_order(tile_set, look.language, only, tiles, blanks)
    steps = count(1)

    def step_done() -> None:
        caller.progress(next(steps), 2 + len(exports))
        caller.stop_if_cancelled()

    warnings = [*(() if force else require_playable(tile_set, loaded, caller)), *order_warnings]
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
    on_paper = [export for export in exports.values() if export.on_paper]
    warnings += print_warnings(look, tile_set, pages, bool(on_paper), len(on_paper) < len(exports))
    files[MANIFEST] = write_manifest(tile_set.name, pages, files)
    warnings += publish(folder, files)
    if spoken_language() != "en" and not loaded.names_its_language and "language" not in flags:
        warnings.append(problem_of(_KIT_IN_ENGLISH(language=spoken_language())))
    shown = sum(any(page.cut_out or not it.only_cuts for it in on_paper) for page in pages)
    kit = Kit(folder, tuple(folder / name for name in files), shown, tuple(warnings))
    return kit, list(advice(printout, exports, folder))


def _exports(formats: Iterable[str]) -> dict[str, Export]:
    chosen = set(read_choices(formats, FORMATS, msg("format"), MEANT))
    if not chosen:
        raise refusal(msg("no format is named", "Use any of {formats}.", formats=",".join(FORMATS)))
    # Manifests have always listed the files in this order.
    return {name: EXPORTS[name] for name in sorted(chosen, key=lambda it: (it == "cut", it))}
