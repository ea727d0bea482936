"""The findings that games give a verdict, and their thresholds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import Literal, NamedTuple

from pnp.base.messages import Message, Wording, msg, sentences, series
from pnp.model import TileSet
from pnp.playtest.findings import Finding
from pnp.playtest.intervals import Estimate, Ratio
from pnp.playtest.phrases import mean_words, share_words
from pnp.playtest.samples import JAM, Sample
from pnp.playtest.tally import Tally
from pnp.playtest.terrain import with_terrain_named

_TOO_CLOSE = msg(
    "It is too close to call: from 1 stall in 200 a set is unplayable, and another seed may fall "
    "on the other side."
)
_TOO_SHORT = Wording(
    "A game is over in under four rounds. The average is {figures}.",
    "Put fewer tiles away with 'remove', or add large tiles.",
)
_FARMS_RARE = Wording(
    "Most players never build a farm. The share who do is {figures}.",
    "Lower the first of the 'farm_rows', or put more barn symbols on the tiles.",
)
_LIVESTOCK_RARE = Wording(
    "In most games nobody takes an animal. The share in which someone does is {figures}.",
    "Lower the 'livestock_row', or put more barn symbols on the tiles.",
)
MORE_ROOM = msg("Make the field larger, by a row and a column at least.")
_WITH_PLAYERS = Wording("{figure} with {players} players")
_STALLS = Wording(
    "With {players:and} players, games stall: nobody can place a tile, so the end tile is never "
    "drawn. At worst, {worst} did."
)
_RARE_STALLS = Wording(
    "With {players:and} players, a game stalls now and then, but fewer than 1 in 200 did: at "
    "worst, {worst}."
)
_ENDS_EARLY = Wording(
    "With {players:and} players, games often end blocked: they are scored, but nobody can place a "
    "tile before the end tile is drawn. At worst, {worst} did."
)
_CAN_BE_JAMMED = Wording(
    "With {players:and} players, the game stalls if every player tries to stall it: at worst, "
    "{worst} did."
)
_AT_WORST = Wording("{stuck:,} of {games:,} {lineup} games with {players} players")
_GISTS = {
    "stalls": msg("games stall"),
    "rare-stalls": msg("a rare game stalls"),
    "ends-early": msg("games often end blocked"),
    "can-be-jammed": msg("players can stall it on purpose"),
}

Tallies = Mapping[int, Tally]  # by player count

STUCK = ("stalls", "rare-stalls", "ends-early", "can-be-jammed")
STALLS_ONE_IN = 200
ENDS_EARLY_ONE_IN = 10
FEWEST_ROUNDS = 4


def stalls_often(tally: Tally) -> bool:
    return tally.stalled * STALLS_ONE_IN >= tally.games > 0


def rules_out_stalls(games: int) -> bool:
    """Whether so many games without one show that they are rare."""
    return Ratio.of_count(0, games).share().high * STALLS_ONE_IN < 1


def too_close(tallies: Iterable[Tally]) -> bool:
    """Whether the noise leaves it open if the worst of these line-ups stalls often."""
    shares = [tally["stalls"].share() for tally in tallies if tally.stalled]
    line = 1 / STALLS_ONE_IN
    return any(it.high >= line for it in shares) and all(it.low <= line for it in shares)


def with_doubt(finding: Finding, tallies: Iterable[Tally]) -> Finding:
    """A finding of stalls says so if other games might judge it otherwise."""
    if not too_close(tallies):
        return finding
    message = sentences(finding.message, _TOO_CLOSE).with_fix(finding.message.fix)
    return replace(finding, message=message, close=True)


def ends_early(tally: Tally) -> bool:
    return tally.blocked * ENDS_EARLY_ONE_IN > tally.games


def rounds(tally: Tally, players: int, claims: int = 1) -> Estimate:
    return Estimate(*(max(0.0, turns) / players for turns in tally["turns"].mean(claims)))


class Lack(NamedTuple):
    """Something that a game should have enough of."""

    measure: Callable[[Tally, int, int], Estimate]  # from a tally, its players and the claims
    least: float
    words: Callable[[Estimate], str]
    wording: Wording
    gist: Message
    key: str  # under 'players'


LACKS = {
    "too-short": Lack(
        rounds, FEWEST_ROUNDS, mean_words, _TOO_SHORT, msg("it is over too soon"), "remove"
    ),
    "farms-rare": Lack(
        lambda tally, _, claims: tally["farm_built", 0].share(claims),
        0.5,
        share_words,
        _FARMS_RARE,
        msg("most players never build a farm"),
        "farm_rows",
    ),
    "livestock-rare": Lack(
        lambda tally, _, claims: tally["no_animal"].share(claims).rest(),
        0.5,
        share_words,
        _LIVESTOCK_RARE,
        msg("in most games nobody takes an animal"),
        "livestock_row",
    ),
}


def lacks(
    tile_set: TileSet, tallies: Tallies, surely: bool, margin: float = 1
) -> Iterator[Finding]:
    """`surely` reports only what lies beyond the noise. A `margin` raises the thresholds."""
    # Players do well to shun a stack whose top animal costs points.
    has_barn, wanted = tile_set.has_barn, any(sum(it.values) >= 0 for it in tile_set.livestock[:1])
    is_meant = {"farms-rare": has_barn, "livestock-rare": has_barn and wanted}
    for code, lack in LACKS.items():
        if not is_meant.get(code, True):
            continue
        short = {}
        for players, tally in tallies.items():
            figure = lack.measure(tally, players, len(tallies))
            if (figure.high if surely else figure.value) < lack.least * margin:
                short[players] = tally
        if short:
            yield Finding(
                code,
                "warning",
                tuple(short),
                lack.wording(figures=lack_figures(code, short)),
                key=("players", min(short), lack.key),
                also=(("large_tiles",), ("rules",)),
                gist=lack.gist,
            )


def lack_figures(code: str, tallies: Tallies) -> Message:
    lack = LACKS[code]
    return for_each_count({n: lack.words(lack.measure(it, n, 1)) for n, it in tallies.items()})


def for_each_count(figures: Mapping[int, str]) -> Message:
    """`12% (9-15) with 2 players and 15% (12-18) with 3`."""
    wordings = chain([_WITH_PLAYERS], repeat(Wording("{figure} with {players}")))
    return series(next(wordings)(figure=it, players=count) for count, it in figures.items())


def greedy_tallies(samples: Sequence[Sample]) -> dict[int, Tally]:
    return {each.players: each.tally for each in samples if each.lineup == "greedy" and each.games}


def stall_findings(samples: Sequence[Sample]) -> Iterator[Finding]:
    meant = [each for each in samples if each.lineup != JAM]
    often = [each for each in meant if stalls_often(each.tally)]
    broken = {each.players for each in often}
    rare = [each for each in meant if each.tally.stalled and each.players not in broken]
    early = [each for each in meant if ends_early(each.tally)]
    jammed = [each for each in samples if each.lineup == JAM and each.tally.stalled]
    yield from _stuck("stalls", "error", _STALLS, often)
    yield from _stuck("rare-stalls", "warning", _RARE_STALLS, rare)
    yield from _stuck("ends-early", "warning", _ENDS_EARLY, early)
    yield from _stuck("can-be-jammed", "warning", _CAN_BE_JAMMED, jammed)


def about_room(
    code: str, level: Literal["error", "warning"], counts: tuple[int, ...], message: Message
) -> Finding:
    also = ("large_tiles",), ("players", counts[0]), ("small_tiles",), ("rules",)
    return Finding(code, level, counts, message, key=("field",), also=also, gist=_GISTS[code])


def _stuck(
    code: str, level: Literal["error", "warning"], wording: Wording, samples: Sequence[Sample]
) -> Iterator[Finding]:
    if samples:
        worst = max(samples, key=lambda each: each.stuck / each.games)
        counts = tuple(sorted({each.players for each in samples}))
        most = _AT_WORST(
            stuck=worst.stuck, games=worst.games, lineup=worst.lineup, players=worst.players
        )
        message = wording(players=counts, worst=most, fix=MORE_ROOM)
        message = with_terrain_named(message, worst.match.tile_set.field)
        assert worst.tally.first_stuck is not None
        example = worst.match, worst.tally.first_stuck
        finding = replace(about_room(code, level, counts, message), example=example)
        tallies = (each.tally for each in samples)
        yield with_doubt(finding, tallies) if code.endswith("stalls") else finding
