"""Says in words what happened in a game: an illegal move, a stall, a result.

People count seats, moves, rows and columns from 1.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress

from pnp.base.messages import Wording, msg, series
from pnp.base.strings import display_width
from pnp.engine.board import Board
from pnp.engine.game import Game
from pnp.engine.grid import OFF_FIELD
from pnp.engine.moves import Move, Rule
from pnp.engine.records.replay import Replay
from pnp.engine.records.values import Json
from pnp.engine.setup import Setup
from pnp.model import Tile, tile_name

_LAID = Wording("{tile} on {squares:and}")
_ENDED = Wording("{termination} after {moves:# move|# moves}; scores {scores:commas}")
_SHARED_WIN = Wording("{result}; seats {seats:and} share the win")
_TEAM_WINS = Wording("{result}; the teams have {sums:and}, and team {teams:and} wins")
_TEAMS_WIN = Wording("{result}; the teams have {sums:and}, and teams {teams:and} share the win")
_TARGET_REACHED = Wording("{result}; {points} reaches the target of {target}")
_TARGET_MISSED = Wording("{result}; {points} misses the target of {target}")
_THE_MOVE = Wording("Move {number}, by seat {seat}: {move}.")
_MISSTATED = Wording("The record states another result: {result}.")
_STATED = Wording("{termination}; scores {scores:commas}")
_GAME_OVER = Wording("The game was already over ({termination}).")
_NOT_ITS_SHAPE = Wording(
    "These squares do not form {tile}. A tile may be turned, but never flipped."
)
_TOO_UNEVEN = Wording(
    "The squares are at heights {heights:and}, and a shim lifts only one square by one level."
)
_MUST_PLACE = Wording("A player who can place must, and {tile} fits on {squares}.")
_NOT_HELD = Wording("The move needs {needed}, but the player holds {held}.")
_SAME_CROP = Wording("The square {square} shows {letter}, and no crop may lie on itself.")
_JOINS_FARMS = Wording("The farms on {squares} would lie in one area.")
_NO_SYMBOLS = Wording("A half of {tile} without barn symbols cannot take barn points.")
_NO_COLUMN = Wording("{letter} has no barn column, so it cannot take barn points.")
_NOT_IN_MARKET = Wording("The market holds {tiles}, so that tile cannot be taken.")
_OBSTACLE = Wording("{words} in {positions:# position|# positions}")
_STUCK_SEAT = Wording("Seat {seat}{small}: {reasons:clauses}.")

_OBSTACLES = {
    Rule.COVERS_FARM: msg("cover a farm"),
    Rule.NOT_LEVEL: msg("not lie level"),
    Rule.SAME_CROP: msg("lie on its own crop"),
    Rule.JOINS_FARMS: msg("join two farms"),
}
_TERMINATIONS = {
    "complete": msg("complete"),
    "stalled": msg("stalled"),
    "blocked": msg("blocked"),
    "unfinished": msg("unfinished"),
}


def _square(setup: Setup, square: int) -> str:
    return _at(*setup.grid.coordinates(square))


def _at(row: int, column: int) -> str:
    return msg("(row {row}, column {column})", row=row + 1, column=column + 1)


def _move_in_words(move: Json) -> str:
    """From the record's own spelling, which alone knows a square that is off the field."""
    parts = [msg("a pass")]
    if "tile" in move:
        parts = [_LAID(tile=move["tile"], squares=[_at(*it) for it in move["at"]])]
    parts += [msg("its wild named {crop}", crop=move["as"])] if move.get("as") else []
    parts += [msg("{tile} as a shim", tile=move["shim"])] if move.get("shim") else []
    parts += (msg("a farm on {square}", square=_at(*it)) for it in move.get("farms") or ())
    parts += [msg("{tile} taken from the market", tile=move["take"])] if move.get("take") else []
    return series(parts, "clauses")


def describe_result(replay: Replay) -> str:
    turns = len(replay.game.position.turns)
    if replay.broken:
        return msg("illegal at move {move} ({rule})", move=turns + 1, rule=replay.broken)
    termination, scores, winners = replay.game.outcome()
    text = _ENDED(termination=_TERMINATIONS[termination], moves=turns, scores=scores)
    setup = replay.record.setup
    if not replay.game.is_scored or len(setup.sides) == setup.players > 1:
        return _with_winners(text, winners)
    sums = [sum(scores[seat] for seat in side) for side in setup.sides]
    if len(sums) == 1:
        wording = _TARGET_REACHED if winners else _TARGET_MISSED
        return wording(result=text, points=sums[0], target=setup.seating.target or 0)
    teams = [seat + 1 for seat in winners if seat < len(sums)]
    return (_TEAMS_WIN if teams[1:] else _TEAM_WINS)(result=text, teams=teams, sums=sums)


