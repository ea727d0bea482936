import math
from collections import Counter
from itertools import combinations, product

import pytest

from pnp.base import limits
from pnp.model import Livestock, Seating, defaults

# Machado, Oliveira and Fernandes (2009), for linear RGB.
PROTANOPIA = ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052))
DEUTERANOPIA = ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969))
NORMAL = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
TO_WHITE_RELATIVE_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]


def lab(color, sight):
    channels = [value / 255 for value in bytes.fromhex(color[1:])]
    linear = [((value + 0.055) / 1.055) ** 2.4 for value in channels]
    x, y, z = (value ** (1 / 3) for value in times(TO_WHITE_RELATIVE_XYZ, times(sight, linear)))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize(("crops", "grey", "distance"), [(6, 11, 20), (9, 5, 20), (26, 1.5, 10)])
def test_colours_differ_in_grey_and_for_the_colour_blind(crops, grey, distance):
    colors = defaults.palette(crops)
    assert len(colors) == crops
    for one, other in combinations(colors, 2):
        assert abs(lab(one, NORMAL)[0] - lab(other, NORMAL)[0]) > grey
        for sight in (PROTANOPIA, DEUTERANOPIA):
            assert math.dist(lab(one, sight), lab(other, sight)) > distance


def shares_without_equal_neighbours(field, crops):
    squares = dict(field.squares())
    for (row, column), crop in squares.items():
        assert crop not in (squares.get((row + 1, column)), squares.get((row, column + 1)))
    counts = Counter(squares.values())
    return [counts[crop] for crop in range(crops)]


@pytest.mark.parametrize("crops", [2, 3, 4, 5, 6, 26])
def test_an_even_field_of_any_size(crops):
    for rows, columns in product([1, 2, 3, 5, 6, 8, 26], repeat=2):
        field = defaults.even_field(crops, rows, columns)
        shares = shares_without_equal_neighbours(field, crops)
        assert (field.height, field.width, sum(shares)) == (rows, columns, rows * columns)
        assert max(shares) - min(shares) <= 1


def test_the_automatic_field_for_every_number_of_crops():
    for crops in range(2, limits.CROPS + 1):
        field = defaults.auto_field(crops)
        assert shares_without_equal_neighbours(field, crops) == [11] * crops
        assert 0 <= field.height - field.width <= 1


def test_livestock_runs_from_one_with_cows_highest():
    assert defaults.default_livestock(2) == (
        Livestock("cow", (5, 6)),
        Livestock("pig", (3, 4)),
        Livestock("chicken", (1, 2)),
    )


def test_removal_is_a_third_or_a_sixth_rounded_down():
    assert [defaults.classic_seating(n, 59).remove for n in range(2, 9)] == [19, 9, 0, 0, 0, 0, 0]
    assert defaults.classic_seating(2, 60) == Seating(20, (2, 4), 6)
    assert defaults.classic_seating(8, 60) == Seating(0, (1, 2), 3)
