"""The diagrams of scoring. Most show a small field before and after a tile is laid."""

from collections.abc import Sequence
from itertools import chain

from pnp.kit.art import examples
from pnp.kit.art.crops import CropArt
from pnp.kit.art.diagrams import WIDTH, outline
from pnp.kit.art.forms import CardArt, Diagram
from pnp.kit.art.look import Look
from pnp.kit.art.terrain import TerrainArt
from pnp.kit.colors import WHITE
from pnp.kit.drawing import Box, Circle, Group, Paint, Shape, path, pen, rectangle, rounded
from pnp.kit.fonts.typesetter import RIGHT
from pnp.model import Face, Square
from pnp.model.shapes import TileShape

_SIDE = 9.5  # of a square
_BEFORE, _AFTER = 1, WIDTH - 4 * _SIDE - 1  # the left edge of each field
_RESULT = Box(_BEFORE, 24, WIDTH - 2 * _BEFORE, 3.4)
_ARROW = "M42 13.5 L48 13.5 M46 11.5 L48 13.5 L46 15.5"


def halves(look: Look, crop_art: CropArt) -> Diagram:
    crops = crop_art.crops
    laid = [_face(look, crop_art, *half) for half in examples.TILE]
    tile = dict(zip(examples.SCORING_AT, laid, strict=True))
    shapes = _fields(look, crop_art, examples.SCORING_FIELD, tile)
    for line, ((crop, dots), area) in enumerate(zip(laid, examples.SCORING_AREAS, strict=True)):
        points = _product(len(area), crops[crop].points)
        half = look.about(look.language.has._replace(barn=bool(dots)))
        result = _result(
            half, line, "example_half", crop=crops[crop].letter, points=points, barns=dots
        )
        shapes += *_counted(look, _AFTER, area), result
    return Diagram(tuple(shapes), 31, "scoring")


def one_area(look: Look, crop_art: CropArt, shape: TileShape) -> Diagram:
    """A shaped tile of one crop, whose every square scores the same area."""
    field, area = examples.around(shape)
    dots, squares = _face(look, crop_art, 0, examples.DOTS).barns, len(shape)
    worth = crop_art.crops[0].points
    size = len(area) if worth == 1 else f"{len(area)} × {worth}"
    shapes = _fields(look, crop_art, field, {at: Face(0, dots * (at == shape[0])) for at in shape})
    points = squares * len(area) * worth
    shapes += _counted(look, _AFTER, area)
    shapes.append(_result(look, 0, "example_squares", squares=squares, size=size, points=points))
    if dots:
        rest = points - len(area) * worth
        shapes.append(_result(look, 1, "example_or_barn", points=rest, barns=dots))
    return Diagram(tuple(shapes), 31 if dots else 27.5, "scoring_shape")


def income(look: Look, crop_art: CropArt, farm: CardArt) -> Diagram:
    at = examples.INCOME_AT[: 1 if look.language.has.small else 2]
    tile = dict.fromkeys(at, _face(look, crop_art, examples.INCOME_CROP))
    captions = "example_farm", "example_farm_cut"
    shapes = _fields(look, crop_art, examples.INCOME_FIELD, tile, captions)
    for left, area in zip((_BEFORE, _AFTER), examples.INCOME_AREAS, strict=True):
        shapes += *_farm(look, left, farm), *_counted(look, left, area)
        words = look.language.say(
            "example_income", points=_product(len(area), crop_art.crops[0].points)
        )
        shapes.append(look.type.label(words, Box(left, 24, 4 * _SIDE, 3.4), 2.6, look.theme.ink))
    return Diagram(tuple(shapes), 27.5)


def beside_a_rival(look: Look, crop_art: CropArt, farm: CardArt) -> Diagram:
    tile, captions = {examples.INCOME_AT[0]: Face(0, 0)}, ("example_rival", "example_after")
    shapes = _fields(look, crop_art, examples.RIVAL_FIELD, tile, captions)
    shapes += *_farm(look, _BEFORE, farm), *_farm(look, _AFTER, farm)
    shapes += _counted(look, _AFTER, examples.RIVAL_COUNTED)
    points = _product(len(examples.RIVAL_COUNTED), crop_art.crops[0].points)
    return Diagram((*shapes, _result(look, 0, "example_rival_points", points=points)), 27.5)


def worths(look: Look, crop_art: CropArt) -> Diagram:
    """Two areas of one size: of the poorest crop, and of the richest."""
    points = [it.points for it in crop_art.crops]
    area, shapes = examples.WORTH_AREA, list[Shape]()
    shown = [points.index(it) for it in sorted({min(points), max(points)})]
    for index, crop in enumerate(shown):
        left = (index + 0.5) * WIDTH / len(shown) - len(area) * _SIDE / 2
        for at in area:
            shapes += crop_art.panel(Face(crop, 0), _square(left, at).grown(-0.2))
        words = look.language.say(
            "example_squares", squares=len(area), size=points[crop], points=len(area) * points[crop]
        )
        box = Box(left - 6, _SIDE + 5, len(area) * _SIDE + 12, 3.4)
        shapes += *_counted(look, left, area), look.type.label(words, box, 2.6, look.theme.ink)
    return Diagram((Group(tuple(shapes), 0, -4),), _SIDE + 4.5, "worth")