def _with_winners(text: str, winners: Iterable[int]) -> str:
    seats = [seat + 1 for seat in winners]
    if len(seats) == 1:
        return msg("{result}; seat {seat} wins", result=text, seat=seats[0])
    return _SHARED_WIN(result=text, seats=seats) if seats else text


def describe_totals(games: int, verdict: str) -> str:
    return msg(
        "{games:# game|# games}, {verdict}. Seats, moves, rows and columns count from 1 here, and "
        "from 0 inside a record.",
        games=games,
        verdict=verdict,
    )


def explain(replay: Replay) -> list[str]:
    """Why a game is illegal, stuck or wrongly stated. Nothing if it is none of these."""
    lines: list[str] = []
    if replay.broken:
        position = replay.game.position
        index = len(position.turns)
        written = _move_in_words(replay.record.written_moves[index])
        lines += [
            _THE_MOVE(number=index + 1, seat=position.seat + 1, move=written),
            _why_illegal(replay.game, replay.record.moves[index], replay.broken),
        ]
    elif replay.game.is_stuck:
        lines += _why_stalled(replay.game)
    if replay.misstated:
        lines.append(_MISSTATED(result=_stated_in_words(replay.record.stated or {})))
    return lines


def _stated_in_words(stated: Json) -> str:
    match stated:
        case {"illegal": {"move": int(move), "rule": str(rule)}}:
            return msg("illegal at move {move} ({rule})", move=move + 1, rule=rule)
        case {"ending": str(ending), "scores": [*scores], "winners": [*winners]} if all(
            isinstance(it, int) for it in (*scores, *winners)
        ):
            text = _STATED(termination=_TERMINATIONS.get(ending, ending), scores=scores)
            return _with_winners(text, winners)
    return msg("{json}, which is not in the form of a result", json=json.dumps(stated))


def _why_illegal(game: Game, move: Move, rule: Rule) -> str:
    position = game.position
    setup, board, held = position.setup, position.board, position.held(game.hand)

    def names(tiles: Iterable[Tile]) -> str:
        return series(tile_name(tile, setup.letters) for tile in tiles)

    cubes = [position.cubes_after(move)[crop] for crop in setup.columns]

    def squares(some: Iterable[int]) -> str:
        return series(_square(setup, square) for square in some)

    match rule:
        case Rule.GAME_OVER:
            return _GAME_OVER(termination=_TERMINATIONS[game.termination])
        case Rule.MUST_PLACE:
            tile, at = next(position.placements(game.hand))
            return _MUST_PLACE(tile=names((tile,)), squares=squares(at))
        case Rule.NOT_HELD:
            return _NOT_HELD(needed=names(move.tiles_used), held=names(held) or msg("nothing"))
        case Rule.OFF_FIELD:
            if OFF_FIELD in move.at:
                return msg("The move names a square that is not on the field.")
            if len(move.tile) > 2:
                return _NOT_ITS_SHAPE(tile=names((move.tile,)))
            return msg(
                "A large tile needs two squares that share an edge, and a small tile one square."
            )
        case Rule.COVERS_FARM:
            farmed = squares(square for square in move.at if square in board.farms)
            return msg("A farm stands on {squares}, and a farm is never covered.", squares=farmed)
        case Rule.NOT_LEVEL:
            return _why_not_level(board, move)
        case Rule.SAME_CROP:
            square = board.on_own_crop(move.tile, move.at)[0]
            letter = setup.letters[board.crops[square]]
            return _SAME_CROP(square=squares((square,)), letter=letter)
        case Rule.JOINS_FARMS:
            return _JOINS_FARMS(squares=squares(board.joined_farms(move.tile, move.at)))
        case Rule.NO_SYMBOLS:
            for face in compress(position.scored_faces(move), move.barn):
                if face.barns and face.crop not in setup.columns:
                    return _NO_COLUMN(letter=setup.letters[face.crop])
            return _NO_SYMBOLS(tile=names((move.tile,)))
        case Rule.FARM_NOT_EARNED:
            due, rows = position.farms_due(move), list(setup.seating.farm_rows)
            return msg(
                "The move builds {farms:# farm|# farms} with {due} due: the cubes reach {cubes}, "
                "the farm rows are {rows}, and the player has built {built}.",
                farms=len(move.farms),
                due=due,
                cubes=cubes,
                rows=rows,
                built=position.farms_built(position.seat),
            )
        case Rule.FARM_SITE:
            after = position.board_after(move)
            if any(after.crops.get(square) == after.wild for square in move.farms):
                return msg("A wild square is in no area, so no farm may stand on it.")
            return msg("A farm must stand on the field, in an area that holds no other farm.")
        case Rule.FARM_OWED:
            return msg(
                "All cubes have reached a farm row ({cubes}) and there is a square for the farm, "
                "so it must be built at once.",
                cubes=cubes,
            )
        case Rule.NOT_IN_MARKET:
            if not setup.rules.market:
                return msg("This game has no market to take a tile from.")
            if position.market and not position.on_offer(move.tile, game.hand):
                return msg("A tile is taken only in place of a draw, and this move draws none.")
            return _NOT_IN_MARKET(tiles=names(position.market) or msg("nothing"))


