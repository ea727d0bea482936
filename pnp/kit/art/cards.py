"""What goal cards and a designer's own cards have in common."""

from pnp.kit.art.forms import CARD
from pnp.kit.art.look import Look
from pnp.kit.drawing import Box, Drawing, Paint, pen, rounded

PARCHMENT = "#FFF9E8"
TITLE = Box(6, 5, CARD.width - 12, 10)


def titled_card(look: Look, title: str, color: str) -> Drawing:
    theme = look.theme
    band = Paint(color) if theme.filled else pen(color, 0.25)
    return (
        *look.card(CARD.width, CARD.height, PARCHMENT),
        rounded(TITLE.grown(1), 2, band),
        look.type.label(title, TITLE, 5, look.ink_on(color), bold=look.bold),
    )
