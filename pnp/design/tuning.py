"""Makes a set playable, then fair. Only what fresh games bear out is kept."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from pnp.base.runs import SIMULATE_GAMES
from pnp.design.aims import Aims
from pnp.design.candidates import PARTS, Space
from pnp.design.comparing import Comparison, compare
from pnp.design.confirming import Confirmer, Trial, drop_all
from pnp.design.fixing import FIXABLE, FixFinder
from pnp.design.head_starts import fitted_head_start
from pnp.design.searching import Search
from pnp.design.seat_gaps import Views, beyond_a_head_start, views_of
from pnp.model import TileSet
from pnp.playtest.arithmetic import can_be_dealt, player_counts
from pnp.playtest.faults import LACKS, greedy_tallies
from pnp.playtest.findings import Finding
from pnp.playtest.runner import Runner
from pnp.playtest.samples import affordable, grow, new_samples
from pnp.playtest.simulation import known_bots
from pnp.playtest.targets import have_targets, with_measured_targets
from pnp.playtest.verdict import USUAL_EFFORT, Verdict, validate

# Shares of the games that are left when each step begins.
_VIEWS, _SEARCH, _CONFIRM, _FIT, _CONFIRM_FIT = 0.1, 0.4, 0.35, 0.45, 0.65
_SEARCH_ALONE, _CONFIRM_ALONE = 0.6, 0.75  # where rows must even out the seats
_MOST_CHECK_GAMES = 5 * SIMULATE_GAMES
_MOST_REPAIRS = 12
_TARGET_GAMES, _NEAR_HALF = 4000, 0.03
_USUAL_TABLE = 4  # the count nearest to this is searched first, and settles the tiles


@dataclass
class Tuning:
    before: TileSet
    after: TileSet  # the best so far
    players: Sequence[int]
    aims: Aims
    bots: tuple[str, ...]
    seed: int
    keep: Collection[str]
    verdict: Verdict | None = None  # on `after`; none after an interruption
    repairs: list[Finding] = field(default_factory=list)  # each with its fix
    views: Views = field(default_factory=dict)  # how each bot played the repaired set
    trials: list[Trial] = field(default_factory=list)
    check: Comparison | None = None  # `after` against `before`, on fresh seeds
    tried: int = 0  # candidates
    games: int = 0  # for the balance
    verdict_games: int = 0  # for verdicts, repairs and targets

    @property
    def outcome(self) -> Literal["better", "no-better", "interrupted"]:
        if not self.verdict:
            return "interrupted"
        return "no-better" if self.after == self.before else "better"

    @property
    def with_rivals(self) -> list[int]:
        return [count for count in self.players if self.before.rules.sides(count) > 1]

    def forbidding(self, parts: Collection[str]) -> list[str]:
        """The names in `keep` that leave one of these parts alone."""
        return [name for name in dict.fromkeys(self.keep) if set(PARTS[name]) & set(parts)]


def tune(
    tile_set: TileSet,
    runner: Runner,
    games: int,
    players: Sequence[int] | None,
    seed: int,
    aims: Aims,
    keep: Collection[str],
    bots: Sequence[str],
) -> Tuning:
    """`games` are for the balance. Verdicts, repairs and targets play their own."""
    counts = player_counts(tile_set, players)
    if not (tile_set.has_barn or tile_set.livestock):
        aims = replace(aims, weights={**aims.weights, "farms": 0})
    bots = tuple(dict.fromkeys(known_bots(bots)))
    tuning = Tuning(tile_set, tile_set, counts, aims, bots, seed, keep)
    kept = frozenset(part for name in keep for part in PARTS[name])
    kept |= set() if tile_set.columns else {"rows"}
    verdict = _repair(tuning, runner, kept)
    if verdict.playable and not runner.stopped():
        start = runner.played
        runner.planned = start + games
        _balance(tuning, verdict, runner, games, kept)
        tuning.games = runner.played - start
        verdict = _unless_harmed(tuning, verdict, runner)
        if "target" not in kept:
            verdict = _with_even_odds(tuning, verdict, runner)
    if not runner.stopped():
        start = runner.played
        _check(tuning, runner, games - tuning.games)
        tuning.games += runner.played - start
    # The fix for what is left may lie in what had to be kept.
    findings = FixFinder(runner, verdict.counts, seed).with_fixes(tuning.after, verdict.findings)
    tuning.verdict = None if runner.stopped() else replace(verdict, findings=findings)
    tuning.verdict_games = runner.played - tuning.games
    return tuning


def _judge(tuning: Tuning, runner: Runner) -> Verdict:
    return validate(tuning.after, runner, None, list(tuning.after.players), tuning.seed)


def _repair(tuning: Tuning, runner: Runner, kept: frozenset[str]) -> Verdict:
    """Fixes one finding at a time. Each fix is tried on its own seed, and judged on another."""
    verdict = _judge(tuning, runner)
    given_up: set[tuple[str, tuple[int, ...]]] = set()
    while len(tuning.repairs) < _MOST_REPAIRS and not runner.stopped():
        wanting = (it for it in verdict.findings if (it.code, it.players) not in given_up)
        if not (finding := next(filter(None, (_to_fix(tuning, it) for it in wanting)), None)):
            break
        seed = f"{tuning.seed}-repair-{len(tuning.repairs)}"
        finder = FixFinder(runner, verdict.counts, seed, kept=kept | {"rules"})
        (fixed,) = finder.with_fixes(tuning.after, [finding], verdict.findings)
        if fixed.tried_fix:
            tuning.after = fixed.tried_fix[1]
            tuning.repairs.append(fixed)
            tuning.tried += 1
            verdict = _judge(tuning, runner)
        else:
            given_up |= {
                (it.code, it.players) for it in verdict.findings if it.code == finding.code
            }
    return verdict


def _to_fix(tuning: Tuning, finding: Finding) -> Finding | None:
    """An error is fixed at every player count; a warning only where the designer minds it."""
    if finding.level == "error":
        return finding
    aims = tuning.aims
    minds_farms = aims.weight("farms") and aims.farm_share >= LACKS["farms-rare"].least
    minded = {
        "farms-rare": minds_farms,
        "farm-unreachable": minds_farms,
        "too-short": aims.weight("length") and not aims.turns,
        "uneven-crops": aims.weight("crops"),
        "rare-stalls": aims.weight("stalls"),
        "ends-early": aims.weight("stalls"),
    }
    players = tuple(count for count in finding.players if count in tuning.players)
    wanted = players and finding.code in FIXABLE and minded.get(finding.code, True)
    return replace(finding, players=players) if wanted else None


def _balance(
    tuning: Tuning, verdict: Verdict, runner: Runner, games: int, kept: frozenset[str]
) -> None:
    end, base, aims = runner.played + games, tuning.after, tuning.aims
    tallies = greedy_tallies(verdict.samples)
    turns = {count: tallies[count]["turns"].value for count in tuning.players}
    by_head_start = "head_start" not in kept and aims.weight("seats") > 0 and tuning.with_rivals
    seats_later = set(tuning.players) - set(tuning.with_rivals)
    if by_head_start:
        seats_later |= _left_to_head_starts(tuning, runner, int(games * _VIEWS))
    confirmer = Confirmer(runner, aims, tuning.bots, tuning.seed, turns, tuning.trials, seats_later)
    aims_at = {count: confirmer.aims_at(count) for count in tuning.players}
    short = [
        count
        for count, aim in aims_at.items()
        if aim.weight("seats")
        or aim.in_the_mix(base) + aim.at_a_glance(tallies[count], turns[count])
    ]
    budget = int((end - runner.played) * (_SEARCH if seats_later else _SEARCH_ALONE))
    bot, seed = tuning.bots[0], f"{tuning.seed}-search"
    for count in sorted(short, key=lambda count: abs(count - _USUAL_TABLE)):
        space = Space(tuning.after, count, kept)
        best, tried = Search(space, aims_at[count], runner, bot, seed).run(budget // len(short))
        tuning.after, tuning.tried = space.applied(best), tuning.tried + tried
        kept |= set(PARTS["tiles"])
    if runner.stopped():
        return
    budget = int((end - runner.played) * (_CONFIRM if seats_later else _CONFIRM_ALONE))
    pruned = confirmer.pruned(base, tuning.after, budget)
    if runner.stopped():
        tuning.trials.clear()  # the search's result stands as a whole, unconfirmed
        return
    tuning.after = pruned
    if by_head_start:
        _give_head_starts(tuning, replace(confirmer, seats_later=()), end - runner.played)


def _left_to_head_starts(tuning: Tuning, runner: Runner, games: int) -> set[int]:
    """A head start moves the seats and nothing else, so it is used wherever it is enough."""
    seed = f"{tuning.seed}-views"
    tuning.views = views_of(tuning.after, tuning.with_rivals, tuning.bots, runner, games, seed)
    return set(tuning.with_rivals) - beyond_a_head_start(tuning.views)


def _give_head_starts(tuning: Tuning, confirmer: Confirmer, games: int) -> None:
    each = games // len(tuning.with_rivals)
    fitting, seed = int(each * _FIT), f"{tuning.seed}-seats"
    for count in tuning.with_rivals:
        old = tuning.after
        points = fitted_head_start(old, count, tuning.bots, confirmer.runner, fitting, seed)
        new = old.with_players({**old.players, count: old.players[count].with_head_start(points)})
        if new != old and not confirmer.runner.stopped():
            tuning.tried += 1
            if confirmer.confirms(old, new, [count], int((each - fitting) * _CONFIRM_FIT)):
                tuning.after = new


def _unless_harmed(tuning: Tuning, repaired: Verdict, runner: Runner) -> Verdict:
    """The balance is given up if it brings a new finding, even at a count that was not tuned."""
    if tuning.after == repaired.tile_set or runner.stopped():
        return repaired
    verdict = _judge(tuning, runner)
    old = {(finding.code, count) for finding in repaired.findings for count in finding.players}
    # A short game may be wished for, and targets are set next.
    excused = {"too-short": tuning.aims.turns, "target-off": "target" not in tuning.keep}
    minded = (it for it in verdict.findings if not excused.get(it.code))
    if runner.stopped() or all((it.code, n) in old for it in minded for n in it.players):
        return verdict
    tuning.after = repaired.tile_set
    drop_all(tuning.trials)
    return repaired


def _with_even_odds(tuning: Tuning, verdict: Verdict, runner: Runner) -> Verdict:
    """Moves each target that greedy does not reach about half the time. Any change moves scores."""
    before, after, seed = tuning.before, tuning.after, f"{tuning.seed}-odds"
    # The tiles and the field serve the counts that are not tuned as well.
    counts = tuning.players if after.with_players(before.players) == before else after.players
    samples = new_samples(after, have_targets(after, counts), ["greedy"], seed)
    grow(runner, dict.fromkeys(samples, affordable(samples, _TARGET_GAMES, USUAL_EFFORT)))
    off = [it.players for it in samples if abs(it.tally["seat_wins", 0].value - 0.5) > _NEAR_HALF]
    moved = with_measured_targets(after, off, runner, f"{seed}-target")
    if moved == after or runner.stopped():
        return verdict
    tuning.after, tuning.tried = moved, tuning.tried + 1
    return _judge(tuning, runner)


def _check(tuning: Tuning, runner: Runner, games: int) -> None:
    before, after = tuning.before, tuning.after
    counts = [n for n in tuning.players if can_be_dealt(before, n) and can_be_dealt(after, n)]
    if counts:
        each = min(games // (2 * len(counts)), _MOST_CHECK_GAMES)
        seed = f"{tuning.seed}-check"
        tuning.check = compare(before, after, runner, each, counts, tuning.bots[:1], seed)
