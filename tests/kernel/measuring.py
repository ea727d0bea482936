"""The reference for the kernel's figures: a refereed game as the terms of ratios."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from pnp.engine.game import Game
from pnp.engine.goals import goal_counts
from pnp.model import Tile, is_double, shape_of
from pnp.model.scoring import SOURCES
from pnp.model.shapes import SHAPE_NAMES

FigureKey = tuple[str | int | Tile, ...]  # a figure's name, then its seat, bot, crop or tile
Measures = dict[FigureKey, tuple[int, int]]

WIN = 840  # any number of winners up to eight can split it evenly
FEW_PLACES = 6  # for each different tile in a hand


def measure(game: Game, seating: Sequence[str], bots: Sequence[str]) -> Measures:
    position, outcome = game.position, game.outcome()
    turns, players = position.turns, position.setup.players
    placed = [turn.move for turn in turns if turn.move.tile]
    points = position.points + game.end_points * game.is_scored
    measures: Measures = {
        ("stalls",): (outcome.termination == "stalled", 1),
        ("blocked",): (outcome.termination == "blocked", 1),
        ("turns",): (len(turns), 1),
        ("passes",): (len(turns) - len(placed), 1),
        ("tallest_stack",): (max(position.board.heights.values()), 1),
        ("small_tiles",): (sum([len(move.tile) == 1 for move in placed]), players),
        ("shims",): (sum([move.shim is not None for move in placed]), players),
        ("animals",): (sum(position.animals_gone), players),
        ("no_animal",): (not any(position.animals_gone), 1),
        **{("points", it.key): (sum(seat[it.key] for seat in points), players) for it in SOURCES},
        ("score",): (sum(outcome.scores), players),
    }
    _farms(game, measures)
    _areas(game, measures)
    if game.is_scored:
        _goals(game, measures)
        sides = position.setup.sides
        sums = [sum(outcome.scores[seat] for seat in side) for side in sides]
        winners = [seat for seat in outcome.winners if seat < len(sides)]
        if len(sides) == 1:
            measures["seat_wins", 0] = measures["bot_wins", seating[0]] = WIN * len(winners), WIN
            measures["winning_score",] = sums[0], 1
        else:
            _wins(sums, winners, seating, bots, measures)
            _race(game, sums, winners, measures)
    return measures


def _farms(game: Game, measures: Measures) -> None:
    position = game.position
    players = position.setup.players
    rounds: list[list[int]] = [[] for _ in range(players)]
    for number, turn in enumerate(position.turns):
        if turn.move.farms:
            rounds[turn.seat] += [number // players + 1] * len(turn.move.farms)
    lowest = [min((it[at] for at in position.setup.columns), default=0) for it in position.cubes]
    for farm, row in enumerate(position.setup.seating.farm_rows):
        measures["farm_reached", farm] = sum(it >= row for it in lowest), players
        when = [built[farm] for built in rounds if farm < len(built)]
        measures["farm_built", farm] = len(when), players
        if when:
            measures["farm_round", farm] = sum(when), len(when)


def _areas(game: Game, measures: Measures) -> None:
    board = Game(game.position.setup, game.deal).position.board
    largest = max(len(board.area(at)) for at in board.crops)
    for move in (turn.move for turn in game.position.turns if turn.move.tile):
        board = board.with_tile(move.tile, move.at)
        largest = max(largest, *(len(board.area(at)) for at in move.at))
    measures["largest_area",] = largest, 1
    measures["small_areas",] = largest < 4, 1


def _goals(game: Game, measures: Measures) -> None:
    for number, goal in enumerate(game.position.setup.goals):
        points = goal.awards(goal_counts(game.position, goal))
        measures["goal_points", number] = sum(points), len(points)
        measures["goal_scored", number] = sum(map(bool, points)), len(points)
        sums = [sum(points[seat] for seat in side) for side in game.position.setup.sides]
        measures["goal_matters", number] = len(set(sums if sums[1:] else [*sums, 0])) > 1, 1


def _wins(
    scores: Sequence[int],
    winners: Sequence[int],
    seating: Sequence[str],
    bots: Sequence[str],
    measures: Measures,
) -> None:
    """`scores`, `winners` and `seating` go by side."""
    share, total, players = WIN // len(winners), sum(scores), len(scores)
    for seat, score in enumerate(scores):
        measures["seat_wins", seat] = share * (seat in winners), WIN
        measures["seat_lead", seat] = score * players - total, players
    for bot in bots:
        measures["bot_wins", bot] = share * sum([seating[seat] == bot for seat in winners]), WIN
    ranked = sorted(scores)
    measures["ties",] = len(winners) > 1, 1
    measures["winning_score",] = ranked[-1], 1
    measures["margin",] = ranked[-1] - ranked[-2], 1


def _race(game: Game, sums: Sequence[int], winners: Sequence[int], measures: Measures) -> None:
    """The lead as players see it after each round, and in the final scores."""
    setup, turns, players = game.position.setup, game.position.turns, len(game.hands)
    gains = [sum(turn.points) + turn.bonus + turn.income for turn in turns]
    for seat, points in enumerate(setup.rules.head_start(players)):
        gains[seat] += points
    by_seat = [accumulate(gains[seat::players]) for seat in range(players)]
    rounds = zip(*by_seat, strict=False)  # a block may cut one short
    standings = [*([sum(it[seat] for seat in side) for side in setup.sides] for it in rounds), sums]
    leader, changes = None, 0
    for scores in standings:
        best = max(scores)
        if (leader is None or scores[leader] < best) and scores.count(best) == 1:
            changes += leader is not None
            leader = scores.index(best)
    halfway = standings[(len(standings) - 2) // 2]
    measures["lead_changes",] = changes, 1
    measures["comebacks",] = all(halfway[seat] < max(halfway) for seat in winners), 1


def decided(game: Game) -> Measures:
    """The last round after which a loser stood at least as well as the winners."""
    setup, winners = game.position.setup, set(game.outcome().winners)
    if not game.is_scored or len(setup.sides) == 1:
        return {}
    again = Game(setup, game.deal)
    position, rounds, last = again.position, len(game.position.turns) // setup.players, 0
    for number, turn in enumerate(game.position.turns, 1):
        again.play(turn.move)
        if number % setup.players:
            continue
        standings = position.scores
        for seat in range(setup.players):
            standings[seat] += again.end_points[seat]["livestock"]
        for goal in setup.goals:
            for seat, points in enumerate(goal.awards(goal_counts(position, goal))):
                standings[seat] += points
        for farm, seat in position.board.farms.items():
            income = len(position.board.area(farm)) * setup.crops[position.board.crops[farm]].points
            standings[seat] += income * (rounds - number // setup.players)
        sums = [sum(standings[seat] for seat in side) for side in setup.sides]
        if any(it == max(sums) and side not in winners for side, it in enumerate(sums)):
            last = number // setup.players
    return {("decided",): (last, rounds)}


def _earnings(game: Game) -> Measures:
    """What each crop and each tile earned when it was laid."""
    points: Counter[FigureKey] = Counter()
    steps: Counter[FigureKey] = Counter()
    laid: Counter[FigureKey] = Counter()
    for _, move, scored, *_ in game.position.turns:
        tile, faces = move.tile, game.position.scored_faces(move)
        if not tile:
            continue
        moved = [half.barns * barn for half, barn in zip(tile, move.barn, strict=True)]
        earners: list[tuple[FigureKey, int, int]] = [
            (("tile", tile), sum(scored), sum(moved)),
            (("kind", tile_kind(tile)), sum(scored), sum(moved)),
            *((("crop", half.crop), scored[at], moved[at]) for at, half in enumerate(faces)),
        ]
        for key, victory_points, barn_points in earners:
            points[key] += victory_points
            steps[key] += barn_points
            laid[key] += 1
    return {
        (f"{key[0]}_{name}", key[1]): (earned[key], count)
        for key, count in laid.items()
        for name, earned in (("earns", points), ("steps", steps))
    }


def tile_kind(tile: Tile) -> str:
    """`mixed 2+1`, `double 1+0` or `small 0`: the shape and the barn symbols."""
    shape = "small" if len(tile) == 1 else "double" if is_double(tile) else "mixed"
    shape = SHAPE_NAMES.get(shape_of(tile), shape)
    return f"{shape} {'+'.join(sorted((str(half.barns) for half in tile), reverse=True))}"


def look_closely(game: Game) -> Measures:
    """The costly figures: earnings, and those that need the game played again."""
    again = Game(game.position.setup, game.deal)
    position = again.position
    choices, cramped = 0, False
    income = [0] * len(position.setup.crops)
    for turn in game.position.turns:
        placements = list(position.placements(again.hand))
        choices += len(placements)
        level = [at for _, at in placements if len(at) > 1 and not position.board.gap(at)]
        cramped |= len(level) <= FEW_PLACES * len(set(again.hand))
        again.play(turn.move)
        for farm, seat in position.board.farms.items():
            if seat == turn.seat:
                crop = position.board.crops[farm]
                income[crop] += len(position.board.area(farm)) * position.setup.crops[crop].points
    return {
        ("choices",): (choices, len(position.turns)),
        ("cramped",): (cramped, 1),
        **{("crop_income", crop): (points, 1) for crop, points in enumerate(income)},
        **_earnings(game),
    }
