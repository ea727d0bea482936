"""Slips in a set file that leave a game playable, but not the game that was meant.

Being unusual is no fault: each finding needs harm that was counted, or measured in greedy's games.
tests/benchmarks/judging.py shows how many slips they catch, and how many good sets they blame.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean, median_low

from pnp.base.messages import Message, Wording, msg, series
from pnp.model import TileSet, crop_totals
from pnp.playtest.arithmetic import can_be_dealt, ordinary_crops
from pnp.playtest.faults import Tallies, for_each_count
from pnp.playtest.figures import side_name
from pnp.playtest.findings import Finding, Key
from pnp.playtest.idle_parts import goal_words
from pnp.playtest.intervals import FEWEST_GAMES, Estimate
from pnp.playtest.luck import odd_values
from pnp.playtest.minutes import minutes_of
from pnp.playtest.phrases import animal_words, crop_words, mean_words, share_words
from pnp.playtest.seats import SMALLER_HEAD_START
from pnp.playtest.tally import DEAR_POINTS, Tally
from pnp.playtest.terrain import pieces

_ODD_ANIMAL = Wording(
    "The {animal} worth {value} is a matter of luck: its value is hidden, and the others are worth "
    "{low} to {high}. A player's whole score is {figures}.",
    "Give that {animal} a value from {low} to {high}.",
)
_HEAVY_PRIZE = Wording(
    "At {points} points, {prize} outweighs good play. Without it, a player scores {figures}.",
    "Make it worth {fitting} points at most.",
)
_HEAVY_ANIMAL = Wording(
    "At about {points} points, one {animal} outweighs good play. Without animals, a player scores "
    "{figures}.",
    "Make it worth {fitting} points at most.",
)
_DEAR_CROP = Wording(
    "At {points} points a square, {crop} is {share:percent} of all that the crops are worth, so "
    "the other crops hardly matter.",
    "Give {crop} fewer 'points', or put it on fewer tiles.",
)
_COMMON_CROP = Wording(
    "{crop} is on {its} of the tiles' {squares} squares, so the other crops hardly matter.",
    "In 'large_tiles', give {crop} no more squares than the other crops have.",
)
_ONE_CROP_FIELD = Wording(
    "{crop} is on {its} of the field's {squares} squares, so the other crops hardly matter.",
    "In 'field', give {crop} no more squares than the other crops have.",
)
_SPLIT_FIELD = Wording(
    "The field falls into {parts} parts of {squares} squares at most, which keep every area small. "
    "On average, the size of a game's largest area is {figures}.",
    "Join the parts: take out the gaps and the water between them.",
)
_TOO_LONG = Wording(
    "The {tiles:,} large tiles cover the field {layers:.0f} times over, and a game takes about "
    "{minutes:,.0f} minutes. Its turns are {figures}.",
    "Look for a mistyped 'count' in 'large_tiles', or put more tiles away with 'remove'.",
)
_SUDDEN_END = Wording(
    "The end tile is shuffled with {reserve} tiles, so with {players} players a game may end after "
    "{fewest:# draw|# draws} or after {most}. Nobody can plan for that.",
    "Lower 'reserve' to about 6.",
)
_HEAD_START_OFF = Wording(
    "With {players} players, the head start {points} is less fair than none: {side} wins {share} "
    "of the greedy games, and fair is {fair:percent}."
)

_ANIMAL_GAP, _ANIMAL_SHARE = 1.4, 1 / 12  # of the best other animal, and of a score
_ONE_PRIZE, _ALL_PRIZES, _FITTING_PRIZE = 0.3, 1 / 2, 1 / 8  # of the rest of a score
_UNFAIR_BONUS, _ANY_ANIMAL = 0.1, 1.5  # likewise
_TIMES_THE_NEXT = 4
_ROOMY_AREA, _FEWEST_PARTS = 7, 3
_MOST_TURNS, _MOST_LAYERS = 100, 5
_USUAL_RESERVE, _LENGTHS_DIFFER = 12, 3
_UNFAIR_BY, _SLIGHT_START = 0.2, 2  # a part of a fair share; points

Level = Callable[[Estimate], float]  # the end of an interval that a claim must hold for


def mistakes(
    tile_set: TileSet, tallies: Tallies, surely: bool, said: Iterable[Finding] = ()
) -> Iterator[Finding]:
    """`surely` reports only what lies beyond the noise. No cause that was `said` is repeated."""
    said = list(said)
    counts = tuple(tallies or tile_set.players)
    enough = {count: it for count, it in tallies.items() if it.scored >= FEWEST_GAMES}
    low: Level = (lambda it: it.low) if surely else (lambda it: it.value)
    high: Level = (lambda it: it.high) if surely else (lambda it: it.value)
    blamed = {it.key for it in said if it.code == "luck-decides"}
    yield from (it for it in _odd_animals(tile_set, enough, high) if it.key not in blamed)
    unfair = {count for it in said if it.code == "unfair-seat" for count in it.players}
    yield from _heavy_prizes(tile_set, enough, high, unfair)
    yield from _heavy_animals(tile_set, enough, high)
    yield from _dominant_crops(tile_set, counts, enough)
    if all(it.code != "small-areas" for it in said):
        yield from _split_field(tile_set, enough, high)
    yield from _too_long(tile_set, enough, low)
    yield from _sudden_end(tile_set, counts)
    yield from _head_starts_off(tile_set, {n: enough[n] for n in enough if n not in unfair}, surely)


def _warning(code: str, counts: Iterable[int], message: Message, key: Key, gist: str) -> Finding:
    return Finding(code, "warning", tuple(counts), message, key=key, gist=gist)


def _means(estimates: dict[int, Estimate]) -> Message:
    return for_each_count({count: mean_words(it) for count, it in estimates.items()})


def _score_less(tally: Tally, points: float) -> Estimate:
    return Estimate(*(it - points for it in tally["score"].mean()))


def usual_values(values: Sequence[int]) -> list[int]:
    odd = odd_values(values)
    return [value for place, value in enumerate(values) if place not in odd]


def _odd_animals(tile_set: TileSet, tallies: Tallies, high: Level) -> Iterator[Finding]:
    """One that swings a score by much, but too seldom for the luck of whole games to show it."""
    best = max((abs(n) for it in tile_set.livestock for n in usual_values(it.values)), default=0)
    for depth, kind in enumerate(tile_set.livestock):
        for place in odd_values(kind.values)[:1]:
            value, usual = kind.values[place], usual_values(kind.values)
            gap = min(abs(value - it) for it in usual)
            scores = {
                count: tally["score"].mean()
                for count, tally in tallies.items()
                # A column gives each player one animal at most.
                if depth < count and tally["no_animal"].value < 1 / 2
            }
            scores = {n: it for n, it in scores.items() if gap >= _ANIMAL_SHARE * high(it)}
            if scores and gap >= _ANIMAL_GAP * best:
                animal = animal_words(kind.kind)
                message = _ODD_ANIMAL(
                    animal=animal,
                    value=value,
                    low=min(usual),
                    high=max(usual),
                    figures=_means(scores),
                )
                gist = msg("the {animal} worth {value} is out of line", animal=animal, value=value)
                yield _warning("odd-animal", scores, message, ("livestock", kind.kind, place), gist)


def _heavy_prizes(
    tile_set: TileSet, tallies: Tallies, high: Level, unfair: Collection[int]
) -> Iterator[Finding]:
    """A goal or a bonus that gives whoever wins it a large part of a whole score.

    The first seat takes the best bonus, so a smaller one is blamed where that seat is `unfair`.
    """
    prizes: list[tuple[Message, int, Key]] = [
        (goal_words(tile_set, place), goal.points, ("goals", place, "points"))
        for place, goal in enumerate(tile_set.goals)
    ]
    if bonus := max((points for _, points in tile_set.field.bonuses), default=0):
        prizes.append((msg("the largest bonus"), bonus, ("field",)))
    for prize, points, key in prizes:
        rests = {}
        for count, tally in tallies.items():
            is_goal = key[0] == "goals"
            earned = tally[("goal_points", key[1]) if is_goal else ("points", "bonuses")].value
            scorers = tally["goal_scored", key[1]].value if is_goal else 1
            rest = _score_less(tally, earned)
            is_grabbed = (
                not is_goal and count in unfair and tally["seat_lead", 0].value > points / 2
            )
            is_grabbed &= not tile_set.players[count].head_start
            is_heavy = abs(points) > (_UNFAIR_BONUS if is_grabbed else _ONE_PRIZE) * high(rest)
            is_heavy |= is_goal and abs(earned) > _ALL_PRIZES * high(rest) * scorers
            if earned and rest.value > 0 and is_heavy:
                rests[count] = rest, max(1, abs(earned / points / scorers))
        if rests:
            fitting = min(_FITTING_PRIZE * rest.value / times for rest, times in rests.values())
            figures = _means({count: rest for count, (rest, _) in rests.items()})
            message = _HEAVY_PRIZE(
                points=points, prize=prize, figures=figures, fitting=max(1, int(fitting))
            )
            gist = msg("{prize} outweighs the rest of the game", prize=prize)
            yield _warning("heavy-prize", rests, message, key, gist)


def _heavy_animals(tile_set: TileSet, tallies: Tallies, high: Level) -> Iterator[Finding]:
    """A whole kind. Animals are meant to be large prizes, so it must dwarf the others or all."""
    worths = {it.kind: median_low(it.values) for it in tile_set.livestock}
    kinds = sorted(worths, key=lambda it: -worths[it])
    if not kinds:
        return
    points, stands_out = worths[kinds[0]], False
    if len(kinds) > 1:
        stands_out = 0 < _TIMES_THE_NEXT * worths[kinds[1]] <= points
    most, rests = _ALL_PRIZES if stands_out else _ANY_ANIMAL, {}
    for count, tally in tallies.items():
        earned = tally["points", "livestock"].value
        rest = _score_less(tally, earned)
        if earned > 0 and 0 < most * high(rest) < points:
            rests[count] = rest
    if rests:
        least, animal = min(it.value for it in rests.values()), animal_words(kinds[0])
        fitting = max(1, int(_ONE_PRIZE * least))
        message = _HEAVY_ANIMAL(
            points=points, animal=animal, figures=_means(rests), fitting=fitting
        )
        gist = msg(
            "{prize} outweighs the rest of the game", prize=msg("one {animal}", animal=animal)
        )
        finding = _warning("heavy-prize", rests, message, ("livestock", kinds[0]), gist)
        heavy = (
            it for it in kinds if _TIMES_THE_NEXT * worths[it] > points or worths[it] > fitting
        )
        yield replace(finding, also=tuple(("livestock", it) for it in heavy))


def _dominates(weights: Sequence[int], crop: int) -> bool:
    others = [weight for it, weight in enumerate(weights) if it != crop]
    return weights[crop] > sum(others) and weights[crop] >= _TIMES_THE_NEXT * max(others)


def _dominant_crops(
    tile_set: TileSet, counts: Sequence[int], tallies: Tallies
) -> Iterator[Finding]:
    """Ordinary crops are held even already. One that is dear, or has no column, may differ."""
    crops, totals = tile_set.crops, crop_totals(tile_set)
    on_tiles, on_field = [it.halves for it in totals], [it.squares for it in totals]
    printed = [crop.points * squares for crop, squares in zip(crops, on_tiles, strict=True)]
    # A few dear squares can still be the whole game, since a farm scores them again and again.
    scored = [
        sum(it["crop_earns", crop].x + it["crop_income", crop].x for it in tallies.values())
        for crop in range(len(crops))
    ]
    ordinary = ordinary_crops(tile_set)
    for crop in (it for it, squares in enumerate(on_tiles) if squares and it not in ordinary):
        name, points = crop_words(tile_set, crop), crops[crop].points
        gist = msg("{crop} crowds out the other crops", crop=name)
        worths = [printed, *[scored] * (points >= DEAR_POINTS)]
        if worth := next((it for it in worths if _dominates(it, crop)), None):
            key: Key = ("crops", crops[crop].letter, "points")
            message = _DEAR_CROP(points=points, crop=name, share=worth[crop] / sum(worth))
            if on_tiles[crop] > points * max(on_tiles[it] for it in ordinary) / 2:
                key = ("large_tiles",)
                message = _COMMON_CROP(crop=name, its=on_tiles[crop], squares=sum(on_tiles))
            yield _warning("crop-dominates", counts, message, key, gist)
        elif 3 * on_field[crop] > sum(on_field) and on_field[crop] > 2 * sorted(on_field)[-2]:
            message = _ONE_CROP_FIELD(crop=name, its=on_field[crop], squares=sum(on_field))
            yield _warning("one-crop-field", counts, message, ("field",), gist)


def _split_field(tile_set: TileSet, tallies: Tallies, high: Level) -> Iterator[Finding]:
    areas = {count: tally["largest_area"].mean() for count, tally in tallies.items()}
    if not (small := {count: it for count, it in areas.items() if high(it) < _ROOMY_AREA}):
        return
    sizes = [len(it) for it in pieces(dict(tile_set.field.squares()))]
    # A field with one large part has small areas for some other reason.
    if len(sizes) >= _FEWEST_PARTS and sizes[0] < 2 * min(it.value for it in small.values()):
        message = _SPLIT_FIELD(parts=len(sizes), squares=sizes[0], figures=_means(small))
        gist = msg("the field is split into small parts")
        yield _warning("split-field", small, message, ("field",), gist)


def _too_long(tile_set: TileSet, tallies: Tallies, low: Level) -> Iterator[Finding]:
    """A long game on a field to match is taken to be meant."""
    tiles, squares = tile_set.large_tiles, len(dict(tile_set.field.squares()))
    most = max(_MOST_TURNS, _MOST_LAYERS * squares / fmean(map(len, tiles)))
    turns = {count: tally["turns"].mean() for count, tally in tallies.items()}
    if long := {count: it for count, it in turns.items() if low(it) > most}:
        message = _TOO_LONG(
            tiles=len(tiles),
            layers=sum(map(len, tiles)) / squares,
            minutes=minutes_of(max(it.value for it in long.values())),
            figures=_means(long),
        )
        yield _warning("too-long", long, message, ("large_tiles",), msg("it takes far too long"))


def _sudden_end(tile_set: TileSet, counts: Sequence[int]) -> Iterator[Finding]:
    rules, tiles = tile_set.rules, len(tile_set.large_tiles)
    fewest = {n: tiles - rules.tiles_needed(n) + 1 for n in counts if can_be_dealt(tile_set, n)}
    sudden = [n for n, it in fewest.items() if it + rules.reserve > _LENGTHS_DIFFER * it]
    if sudden and rules.reserve > _USUAL_RESERVE:
        count = min(sudden, key=fewest.__getitem__)
        draws = fewest[count]
        message = _SUDDEN_END(
            reserve=rules.reserve, players=count, fewest=draws, most=draws + rules.reserve
        )
        gist = msg("it may end at any moment")
        yield _warning("sudden-end", sudden, message, ("rules", "reserve"), gist)


def _head_starts_off(tile_set: TileSet, tallies: Tallies, surely: bool) -> Iterator[Finding]:
    parts = {}
    for count, tally in tallies.items():
        points, sides = tile_set.rules.head_start(count), tally.sides
        given = [sum(points[side::sides]) for side in range(sides)]
        if (side := _wronged_side(tally, given, surely)) is not None:
            parts[count] = _HEAD_START_OFF(
                players=count,
                points=str(list(points)),
                side=side_name(side, sides, count),
                share=share_words(tally["seat_wins", side].share()),
                fair=1 / sides,
            )
    if parts:
        message = series(parts.values(), "sentences").with_fix(SMALLER_HEAD_START)
        key = "players", min(parts), "head_start"
        yield _warning("head-start-off", parts, message, key, msg("the head start is unfair"))


def _wronged_side(tally: Tally, given: Sequence[int], surely: bool) -> int | None:
    """The side whose wins lie furthest from fair, of those that a head start put there.

    No bot plays differently for being ahead, so the same games show each side's lead without one.
    """
    if max(given) - min(given) <= _SLIGHT_START:
        return None
    sides, off = len(given), {}
    for side, points in enumerate(given):
        lead, wins = tally["seat_lead", side].signed_mean(sides), tally["seat_wins", side].share()
        without = lead.value - (points - fmean(given))
        nearest = min(wins.low, wins.high, key=lambda it: abs(it * sides - 1))
        gap = abs((nearest if surely else wins.value) * sides - 1)
        is_sure = lead.excludes(0) and wins.excludes(1 / sides)
        if is_sure and gap > _UNFAIR_BY and abs(without) < abs(lead.value) / 2:
            off[side] = gap
    return max(off, key=off.__getitem__, default=None)
