"""How much room a field's hills and water leave for tiles."""

from collections.abc import Collection

from pnp.base.messages import Message, Wording, sentences
from pnp.model import Field, Square

_FEW_LEVEL_PLACES = Wording(
    "The hills leave {level} of the field's {places} pairs of neighbouring squares level."
)
_PARTED = Wording("Water parts the field: its largest piece has {largest} of {squares} squares.")
_MUCH_WATER = Wording("Water takes {water} of the field's {squares} squares.")


def beside(square: Square) -> tuple[Square, ...]:
    row, column = square
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def pieces(land: Collection[Square]) -> list[set[Square]]:
    """The groups of squares that touch by edges, the largest first."""
    found, left = [], set(land)
    while left:
        piece, edge = set[Square](), {min(left)}
        while edge:
            piece |= edge
            edge = {it for square in edge for it in beside(square) if it in left} - piece
        found.append(piece)
        left -= piece
    return sorted(found, key=len, reverse=True)


def level_pairs(field: Field) -> list[bool]:
    """For each two neighbouring squares, whether they start at one height."""
    heights = dict.fromkeys(dict(field.squares()), 0) | dict(field.hills)
    pairs = ((one, other) for one in heights for other in beside(one)[2:] if other in heights)
    return [heights[one] == heights[other] for one, other in pairs]


def hills_in_the_way(field: Field) -> Message | None:
    """Says so if most places for a tile are not level."""
    pairs = level_pairs(field)
    level = sum(pairs)
    return _FEW_LEVEL_PLACES(level=level, places=len(pairs)) if 2 * level < len(pairs) else None


def water_in_the_way(field: Field) -> Message | None:
    """Says so if water parts the field, or takes a third of it."""
    land, water = dict(field.squares()), len(field.water)
    if not water:
        return None
    largest = len(pieces(land)[0])
    if 3 * largest <= 2 * len(land.keys() & pieces([*land, *field.water])[0]):
        return _PARTED(largest=largest, squares=len(land))
    return _MUCH_WATER(water=water, squares=water + len(land)) if 2 * water >= len(land) else None


def with_terrain_named(message: Message, field: Field) -> Message:
    """Adds to a message about a lack of room what the terrain has to do with it."""
    causes = [it for it in (hills_in_the_way(field), water_in_the_way(field)) if it]
    return sentences(message, *causes).with_fix(message.fix) if causes else message
