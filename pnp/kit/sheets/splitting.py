"""A board that is larger than a page becomes parts, with flaps to glue them together."""

from collections.abc import Sequence
from itertools import accumulate, pairwise, product

from pnp.base.messages import msg
from pnp.kit.art.boards import FLAP, board_part, whole_board
from pnp.kit.art.forms import FRAME, BoardArt
from pnp.kit.art.look import Look
from pnp.kit.colors import WHITE
from pnp.kit.drawing import TOLERANCE, Box, Drawing, Group, Paint, Shape, rectangle, rounded
from pnp.kit.fonts.typesetter import LEFT
from pnp.kit.sheets.pieces import DoesNotFitError, Piece

_GUTTER = 0.5  # a join has no border to share with a neighbour


def board_pieces(look: Look, kind: str, board: BoardArt, area: Box) -> list[Piece]:
    columns, rows = _fewest_parts(kind, board, area)
    if len(columns) == len(rows) == 1:
        return [Piece(kind, kind, *whole_board(look, board)[:3])]
    parts = product(range(len(rows)), range(len(columns)))
    return [_Part(look, kind, board, rows, columns, row, column).piece() for row, column in parts]


def _fewest_parts(kind: str, board: BoardArt, area: Box) -> tuple[list[range], list[range]]:
    whole = sum(board.widths) + 2 * FRAME, sum(board.heights) + 2 * FRAME
    rooms = (area.width, area.height), (area.height, area.width)
    if any(whole[0] <= wide + TOLERANCE and whole[1] <= high + TOLERANCE for wide, high in rooms):
        return [range(len(board.widths))], [range(len(board.heights))]
    splits = [
        (_spans(board.widths, wide - 2 * _GUTTER), _spans(board.heights, high - 2 * _GUTTER))
        for wide, high in rooms
    ]
    possible = [(columns, rows) for columns, rows in splits if columns and rows]
    if not possible:
        raise DoesNotFitError(msg("one space of the {kind}, with its glue flap,", kind=kind))
    return min(possible, key=lambda split: len(split[0]) * len(split[1]))


def _spans(lengths: Sequence[float], room: float) -> list[range]:
    """The fewest runs of cells that fit, or none. Only the last is short: it can share a sheet."""
    edges = [0, *accumulate(lengths)]
    starts = [0]
    while (start := starts[-1]) < len(lengths):
        ends = [
            end
            for end in range(start + 1, len(edges))
            if FRAME * (start == 0)
            + edges[end]
            - edges[start]
            + (FLAP if end < len(lengths) else FRAME)
            <= room + TOLERANCE
        ]
        if not ends:
            return []
        starts.append(ends[-1])
    return [range(start, end) for start, end in pairwise(starts)]


class _Part:
    def __init__(
        self,
        look: Look,
        kind: str,
        board: BoardArt,
        rows: list[range],
        columns: list[range],
        row: int,
        column: int,
    ) -> None:
        self._look, self._kind, self._board = look, kind, board
        self._across, self._down = len(columns), len(rows)
        self._number = row * len(columns) + column + 1
        # Which of its sides are the board's own edge, and not a join.
        self._left, self._top = column == 0, row == 0
        self._right, self._bottom = column == len(columns) - 1, row == len(rows) - 1
        self._card = card = board_part(look, board, rows[row], columns[column])
        self._shown = Box(
            0, 0, card.width - FLAP * (not self._right), card.height - FLAP * (not self._bottom)
        )

    def piece(self) -> Piece:
        kind, (width, height, front, *_) = self._kind, self._card
        art = (*front, *self._flaps(), *self._tag())
        face = f"{kind} {self._number}/{self._across * self._down}"
        flaps = (not self._right) + (not self._bottom)
        return Piece(kind, face, width, height, art, gutter=_GUTTER, flaps=flaps)

    def _flaps(self) -> list[Shape]:
        shown, flaps = self._shown, list[Shape]()
        if not self._right:
            flap = self._flap(shown.height, self._number + 1, turn=90)
            flaps.append(Group(flap, shown.width, shown.height, turn=270))
        if not self._bottom:
            flap = self._flap(shown.width, self._number + self._across, turn=0)
            flaps.append(Group(flap, 0, shown.height))
        return flaps

    def _flap(self, length: float, neighbour: int, turn: int) -> Drawing:
        """Lies below the x axis. `turn` sets the map upright again on a flap that is turned."""
        look, theme = self._look, self._look.theme
        words = look.language.say(
            "flap", board=self._board.title, part=self._number, other=neighbour
        )
        along, out = (self._down, self._across) if turn else (self._across, self._down)
        cell = min((FLAP - 2.5) / out, length / 3 / along, 4)
        start = 4 + along * cell
        return (
            Group(self._map(cell), 2 + along * cell * bool(turn), 1.25, turn=turn),
            look.type.label(
                words, Box(start, 1.5, length - start - 2, FLAP - 3), 3, theme.ink, align=LEFT
            ),
        )

    def _map(self, cell: float) -> Drawing:
        ink = self._look.theme.ink
        shapes: list[Shape] = []
        for index in range(self._across * self._down):
            row, column = divmod(index, self._across)
            box = Box(column * cell, row * cell, cell, cell)
            here = index + 1 == self._number
            shapes.append(rectangle(box, Paint(ink if here else None, ink, 0.12)))
            if cell >= 1.8:
                color = WHITE if here else ink
                shapes.append(self._look.type.label(str(index + 1), box, cell * 0.62, color))
        return tuple(shapes)

    def _tag(self) -> Drawing:
        """The part's number, in the corner that covers its neighbours' flaps."""
        ink = self._look.theme.ink
        box = Box(FRAME * self._left + 0.3, FRAME * self._top + 0.3, 3.6, 2.8)
        return (
            rounded(box, 0.8, Paint(WHITE, ink, 0.12)),
            self._look.type.label(str(self._number), box.grown(-0.3), 2, ink, bold=True),
        )
