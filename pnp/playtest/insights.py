"""Says in words what a simulation shows. No difference is claimed that could be noise.

Looking at many seats or crops gives luck many chances, so each family of claims shares one
5% risk (Bonferroni's correction).
"""

from collections.abc import Iterator

from pnp.base.wording import playtest as msg
from pnp.base.wording.message import series
from pnp.model import TileSet
from pnp.playtest.figures import seat_name
from pnp.playtest.findings import Finding
from pnp.playtest.intervals import FEWEST_GAMES, Estimate, unseen_below
from pnp.playtest.tally import Tally
from pnp.playtest.verdict import ENDS_EARLY, ends_early, stall_fix

Tallies = dict[int, Tally]

_FAIR_WITHIN = 0.03  # a real edge that is smaller than this is a note, not a warning
_HARDLY_EVER = 0.25
_CROP_GAP = 1.15


def insights(tile_set: TileSet, tallies: Tallies) -> list[Finding]:
    enough = {n: tally for n, tally in tallies.items() if tally["ties"].games >= FEWEST_GAMES}
    found = [
        *(_blocks if tile_set.rules.stall == "score" else _stalls)(tile_set, tallies),
        *_seats(tile_set, enough),
        *_farms(enough),
        *_bots(enough),
        *_crops(tile_set, enough),
    ]
    if few := tuple(count for count in tallies if count not in enough):
        found.append(Finding("few-games", "note", few, msg.FEW_GAMES(players=few)))
    return sorted(found, key=lambda finding: finding.level == "note")


def _range(share: Estimate) -> str:
    return msg.SHARE_RANGE(value=share.value, low=share.low, high=share.high)


def _stalls(tile_set: TileSet, tallies: Tallies) -> Iterator[Finding]:
    for players, tally in tallies.items():
        if tally.stalled:
            yield Finding(
                "stalls",
                "warning",
                (players,),
                msg.GAMES_STALLED(
                    players=players,
                    stalled=tally.stalled,
                    games=tally.games,
                    share=_range(tally["stalls"].share()),
                    fix=stall_fix(tile_set),
                ),
            )
    if clean := {count: tally.games for count, tally in tallies.items() if not tally.stalled}:
        yield Finding(
            "no-stalls",
            "note",
            tuple(clean),
            msg.NO_STALLS(players=list(clean), chance=unseen_below(min(clean.values()))),
        )


def _blocks(tile_set: TileSet, tallies: Tallies) -> Iterator[Finding]:
    for players, tally in tallies.items():
        if tally.blocked > ENDS_EARLY * tally.games:
            yield ends_early(tile_set, [players], tally.blocked, tally.games)


def _seats(tile_set: TileSet, tallies: Tallies) -> Iterator[Finding]:
    claims = sum(tallies)
    even: dict[int, float] = {}
    for players, tally in tallies.items():
        fair = 1 / players
        wins = [tally["seat_wins", seat] for seat in range(players)]
        odd = [seat for seat, ratio in enumerate(wins) if ratio.share(claims).excludes(fair)]
        if not odd:
            shares = [ratio.share() for ratio in wins]
            even[players] = max(max(share.high - fair, fair - share.low) for share in shares)
            continue
        odd.sort(key=lambda seat: -wins[seat].value)
        named = dict.fromkeys(odd[:1] if players == 2 else (odd[0], odd[-1]))
        clauses = (
            msg.ONE_SEAT_WINS(seat=seat_name(seat, players), share=_range(wins[seat].share()))
            for seat in named
        )
        large = max(abs(wins[seat].value - fair) for seat in odd) > _FAIR_WITHIN
        fix = None
        if tile_set.players[players].head_start:
            fix = msg.CHANGE_HEAD_START(players=players)
        yield Finding(
            "seat-advantage",
            "warning" if large else "note",
            (players,),
            msg.SEAT_ADVANTAGE(players=players, seats=clauses, fair=fair, fix=fix if large else ""),
        )
    if even:
        yield Finding(
            "no-seat-advantage",
            "note",
            tuple(even),
            msg.NO_SEAT_ADVANTAGE(players=list(even), points=max(even.values()) * 100),
        )


def _farms(tallies: Tallies) -> Iterator[Finding]:
    usual: dict[int, Estimate] = {}
    for players, tally in tallies.items():
        built = tally["farm_built", 0]
        highest = built.share(len(tallies)).high
        if highest >= 0.5:
            usual[players] = built.share()
            continue
        how = msg.FARMS_HARDLY_EVER() if highest < _HARDLY_EVER else msg.FARMS_FOR_FEW()
        yield Finding(
            "farms-rare",
            "warning",
            (players,),
            msg.FARMS_RARE(players=players, how=how, share=_range(built.share())),
        )
    if usual:
        shares = series(
            msg.SHARE_WITH_PLAYERS(share=share.value, players=n) for n, share in usual.items()
        )
        yield Finding("farms-built", "note", tuple(usual), msg.FARMS_BUILT(shares=shares))


def _bots(tallies: Tallies) -> Iterator[Finding]:
    claims = sum(len(tally.seats) for tally in tallies.values())
    even = []
    for players, tally in tallies.items():
        if len(tally.seats) < 2:
            continue
        fair = {bot: seats / tally.seats.total() for bot, seats in sorted(tally.seats.items())}
        best = max(fair, key=lambda bot: tally["bot_wins", bot].value - fair[bot])
        wins = tally["bot_wins", best]
        if wins.share(claims).low <= fair[best]:
            even.append(players)
            continue
        yield Finding(
            "stronger-bot",
            "note",
            (players,),
            msg.STRONGER_BOT(
                players=players, bot=best, wins=_range(wins.share()), seats=fair[best]
            ),
        )
    if even:
        yield Finding("even-bots", "note", tuple(even), msg.EVEN_BOTS(players=even))


def _crops(tile_set: TileSet, tallies: Tallies) -> Iterator[Finding]:
    letters = tile_set.letters
    for players, tally in tallies.items():
        earns = {
            letter: tally["crop_earns", crop].mean(len(letters) * len(tallies))
            for crop, letter in enumerate(letters)
            if tally["crop_earns", crop].games >= FEWEST_GAMES
        }
        if not earns:
            continue
        worst, best = min(earns, key=earns.__getitem__), max(earns, key=earns.__getitem__)
        if (
            earns[best].low > earns[worst].high
            and earns[best].value > _CROP_GAP * earns[worst].value
        ):
            yield Finding(
                "crop-advantage",
                "warning",
                (players,),
                msg.CROP_ADVANTAGE(
                    players=players,
                    best=best,
                    most=earns[best].value,
                    worst=worst,
                    least=earns[worst].value,
                ),
            )
