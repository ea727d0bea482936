"""Makes pieces that fit a page: boards are split, the rules are flowed, labels are added."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby

from pnp.kit.art.forms import Art, BoardArt, CardArt
from pnp.kit.art.look import Look
from pnp.kit.components import Component
from pnp.kit.sheets.columns import leaflet_pieces
from pnp.kit.sheets.footer import piece_area
from pnp.kit.sheets.pieces import Piece
from pnp.kit.sheets.splitting import board_pieces


def fitted_pieces(
    look: Look, components: Sequence[Component], art: Mapping[Component, Art]
) -> list[Piece]:
    """In the order that they go onto the sheets."""
    area, has_backs = piece_area(look.options), look.options.backs != "none"
    if has_backs:
        # Among a full sheet of tiles, so that a drift of its own cannot mark its back.
        components = sorted(components, key=lambda it: it.kind != "end")
    pieces: list[Piece] = []
    for _, alike in groupby(components, lambda it: (it.kind, it.animal[0])):
        labels = []
        for component in alike:
            kind, drawn = component.kind, art[component]
            if isinstance(drawn, CardArt):
                width, height, front, back, label = drawn
                back, bleed = back if has_backs else None, look.options.bleed
                pieces.append(Piece(kind, component.face, width, height, front, back, bleed))
                if label and not has_backs:
                    labels.append(pieces[-1]._replace(front=label, side="back"))
            elif isinstance(drawn, BoardArt):
                pieces += board_pieces(look, kind, drawn, area)
            else:
                pieces += leaflet_pieces(look, kind, drawn, area)
        pieces += labels
    return list(_numbered(pieces))


def _numbered(pieces: list[Piece]) -> Iterator[Piece]:
    """A label to glue on gets the id of the earliest front of its face that has none yet."""
    ids = count(1)
    unlabelled: dict[tuple[str, str], list[int]] = {}
    for piece in pieces:
        fronts = unlabelled.setdefault((piece.kind, piece.face), [])
        if piece.side == "front":
            fronts.append(next(ids))
        yield piece._replace(id=fronts[-1] if piece.side == "front" else fronts.pop(0))
