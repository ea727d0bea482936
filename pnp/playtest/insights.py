"""Says in words what a simulation shows. No difference is claimed that could be noise.

Looking at many bots or crops gives luck many chances, so each family of claims shares one
5% risk (Bonferroni's correction).
"""

from collections.abc import Iterator

from pnp.base.messages import Message, Wording, msg
from pnp.model import TileSet
from pnp.playtest.arithmetic import ordinary_crops
from pnp.playtest.faults import (
    MORE_ROOM,
    Tallies,
    about_room,
    ends_early,
    lack_figures,
    lacks,
    with_doubt,
)
from pnp.playtest.findings import Finding
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.playtest.phrases import at_most_words, crop_words, share_words
from pnp.playtest.seats import seat_advantages
from pnp.playtest.tally import Tally
from pnp.playtest.targets import targets_off

_FEW_GAMES = Wording(
    "With {players:and} players, too few games were completed to judge the balance.",
    "Play more games.",
)
_STALLED = Wording("With {players} players, {stalled:,} of {games:,} games stalled: {share}.")
_NO_STALLS = Wording("With {players:and} players, no game stalled: the chance is {chance} at most.")
_GAMES_BLOCKED = Wording(
    "With {players} players, {share} of the games ended blocked: they were scored, but nobody "
    "could place a tile before the end tile was drawn."
)
_FARMS_BUILT = Wording("The share who build a farm is {shares}.")
_STRONGER_BOT = Wording(
    "With {players} players, {bot} wins {wins} of the games from {seats:percent} of the seats."
)
_REACHES_MORE = Wording(
    "With {players} players, {best} reaches the target more often than {worst}."
)
_EVEN_BOTS = Wording("With {players:and} players, the gap between the bots lies within the noise.")
_BETTER_HALF = Wording(
    "With {players} players, a half of {best} scores {most:.1f} points on average, and a half of "
    "{worst} only {least:.1f}.",
    "Give {best} fewer tile halves or more barn symbols, until it is like {worst}.",
)
_BETTER_SQUARE = Wording(
    "With {players} players, a square of {best} scores {most:.1f} points on average, and a square "
    "of {worst} only {least:.1f}.",
    "Give {best} fewer tile squares or more barn symbols, until it is like {worst}.",
)
_FEWER_OF_IT = Wording("Put {best} on fewer tiles, until it is like {worst}.")

_CROP_GAP = 1.15


def insights(tile_set: TileSet, tallies: Tallies) -> list[Finding]:
    enough = {n: tally for n, tally in tallies.items() if tally.scored >= FEWEST_GAMES}
    found = [
        *(_blocks if tile_set.rules.stall == "score" else _stalls)(tallies),
        *lacks(tile_set, enough, surely=True),
        *targets_off(tile_set, enough, surely=True),
        *seat_advantages(enough),
        *_farms_built(enough),
        *_bots(enough),
        *crop_advantages(tile_set, enough),
    ]
    if few := tuple(count for count in tallies if count not in enough):
        found.append(Finding("few-games", "note", few, _FEW_GAMES(players=few)))
    return sorted(found, key=lambda finding: finding.level == "note")


def _stalls(tallies: Tallies) -> Iterator[Finding]:
    for players, tally in tallies.items():
        if tally.stalled:
            share, games = share_words(tally["stalls"].share()), tally.games
            message = _STALLED(players=players, stalled=tally.stalled, games=games, share=share)
            message = message.with_fix(MORE_ROOM)
            yield with_doubt(about_room("stalls", "warning", (players,), message), [tally])
    if clean := {count: tally["stalls"] for count, tally in tallies.items() if not tally.stalled}:
        chance = at_most_words(min(clean.values(), key=lambda ratio: ratio.games).share())
        message = _NO_STALLS(players=list(clean), chance=chance)
        yield Finding("no-stalls", "note", tuple(clean), message)


def _blocks(tallies: Tallies) -> Iterator[Finding]:
    for players, tally in tallies.items():
        if ends_early(tally):
            share = share_words(tally["blocked"].share())
            message = _GAMES_BLOCKED(players=players, share=share, fix=MORE_ROOM)
            yield about_room("ends-early", "warning", (players,), message)


def _farms_built(tallies: Tallies) -> Iterator[Finding]:
    built = {count: tally["farm_built", 0] for count, tally in tallies.items()}
    if usual := [count for count in built if built[count].share(len(built)).high >= 0.5]:
        shares = lack_figures("farms-rare", {count: tallies[count] for count in usual})
        yield Finding("farms-built", "note", tuple(usual), _FARMS_BUILT(shares=shares))


def _bots(tallies: Tallies) -> Iterator[Finding]:
    claims = sum(len(tally.seats) for tally in tallies.values())
    even = []
    for players, tally in tallies.items():
        if len(tally.seats) < 2:
            continue
        if message := (_wins_more if tally.sides > 1 else _reaches_more)(tally, players, claims):
            yield Finding("stronger-bot", "note", (players,), message)
        else:
            even.append(players)
    if even:
        yield Finding("even-bots", "note", tuple(even), _EVEN_BOTS(players=even))


def _wins_more(tally: Tally, players: int, claims: int) -> Message | None:
    fair = {bot: seats / tally.seats.total() for bot, seats in sorted(tally.seats.items())}
    best = max(fair, key=lambda bot: tally["bot_wins", bot].value - fair[bot])
    wins = tally["bot_wins", best]
    if wins.share(claims).low <= fair[best]:
        return None
    share = share_words(wins.share())
    return _STRONGER_BOT(players=players, bot=best, wins=share, seats=fair[best])


def _reaches_more(tally: Tally, players: int, claims: int) -> Message | None:
    shares = {bot: tally["bot_wins", bot].share(claims) for bot in sorted(tally.seats)}
    worst, *_, best = sorted(shares, key=shares.__getitem__)
    if shares[best].low <= shares[worst].high:
        return None
    return _REACHES_MORE(players=players, best=best, worst=worst)


def crop_advantages(tile_set: TileSet, tallies: Tallies) -> Iterator[Finding]:
    special = {goal.crop for goal in tile_set.goals}  # players treat these differently on purpose
    names = {it: crop_words(tile_set, it) for it in ordinary_crops(tile_set) if it not in special}
    wording = _BETTER_SQUARE if tile_set.shapes else _BETTER_HALF
    for players, tally in tallies.items():
        earns = {
            name: tally["crop_earns", crop].mean(len(names) * len(tallies))
            for crop, name in names.items()
            if tally["crop_earns", crop].games >= FEWEST_GAMES
        }
        if not earns:
            continue
        worst, best = min(earns, key=earns.__getitem__), max(earns, key=earns.__getitem__)
        most, least = earns[best].value, earns[worst].value
        if earns[best].low > earns[worst].high and most > _CROP_GAP * least:
            message = wording(players=players, best=best, most=most, worst=worst, least=least)
            if not tile_set.columns:
                message = message.with_fix(_FEWER_OF_IT(best=best, worst=worst))
            gist = msg("{best} scores more than {worst}", best=best, worst=worst)
            key, also = ("large_tiles",), (("field",),)
            yield Finding(
                "crop-advantage", "warning", (players,), message, key=key, also=also, gist=gist
            )
