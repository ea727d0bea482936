"""Says in words what happened in a game: a turn, an illegal move, a stall, a result."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator

from pnp.base.strings import counted, display_width, listed
from pnp.engine.board import Board
from pnp.engine.game import Game
from pnp.engine.grid import OFF_FIELD, bits
from pnp.engine.moves import Move, Rule, Turn
from pnp.engine.records.replay import Replay
from pnp.engine.setup import Setup
from pnp.model import Tile, tile_name

_OBSTACLES = {
    Rule.COVERS_FARM: "cover a farm",
    Rule.NOT_LEVEL: "not lie level",
    Rule.SAME_CROP: "lie on its own crop",
    Rule.JOINS_FARMS: "join two farms",
}


def _square(setup: Setup, square: int) -> str:
    return str(list(setup.grid.coordinates(square)))


def describe_turn(setup: Setup, turn: Turn) -> str:
    seat, move, points, income, animals = turn
    if move.tile:
        shim = f" over the shim {tile_name(move.shim, setup.letters)}" if move.shim else ""
        scored = (
            f"{setup.letters[half.crop]} takes {counted(half.barns, 'barn step')}"
            if barn
            else f"{setup.letters[half.crop]} scores {scored}"
            for half, barn, scored in zip(move.tile, move.barn, points, strict=True)
        )
        sentences = [
            f"Seat {seat} lays {tile_name(move.tile, setup.letters)} on "
            f"{listed(_square(setup, square) for square in move.at)}{shim}: {listed(scored)}."
        ]
    else:
        sentences = [f"Seat {seat} cannot place a tile, and passes."]
    sentences += (f"Takes an animal from column {setup.letters[crop]}." for crop, _ in animals)
    sentences += (f"Builds a farm on {_square(setup, square)}." for square in move.farms)
    if income:
        sentences.append(f"Collects {income} from farms.")
    return " ".join(sentences)


def describe_result(replay: Replay) -> str:
    turns = len(replay.game.position.turns)
    if replay.broken:
        return f"illegal at move {turns} ({replay.broken})"
    termination, scores, winners = replay.game.outcome()
    text = f"{termination} after {counted(turns, 'move')}; scores {', '.join(map(str, scores))}"
    if len(winners) == 1:
        return f"{text}; seat {winners[0]} wins"
    return f"{text}; seats {listed(winners)} share the win" if winners else text


def explain(replay: Replay) -> list[str]:
    """Why a game is illegal, stalled or wrongly stated. Nothing if it is none of these."""
    lines = []
    if replay.broken:
        position = replay.game.position
        number = len(position.turns)
        written = json.dumps(replay.record.written_moves[number], ensure_ascii=False)
        lines.append(f"Move {number}, by seat {position.seat}: {written}")
        lines.append(_why_illegal(replay.game, replay.record.moves[number], replay.broken))
    elif replay.game.termination == "stalled":
        lines += _why_stalled(replay.game)
    if replay.misstated:
        lines.append(f"The record states another result: {json.dumps(replay.record.stated)}")
    return lines


def _why_illegal(game: Game, move: Move, rule: Rule) -> str:
    position = game.position
    setup, board, held = position.setup, position.board, position.held(game.hands[position.seat])

    def names(tiles: tuple[Tile, ...]) -> str:
        return listed(tile_name(tile, setup.letters) for tile in tiles)

    def squares(some: Iterator[int] | tuple[int, ...]) -> str:
        return listed(_square(setup, square) for square in some)

    match rule:
        case Rule.GAME_OVER:
            return f"The game was already over ({game.termination})."
        case Rule.MUST_PLACE:
            tile, at = next(position.openings().placements(held))
            return f"A player who can place must, and {names((tile,))} fits on {squares(at)}."
        case Rule.NOT_HELD:
            used = (move.tile, move.shim) if move.shim else (move.tile,)
            return f"The move needs {names(used)}, but the player holds {names(held) or 'nothing'}."
        case Rule.OFF_FIELD:
            if OFF_FIELD in move.at:
                return "The move names a square that is not on the field."
            return "A large tile needs two squares that share an edge, and a small tile one square."
        case Rule.COVERS_FARM:
            farmed = squares(square for square in move.at if board.farmed >> square & 1)
            return f"A farm stands on {farmed}, and a farm is never covered."
        case Rule.NOT_LEVEL:
            return _why_not_level(board, move)
        case Rule.SAME_CROP:
            top = max(board.heights[square] for square in move.at)
            crop, square = next(
                (half.crop, square)
                for half, square in zip(move.tile, move.at, strict=True)
                if board.crop_at[square] == half.crop and board.heights[square] == top
            )
            return (
                f"{squares((square,))} shows {setup.letters[crop]}, and no crop may lie on itself."
            )
        case Rule.JOINS_FARMS:
            areas = (board.area_after(move.tile, move.at, half) for half in range(len(move.tile)))
            farms = max((area & board.farmed for area in areas), key=int.bit_count)
            return f"The farms on {squares(bits(farms))} would lie in one area."
        case Rule.NO_SYMBOLS:
            return f"A half of {names((move.tile,))} without barn symbols cannot take barn points."
        case Rule.FARM_NOT_EARNED:
            due, rows = position.farms_due(move), list(setup.seating.farm_rows)
            return (
                f"The move builds {counted(len(move.farms), 'farm')} with {due} "
                f"due: the cubes reach {position.cubes_after(move)}, the farm rows are "
                f"{rows}, and the player has built {position.built[position.seat]}."
            )
        case Rule.FARM_SITE:
            return "A farm must stand on the field, in an area that holds no other farm."
        case Rule.FARM_OWED:
            return (
                f"All cubes have reached a farm row ({position.cubes_after(move)}) and there is "
                "a square for the farm, so it must be built at once."
            )


def _why_not_level(board: Board, move: Move) -> str:
    low, high = sorted((board.heights[move.at[0]], board.heights[move.at[-1]]))
    if low == high:
        return "There is no gap here for a shim to fill."
    if high - low == 1:
        return f"The squares are at heights {low} and {high}, so the lower half needs a shim."
    return f"The squares are at heights {low} and {high}, and a shim bridges only one level."


def obstacles(game: Game, seat: int, tile: Tile) -> dict[tuple[int, ...], Rule]:
    """What stops a tile at each place where it does not fit."""
    position = game.position
    grid = position.setup.grid
    places = grid.pairs if len(tile) == 2 else [(square,) for square in grid.squares]
    shims = bool(position.small[seat])
    faults = {
        at: position.board.fault(tile, at, shims and position.needs_shim(at)) for at in places
    }
    return {at: rule for at, rule in faults.items() if rule}


def _why_stalled(game: Game) -> Iterator[str]:
    position = game.position
    yield "Every player passed in a row before the end tile was drawn. Nothing fits:"
    for seat, hand in enumerate(game.hands):
        tiles: defaultdict[str, list[str]] = defaultdict(list)
        for tile in dict.fromkeys((*hand, *position.small[seat])):
            stops = Counter(obstacles(game, seat, tile).values())
            why = listed(
                f"{words} in {counted(stops[rule], 'position')}"
                for rule, words in _OBSTACLES.items()
                if stops[rule]
            )
            tiles[why or "need two neighbouring squares"].append(
                tile_name(tile, position.setup.letters)
            )
        reasons = "; ".join(f"{listed(names, 'or')} would {why}" for why, names in tiles.items())
        small = "" if position.small[seat] else " has no small tile to lay or to use as a shim"
        yield f"Seat {seat}{small}: {reasons or 'it holds no large tile'}."


def draw_field(replay: Replay) -> list[str]:
    """The field in text: each square's crop and height, its farm, and an illegal move's place."""
    position = replay.game.position
    board, grid, letters = position.board, position.setup.grid, position.setup.letters
    marked: tuple[int, ...] = ()
    if replay.broken:
        move = replay.record.moves[len(position.turns)]
        marked = move.farms if replay.broken.startswith("farm-") and move.farms else move.at
    owners = {farm.square: f"*{farm.seat}" for farm in board.farms}

    def shown(square: int) -> str:
        if square == OFF_FIELD:
            return " ."
        text = f"{letters[board.crop_at[square]]}{board.heights[square]}{owners.get(square, '')}"
        return f"[{text}]" if square in marked else f" {text}"

    columns = range(grid.field.width)
    rows = [["", *(f" {column}" for column in columns)]]
    rows += [
        [str(row), *(shown(grid.square(row, column)) for column in columns)]
        for row in range(grid.field.height)
    ]
    widths = [max(map(display_width, column)) + 1 for column in zip(*rows, strict=True)]
    lines = [
        "".join(
            text + " " * (width - display_width(text))
            for text, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]
    legend = "Each square shows its crop and height; *0 is a farm of seat 0"
    return [*map(str.rstrip, lines), legend + ("; [ ] marks the move." if marked else ".")]
