"""Games that people played, version by version, beside those of a bot on the same deals."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import NamedTuple

from pnp.engine.moves import Move
from pnp.engine.records.record import Record
from pnp.engine.records.replay import Replay
from pnp.engine.records.sets import bare_set, plain_label, tiles_in, with_tiles
from pnp.engine.setup import END
from pnp.kernel.simulator import SeatResult, Simulator
from pnp.model import Tile, TileSet
from pnp.playtest.intervals import Ratio
from pnp.playtest.matches import Match
from pnp.playtest.tally import Tally

_BOT_GAMES, _BOT_EFFORT = 200, 100_000  # for each player count, spread over its deals
LEFT_OUT = ("copies", "unfinished", "bots_only", "illegal", "unreadable")  # the reasons for that
LONGEST_TURN = 300  # seconds: after that, somebody has gone to make tea


@dataclass
class Sent:
    """A finished game, and where it was found."""

    file: str
    number: int  # in its file, from 1
    replay: Replay
    comments: list[str]  # a copy may bring another

    @property
    def record(self) -> Record:
        return self.replay.record

    @property
    def people(self) -> list[int]:
        """Their seats. A seat of which the record says nothing is a person's."""
        bots = {seat for seat, it in enumerate(self.record.seats) if it["bot"]}
        return [seat for seat in range(self.record.setup.players) if seat not in bots]

    def timed(self) -> Iterator[tuple[int, float]]:
        """People's moves whose time is known, by their number from 0."""
        people, players = self.people, self.record.setup.players
        for number, seconds in enumerate(self.record.seconds):
            if seconds is not None and number % players in people:
                yield number, seconds


class Figures(NamedTuple):
    """For one number of players."""

    tile_set: TileSet
    people: Tally
    bots: Tally


@dataclass
class Version:
    name: str
    version: str
    games: list[Sent] = field(default_factory=list)
    figures: dict[int, Figures] = field(default_factory=dict)  # by player count


class Review(NamedTuple):
    versions: Sequence[Version]
    left_out: Mapping[str, int]  # by the keys of LEFT_OUT
    bot: str
    seed: int

    @property
    def games(self) -> int:
        return sum(len(it.games) for it in self.versions)


def together(parts: Iterable[Figures]) -> Figures:
    """With the set of the first."""
    first, *_ = every = list(parts)
    whole = Figures(first.tile_set, Tally(), Tally())
    for it in every:
        whole.people.merge(it.people)
        whole.bots.merge(it.bots)
    return whole


def by_version(games: Sequence[Sent]) -> list[Version]:
    """Games with other rules stay apart too, even if their version was not changed."""
    found: list[tuple[Version, dict[int, TileSet]]] = []
    for game in games:
        bare, players = _bare(game.record), game.record.setup.players
        for version, sets in found:
            alike = sets.get(players) or replace(next(iter(sets.values())), rules=bare.rules)
            if (version.name, version.version) == game.record.origin and alike == bare:
                break
        else:
            found.append((version := Version(*game.record.origin), sets := {}))
        version.games.append(game)
        sets[players] = bare
    return [version for version, _ in found]


def _bare(record: Record) -> TileSet:
    return bare_set(record, plain_label(record.setup))


def measure(version: Version, bot: str, seed: int, game_done: Callable[[], object]) -> None:
    simulator = Simulator()
    for players in sorted({it.record.setup.players for it in version.games}):
        games = [it for it in version.games if it.record.setup.players == players]
        tile_set = _set_of(games)
        figures = version.figures[players] = Figures(tile_set, Tally(), Tally())
        match = Match(tile_set, players, (bot,), seed)
        each = ceil(min(_BOT_GAMES, _BOT_EFFORT / match.effort) / len(games))
        for number, game in enumerate(games):
            simulator.start(tile_set, game.record.deal, game.record.moves)
            results = simulator.measure(None, seed)
            figures.people.merge(_tally(simulator, match, game, results, game.record.moves))
            figures.people.merge(_times(game))
            for again in range(each):
                results = simulator.measure(bot, f"{seed}/{number}/{again}")
                figures.bots.merge(_tally(simulator, match, game, results, simulator.history()[1]))
            game_done()


def _set_of(games: Sequence[Sent]) -> TileSet:
    """With as many of each tile, and as large a reserve, as any of their deals shows."""
    tiles, reserve = Counter[Tile](), 0
    for deal in (it.record.deal for it in games):
        tiles |= Counter(tiles_in(deal))
        reserve = max(reserve, deal.pile[::-1].index(END) if END in deal.pile else 0)
    bare, players = _bare(games[0].record), games[0].record.setup.players
    bare = replace(bare, rules=replace(bare.rules, reserve=reserve))
    return with_tiles(bare, sorted(tiles.elements()), players)


def _tally(
    simulator: Simulator, match: Match, game: Sent, results: list[SeatResult], moves: Sequence[Move]
) -> Tally:
    """The figures that begin with `own` are only of the seats that people had."""
    tally, people, setup = Tally.of_last_series(simulator, match), game.people, game.record.setup
    own = [results[seat] for seat in people]
    dotted = [
        chosen
        for number, move in enumerate(moves)
        if number % setup.players in people
        for square, chosen in zip(move.tile, move.barn, strict=True)
        if square.barns
    ]
    for key, x, y in (
        ("own_score", sum(it.score for it in own), len(own)),
        ("own_farms", sum(it.farms for it in own), len(own)),
        ("own_barn_points", sum(it.barn_points for it in own), len(own)),
        ("own_barn", sum(dotted), len(dotted)),
    ):
        tally.ratios[(key,)] = _of_one_game(x, y)
    sides = [it for it, seats in enumerate(setup.sides) if {*seats} & {*people}]
    if len(sides) < len(setup.sides):
        won = sum(tally["seat_wins", it].x for it in sides)
        tally.ratios[("own_wins",)] = _of_one_game(won, tally["seat_wins", 0].y)
    return tally


def _times(game: Sent) -> Tally:
    """In tenths of a second, since sums are whole numbers."""
    tally, every = Tally(), game.record.seconds
    own = [min(seconds, LONGEST_TURN) for _, seconds in game.timed()]
    tally.ratios[("turn_time",)] = _of_one_game(round(10 * sum(own)), len(own))
    if None not in every:
        whole = sum(min(it or 0, LONGEST_TURN) for it in every)
        tally.ratios[("game_time",)] = _of_one_game(round(10 * whole), 1)
    return tally


def _of_one_game(x: int, y: int) -> Ratio:
    return Ratio(1, x, y, x * x, x * y, y * y) if y else Ratio()
