"""Textures that tell crops apart where there is no colour.

Tiles lie in any direction, so each texture looks the same after a quarter turn.
"""

from collections.abc import Iterator

from pnp.kit.colors import WHITE, mix
from pnp.kit.drawing import Box, Drawing, Line, Paint, Path, lines, pen, rectangle

# The greys under the textures. Only a set of many crops needs the darker ones.
_GREYS = (0, 0.14, 0.36)


def pattern(crop: int, box: Box, ink: str) -> Drawing:
    """It fills the box. Nine textures on three greys give each of 26 crops its own."""
    shade, number = divmod(crop, 9)
    grey = _GREYS[shade % len(_GREYS)] + 0.2 * (number == 4)
    ground = [rectangle(box, Paint(mix(WHITE, ink, grey)))] if grey else []
    return *ground, *_texture(number, box, ink)


def _texture(number: int, box: Box, ink: str) -> Drawing:
    """The first few differ most, in darkness as well as in grain."""
    match number:
        case 0:
            return (_checks(box, 3.6, mix(WHITE, ink, 0.34)),)
        case 1:
            return (lines(_diagonals(box, 3.6), pen(ink, 0.13)),)
        case 3:
            return _frames(box, ink)
        case 5:
            return (lines([*_rows(box, 1.8), *_columns(box, 1.8)], pen(ink, 0.14)),)
        case 6:
            return (_dots(box, 1.2, pen(ink, 0.35)),)
        case 7:  # grey, so that nobody takes them for barn symbols
            return (_dots(box, 3.6, pen(mix(WHITE, ink, 0.55), 2)),)
        case 8:
            return _dots(box, 3.6, pen(ink, 2.9)), _dots(box, 3.6, pen(WHITE, 2.4))
    return ()  # plain white, or plain grey


def _middles(start: float, length: float, step: float) -> list[float]:
    """Of as many steps as fit, in the middle of that length."""
    count = max(1, int(length / step + 0.01))
    return [start + length / 2 + (at - (count - 1) / 2) * step for at in range(count)]


def _rows(box: Box, step: float) -> list[Line]:
    return [Line(box.x, y, box.right, y) for y in _middles(box.y, box.height, step)]


def _columns(box: Box, step: float) -> list[Line]:
    return [Line(x, box.y, x, box.bottom) for x in _middles(box.x, box.width, step)]


def _dots(box: Box, step: float, paint: Paint) -> Path:
    """As dashed lines, which take far less room in a file than circles."""
    across = _middles(box.x, box.width, step)
    rows = (Line(across[0], it.y1, across[-1] + 0.1, it.y1) for it in _rows(box, step))
    return lines(rows, paint._replace(dash=(0.01, step - 0.01)))


def _diagonals(box: Box, step: float) -> Iterator[Line]:
    for reach in _middles(0, box.width + box.height, step):
        near, far = max(0, reach - box.height), min(reach, box.width)
        for side, way in ((box.x, 1), (box.right, -1)):
            yield Line(
                side + way * near, box.y + reach - near, side + way * far, box.y + reach - far
            )


def _frames(box: Box, ink: str) -> Drawing:
    insets = (it for it in (0.5, 2.1, 3.7) if 2 * it < min(box.width, box.height))
    return tuple(rectangle(box.grown(-it), pen(ink, 0.35)) for it in insets)


def _checks(box: Box, step: float, color: str) -> Path:
    squares = (
        rectangle(Box(x, y, 0, 0).grown(min(step, box.height) / 2), Paint())
        for column, x in enumerate(_middles(box.x, box.width, step))
        for row, y in enumerate(_middles(box.y, box.height, step))
        if not (row + column) % 2
    )
    return Path(tuple(step for it in squares for step in it.steps), Paint(color))