def bonus(look: Look, crop_art: CropArt, points: int) -> Diagram:
    laid = (_face(look, crop_art, it.crop) for it in examples.TILE)
    tile = dict(zip(examples.SCORING_AT, laid, strict=True))
    shapes = _fields(look, crop_art, examples.SCORING_FIELD, tile)
    box, mark = _square(_BEFORE, examples.BONUS_AT), TerrainArt(look, crop_art).bonus(points)
    shapes.append(Group(mark, box.x + 2.7, box.bottom - 2.6, 0.052))
    return Diagram((*shapes, _result(look, 0, "example_bonus", points=points)), 27.5, "bonus")


def wild(look: Look, crop_art: CropArt, on_large_tiles: bool) -> Diagram:
    """The wild counts one, and then each area that it touches."""
    crop, (at, beside) = crop_art.crops[0], examples.SCORING_AT
    tile = {at: Face(len(crop_art.crops), 0)}
    field = [list(row) for row in examples.WILD_FIELD]
    if on_large_tiles and crop_art.crops[1:]:
        tile[beside] = Face(1, 0)
    else:
        field[beside[0]][beside[1]] = 1
    counted = [at, *chain(*examples.WILD_AREAS)]
    total = " + ".join(str(len(it)) for it in ([at], *examples.WILD_AREAS))
    total = f"({total}) × {crop.points}" if crop.points > 1 else total
    points = len(counted) * crop.points
    shapes = *_fields(look, crop_art, field, tile), *_counted(look, _AFTER, counted)
    result = _result(look, 0, "example_wild", crop=crop.letter, sum=total, points=points)
    return Diagram((*shapes, result), 27.5, "wild")


def _face(look: Look, crop_art: CropArt, crop: int, dots: int = 0) -> Face:
    """With its dots only if this set could have them. A set may have just one crop."""
    crop %= len(crop_art.crops)
    return Face(crop, dots * (look.language.has.barn and crop_art.crops[crop].barn))


def _product(squares: int, worth: int) -> int | str:
    return squares if worth == 1 else f"{squares} × {worth} = {squares * worth}"


def _fields(
    look: Look,
    crop_art: CropArt,
    field: Sequence[Sequence[int]],
    tile: dict[Square, Face],
    captions: tuple[str, str] = ("example_before", "example_after"),
) -> list[Shape]:
    theme, shapes = look.theme, list[Shape]()
    before = {
        (row, column): Face(crop, 0)
        for row, line in enumerate(field)
        for column, crop in enumerate(line)
        if crop < len(crop_art.crops)
    }
    for left, squares, key in zip(
        (_BEFORE, _AFTER), (before, before | tile), captions, strict=True
    ):
        caption = look.language.say(key)
        shapes.append(look.type.label(caption, Box(left, 0, 4 * _SIDE, 3.4), 2.4, theme.ink))
        for at, face in squares.items():
            shapes += crop_art.panel(face, _square(left, at).grown(-0.2))
    if len(tile) > 2:
        edge = outline(tuple(tile), _square(_AFTER, (0, 0)), pen(theme.ink, 0.6))
    else:
        box = _square(_AFTER, min(tile))._replace(width=len(tile) * _SIDE)
        edge = rounded(box, 0.8, pen(theme.ink, 0.6))
    return [*shapes, edge, path(_ARROW, pen(theme.muted, 0.5))]


def _square(left: float, at: Square) -> Box:
    return Box(left + at[1] * _SIDE, 4 + at[0] * _SIDE, _SIDE, _SIDE)


def _result(look: Look, line: int, phrase: str, **values: object) -> Shape:
    words, box = look.language.say(phrase, **values), _RESULT.moved(0, line * _RESULT.height)
    return look.type.label(words, box, 2.6, look.theme.ink, align=RIGHT)


def _farm(look: Look, left: float, farm: CardArt) -> list[Shape]:
    box = _square(left, examples.INCOME_FARM).grown(-2.3).moved(1.4, 1.7)
    ground = rectangle(box, Paint(WHITE, look.theme.ink, 0.2))
    return [ground, Group(farm.front, box.x, box.y, box.width / farm.width)]


def _counted(look: Look, left: float, area: Sequence[Square]) -> list[Shape]:
    ink, shapes = look.theme.ink, list[Shape]()
    for count, at in enumerate(area, 1):
        box = _square(left, at)
        x, y = box.right - 1.5, box.y + 1.5
        shapes.append(Circle(x, y, 1.45, Paint(WHITE, ink, 0.15)))
        shapes.append(look.type.label(str(count), Box(x, y, 0, 0).grown(1.2), 2, ink, bold=True))
    return shapes
