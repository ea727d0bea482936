"""The verdict behind `simulate` and `compare`, whose games are of the bots that a user chose."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pnp.base.messages import msg
from pnp.model import TileSet
from pnp.playtest.faults import (
    STUCK,
    Tallies,
    ends_early,
    greedy_tallies,
    stall_findings,
    stalls_often,
    too_close,
)
from pnp.playtest.findings import Finding, notes_not_played
from pnp.playtest.insights import insights
from pnp.playtest.matches import Match
from pnp.playtest.mistakes import mistakes
from pnp.playtest.one_way import one_way
from pnp.playtest.quality import counted, dullness, gravest_first
from pnp.playtest.runner import Runner
from pnp.playtest.samples import JAM, LINEUPS, OWN, Sample, grow, new_samples
from pnp.playtest.screening import play_where_cramped
from pnp.playtest.seats import unfair_seats
from pnp.playtest.skill import no_skill
from pnp.playtest.tally import Tally
from pnp.playtest.terrain import with_terrain_named
from pnp.playtest.verdict import Verdict, usual_games

_IT_IS_THE_POINTS_BOT = msg("The bot 'points' ignores the barn, so judge this with other --bots.")
_IT_IS_THE_JAM_BOT = msg("The bot 'jam' tries to stall the game, so judge this with other --bots.")

_LOOK = 100  # games for each other line-up where a stall is in sight, however few were asked for


def verdict_on(
    tile_set: TileSet,
    counts: Sequence[int],
    bots: tuple[str, ...],
    seed: int | str,
    tallies: Tallies,
    runner: Runner,
) -> Verdict:
    """What these games of `bots` show, and what counting and a look at the other line-ups add.

    Bots that never stall would otherwise pass a set that `validate` calls unplayable.
    """
    own = {n: Sample(OWN, Match(tile_set, n, bots, seed), tally) for n, tally in tallies.items()}
    unseen = [count for count, tally in tallies.items() if not _surely_stuck(tally)]
    lineups = [name for name, its_bots in LINEUPS.items() if its_bots != bots]
    others = new_samples(tile_set, unseen, lineups, seed)
    with runner.unreported():
        play_where_cramped(runner, others, max([_LOOK, *(it.games for it in tallies.values())]))
        greedy = tallies if bots == LINEUPS["greedy"] else _greedy(tile_set, tallies, seed, runner)
        unfair = list(unfair_seats(tile_set, greedy, runner, seed))
        games = min((it.games for it in tallies.values()), default=0)
        notes = list(one_way(tile_set, list(tallies), runner, seed, games))
    poor = [*dullness(tile_set, greedy, surely=True), *unfair]
    poor += mistakes(tile_set, greedy, True, poor)
    findings = [
        *counted(tile_set, counts),
        *(replace(it, level="warning") for it in stall_findings(others)),
        *(_of_these_bots(it, own[it.players[0]]) for it in insights(tile_set, tallies)),
        *poor,
    ]
    with runner.unreported():
        unskilled = list(no_skill(tile_set, greedy, findings, runner, seed))
    findings = gravest_first([*findings, *unskilled, *notes])
    samples = [*own.values(), *(it for it in others if it.tally.stalled)]
    return Verdict(tile_set, seed, counts, samples, (*findings, *notes_not_played(tile_set)))


def _surely_stuck(tally: Tally) -> bool:
    return ends_early(tally) or (stalls_often(tally) and not too_close([tally]))


def _greedy(tile_set: TileSet, counts: Iterable[int], seed: int | str, runner: Runner) -> Tallies:
    """A game's quality is judged by greedy's games, whichever bots were asked for."""
    samples = new_samples(tile_set, counts, ["greedy"], seed)
    grow(runner, dict.fromkeys(samples, min(2 * _LOOK, usual_games(samples))))
    return greedy_tallies(samples)


def _of_these_bots(finding: Finding, sample: Sample) -> Finding:
    """Adds a game that shows it, and does not blame the set for what a bot does on purpose."""
    message, bots, number = finding.message, sample.match.bots, sample.tally.first_stuck
    if finding.code in ("farms-rare", "livestock-rare") and "points" in bots:
        return replace(finding, level="note", message=message.with_fix(_IT_IS_THE_POINTS_BOT))
    if finding.code not in STUCK or number is None:
        return finding
    message = with_terrain_named(message, sample.match.tile_set.field)
    message = message.with_fix(_IT_IS_THE_JAM_BOT) if JAM in bots else message
    return replace(finding, message=message, example=(sample.match, number))
