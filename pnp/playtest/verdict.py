"""Whether a set completes legal games: first by arithmetic, then by playing it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pnp.base.errors import Problem, UnplayableError, problem_of
from pnp.base.runs import SEED
from pnp.base.wording import playtest as msg
from pnp.base.wording.message import series
from pnp.model import TileSet
from pnp.playtest.arithmetic import can_be_dealt, player_counts, prove
from pnp.playtest.findings import Finding, notes_not_played
from pnp.playtest.matches import Batch, Match, play_games
from pnp.playtest.runner import Runner

_GREEDY_SHARE = 6  # one game in this many is greedy: they cost more, and stall less
_FEWEST_JAM_GAMES = 100
ENDS_EARLY = 0.1  # a larger share of blocked games is worth a warning
_QUICK_TILES, _QUICK_GAMES = 1200, 25  # a quick check's effort for each player count


@dataclass
class Sample:
    """How the games of one bot at one player count ended."""

    match: Match
    games: int = 0
    stuck: int = 0  # games in which nobody could place: stalled, or by the house rule blocked
    first_complete: int | None = None  # game numbers, to play again as evidence
    first_stall: int | None = None

    @property
    def bot(self) -> str:
        return self.match.bots[0]

    @property
    def blocked(self) -> int:
        return self.stuck if self.match.tile_set.rules.stall == "score" else 0

    @property
    def stalled(self) -> int:
        return self.stuck - self.blocked

    def add(self, number: int, stuck: bool) -> None:
        self.games += 1
        self.stuck += stuck
        if stuck and self.first_stall is None:
            self.first_stall = number
        if not stuck and self.first_complete is None:
            self.first_complete = number


@dataclass(frozen=True)
class Verdict:
    tile_set: TileSet
    seed: int
    samples: dict[int, list[Sample]]  # by player count; empty where the tiles cannot be dealt
    findings: tuple[Finding, ...]

    @property
    def playable(self) -> bool:
        return all(finding.level != "error" for finding in self.findings)

    def evidence(self) -> Iterator[str]:
        """Records for each player count: a complete game, and a stall of each bot that had one."""
        for samples in self.samples.values():
            complete = [
                (s.match, s.first_complete) for s in samples if s.first_complete is not None
            ]
            stalled = [(s.match, s.first_stall) for s in samples if s.first_stall is not None]
            for match, number in complete[:1] + stalled:
                yield from (match.record_line(*played) for played in play_games(match, [number]))


def validate(
    tile_set: TileSet,
    runner: Runner,
    games: int,
    players: Sequence[int] | None,
    seed: int,
    thorough: bool,
) -> Verdict:
    plan = _plan(games)
    if thorough:
        plan["jam"] = max(_FEWEST_JAM_GAMES, plan["greedy"])
    return _judge(tile_set, runner, plan, player_counts(tile_set, players), seed)


def first_stall(tile_set: TileSet, runner: Runner, games: int) -> tuple[Match, int] | None:
    """Plays `validate`'s games only until one stalls, and gives that game's match and number."""
    runs = [
        (Match(tile_set, count, (bot,), SEED), range(share))
        for count in tile_set.players
        for bot, share in _plan(games).items()
    ]
    for (match, numbers), stalls in runner.run(stalls_in, runs):
        if any(stalls):
            return match, numbers[stalls.index(True)]
    return None


def _plan(games: int) -> dict[str, int]:
    greedy = max(games // _GREEDY_SHARE, games > 1)
    return {"random": games - greedy, "greedy": greedy}


def require_playable(tile_set: TileSet) -> tuple[Problem, ...]:
    """The check before printing: the first few of `validate`'s games. Gives its warnings."""
    games = max(1, min(_QUICK_GAMES, _QUICK_TILES // len(tile_set.large_tiles)))
    verdict = _judge(tile_set, Runner(), {"random": games}, list(tile_set.players), SEED)
    if not verdict.playable:
        raise UnplayableError(
            *(f.as_problem() for f in verdict.findings if f.level == "error"),
            problem_of(msg.NOT_PRINTED(name=tile_set.name)),
        )
    return tuple(finding.as_problem() for finding in verdict.findings if finding.level != "note")


def _judge(
    tile_set: TileSet, runner: Runner, plan: dict[str, int], counts: Sequence[int], seed: int
) -> Verdict:
    samples = {
        (count, bot): Sample(Match(tile_set, count, (bot,), seed))
        for count in counts
        for bot, games in plan.items()
        if games and can_be_dealt(tile_set, count)
    }
    runs = [(sample.match, range(plan[sample.bot])) for sample in samples.values()]
    for (match, numbers), stalls in runner.run(stalls_in, runs):
        for number, stalled in zip(numbers, stalls, strict=True):
            samples[match.players, match.bots[0]].add(number, stalled)
    findings = [*prove(tile_set, counts), *_stall_findings(tile_set, list(samples.values()))]
    findings.sort(key=lambda finding: finding.level != "error")
    findings += notes_not_played(tile_set)
    by_count = {n: [s for s in samples.values() if s.match.players == n] for n in counts}
    return Verdict(tile_set, seed, by_count, tuple(findings))


def stalls_in(batch: Batch) -> list[bool]:
    """A blocked game counts: it is scored, but nobody designs a set for it."""
    return [game.is_stuck for _, game in play_games(*batch)]


def stall_fix(tile_set: TileSet) -> str:
    squares = sum(1 for _ in tile_set.field.squares())
    return msg.AGAINST_STALLS(squares=squares)


def ends_early(tile_set: TileSet, players: Sequence[int], blocked: int, games: int) -> Finding:
    message = msg.ENDS_EARLY(players=players, blocked=blocked, games=games, fix=stall_fix(tile_set))
    return Finding("ends-early", "warning", tuple(players), message)


def _stall_findings(tile_set: TileSet, samples: Sequence[Sample]) -> Iterator[Finding]:
    if early := [s for s in samples if s.bot != "jam" and s.blocked > ENDS_EARLY * s.games]:
        counts = sorted({sample.match.players for sample in early})
        played = [s for s in samples if s.bot != "jam" and s.match.players in counts]
        yield ends_early(
            tile_set, counts, sum(s.blocked for s in played), sum(s.games for s in played)
        )
    stalled = [sample for sample in samples if sample.stalled]
    if chance := [sample for sample in stalled if sample.bot != "jam"]:
        counts = sorted({sample.match.players for sample in chance})
        played = [s for s in samples if s.bot != "jam" and s.match.players in counts]
        bots = series(dict.fromkeys(sample.bot for sample in played))
        yield Finding(
            "stalls",
            "error",
            tuple(counts),
            msg.STALLS(
                players=counts,
                stalled=sum(s.stalled for s in played),
                games=sum(s.games for s in played),
                bots=bots,
                fix=stall_fix(tile_set),
            ),
        )
    if jams := [sample for sample in stalled if sample.bot == "jam"]:
        counts = [sample.match.players for sample in jams]
        yield Finding(
            "can-be-jammed",
            "warning",
            tuple(counts),
            msg.CAN_BE_JAMMED(
                players=counts,
                stalled=sum(s.stalled for s in jams),
                games=sum(s.games for s in jams),
                advice=stall_fix(tile_set),
            ),
        )
