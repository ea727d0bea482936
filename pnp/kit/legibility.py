"""Finds crops that players would mistake for each other."""

from collections.abc import Sequence
from itertools import combinations

from pnp.base.errors import Problem, problem_of
from pnp.base.messages import Wording
from pnp.kit.colors import distance
from pnp.kit.theme import Theme
from pnp.model import Crop

_TWO_COLOURS = Wording("{first} ({its}) and {second} ({other})")
_ALIKE_COLOURS = Wording(
    "some colours are too alike to tell apart: {pairs:some}",
    "In 'crops', give one of each pair a lighter or darker 'color'.",
)

_APART = 0.05  # in Oklab, where 0.02 is just seen side by side on a screen; ink does worse


def alike_crops(theme: Theme, crops: Sequence[Crop]) -> list[Problem]:
    if theme.style == "pattern":
        return []
    pairs = [
        _TWO_COLOURS(first=a.letter, its=a.color, second=b.letter, other=b.color)
        for a, b in combinations(crops, 2)
        if distance(a.color, b.color) < _APART
    ]
    return [problem_of(_ALIKE_COLOURS(pairs=pairs))] if pairs else []
