"""What the variants put in the box, read back from the PDF."""

from collections import Counter

import pytest

from pnp import build
from pnp.base.errors import PnpError
from pnp.kit.drawing import Box
from pnp.kit.screen import Screen
from pnp.kit.theme import read_theme
from pnp.model import PrintOptions
from tests.kit.conftest import SETS
from tests.kit.reading import Built, box, holds, main_color, rgb, text_on

THEME = read_theme("colour")[0]
FRAME, SIDE = 1.9, 26


@pytest.fixture(scope="module")
def built(kit):
    return kit("variants", only="large,hill,livestock,player,goal,extra,field")


def printed(built, kind, side="front"):
    return {it["face"]: text_on(built, it) for it in built.pieces(kind, side=side)}


def place(built, row, column):
    (field,) = built.pieces("field")
    assert not field["turn"]
    return Box(FRAME + column * SIDE, FRAME + row * SIDE, SIDE, SIDE).moved(field["x"], field["y"])


def test_tiles_show_what_each_square_is_worth(built):
    assert printed(built, "large") == {"A4-B0": "A×2B×3", "A1-C1": "A×2C", "C1-J2": "CJ"}


def test_the_field_has_its_marks_and_bare_ground_has_no_letter(built):
    inks = list(built.characters(built.pieces("field")[0]["page"]))
    shown = [
        [
            "".join(it for it, ink in inks if holds(place(built, row, at), *ink.centre))
            for at in range(4)
        ]
        for row in range(3)
    ]
    assert shown == [["A1×2", "", "C+4", "B3+12×3"], ["C", "", "", ""], ["B×3", "", "A×2", ""]]


def test_water_flows_from_place_to_place_and_across_a_corner(built):
    def color(area):
        return main_color(built.crop(built.pieces("field")[0]["page"], area))

    x, y, _, _ = place(built, 2, 3)
    between = place(built, 1, 1).moved(0, -SIDE / 2).grown(-11)
    assert color(between) == color(Box(x, y, 0, 0).grown(1)) == rgb(THEME.water)
    assert color(place(built, 1, 3)) == rgb(THEME.soil)
    assert color(place(built, 2, 1).grown(-1)) == rgb(THEME.field)


def test_a_hill_has_a_piece_for_each_level_and_its_square_on_top(built):
    assert Counter(it["face"] for it in built.pieces("hill")) == {"A^1": 1, "B^3+12": 1, "base": 2}
    assert printed(built, "hill") == {"A^1": "A1×2", "B^3+12": "B3+12×3", "base": "Insideahill"}
    assert {box(it)[2:] for it in built.pieces("hill")} == {(25, 25)}


def test_the_barn_and_the_cubes_are_only_for_crops_with_a_column(kit):
    built = kit("variants", only="barn,cube", players=4)
    (barn,) = printed(built, "barn").values()
    assert "Wheat" in barn and "Corn" in barn and "Grapes" not in barn
    assert len(built.pieces("cube")) == 2 * 4


def test_an_animal_worth_less_than_nothing_is_printed_and_reprinted(built, tmp_path):
    assert printed(built, "livestock") == {"pig -4": "−4", "pig 2": "2"}
    assert set(printed(built, "livestock", "back").values()) == {"Pig−4to2"}
    again = build(built.set, tmp_path, force=True, formats="pdf", tiles="pig -4,pig−4,pig-2")
    faces = [it["face"] for it in Built(built.set, again).pieces()]
    assert faces == ["pig -4", "pig -4", "pig 2"] and not again.warnings


def test_a_goal_card_has_its_title_its_points_and_its_sentence(built):
    first, second = printed(built, "goal").values()
    assert "Largestfarms" in first
    assert first.endswith("+10+10pointsforthemostsquaresintheareasofyourfarms.")
    assert "Vintner" in second and "−1pointforeachfarm" in second
    assert second.endswith("OnlythosethatstandonGrapes(B)count.")
    assert {tuple(sorted(box(it)[2:])) for it in built.pieces("goal")} == {(63, 88)}


def test_player_tiles_show_their_team_for_each_number_of_players(kit, built):
    def teams(built):
        tiles = printed(built, "player").items()
        return [it.removeprefix("0100200300") for face, it in tiles if "+" not in face]

    assert teams(built) == ["I4,6", "II4,6", "I4III6", "II4I6", "II6", "III6"]
    assert teams(kit("variants", only="player", players=4)) == ["I", "II", "I", "II"]


@pytest.mark.parametrize(("target", "seconds"), [(200, []), (725, ["+0+400+800+1200"])])
def test_a_high_target_brings_a_second_player_tile(kit, target, seconds):
    built = kit({"extends": "duel", "players": {"1": {"target": target}}}, only="player")
    assert list(printed(built, "player").values()) == ["0100200300", *seconds]


@pytest.mark.parametrize(
    ("keys", "only", "why"),
    [
        ({}, "hills", "no hills"),
        ({}, "goals", "no goals"),
        ({}, "extras", "no extras"),
        ({"players": {"1": {"target": 9}}}, "start", "one player has no start marker"),
    ],
)
def test_asking_only_for_what_is_lacking_says_why(kit, keys, only, why):
    with pytest.raises(PnpError, match=why):
        kit({"extends": "duel"} | keys, only=only)


def test_the_page_gets_a_sprite_for_all_that_it_is_told_of(built):
    screen = Screen(PrintOptions(language="zh"))
    art = screen.art(built.set)
    assert [it["points"] for it in art["crops"]] == [2, 3, 1] and art["columns"] == (0, 2)
    assert art["wild"]["name"] == "百搭" and art["goals"][0]["title"] == "农场最大"
    names = [
        art["water"],
        f"{art['id']}-half-3-2",
        f"{art['id']}-bare",
        "hill-3",
        "bonus-12",
        "team-2",
    ]
    sprites = screen.sprites()
    assert all(f'id="{it}"' in sprites for it in (*names, *(it["sprite"] for it in art["goals"])))


def test_a_theme_from_before_the_variants_has_water(kit, tmp_path):
    (theme := tmp_path / "old.yaml").write_text("style: fill\nfield: '#102030'\n")
    built = kit(SETS["variants"], only="field", theme=theme)
    assert main_color(built.crop(1, place(built, 1, 1))) == rgb(THEME.water)
