"""A declared rule reaches the rules sheet and the page through its phrases alone."""

from dataclasses import dataclass, replace

import pytest

from pnp import build, load_set
from pnp.base.resources import bundled_templates
from pnp.kit import language
from pnp.kit.art.box import KitArt
from pnp.kit.art.forms import Diagram
from pnp.kit.art.look import Look
from pnp.kit.components import Component
from pnp.kit.screen import Screen
from pnp.model import PrintOptions, Ruleset, Seating, ruleset
from pnp.model.declarations import declared, rule
from tests.kit.reading import Built

ONLY_FOR_SET_UP = ("hand", "remove")  # the page deals by itself
PHRASES = """
rule_toll: "Pay {value:# point|# points} for each shim."
rule_gift: "Begin with {value} cows."
draw_if_top_up_empty: "Draw {hand} tiles once your hand is empty."
play_rule_draw_if_top_up_never: "You are dealt nothing."
draw_if_top_up_never: "Draw nothing."
collect_if_gift: "Farms pay {value} more."
"""


@dataclass(frozen=True)
class MadeUpRuleset(Ruleset):
    toll: int = rule("", "", default=0, high=9)
    top_up: str = rule("", "", default="always", choices=("always", "empty", "never"))
    mute: int = rule("", "", default=0, high=9)


@dataclass(frozen=True)
class MadeUpSeating(Seating):
    gift: int = rule("", "", default=0, high=9)


@pytest.fixture
def duel(monkeypatch, tmp_path):
    """A set of a release that has more rules, and English phrases for all but `mute`."""
    seating_rules = declared(MadeUpSeating)
    monkeypatch.setattr(ruleset, "SEATING_RULES", seating_rules)
    monkeypatch.setattr(ruleset, "RULES", (*declared(MadeUpRuleset), *seating_rules))
    file = tmp_path / "en.yaml"
    file.write_text(bundled_templates("language")["en"].read_text("utf-8") + PHRASES, "utf-8")
    monkeypatch.setattr(language, "template_file", lambda kind, name: file)
    duel = load_set("duel")
    seating = MadeUpSeating(**vars(duel.players[2]))
    return replace(duel, rules=MadeUpRuleset(**vars(duel.rules))).with_players({2: seating})


def on_screen(tile_set):
    blocks = Screen(PrintOptions()).rules(tile_set, knows_reserve=True)
    return " ".join(it.get("heading") or it["text"] for it in blocks)


def on_both(tile_set, folder):
    built = Built(tile_set, build(tile_set, folder, formats=["pdf"], only=["rules"], force=True))
    return built.rules(), on_screen(tile_set)


def other_values(spec, usual):
    if spec.choices:
        return [it for it in spec.choices if it != usual]
    if usual is None:
        return [1]
    if spec.most_items:
        return [(spec.high,) * (2 if spec.per_seat else 1)]
    return [usual + 1 if usual < spec.high else usual - 1]


def unsaid_rules(tile_set, code):
    """Those whose change leaves the sheet or the page as it was, by the name in their phrases."""
    options = PrintOptions(language=code)
    look, screen = Look.of(options, on_screen=True), Screen(options)

    def texts(changed):
        sheet = KitArt(look, changed).draw(Component("rules", "rules")).blocks
        page = screen.rules(changed, knows_reserve=True)
        return [it.text if isinstance(it, Diagram) else it for it in sheet], page

    usual_sheet, usual_page = texts(tile_set)
    for spec in ruleset.RULES:
        is_seating = spec in ruleset.SEATING_RULES
        holder = tile_set.players[2] if is_seating else tile_set.rules
        for value in other_values(spec, getattr(holder, spec.key)):
            new = replace(holder, **{spec.key: value})
            changed = (
                tile_set.with_players({2: new}) if is_seating else replace(tile_set, rules=new)
            )
            sheet, page = texts(changed)
            is_missed = page == usual_page and spec.key not in ONLY_FOR_SET_UP
            if sheet == usual_sheet or is_missed or look.language.warnings():
                yield f"{spec.key}_{value}" if spec.choices else spec.key


@pytest.mark.parametrize("code", bundled_templates("language"))
def test_every_rule_has_its_phrase(code):
    name = next(unsaid_rules(load_set("duel"), code), None)
    assert name is None, (
        f"templates/languages/{code}.yaml lacks the sentence for a rule. Add 'rule_{name}', which "
        f"is said under the house rules. If the rule contradicts a usual phrase, such as 'draw', "
        f"add 'draw_if_{name}' to replace that phrase instead. Both may use {{value}}."
    )


def test_a_rule_without_a_phrase_is_found(duel):
    assert list(unsaid_rules(duel, "en")) == ["mute"]


def test_one_phrase_is_added_and_another_replaces_the_usual_one(duel, tmp_path):
    rules = replace(duel.rules, toll=1, top_up="empty", notes="No hints.")
    for text in on_both(replace(duel, rules=rules), tmp_path / "kit"):
        assert "House rules Pay 1 point for each shim. No hints." in text
        assert "4. Draw Draw 3 tiles once your hand is empty. " in text
        assert "If you placed" not in text
    assert "If you placed" in on_screen(duel) and "House rules" not in on_screen(duel)


def test_the_screen_may_have_its_own_replacement(duel, tmp_path):
    paper, screen = on_both(
        replace(duel, rules=replace(duel.rules, top_up="never")), tmp_path / "k"
    )
    assert "4. Draw Draw nothing." in paper and "4. Draw You are dealt nothing." in screen


def test_a_rule_for_some_player_counts_names_them(duel):
    usual = duel.players[2]
    generous = replace(usual, gift=2)
    text = on_screen(duel.with_players({2: usual, 3: generous, 4: generous}))
    assert "new ones included. 3, 4 players: Farms pay 2 more." in text
    assert text.endswith("House rules 3, 4 players: Begin with 2 cows.")
    text = on_screen(duel.with_players({3: generous}))
    assert "new ones included" not in text and text.endswith("House rules Begin with 2 cows.")
