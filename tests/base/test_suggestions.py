import pytest

from pnp.base.suggestions import nearest
from pnp.config.keys import RULES_KEYS, SET_KEYS

KEYS = [*SET_KEYS, *RULES_KEYS]


@pytest.mark.parametrize(
    ("typed", "choices", "meant"),
    [
        *((it, KEYS, None) for it in ("teams", "dice", "events", "water", "quests", "cards", "x")),
        ("naem", KEYS, "name"),
        ("feild", KEYS, "field"),
        ("notse", KEYS, "notes"),
        ("scoring", KEYS, "farm_scoring"),
        ("eezy", ["greedy", "expert"], None),
        ("oat.png", ["rye.png"], None),
        ("rye.jpg", ["oat.jpg", "Rye.png"], "Rye.png"),
        ("--help-me", ["--help", "--html"], "--help"),
        ("--size", ["--seed"], None),
    ],
)
def test_only_what_is_near_is_suggested(typed, choices, meant):
    assert nearest(typed, choices) == (meant and f"Did you mean '{meant}'?")
