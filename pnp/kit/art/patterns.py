"""Black patterns that tell crops apart where there is no colour."""

from pnp.kit.drawing import Box, Drawing, Paint, Point, pen, polygon, rectangle

# The share of the stripe that is black. Any first few lie far apart, so they differ in grey.
_DARKNESS = (0.42, 0.66, 0.08, 0.24, 0.9, 0.54, 0.16, 0.78, 0.33)
_MOTIFS = 4
_REPEATS = 8


def pattern(crop: int, box: Box, ink: str) -> Drawing:
    """A stripe. Four motifs and nine weights give each of 36 crops its own."""
    motif, dark = crop % _MOTIFS, _DARKNESS[crop % len(_DARKNESS)]
    step = box.width / _REPEATS
    marks = (
        polygon([(box.x + (index + x) * step, box.y + y * box.height) for x, y in mark], Paint(ink))
        for index in range(_REPEATS)
        for mark in _marks(motif, dark)
    )
    return (*marks, rectangle(box, pen(ink, 0.12)))


def _marks(motif: int, dark: float) -> list[list[Point]]:
    """Polygons that cover that share of the unit square."""
    if motif == 0:  # slanting bars
        return [[(1 - dark, 0), (1, 0), (dark, 1), (0, 1)]]
    if motif == 1:  # upright bars
        return [_block((1 - dark) / 2, 0, dark, 1)]
    if motif == 2:  # a zigzag
        rise = (1 - dark) * 0.9
        return [[(0, rise), (0.5, 0), (1, rise), (1, rise + dark), (0.5, dark), (0, rise + dark)]]
    return [_block(0, 0, dark, 0.5), _block(0.5 if dark < 0.5 else 1 - dark, 0.5, dark, 0.5)]


def _block(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
