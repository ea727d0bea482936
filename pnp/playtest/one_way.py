"""Whether the barn is worth a thought: greedy weighs it, against bots that do not."""

from collections.abc import Iterator, Sequence
from math import inf

from pnp.base.messages import Wording, msg
from pnp.model import TileSet
from pnp.playtest.arithmetic import can_be_dealt
from pnp.playtest.findings import Finding
from pnp.playtest.matches import Match
from pnp.playtest.phrases import share_words
from pnp.playtest.runner import Runner
from pnp.playtest.samples import OWN, Sample, affordable, grow

_RUSHING = Wording(
    "Rushing the barn does as well as weighing it: with {players} players, farmer wins {share} of "
    "{games:,} games, and greedy {greedy}.",
    "Raise the 'livestock_row', so that the barn takes more to climb.",
)
_IGNORING = Wording(
    "Ignoring the barn does as well as weighing it: with {players} players, points wins {share} of "
    "{games:,} games, and greedy {greedy}.",
    "Lower the barn rows, or make the animals worth more.",
)
_WAYS = {
    "points": (_IGNORING, msg("the barn can be ignored")),
    "farmer": (_RUSHING, msg("rushing the barn is all it takes")),
}

_USUAL_TABLE = 4  # only the count nearest to this plays
_STAGES = (40, 120, 240, 480, 1000)  # games; they stop as soon as greedy is surely better
_FEWEST, _EFFORT = 300, 400_000  # with fewer games, a tie would be no news
_AS_OFTEN = 0.06  # 47% against 53%
_FEW_WINS = 0.1  # of a target that is off, which then tells nothing of the bots


def one_way(
    tile_set: TileSet, counts: Sequence[int], runner: Runner, seed: int | str, most: float = inf
) -> Iterator[Finding]:
    """It plays at `most` so many games against each bot."""
    dealt = [count for count in counts if can_be_dealt(tile_set, count)]
    if not (dealt and tile_set.has_barn):
        return
    count = min(dealt, key=lambda it: (abs(it - _USUAL_TABLE), -it))
    for bot, (wording, gist) in _WAYS.items():
        sample = Sample(OWN, Match(tile_set, count, ("greedy", bot), seed))
        if (most := min(most, affordable([sample], _STAGES[-1], _EFFORT))) < _FEWEST:
            return
        for games in _STAGES:
            grow(runner, {sample: int(min(games, most))})
            greedy, other = (sample.tally["bot_wins", it].share() for it in ("greedy", bot))
            if other.high < greedy.low or runner.stopped():
                break
        else:
            is_telling = _FEW_WINS < (greedy.value + other.value) / 2 < 1 - _FEW_WINS
            if is_telling and other.value >= greedy.value - _AS_OFTEN:
                shares = {"share": share_words(other), "greedy": share_words(greedy)}
                message = wording(players=count, games=sample.tally.scored, fix=None, **shares)
                key = "players", count, "livestock_row"
                yield Finding("one-way", "note", (count,), message, key=key, gist=gist)
                return
