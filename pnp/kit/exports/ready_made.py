"""What the formats share that put nothing on sheets: each component whole, as pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.kit.art.box import KitArt
from pnp.kit.art.forms import CardArt, LeafletArt
from pnp.kit.art.look import Look
from pnp.kit.components import PAPER_KINDS, Component, Order, components
from pnp.kit.drawing import Box, Group, size_pictures
from pnp.kit.render.pdf import write_pdf
from pnp.kit.render.pixels import write_png
from pnp.kit.sheets.columns import leaflet_pieces
from pnp.kit.sheets.pieces import Page
from pnp.model import TileSet


def ready_made(look: Look, bleed: float) -> Look:
    """Pieces have their backs, and the rules say nothing of glue."""
    options = replace(look.options, bleed=bleed, backs="duplex", stock="board")
    return replace(look, options=options, homemade=False)


def made_for(tile_set: TileSet, order: Order) -> list[Component]:
    """Without what only a kit of paper and card needs."""
    return [it for it in components(tile_set, order) if it.kind not in (*PAPER_KINDS, "height")]


def cards(look: Look, art: KitArt, component: Component, rules: Box) -> dict[Component, CardArt]:
    """The one card of a component, or one for each page of the rules, which fill that box."""
    drawn = art.draw(component)
    if not isinstance(drawn, LeafletArt):
        return {component: art.card(component)}
    return {
        component._replace(face=it.face): CardArt(it.width, it.height, it.front)
        for it in leaflet_pieces(look, component.kind, drawn, rules)
    }


def pngs(pages: Sequence[Page], dpis: Sequence[float]) -> Iterator[bytes]:
    """A page with a piece to cut out is clear around it."""
    for page, dpi in zip(pages, dpis, strict=True):
        size_pictures((Group(page.drawing),), dpi / 25.4)
    pdf = write_pdf(pages, "", "none")
    return (write_png(pdf, at, dpis[at], bool(page.cut_out)) for at, page in enumerate(pages))
