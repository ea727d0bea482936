"""Says in words what a simulation shows. No difference is claimed that could be noise.

Looking at many seats or crops gives luck many chances, so each family of claims shares one
5% risk (Bonferroni's correction).
"""

from collections.abc import Iterator

from pnp.base.strings import listed, percent
from pnp.model import TileSet
from pnp.playtest.figures import seat_name
from pnp.playtest.findings import Finding, with_players
from pnp.playtest.intervals import FEWEST_GAMES, Estimate, unseen_below
from pnp.playtest.tally import Tally
from pnp.playtest.verdict import stall_fix

Tallies = dict[int, Tally]

_FAIR_WITHIN = 0.03  # a real edge that is smaller than this is a note, not a warning
_HARDLY_EVER = 0.25
_CROP_GAP = 1.15


def insights(tile_set: TileSet, tallies: Tallies) -> list[Finding]:
    enough = {n: tally for n, tally in tallies.items() if tally["ties"].games >= FEWEST_GAMES}
    found = [
        *_stalls(tile_set, tallies),
        *_seats(enough),
        *_farms(enough),
        *_bots(enough),
        *_crops(tile_set, enough),
    ]
    if few := tuple(count for count in tallies if count not in enough):
        message = f"{with_players(few)}, too few games were completed to judge the balance."
        found.append(Finding("few-games", "note", few, message, "Play more games."))
    return sorted(found, key=lambda finding: finding.level == "note")


def _range(share: Estimate) -> str:
    return f"{percent(share.value)} ({percent(share.low)} to {percent(share.high)})"


def _stalls(tile_set: TileSet, tallies: Tallies) -> Iterator[Finding]:
    for players, tally in tallies.items():
        if tally.stalled:
            message = (
                f"{with_players([players])}, {tally.stalled:,} of {tally.games:,} games stalled: "
                f"{_range(tally['stalls'].share())}."
            )
            yield Finding("stalls", "warning", (players,), message, stall_fix(tile_set))
    if clean := {count: tally.games for count, tally in tallies.items() if not tally.stalled}:
        message = (
            f"{with_players(list(clean))}, no game stalled: the chance is below "
            f"{percent(unseen_below(min(clean.values())))} at 95% confidence."
        )
        yield Finding("no-stalls", "note", tuple(clean), message)


def _seats(tallies: Tallies) -> Iterator[Finding]:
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
            f"the {seat_name(seat, players)} seat wins {_range(wins[seat].share())}"
            for seat in named
        )
        large = max(abs(wins[seat].value - fair) for seat in odd) > _FAIR_WITHIN
        yield Finding(
            "seat-advantage",
            "warning" if large else "note",
            (players,),
            f"{with_players([players])}, {listed(clauses)}; fair is {percent(fair)}.",
            f"'pnp tune --players {players}' looks for fairer barn rows." if large else "",
        )
    if even:
        message = (
            f"{with_players(list(even))}, no seat shows an edge beyond the noise; one of up to "
            f"{max(even.values()) * 100:.0f} percentage points could still hide in it."
        )
        yield Finding("no-seat-advantage", "note", tuple(even), message)


def _farms(tallies: Tallies) -> Iterator[Finding]:
    usual: dict[int, Estimate] = {}
    for players, tally in tallies.items():
        built = tally["farm_built", 0]
        highest = built.share(len(tallies)).high
        if highest >= 0.5:
            usual[players] = built.share()
            continue
        how = "farms are hardly ever built" if highest < _HARDLY_EVER else "most never build a farm"
        yield Finding(
            "farms-rare",
            "warning",
            (players,),
            f"{with_players([players])}, {how}: {_range(built.share())} of players build one.",
            "Lower the first of 'farm_rows', or add barn symbols.",
        )
    if usual:
        shares = listed(f"{percent(share.value)} with {n} players" for n, share in usual.items())
        message = f"The share who build a farm is {shares}."
        yield Finding("farms-built", "note", tuple(usual), message)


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
        message = (
            f"{with_players([players])}, {best} wins {_range(wins.share())} of the games from "
            f"{percent(fair[best])} of the seats."
        )
        yield Finding("stronger-bot", "note", (players,), message)
    if even:
        message = f"{with_players(even)}, the gap between the bots lies within the noise."
        yield Finding("even-bots", "note", tuple(even), message)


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
                f"{with_players([players])}, a half of {best} scores {earns[best].value:.1f} "
                f"points on average, and a half of {worst} only {earns[worst].value:.1f}.",
                "Even out the crops' halves and symbols. 'pnp tiles' shows the totals.",
            )
