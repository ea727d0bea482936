"""Makes a set playable, then as long as was wished, then fair. Fresh games bear each step out."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from pnp.design.aims import Aims
from pnp.design.balancing import Balancer
from pnp.design.fixing import FIXABLE
from pnp.design.lengths import with_length
from pnp.design.repairing import OF_SEATS, Repairer, new_faults
from pnp.design.tuned import Step, Tuning, side_by_side
from pnp.model import TileSet
from pnp.playtest.arithmetic import player_counts
from pnp.playtest.faults import STUCK, greedy_tallies
from pnp.playtest.runner import Runner
from pnp.playtest.samples import affordable, grow, new_samples
from pnp.playtest.simulation import known_bots
from pnp.playtest.targets import have_targets, with_measured_targets
from pnp.playtest.verdict import USUAL_EFFORT

_TARGET_GAMES, _NEAR_HALF = 4000, 0.03
_OF_THE_WAY = (1, 0.5, 0.25)  # to a wished length, until games no longer get stuck
_MENDED_FIRST = set(FIXABLE) - {*OF_SEATS, "target-off"}  # any change would move those again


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
    """`games` are for the balance. Verdicts, repairs, lengths and targets play their own."""
    counts = player_counts(tile_set, players)
    if not (tile_set.has_barn or tile_set.livestock):
        aims = replace(aims, weights={**aims.weights, "farms": 0})
    bots = tuple(dict.fromkeys(known_bots(bots)))
    tuning = Tuning(tile_set, tile_set, counts, aims, bots, seed, keep)
    repairer, kept = Repairer(tuning, runner), tuning.kept
    if aims.turns and aims.weight("length"):
        repairer.repair(kept, [*STUCK, "uneven-crops"])
        if repairer.verdict.playable:
            kept |= {"remove", "pairs"}  # or a later step could trade the length away
            _give_length(tuning, repairer, runner, aims.turns)
            done = len(tuning.steps)
            repairer.repair(kept, _MENDED_FIRST)
            # Other barn rows change how many small tiles are laid, and each of those is a turn.
            if len(tuning.steps) > done and not tuning.too_long_to_finish:
                _give_length(tuning, repairer, runner, aims.turns)
    repairer.repair(kept, _MENDED_FIRST)
    balancer = Balancer(tuning, repairer, runner, games)
    if repairer.verdict.playable and not runner.stopped():
        balancer.balance(tuning.kept | (kept - {"pairs"}))  # its changes keep the number of tiles
        if "target" not in kept:
            _give_even_odds(tuning, runner)
    repairer.repair(kept)
    if not runner.stopped():
        balancer.check()
    verdict = repairer.advised()
    tuning.verdict = None if runner.stopped() else verdict
    tuning.verdict_games = runner.played - tuning.games
    return tuning


def _give_length(tuning: Tuning, repairer: Repairer, runner: Runner, turns: float) -> None:
    """A longer game may need a larger field. Where it cannot have one, it grows by less."""
    old, done = repairer.verdict, len(tuning.steps)
    base, greedy = old.tile_set, greedy_tallies(old.samples)
    now = {count: greedy[count]["turns"].value for count in tuning.players if count in greedy}
    for share in _OF_THE_WAY:
        wished = {count: min(turns, it + share * (turns - it)) for count, it in now.items()}
        changed = with_length(base, wished, greedy, tuning.kept, runner, f"{tuning.seed}-length")
        if changed == base or runner.stopped():
            return
        tuning.after, tuning.tried = changed, tuning.tried + 1
        repairer.repair(tuning.kept | {"remove"}, STUCK)
        new = repairer.judge()
        stuck = [it for it in new_faults(old, new) if it.code in STUCK and repairer.minds(it)]
        if runner.stopped() or (new.playable and not stuck):
            tallies = side_by_side(greedy, greedy_tallies(new.samples), tuning.players)
            tuning.steps.insert(done, Step("length", base, changed, tallies))
            return
        tuning.after, repairer.verdict, tuning.too_long_to_finish = base, old, True
        del tuning.steps[done:]


def _give_even_odds(tuning: Tuning, runner: Runner) -> None:
    """Moves each target that greedy does not reach about half the time. Any change moves scores."""
    before, after, seed = tuning.before, tuning.after, f"{tuning.seed}-odds"
    # The tiles and the field serve the counts that are not tuned as well.
    counts = tuning.players if after.with_players(before.players) == before else after.players
    samples = new_samples(after, have_targets(after, counts), ["greedy"], seed)
    games = affordable(samples, _TARGET_GAMES, USUAL_EFFORT)
    grow(runner, dict.fromkeys(samples, games))
    off = [it.players for it in samples if abs(it.tally["seat_wins", 0].value - 0.5) > _NEAR_HALF]
    moved = with_measured_targets(after, off, runner, f"{seed}-target")
    if moved != after and not runner.stopped():
        tuning.after, tuning.tried = moved, tuning.tried + 1
        again = new_samples(moved, off, ["greedy"], seed)
        grow(runner, dict.fromkeys(again, games))
        tallies = side_by_side(greedy_tallies(samples), greedy_tallies(again), off)
        tuning.steps.append(Step("target", after, moved, tallies))
