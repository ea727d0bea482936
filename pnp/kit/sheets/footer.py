"""The rulers and the footer of a page, and the room that they leave for pieces."""

from collections.abc import Sequence

from pnp.base.messages import msg
from pnp.kit.art.look import Look
from pnp.kit.drawing import Box, Drawing, Group, Line, Shape, lines, pen
from pnp.kit.fonts.typesetter import LEFT, RIGHT
from pnp.kit.sheets.marks import GUIDE_ROOM
from pnp.kit.sheets.pieces import DoesNotFitError
from pnp.kit.sheets.registration import registration
from pnp.model import PrintOptions, TileSet

RULER = 50
_AFTER_RULER = RULER + 3
_SMALLEST_NOTE = 1.8
_RULER_DEPTH = 3
_LONG_MARK = 2.2
_FOOTER = 6.5
_SMALLEST_AREA = 70
_STROKE = 0.15


def inside_margin(options: PrintOptions) -> Box:
    return Box(0, 0, options.paper.width, options.paper.height).grown(-options.margin)


def piece_area(options: PrintOptions) -> Box:
    """With a machine's marks, what lies between the upper and the lower ones."""
    x, y, width, height = inside_margin(options)
    area = Box(x + _RULER_DEPTH, y, width - _RULER_DEPTH, height - _FOOTER).grown(-GUIDE_ROOM)
    _, clear, reach = registration(options)
    middle = options.paper.height / 2
    top = max([area.y, *(it.bottom for it in clear if it.centre[1] < middle)])
    bottom = min([area.bottom, *(it.y for it in clear if it.centre[1] > middle)])
    left, right = max(area.x, reach.x), min(area.right, reach.right)
    if min(right - left, bottom - top, _band(options, clear, top=False).width) < _SMALLEST_AREA:
        raise DoesNotFitError(msg("a sheet with its rulers and footer"))
    return Box(left, top, right - left, bottom - top)


def _band(options: PrintOptions, clear: Sequence[Box], top: bool) -> Box:
    """The footer's strip, short of any mark at its ends."""
    inside, depth = inside_margin(options).grown(-_STROKE), _FOOTER - 0.7
    band = Box(inside.x, inside.y if top else inside.bottom - depth, inside.width, depth)
    marks, middle = [it for it in clear if it.overlaps(band)], band.centre[0]
    left = max([band.x, *(it.right for it in marks if it.centre[0] < middle)])
    right = min([band.right, *(it.x for it in marks if it.centre[0] > middle)])
    return band._replace(x=left, width=right - left)


def ruler(length: int, color: str) -> Drawing:
    """Runs right from the origin, with its marks rising from it."""
    marks = (
        Line(mm, 0, mm, -_LONG_MARK if mm % 10 == 0 else -1.4 if mm % 5 == 0 else -0.8)
        for mm in range(length + 1)
    )
    return (lines([Line(0, 0, length, 0)], pen(color, _STROKE)), lines(marks, pen(color, 0.1)))


class Footer:
    def __init__(self, look: Look, tile_set: TileSet, pages: int) -> None:
        self._look = look
        self._name = look.language.name(tile_set.name)
        self._byline = look.language.byline(tile_set.edition)
        self._pages = pages
        self._paper = look.language.say("paper", paper=look.options.paper.name)
        self._ruler = ruler(RULER, look.theme.ink)

    def draw(
        self,
        page: int,
        notes: Sequence[str],
        *,
        top: bool = False,
        avoid: Sequence[Box] = (),
        clear: Sequence[Box] = (),
    ) -> list[Shape]:
        """A back page has its free strips on other sides: the right, or the `top`.

        A large offset can push the backs into one, and then it is left empty.
        It makes way for what is to stay `clear`.
        """
        inside = inside_margin(self._look.options).grown(-_STROKE)
        band = _band(self._look.options, clear, top)
        left = Box(inside.x, band.bottom + 1 if top else band.y - 1 - RULER, _LONG_MARK, RULER)
        left = left._replace(y=min([left.y, *(it.y - RULER for it in clear if it.overlaps(left))]))
        right = left._replace(x=inside.right - _LONG_MARK)
        free = [box for box in (band, left, right) if not any(map(box.overlaps, avoid))]
        may_run_on = not (avoid or clear or top)
        shapes: list[Shape] = []
        if band in free:
            room = band.width - _AFTER_RULER - self._paper_width(band.width) - 1
            fitting = len(notes)
            # What the footer has no room for runs up the left edge, if that is free.
            while fitting and may_run_on and self._too_long(notes[:fitting], room):
                fitting -= 1
            words = self._words(band.width, page, " ".join(notes[:fitting]))
            shapes.append(Group(words, band.x, band.y))
            if notes[fitting:]:
                strip = Box(0, 0, left.y - 2 - inside.y, _LONG_MARK)
                rest = self._note(" ".join(notes[fitting:]), strip)
                shapes.append(Group((rest,), left.x, left.y - 2, turn=270))
        if left in free:
            shapes.append(Group(self._ruler, left.x, left.y, turn=90))
        elif right in free:
            shapes.append(Group(self._ruler, right.right, right.bottom, turn=270))
        return shapes

    def _too_long(self, notes: Sequence[str], room: float) -> bool:
        return _SMALLEST_NOTE * self._look.type.width(" ".join(notes)) > room

    def _note(self, text: str, box: Box) -> Shape:
        return self._look.type.label(text, box, 2.1, self._look.theme.muted, align=LEFT)

    def _paper_width(self, width: float) -> float:
        needed = 2.3 * self._look.type.width(self._paper, bold=True) + 0.1
        return min(needed, 0.6 * (width - _AFTER_RULER))

    def _words(self, width: float, page: int, note: str) -> Drawing:
        look, start = self._look, _AFTER_RULER
        label, theme, say = look.type.label, look.theme, look.language.say
        number = say("page", page=page, pages=self._pages)
        number_width, paper_width = min(24, (width - start) / 2), self._paper_width(width)
        name_box = Box(start, 0, width - start - number_width - 1, 3)
        # The version has room of its own, so that no name is long enough to push it out.
        share = min(2.3 * look.type.width(self._byline) + 2, 0.55 * name_box.width) * bool(
            self._byline
        )
        named = min(2.6 * look.type.width(self._name, bold=True) + 0.1, name_box.width - share)
        byline_box = Box(start + named + 1.8, 0, name_box.width - named - 1.8, 3)
        number_box = Box(width - number_width, 0, number_width, 3)
        paper_box = Box(width - paper_width, 3.3, paper_width, 2.4)
        return (
            Group(self._ruler, 0, 5.6),
            label(say("rulers"), Box(0, 0.2, RULER, 2.6), 2, theme.muted, align=LEFT),
            label(
                self._name, name_box._replace(width=named), 2.6, theme.ink, bold=True, align=LEFT
            ),
            *([label(self._byline, byline_box, 2.3, theme.ink, align=LEFT)] if share else ()),
            label(number, number_box, 2.6, theme.ink, align=RIGHT),
            label(self._paper, paper_box, 2.3, theme.ink, bold=True, align=RIGHT),
            self._note(note, Box(start, 3.3, paper_box.x - start - 1, 2.4)),
        )
