"""Whether a seat or a team wins too often, or too seldom.

Looking at many seats gives luck many chances, so they share one 5% risk (Bonferroni's correction).
"""

from collections.abc import Iterable, Iterator, Mapping

from pnp.base.messages import Message, Wording, msg, series
from pnp.model import TileSet
from pnp.playtest.faults import Tallies
from pnp.playtest.figures import side_name
from pnp.playtest.findings import Finding, Key
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.playtest.matches import Match
from pnp.playtest.phrases import share_words
from pnp.playtest.runner import Runner
from pnp.playtest.samples import OWN, Sample, grow
from pnp.playtest.tally import Tally

_ONE_SIDE_WINS = Wording("{side} wins {share}")
_SEAT_ADVANTAGE = Wording("With {players} players, {seats:and}; fair is {fair:percent}.")
_UNFAIR = Wording(
    "With {players} players, {side} wins {share} of the greedy games, and {mixed} with mixed bots; "
    "fair is {fair:percent}."
)
_ITS_HEAD_START = Wording("The seats begin with {points:and} points.")
_EVEN_SEATS = Wording(
    "With {players:and} players, no {side} shows an edge beyond the noise; one of up to "
    "{points:.0f} percentage points could still hide in it."
)
_TAKE_TURNS = msg("Play several games, and let someone else begin each one.")
SMALLER_HEAD_START = msg("Take out the 'head_start', or make it smaller.")

OF_THE_SEATS = ("unfair-seat", "head-start-off", "seat-advantage")
FAIR_WITHIN = 0.03  # a real edge that is smaller than this is a note, not a warning
_MOST, _LEAST = 1.4, 0.6  # of a fair share
# The random bot is left out: it never wins, so it would hide the edge of its seat.
_MIXED = ("greedy", "farmer", "points")


def judged(tallies: Tallies) -> Tallies:
    """Those with rivals, and with enough games to judge them."""
    return {n: it for n, it in tallies.items() if it.scored >= FEWEST_GAMES and it.sides > 1}


def odd_sides(tallies: Tallies, players: int) -> list[int]:
    """The seats or teams whose share of the wins is not fair, beyond the noise of all counts."""
    tally, claims = tallies[players], sum(it.sides for it in tallies.values())
    shares = (tally["seat_wins", side].share(claims) for side in range(tally.sides))
    return [side for side, share in enumerate(shares) if share.excludes(1 / tally.sides)]


def edges(tallies: Tallies) -> dict[int, tuple[bool, str]]:
    """For each count that is unfair: whether its oddest side wins too often, and its name."""
    enough, found = judged(tallies), {}
    for count, tally in enough.items():
        gaps = {it: tally["seat_wins", it].value - 1 / tally.sides for it in range(tally.sides)}
        odd = odd_sides(enough, count)
        side = max(odd, key=lambda it: (round(abs(gaps[it]), 9), it), default=0)
        if odd and abs(gaps[side]) > FAIR_WITHIN:
            found[count] = gaps[side] > 0, side_name(side, tally.sides, count)
    return found


def a_side(tallies: Tallies, counts: Iterable[int]) -> str:
    """What the rivals are called at these player counts."""
    are_teams = {tallies[count].sides < count for count in counts}
    if len(are_teams) > 1:
        return msg("seat or team")
    return msg("team") if any(are_teams) else msg("seat")


def seat_advantages(tallies: Tallies) -> Iterator[Finding]:
    """Any edge that is more than noise, and a note on the counts that show none."""
    enough, large = judged(tallies), edges(tallies)
    even: dict[int, float] = {}
    for players, tally in enough.items():
        sides, fair = tally.sides, 1 / tally.sides
        wins = [tally["seat_wins", side].share() for side in range(sides)]
        if not (odd := sorted(odd_sides(enough, players), key=lambda side: -wins[side].value)):
            even[players] = max(max(share.high - fair, fair - share.low) for share in wins)
            continue
        clauses = (
            _ONE_SIDE_WINS(side=side_name(it, sides, players), share=share_words(wins[it]))
            for it in dict.fromkeys(odd[:1] if sides == 2 else (odd[0], odd[-1]))
        )
        fix = _TAKE_TURNS if players in large else ""
        yield Finding(
            "seat-advantage",
            "warning" if players in large else "note",
            (players,),
            _SEAT_ADVANTAGE(players=players, seats=clauses, fair=fair, fix=fix),
            key=_key(players),
            gist=_gist(*large[players]) if players in large else "",
        )
    if even:
        hidden = max(even.values()) * 100
        message = _EVEN_SEATS(players=list(even), side=a_side(enough, even), points=hidden)
        yield Finding("no-seat-advantage", "note", tuple(even), message)


def far_from_fair(tally: Tally) -> list[tuple[int, bool]]:
    """Each side that is so beyond the noise, and whether it wins too often. The winners first."""
    shares = [tally["seat_wins", side].share() for side in range(tally.sides)]
    order = sorted(range(tally.sides), key=lambda side: -shares[side].value)
    often = [(side, True) for side in order if shares[side].low * tally.sides > _MOST]
    return often + [(it, False) for it in order[::-1] if shares[it].high * tally.sides < _LEAST]


def unfair_seats(
    tile_set: TileSet, tallies: Tallies, runner: Runner, seed: int | str
) -> Iterator[Finding]:
    """The tallies are greedy's. Mixed bots play only where those show a seat to be unfair."""
    doubted = {n: it for n, it in judged(tallies).items() if far_from_fair(it)}
    # One bot for each side, so that moving them on brings each to every seat equally often.
    bots = {n: (_MIXED * it.sides)[: it.sides] for n, it in doubted.items()}
    mixed = {n: Sample(OWN, Match(tile_set, n, bots[n], seed)) for n in doubted}
    grow(runner, {mixed[count]: 2 * tally.games for count, tally in doubted.items()})
    unfair = {
        count: both[0]
        for count, tally in doubted.items()
        if (both := [it for it in far_from_fair(tally) if it in far_from_fair(mixed[count].tally)])
    }
    if unfair:
        yield _unfair(tile_set, unfair, tallies, {n: it.tally for n, it in mixed.items()})


def _unfair(
    tile_set: TileSet, unfair: Mapping[int, tuple[int, bool]], greedy: Tallies, mixed: Tallies
) -> Finding:
    parts: list[Message] = []
    for count, (side, _) in unfair.items():
        sides = greedy[count].sides
        share, other = (share_words(it[count]["seat_wins", side].share()) for it in (greedy, mixed))
        name = side_name(side, sides, count)
        parts.append(_UNFAIR(players=count, side=name, share=share, mixed=other, fair=1 / sides))
        if points := tile_set.players[count].head_start:
            parts.append(_ITS_HEAD_START(points=points))
    count = max(unfair, key=lambda it: max(tile_set.rules.head_start(it)))
    side, often = unfair[count]
    points = tile_set.rules.head_start(count)
    is_given = points[side] > min(points) if often else points[side] < max(points)
    message = series(parts, "sentences").with_fix(SMALLER_HEAD_START if is_given else _TAKE_TURNS)
    gist = _gist(often, side_name(side, greedy[count].sides, count))
    return Finding("unfair-seat", "warning", tuple(unfair), message, key=_key(count), gist=gist)


def _key(players: int) -> Key:
    return "players", players, "head_start"


def _gist(often: bool, side: str) -> Message:
    if often:
        return msg("{side} wins too often", side=side)
    return msg("{side} wins too seldom", side=side)
