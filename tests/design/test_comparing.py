from dataclasses import replace

from pnp.design.comparing import compare
from pnp.model import Field
from pnp.playtest.runner import Runner
from tests.games import sample


def test_among_many_figures_luck_is_not_called_real():
    """A mirrored field plays alike, but the same seeds give other games on it."""
    classic = sample("classic")
    mirrored = replace(classic, field=Field(tuple(row[::-1] for row in classic.field.rows)))
    compared = compare(classic, mirrored, Runner(), 100, None, ["random"], 1)
    differences = [it for found in compared.differences.values() for it in found]
    assert any(it.change.excludes(0) for it in differences)
    assert not any(it.real for it in differences)
