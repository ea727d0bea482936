"""The ground of a tile of three or four squares, which follows the tile's outline."""

from collections.abc import Sequence

from pnp.kit.art.forms import BORDER
from pnp.kit.art.look import Look, corner_radius, rim_width
from pnp.kit.colors import BLACK, mix
from pnp.kit.drawing import Box, Drawing, Paint, Path, Point, Step, pen, polygon, rounded_polygon
from pnp.kit.outlines import SIDES, Outline, corners, grown, is_inner, outline_in
from pnp.model.field import Square
from pnp.model.shapes import TileShape


def shaped_ground(look: Look, whole: Box, shape: TileShape, colors: Sequence[str]) -> Drawing:
    """As `Look.card` draws it for a rectangle, with one colour for each square."""
    size, bleed, outline = look.options.tile_size, look.options.bleed, outline_in(whole, shape)
    radius, rim = 0 if bleed else corner_radius(size), rim_width(size)
    if not look.theme.filled:
        # Even with bleed, a knife needs a line to follow between nested tiles.
        edge = _inset(outline, 0, corner_radius(size), look.area(colors[0]))
        return () if bleed and not look.homemade else (edge,)
    # One path for each colour, so that no seam shows between two squares of a crop.
    patches: dict[str, tuple[Step, ...]] = dict.fromkeys(colors, ())
    for square, color in zip(shape, colors, strict=True):
        points, radii = zip(*_patch(shape, square, size, bleed or -BORDER, radius), strict=True)
        patches[color] += rounded_polygon(points, radii, Paint()).steps
    squares = tuple(Path(steps, Paint(color)) for color, steps in patches.items())
    if bleed:
        return polygon(grown(outline, bleed), Paint(colors[0])), *squares
    average = colors[0]
    for count, color in enumerate(colors, 1):
        average = mix(average, color, 1 / count)
    return (
        polygon(outline, Paint(look.theme.border)),
        _inset(outline, 0, radius, Paint(average)),
        *squares,
        _inset(outline, rim / 2, radius, pen(mix(average, BLACK, 0.7), rim)),
    )


def _inset(outline: Outline, by: float, radius: float, paint: Paint) -> Path:
    """So far inside the plain border. It rounds an inner corner at the border's distance."""
    radii = [BORDER + by if is_inner(*ways) else radius - by for _, *ways in corners(outline)]
    return rounded_polygon(grown(outline, -BORDER - by), radii, paint)


def _patch(
    shape: TileShape, square: Square, size: float, growth: float, radius: float
) -> list[tuple[Point, float]]:
    """The corners of one square's colour, with their radii. Its free sides move out by `growth`."""
    row, column = square
    patch = []
    for at, (x, y) in enumerate(Box(column * size, row * size, size, size).corners):
        (x1, y1), (x2, y2) = SIDES[at - 1], SIDES[at]  # the two sides that meet here
        first_free, second_free, gap_across = (
            (row + down, column + right) not in shape
            for right, down in ((x1, y1), (x2, y2), (x1 + x2, y1 + y2))
        )
        # Each move is so many times `growth` out through the first side, and through the second.
        if first_free and second_free:
            moves = [(1, 1, radius)]
        elif growth < 0 and gap_across and not (first_free or second_free):
            moves = [(0, 1, 0), (1, 1, BORDER), (1, 0, 0)]  # the border around an inner corner
        elif growth > 0 and not gap_across and (first_free or second_free):
            # In an inner corner, the bleed of two squares meets on the diagonal.
            moves = [(1, -1, 0), (0, 0, 0)] if first_free else [(0, 0, 0), (-1, 1, 0)]
        else:
            moves = [(first_free, second_free, 0)]
        patch += [
            ((x + growth * (first * x1 + second * x2), y + growth * (first * y1 + second * y2)), it)
            for first, second, it in moves
        ]
    return patch