def _why_not_level(board: Board, move: Move) -> str:
    heights = [board.heights[square] for square in move.at]
    low, high = min(heights), max(heights)
    if low == high:
        return msg("There is no gap here for a shim to fill.")
    if len(heights) > 2:
        if board.gap(move.at) == 1:
            return msg("One of the squares is a level lower than the rest, so it needs a shim.")
        return _TOO_UNEVEN(heights=heights)
    if high - low == 1:
        return msg(
            "The squares are at heights {low} and {high}, so the lower half needs a shim.",
            low=low,
            high=high,
        )
    return msg(
        "The squares are at heights {low} and {high}, and a shim bridges only one level.",
        low=low,
        high=high,
    )


def _obstacles(game: Game, seat: int, tile: Tile) -> dict[tuple[int, ...], Rule]:
    """What stops a tile at each place where it does not fit."""
    position = game.position
    faults = {at: position.obstacle(seat, tile, at) for at in position.setup.grid.places(tile)}
    return {at: rule for at, rule in faults.items() if rule}


def _why_stalled(game: Game) -> Iterator[str]:
    position = game.position
    yield msg("Every player passed in a row before the end tile was drawn. Nothing fits:")
    for seat, hand in enumerate(game.hands):
        tiles: defaultdict[str, list[str]] = defaultdict(list)
        for tile in dict.fromkeys((*hand, *position.small[seat])):
            stops = Counter(_obstacles(game, seat, tile).values())
            why = series(
                _OBSTACLE(words=words, positions=stops[rule])
                for rule, words in _OBSTACLES.items()
                if stops[rule]
            )
            tiles[why or msg("fit nowhere on the field")].append(
                tile_name(tile, position.setup.letters)
            )
        reasons = [
            msg("{tiles:or} would {why}", tiles=names, why=why) for why, names in tiles.items()
        ]
        small = "" if position.small[seat] else msg(" has no small tile to lay or to use as a shim")
        yield _STUCK_SEAT(
            seat=seat + 1, small=small, reasons=reasons or [msg("it holds no large tile")]
        )


def draw_field(replay: Replay) -> list[str]:
    """The field in text: each square's crop and height, its farm, and an illegal move's place."""
    position = replay.game.position
    board, grid, letters = position.board, position.setup.grid, position.setup.letters
    marked: tuple[int, ...] = ()
    if replay.broken:
        move = replay.record.moves[len(position.turns)]
        marked = move.farms if replay.broken.startswith("farm-") and move.farms else move.at
    owners = {square: f"*{seat + 1}" for square, seat in board.farms.items()}

    def shown(square: int) -> str:
        if square == OFF_FIELD:
            return " ."
        text = f"{letters[board.crops[square]]}{board.heights[square]}{owners.get(square, '')}"
        text += f"+{position.bonuses[square]}" if square in position.bonuses else ""
        return f"[{text}]" if square in marked else f" {text}"

    columns = range(grid.field.width)
    rows = [["", *(f" {column + 1}" for column in columns)]]
    rows += [
        [str(row + 1), *(shown(grid.square(row, column)) for column in columns)]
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
    legend = msg(
        "Each square shows its crop and height; *1 is a farm of seat 1{more}.",
        more=msg("; [ ] marks the move") if marked else "",
    )
    bonuses = [msg("+5 is a bonus that nobody has taken.")] if position.bonuses else []
    return [*map(str.rstrip, lines), legend, *bonuses]
