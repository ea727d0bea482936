"""A fix keeps the shape of a drawn field."""

from itertools import islice

from hypothesis import given
from hypothesis import strategies as st

from pnp.design.fields import larger_fields, recoloured
from pnp.model import Field
from pnp.model.defaults import even_field
from pnp.playtest.arithmetic import are_uneven

CROPS = 4
SQUARE = st.none() | st.integers(0, CROPS - 2)
FIELDS = (
    st.integers(1, 9)
    .flatmap(lambda width: st.lists(st.tuples(*[SQUARE] * width), min_size=1, max_size=9))
    .map(lambda rows: Field(tuple(rows)))
    .filter(lambda field: any(field.squares()))
)


@given(FIELDS)
def test_recolouring_evens_the_crops_and_moves_no_square(field):
    new = recoloured(field, CROPS)
    squares = dict(new.squares())
    assert squares.keys() == dict(field.squares()).keys()
    assert not are_uneven([list(squares.values()).count(crop) for crop in range(CROPS)])
    assert recoloured(new, CROPS) == new


@given(FIELDS)
def test_a_larger_field_holds_the_old_one_with_its_gaps(field):
    drawn = dict(field.squares())
    size, (bottom, right) = len(drawn), map(max, zip(*drawn, strict=True))
    for larger in islice(larger_fields(field, CROPS), 4):
        kept = {at: it for at, it in larger.squares() if at[0] <= bottom and at[1] <= right}
        assert kept == drawn
        assert size < (size := len(list(larger.squares())))


def test_a_river_runs_on_to_the_new_edge():
    river = Field(((0, 1, None, 2, 3), (2, 3, None, 0, 1)))
    *_, largest = larger_fields(river, CROPS)
    assert (largest.height, largest.width) == (30, 30)
    assert {row[2] for row in largest.rows} == {None}


def test_a_rectangle_stays_one_and_never_gets_narrower():
    assert next(larger_fields(even_field(CROPS, 2, 9), CROPS)) == even_field(CROPS, 3, 9)


def test_new_squares_touch_a_drawing_that_has_a_blank_margin():
    padded = Field(((0, 1, None), (2, 3, None), (None, None, None)))
    assert None not in sum(next(larger_fields(padded, CROPS)).rows, ())
