"""A board that is larger than a page becomes parts, with flaps to glue them together."""

from collections.abc import Sequence
from itertools import accumulate, pairwise, product
from typing import NamedTuple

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
        return [Piece(kind, kind, *whole_board(look, board))]
    across, down, pieces = len(columns), len(rows), []
    for number, (row, column) in enumerate(product(rows, columns), 1):
        width, height, front, *_ = board_part(look, board, row, column)
        right, below = column != columns[-1], row != rows[-1]  # where it has a flap
        shown = Box(0, 0, width - FLAP * right, height - FLAP * below)
        part, flaps = _Part(look, board.title, number, across, down), []
        if right:
            flap = part.flap(shown.height, number + 1, turn=90)
            flaps.append(Group(flap, shown.width, shown.height, turn=270))
        if below:
            flaps.append(Group(part.flap(shown.width, number + across, turn=0), 0, shown.height))
        art = (*front, *flaps, *part.tag(FRAME * (column.start == 0), FRAME * (row.start == 0)))
        face = f"{kind} {number}/{across * down}"
        pieces.append(Piece(kind, face, width, height, art, gutter=_GUTTER, flaps=len(flaps)))
    return pieces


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


class _Part(NamedTuple):
    """Draws what tells where a part belongs."""

    look: Look
    title: str
    number: int
    across: int  # how many parts the board has each way
    down: int

    def flap(self, length: float, neighbour: int, turn: int) -> Drawing:
        """Lies below the x axis. `turn` sets the map upright again on a flap that is turned."""
        look, theme = self.look, self.look.theme
        words = look.language.say("flap", board=self.title, part=self.number, other=neighbour)
        along, out = (self.down, self.across) if turn else (self.across, self.down)
        cell = min((FLAP - 2.5) / out, length / 3 / along, 4)
        start = 4 + along * cell
        return (
            Group(self._map(cell), 2 + along * cell * bool(turn), 1.25, turn=turn),
            look.type.label(
                words, Box(start, 1.5, length - start - 2, FLAP - 3), 3, theme.ink, align=LEFT
            ),
        )

    def _map(self, cell: float) -> Drawing:
        ink = self.look.theme.ink
        shapes: list[Shape] = []
        for index in range(self.across * self.down):
            row, column = divmod(index, self.across)
            box = Box(column * cell, row * cell, cell, cell)
            here = index + 1 == self.number
            shapes.append(rectangle(box, Paint(ink if here else None, ink, 0.12)))
            if cell >= 1.8:
                color = WHITE if here else ink
                shapes.append(self.look.type.label(str(index + 1), box, cell * 0.62, color))
        return tuple(shapes)

    def tag(self, x: float, y: float) -> Drawing:
        """The part's number, in the corner that covers its neighbours' flaps."""
        ink = self.look.theme.ink
        box = Box(x + 0.3, y + 0.3, 3.6, 2.8)
        return (
            rounded(box, 0.8, Paint(WHITE, ink, 0.12)),
            self.look.type.label(str(self.number), box.grown(-0.3), 2, ink, bold=True),
        )
