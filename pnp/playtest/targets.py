"""The target of one team or one player: how often it is reached, and where it should lie."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import median_high

from pnp.base import limits
from pnp.base.messages import Message, Wording, msg, series
from pnp.model import TileSet
from pnp.playtest.arithmetic import can_be_dealt
from pnp.playtest.faults import Tallies, for_each_count
from pnp.playtest.findings import Finding
from pnp.playtest.matches import Match
from pnp.playtest.phrases import share_words
from pnp.playtest.runner import Runner
from pnp.playtest.samples import LINEUPS, OWN, Sample, affordable

_REACHES = Wording("{bot} reaches it in {figures:and}")
_OF_GAMES = Wording("{share} of {games:# game|# games} with {players} players")
_OF_AS_MANY = Wording("{share} with {players}")
_TOO_HIGH = Wording("The target is too high: {reached}.")
_TOO_LOW = Wording("The target is too low: {reached}.")

_RARELY = 0.1  # a target should be both reached and missed at least so often
_MEASURING_EFFORT = 1_000_000


def have_targets(tile_set: TileSet, counts: Iterable[int]) -> list[int]:
    """The player counts at which nobody has a rival."""
    return [count for count in counts if tile_set.rules.sides(count) == 1]


def measured_target(
    tile_set: TileSet, players: int, runner: Runner, seed: int | str, games: int = 1000
) -> int | None:
    """The sum that greedy reaches about half the time. None if no game was scored."""
    match = Match(tile_set, players, LINEUPS["greedy"], seed)
    runs = [(match, range(affordable([Sample(OWN, match)], games, _MEASURING_EFFORT)))]
    sums = [
        sum(scores)
        for _, played in runner.run(lambda simulator, batch: batch.play(simulator), runs)
        for ending, *scores in zip(played.endings, *played.scores, strict=True)
        if ending != "stalled"
    ]
    if not sums:
        return None
    # Where many games end with the middle sum, one more may be nearer to half.
    middle = median_high(sums)
    best = min(middle, middle + 1, key=lambda it: abs(2 * sum(n >= it for n in sums) - len(sums)))
    return max(-limits.TARGET, min(best, limits.TARGET))


def with_measured_targets(
    tile_set: TileSet, counts: Iterable[int], runner: Runner, seed: int | str
) -> TileSet:
    """Counts with rivals, and those that cannot be played, stay as they are."""
    seatings = dict(tile_set.players)
    for count in (it for it in have_targets(tile_set, counts) if can_be_dealt(tile_set, it)):
        if (target := measured_target(tile_set, count, runner, seed)) is not None:
            seatings[count] = replace(seatings[count], target=target)
    return tile_set.with_players(seatings)


def reach_words(tallies: Tallies, bots: Iterable[str] = ("greedy",)) -> Message:
    """`greedy reaches it in 52% (47-56) of 500 games with 2 players`, for each bot."""
    clauses = []
    for bot in bots:
        figures, games = [], 0
        for count, tally in tallies.items():
            if (wins := tally["bot_wins", bot]).games:
                wording, games = _OF_AS_MANY if wins.games == games else _OF_GAMES, wins.games
                figures.append(wording(share=share_words(wins.share()), games=games, players=count))
        clauses += [_REACHES(bot=bot, figures=figures)] * bool(figures)
    return series(clauses, "clauses")


def targets_off(tile_set: TileSet, tallies: Tallies, surely: bool) -> Iterator[Finding]:
    """By the games that greedy played. `surely` reports only what lies beyond the noise."""
    counts = have_targets(tile_set, tallies)
    shares = {count: tallies[count]["bot_wins", "greedy"].share(len(counts)) for count in counts}
    # A handful of games may all go one way by luck.
    shares = {count: share for count, share in shares.items() if share.excludes(0.5)}
    hard = [n for n, it in shares.items() if (it.high if surely else it.value) < _RARELY]
    easy = [n for n, it in shares.items() if (it.low if surely else it.value) > 1 - _RARELY]
    parts = [
        wording(reached=reach_words({count: tallies[count] for count in off}))
        for wording, off in ((_TOO_HIGH, hard), (_TOO_LOW, easy))
        if off
    ]
    if parts:
        counts = sorted(hard + easy)
        sums = for_each_count({n: f"{tallies[n]['winning_score'].value:.0f}" for n in counts})
        fix = msg("Set the 'target' near the usual sum, which is {sums}.", sums=sums)
        gist = msg("the target is too high") if hard else msg("the target is too low")
        yield Finding(
            "target-off",
            "warning",
            tuple(counts),
            series(parts, "sentences").with_fix(fix),
            key=("players", counts[0], "target"),
            gist=msg("one target is too high and another too low") if hard and easy else gist,
        )
