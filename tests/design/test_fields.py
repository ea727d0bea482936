"""A fix keeps the shape of a drawn field."""

from dataclasses import replace
from itertools import islice

from hypothesis import given
from hypothesis import strategies as st

from pnp.design.fields import larger_fields, recoloured
from pnp.model import Field
from pnp.model.defaults import even_field
from pnp.playtest.arithmetic import are_uneven
from tests.games import sample

CROPS = 4
SQUARE = st.none() | st.integers(0, CROPS - 2)
FIELDS = (
    st.integers(1, 9)
    .flatmap(lambda width: st.lists(st.tuples(*[SQUARE] * width), min_size=1, max_size=9))
    .map(lambda rows: Field(tuple(rows)))
    .filter(lambda field: any(field.squares()))
)


def on(field):
    return replace(sample("duel"), field=field)


@given(FIELDS)
def test_recolouring_evens_the_crops_and_moves_no_square(field):
    new = recoloured(on(field))
    squares = dict(new.squares())
    assert squares.keys() == dict(field.squares()).keys()
    assert not are_uneven([list(squares.values()).count(crop) for crop in range(CROPS)])
    assert recoloured(on(new)) == new


@given(FIELDS)
def test_a_larger_field_holds_the_old_one_with_its_gaps(field):
    drawn = dict(field.squares())
    size, (bottom, right) = len(drawn), map(max, zip(*drawn, strict=True))
    for larger in islice(larger_fields(on(field)), 4):
        kept = {at: it for at, it in larger.squares() if at[0] <= bottom and at[1] <= right}
        assert kept == drawn
        assert size < (size := len(list(larger.squares())))


def test_a_river_runs_on_to_the_new_edge():
    river = Field(((0, 1, None, 2, 3), (2, 3, None, 0, 1)))
    *_, largest = larger_fields(on(river))
    assert (largest.height, largest.width) == (30, 30)
    assert {row[2] for row in largest.rows} == {None}


def test_a_rectangle_stays_one_and_never_gets_narrower():
    assert next(larger_fields(on(even_field(CROPS, 2, 9)))) == even_field(CROPS, 3, 9)


def test_new_squares_touch_a_drawing_that_has_a_blank_margin():
    padded = Field(((0, 1, None), (2, 3, None), (None, None, None)))
    assert None not in sum(next(larger_fields(on(padded))).rows, ())


def test_terrain_a_rare_crop_and_bare_ground_stay_as_drawn():
    tile_set = sample("mixed-variants")
    drawn, rare, bare = tile_set.field, *map(tile_set.letters.index, "GJ")
    lopsided = tuple(tuple(0 if it == 1 else it for it in row) for row in drawn.rows)
    evened = recoloured(replace(tile_set, field=replace(drawn, rows=lopsided)))
    *_, larger = islice(larger_fields(tile_set), 3)
    assert evened.rows != lopsided and evened.water == drawn.water
    assert set(larger.water) > set(drawn.water) and (larger.height - 1, 3) in larger.water
    for field in (evened, larger):
        assert (field.hills, field.bonuses) == (drawn.hills, drawn.bonuses)
        kept = [it for it in field.squares() if it[1] in (rare, bare)]
        assert kept == [it for it in drawn.squares() if it[1] in (rare, bare)]


def test_crops_that_differ_in_value_but_are_not_rare_share_the_new_squares():
    tile_set = on(Field(((0, 1, None, 2, 3), (2, 3, None, 0, 1))))
    crops = tuple(replace(it, points=1 + n) for n, it in enumerate(tile_set.crops))
    assert next(larger_fields(replace(tile_set, crops=crops))) == next(larger_fields(tile_set))
