"""A sheet that shows a printer's scale, and how far its backs lie from its fronts."""

from pnp.base.errors import refusal
from pnp.base.messages import Wording
from pnp.kit.art.look import Look
from pnp.kit.drawing import Box, Drawing, Group, Line, Shape, lines, pen
from pnp.kit.fonts.typesetter import CENTRE, LEFT, RIGHT
from pnp.kit.sheets.footer import inside_margin, ruler
from pnp.kit.sheets.pieces import Page

_CALIBRATION_DOES_NOT_FIT = Wording(
    "the calibration page does not fit on {paper} paper",
    "It fits with --paper {width}x{height}mm or larger.",
)

_SMALLEST = 120, 180  # inside the margin
_REACH = 8  # mm that the scales read on each side of zero
_AWAY = 22  # from the middle of the page to each scale


def calibration_pages(look: Look) -> list[Page]:
    """The cross is in the middle of the paper, which stays put whichever way the sheet flips."""
    options = look.options
    paper, inside = options.paper, inside_margin(options)
    if inside.width < _SMALLEST[0] or inside.height < _SMALLEST[1]:
        width, height = (round(side + 2 * options.margin + 0.49) for side in _SMALLEST)
        raise refusal(_CALIBRATION_DOES_NOT_FIT(paper=paper.name, width=width, height=height))
    return [Page(paper.width, paper.height, side(look, inside)) for side in (_front, _back)]


def _words(look: Look, inside: Box, *paragraphs: str) -> list[Shape]:
    ink, x, width = look.theme.ink, inside.x + 12, inside.width - 24
    title = look.language.say("calibrate_title")
    shapes: list[Shape] = [
        look.type.label(title, Box(x, inside.y + 2, width, 9), 7, ink, bold=True, align=LEFT)
    ]
    size, y = min(3.6, width / 36), inside.y + 18
    for paragraph in paragraphs:
        for row in look.type.wrap(paragraph, width / size):
            shapes.append(look.type.line(row, x, y, size, ink))
            y += 1.4 * size
        y += size / 2
    return shapes


def _front(look: Look, inside: Box) -> Drawing:
    say, ink, (x, y) = look.language.say, look.theme.ink, inside.centre
    length = 150 if inside.width >= 170 else 100
    flip = say("flip_short" if look.options.backs == "duplex-short" else "flip_long")
    arm = _AWAY + 12
    marks = ruler(length, ink)
    numbers = tuple(
        look.type.line(str(mm), mm, -3.2, 2.6, ink, align=CENTRE) for mm in range(0, length + 1, 10)
    )
    return (
        *_words(look, inside, say("calibrate_scale", length=length), flip, say("calibrate_turn")),
        lines([Line(x - arm, y, x + arm, y), Line(x, y - arm, x, y + arm)], pen(ink, 0.35)),
        Group((*marks, *numbers), inside.x + 10, inside.bottom - 1),
        Group((*marks, *numbers), inside.x + 1, inside.bottom - 10 - length, turn=90),
    )


def _back(look: Look, inside: Box) -> Drawing:
    """Backs that print too far left show the cross at a positive number: the move they need."""
    say, (right, down) = look.language.say, look.options.back_offset
    shifted = [say("calibrate_shifted", offset=f"{right:g},{down:g}")] * bool(right or down)
    x, y = inside.centre
    return (
        *_words(look, inside, say("calibrate_read"), say("calibrate_use"), *shifted),
        Group(_scales(look), x + right, y + down),
    )


def _scales(look: Look) -> Drawing:
    ink, say, line = look.theme.ink, look.language.say, look.type.line
    marks, shapes = [], list[Shape]()
    for mm in range(-_REACH, _REACH + 1):
        long = 6 if mm == 0 else 4 if mm % 4 == 0 else 2.8 if mm % 2 == 0 else 1.8
        marks += [Line(mm, -_AWAY, mm, long - _AWAY), Line(_AWAY, mm, _AWAY - long, mm)]
        if mm % 4 == 0:
            shapes.append(line(str(mm), mm, -_AWAY - 1.2, 2.6, ink, align=CENTRE))
        if mm % 2 == 0:
            shapes.append(line(str(mm), _AWAY + 3.6, mm + 0.8, 2.2, ink, align=RIGHT))
    return (
        lines(marks, pen(ink, 0.15)),
        *shapes,
        look.type.label(say("calibrate_right"), Box(-25, -_AWAY - 10, 50, 5), 3.2, ink),
        look.type.label(say("calibrate_down"), Box(_AWAY + 6, -8, 31, 16), 3.2, ink, align=LEFT),
    )
