"""The jobs that compare and tune sets."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pnp.api.answers import Answer, with_page
from pnp.api.arguments import Games
from pnp.api.caller import Caller
from pnp.api.opening import SetSource, open_set
from pnp.api.pictures import gallery_of
from pnp.api.threads import running
from pnp.base import limits
from pnp.base.errors import refusal
from pnp.base.files import YAML_COMMENT, write_sealed
from pnp.base.messages import Wording, msg, translated
from pnp.base.names import known_name
from pnp.base.suggestions import suggest
from pnp.config import bundled_sets, changes_yaml, set_yaml
from pnp.design import comparing, tuning
from pnp.design.aims import AIMS, Aims
from pnp.design.candidates import PARTS
from pnp.model import TileSet
from pnp.report.comparison import comparison_document, comparison_json, left_out
from pnp.report.tuning import tuning_document, tuning_header, tuning_json
from pnp.text.paths import path_from


def compare(
    sources: tuple[SetSource, SetSource],
    games: Games,
    caller: Caller,
    bots: Sequence[str],
    html: Path | None = None,
) -> Answer:
    a, b = (open_set(source, caller, html).tile_set for source in sources)
    gallery = gallery_of(a, b) if html else None
    with running(games.jobs, caller) as runner:
        found = comparing.compare(a, b, runner, games.number, games.players, bots, games.seed)
        verdicts = comparing.verdicts(found, games.players, runner)
        found = replace(found, interrupted=runner.stopped())
    names = _names((a, b), sources)
    missing = left_out((a, b), names, games.players)
    document = comparison_document(found, verdicts, names, missing)
    answer = Answer(document, comparison_json(found, missing), found.interrupted)
    return with_page(answer, html, "compare", caller, gallery)


def _names(sets: Sequence[TileSet], sources: Sequence[SetSource]) -> list[str]:
    """A set that extends another may have its name. Then their files tell them apart."""
    files = [it.name if isinstance(it, TileSet) else str(it) for it in sources]
    for names in ([known_name(it.name) for it in sets], [Path(it).name for it in files], files):
        if names[0] != names[1]:
            return names
    return [f"{it.name} ({number})" for number, it in enumerate(sets, 1)]


def tune(
    source: SetSource,
    out: Path,
    games: Games,
    caller: Caller,
    *,
    keep: Sequence[str],
    weights: Mapping[str, float],
    turns: int | None,
    farm_share: float,
    bots: Sequence[str],
) -> Answer:
    """`out` extends the set's file. A set that came without one is written whole."""
    loaded = open_set(source, caller, out)
    tile_set, aims = loaded.tile_set, Aims(farm_share, turns, weights)
    _check_known(weights, AIMS, Wording("--weights knows no goal '{name}'"))
    keep = [part.lower().replace("-", "_") for part in keep]
    _check_known(keep, PARTS, Wording("--keep knows no part '{name}'"))
    with running(games.jobs, caller) as runner:
        found = tuning.tune(
            tile_set, runner, games.number, games.players, games.seed, aims, keep, bots
        )
    if found.after == tile_set and out.exists():
        caller.stop_if_cancelled()  # an earlier result is worth more than none
    after, header = found.after, tuning_header(found)
    if after != tile_set:
        name = translated(msg("{name}, tuned", name=known_name(after.name)))
        after = replace(after, name=name[: limits.NAME_LENGTH])
    if loaded.files:
        text = changes_yaml(tile_set, after, _parent(str(source), loaded.files[0], out), header)
    else:
        text = set_yaml(after, header, out.parent)
    caller.warn(write_sealed(out, text, "tune", YAML_COMMENT))
    return Answer(tuning_document(found), tuning_json(found), found.outcome == "interrupted")


def _check_known(names: Iterable[str], known: Collection[str], wording: Wording) -> None:
    if unknown := [name for name in names if name not in known]:
        raise refusal(wording(name=unknown[0], fix=suggest(unknown[0], known)))


def _parent(source: str, file: Path, out: Path) -> str:
    """What `extends` must say in `out` to find the set."""
    file = file.resolve()
    if source.strip().lower() in bundled_sets() and file in bundled_sets().values():
        return file.stem
    return path_from(out.resolve().parent, file)
