"""Makes pieces that fit a page: boards are split, the rules are flowed, labels are added."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby

from pnp.kit.art.box import KitArt
from pnp.kit.art.forms import BoardArt, BoxArt, CardArt
from pnp.kit.art.look import Look
from pnp.kit.components import Component
from pnp.kit.sheets.columns import leaflet_pieces
from pnp.kit.sheets.footer import piece_area
from pnp.kit.sheets.nets import box_pieces
from pnp.kit.sheets.pieces import Piece
from pnp.kit.sheets.splitting import board_pieces


def fitted_pieces(look: Look, components: Sequence[Component], art: KitArt) -> list[Piece]:
    """In the order that they go onto the sheets."""
    area, has_backs = piece_area(look.options), look.options.backs != "none"
    components = [it for it in components if it.kind != "title"]  # it waits for the page numbers
    if has_backs:
        # Among a full sheet of tiles, so that a drift of its own cannot mark its back.
        components = sorted(components, key=lambda it: it.kind != "end")
    pieces: list[Piece] = []
    for kind, alike in groupby(components, lambda it: it.kind):
        labels = []
        for component in alike:
            drawn = art.draw(component)
            if isinstance(drawn, CardArt):
                piece = Piece(kind, component.face, *drawn, gutter=look.options.bleed)
                pieces.append(piece if has_backs else piece._replace(back=None))
                if kind == "livestock" and drawn.back and not has_backs:
                    labels.append(piece._replace(front=drawn.back, back=None, side="back"))
            elif isinstance(drawn, BoardArt):
                pieces += board_pieces(look, kind, drawn, area)
            elif isinstance(drawn, BoxArt):
                pieces += box_pieces(look, drawn, area)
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
