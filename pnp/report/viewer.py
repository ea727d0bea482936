"""A page that steps through games. The engine works out each step; the page only draws it."""

from collections.abc import Sequence
from typing import Any

from pnp.base.wording import referee as msg
from pnp.base.wording.message import sentences, translated
from pnp.engine.game import Game
from pnp.engine.moves import Move, Rule
from pnp.engine.records.replay import Replay
from pnp.model import Tile, tile_name
from pnp.model.defaults import palette
from pnp.report.html import fill
from pnp.report.referee import describe_result, describe_turn, explain, obstacles

MOST_GAMES = 100


def viewer_html(title: str, replays: Sequence[tuple[int, Replay]]) -> str:
    """`replays` pairs each game with its number in the file."""
    return fill("replay.html", title=title, games=[_game(*numbered) for numbered in replays])


def _game(number: int, replay: Replay) -> dict[str, Any]:
    record = replay.record
    setup, grid = record.setup, record.setup.grid
    game = Game(setup, record.deal)
    points = setup.seating.head_start
    head_start = msg.HEAD_START(points=points) if points else ""
    steps = [_step(game, sentences(msg.THE_START(), head_start), Move())]
    for turn in replay.game.position.turns:
        game.play(turn.move)
        steps.append(_step(game, describe_turn(setup, turn), turn.move))
    illegal = record.moves[len(steps) - 1] if replay.broken else Move()
    return {
        "label": translated(msg.GAME_LABEL(number=number, result=describe_result(replay))),
        "note": record.note,
        "letters": setup.letters,
        "colours": palette(len(setup.letters)),
        "rows": grid.field.height,
        "columns": grid.field.width,
        "stride": grid.stride,
        "field": list(grid.printed.items()),
        "farmRows": setup.seating.farm_rows,
        "livestockRow": setup.seating.livestock_row,
        "steps": steps,
        "end": {
            "text": list(
                map(translated, (msg.RESULT(result=describe_result(replay)), *explain(replay)))
            ),
            "sound": replay.passed and game.termination != "stalled",
            "scores": game.outcome().scores,
            "winners": game.outcome().winners,
            "marked": [square for square in (*illegal.at, *illegal.farms) if square >= 0],
            "blocked": _blocked_pairs(game) if game.is_stuck else [],
        },
    }


def _step(game: Game, text: str, move: Move) -> dict[str, Any]:
    position, board = game.position, game.position.board

    def names(tiles: Sequence[Tile]) -> list[str]:
        return [tile_name(tile, position.setup.letters) for tile in tiles]

    return {
        "text": translated(text),
        "laid": [
            [square, half.crop, half.barns, board.heights[square]]
            for half, square in zip(move.tile, move.at, strict=True)
        ],
        "farms": [[seat, farm, sorted(board.area(farm))] for farm, seat in board.farms.items()],
        "cubes": list(map(list, position.cubes)),
        "scores": position.scores[:],
        "livestock": game.livestock[:],
        "hands": list(map(names, game.hands)),
        "small": list(map(names, position.small)),
        "animals": [position.setup.animals_in_a_stack - gone for gone in position.animals_gone],
        "market": names(position.market) if position.setup.rules.market else None,
        "pile": len(game.pile),
        "lastRound": position.last_round,
    }


def _blocked_pairs(game: Game) -> list[tuple[int, int, str]]:
    """For each two neighbouring squares, the last rule that any large tile in hand gets to."""
    order = list(Rule)
    furthest: dict[tuple[int, int], Rule] = {}
    for seat, hand in enumerate(game.hands):
        for tile in set(hand):
            for at, rule in obstacles(game, seat, tile).items():
                pair = min(at), max(at)
                furthest[pair] = max(rule, furthest.get(pair, rule), key=order.index)
    return [(*pair, rule.value) for pair, rule in sorted(furthest.items())]
