"""The job that tunes a set."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pnp.api.advising import located
from pnp.api.answers import Answer
from pnp.api.arguments import Games
from pnp.api.caller import Caller
from pnp.api.opening import SetSource, open_set
from pnp.api.threads import running
from pnp.base import limits
from pnp.base.errors import refusal
from pnp.base.files import YAML_COMMENT, write_sealed
from pnp.base.messages import Wording, msg, translated
from pnp.base.names import known_name
from pnp.base.suggestions import suggest
from pnp.config import bundled_sets, changes_yaml, read_set, set_yaml
from pnp.config.finding import is_bundled
from pnp.design import tuning
from pnp.design.aims import AIMS, Aims
from pnp.design.candidates import PARTS
from pnp.model import Edition
from pnp.playtest.minutes import turns_in
from pnp.report.tuning import brief_document, tuning_document, tuning_header, tuning_json
from pnp.text.paths import path_from

_TWO_LENGTHS = msg("--turns and --minutes both say how long a game should be", "Give one of them.")


def tune(
    source: SetSource,
    out: Path,
    games: Games,
    caller: Caller,
    *,
    keep: Sequence[str],
    weights: Mapping[str, float],
    turns: int | None,
    minutes: int | None,
    farm_share: float,
    bots: Sequence[str],
) -> Answer:
    """`out` extends the set's file. A set that came without one is written whole."""
    if turns and minutes:
        raise refusal(_TWO_LENGTHS)
    loaded = open_set(source, caller, out)
    aims = Aims(farm_share, turns_in(minutes) if minutes else turns, weights, in_minutes=not turns)
    tile_set = loaded.tile_set
    _check_known(weights, AIMS, Wording("--weights knows no aim '{name}'"))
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
        after = replace(after, name=name[: limits.NAME_LENGTH], edition=Edition())
    if loaded.files:
        text = changes_yaml(tile_set, after, _parent(str(source), loaded.files[0], out), header)
    else:
        text = set_yaml(after, header, out.parent)
    caller.warn(write_sealed(out, text, "tune", YAML_COMMENT))
    if found.verdict and found.verdict.findings:
        findings = located(found.verdict.findings, read_set(out))
        found.verdict = replace(found.verdict, findings=tuple(findings))
    interrupted = found.outcome == "interrupted"
    return Answer(tuning_document(found), tuning_json(found), interrupted, brief_document(found))


def _check_known(names: Iterable[str], known: Collection[str], wording: Wording) -> None:
    if unknown := [name for name in names if name not in known]:
        raise refusal(wording(name=unknown[0], fix=suggest(unknown[0], known)))


def _parent(source: str, file: Path, out: Path) -> str:
    """What `extends` must say in `out` to find the set."""
    file = file.resolve()
    if source.strip().lower() in bundled_sets() and is_bundled(file):
        return file.stem
    return path_from(out.resolve().parent, file)
