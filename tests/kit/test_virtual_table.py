"""The save for Tabletop Simulator, read back from its JSON, its meshes and its textures."""

import cmath
import json
import re
from collections import Counter
from itertools import combinations

import pytest
from lupa.lua52 import LuaRuntime
from PIL import Image

from pnp import build
from pnp.base.errors import PnpError
from pnp.kit.drawing import Box
from tests.kit.reading import difference, holds, main_color, read_tile_picture, rgb, within
from tests.kit.reading_saves import Save, draw, extent, file_of, texture, told, triangles, vector

HOUSE = {
    "extends": "classic",
    "words": {"farm": "colony"},
    "players": {
        "2": {"remove": 20, "farm_rows": [2, 4], "livestock_row": 6},
        "3": {"remove": 10, "farm_rows": [2], "livestock_row": 3, "head_start": [0, 0, 12]},
    },
    "rules": {"market": 2, "notes": "No [b]hints[/b]."},
}
HUGE = {
    "crops": "ABC",
    "large_tiles": [{"tile": "A1-B1", "count": 200}],
    "small_tiles": ["A"] * 40,
    "field": {"rows": 3, "columns": 30},
    "livestock": {"cow": [1, 2, 3]},
    "players": {"8": {"remove": 0, "farm_rows": [1], "livestock_row": 1}},
    "rules": {"hand": 20},
    "print": {"tile_size": 50},
}


def seen(thing, face_up=False):
    if face_up:
        thing = thing | {"Transform": thing["Transform"] | {"rotY": 180, "rotZ": 0}}
    return draw([thing], extent(thing)[0], 100)


@pytest.fixture(scope="module")
def save(kit):
    return Save(kit(HOUSE, "tts"))


def test_every_reference_resolves_and_every_file_is_used(save):
    assert save.json.keys() >= {"SaveName", "GameMode", "Date", "VersionNumber", "Sky", "Note"}
    guids = [it["GUID"] for it in (*save.named("Bag"), *save.named("HandTrigger"), *save.models)]
    assert len(set(guids)) == len(guids) and all(re.fullmatch("[0-9a-f]{6}", it) for it in guids)
    urls = set(re.findall('"(file:.*?)"', json.dumps(save.json)))
    folder = save.built.folder.resolve() / "tts"
    assert {*map(file_of, urls), folder / "save.json"} == set(folder.iterdir())
    for picture in (texture(it) for it in urls if it.endswith(".png")):
        assert picture.mode == "RGB" and max(picture.size) < 4096


def test_each_mesh_is_a_closed_box_that_faces_outwards(save):
    for url in {it["CustomMesh"]["MeshURL"] for it in save.models}:
        edges = Counter()
        for (a, _, normal), (b, _, _), (c, _, _) in triangles(url):
            edges.update([(a, b), (b, c), (c, a)])
            one, other = ([it[axis] - a[axis] for axis in range(3)] for it in (b, c))
            turned = [one[at - 2] * other[at - 1] - one[at - 1] * other[at - 2] for at in range(3)]
            assert all(
                sum(x * y for x, y in zip(it, normal, strict=True)) > 0 for it in (turned, a)
            )
        assert len(edges) == 36 and all(edges[b, a] == 1 for a, b in edges)


def test_it_holds_the_printed_kit_of_the_highest_count(kit, save):
    assert save.json["SaveName"].endswith("(3 players)")
    printed = Counter((it["kind"], it["face"]) for it in kit(HOUSE, "cut", players=3).pieces())
    assert Counter(map(told, save.models)) == printed


def test_each_tile_shows_its_face_unmirrored_and_one_back(save):
    tiles = {told(it): it for it in save.models if told(it)[0] in ("large", "small", "end")}
    backs = []
    for (kind, face), tile in tiles.items():
        if kind != "end":
            assert read_tile_picture(seen(tile, face_up=True), save.built.set.crops) == face
        if tile["Transform"]["rotZ"] == 180:
            backs.append(seen(tile))
        assert (tile["Sticky"], tile["Hands"], tile["HideWhenFaceDown"]) == (False, True, True)
    assert len(backs) > 30 and all(difference(it, backs[0]) < 3 for it in backs)


def test_the_tiles_are_dealt_by_the_rules(save):
    assert {name: len(it) for name, it in save.bags.items()} == {
        "Pile": 60 - 10 - 6 - 9 - 2,
        "Reserve": 7,
        "Removed tiles": 10,
    }
    assert ("end", "END") in map(told, save.bags["Reserve"])
    assert all(it["Bag"] == {"Order": 2} for it in save.named("Bag"))
    zones = save.named("HandTrigger")
    assert [it["FogColor"] for it in zones] == ["Blue", "Yellow", "Orange"]
    assert [len(save.held(it)) for it in zones] == [3, 3, 3]
    places = [complex(*vector(it, "pos")[::2]) for it in zones]
    turns = [cmath.phase(places[0] / it) % cmath.tau for it in places[1:]]
    assert turns == sorted(turns)  # clockwise
    market = extent(*save.lying("market"))[0]
    offered = [it for it in save.lying("large") if within(extent(it)[0], market)]
    assert [it["Transform"]["rotZ"] for it in offered] == [0, 0]


def test_each_column_has_its_cubes_below_and_its_hidden_animals_above(save):
    (barn,) = save.lying("barn")
    columns = {}
    for animal in sorted(save.lying("livestock"), key=lambda it: -extent(it)[1]):
        assert within(extent(animal)[0], extent(barn)[0]) and not animal["Tooltip"]
        assert animal["Transform"]["rotZ"] == 180 and not animal["HideWhenFaceDown"]
        columns.setdefault(vector(animal, "pos")[0], []).append(animal)
    stacks = [stack for _, stack in sorted(columns.items())]
    assert [[told(it)[1].split()[0] for it in stack] for stack in stacks] == [
        ["cow", "pig", "chicken"]
    ] * 5
    assert all(difference(seen(stack[0]), seen(stacks[0][0])) < 1 for stack in stacks)
    assert difference(seen(stacks[0][0]), seen(stacks[0][1])) > 5
    for x in columns:
        cubes = [it for it in save.lying("cube") if abs(vector(it, "pos")[0] - x) < 0.5]
        assert sorted(told(it)[1] for it in cubes) == ["player 1", "player 2", "player 3"]
        assert all(extent(barn)[0].bottom - extent(it)[0].y < 1 for it in cubes)


def test_small_tiles_snap_to_each_square_and_large_ones_between_two(save):
    (field,) = save.lying("field")
    spots = {"small": [], "large": []}
    for point in save.json["SnapPoints"]:
        x, z = point["Position"]["x"], point["Position"]["z"]
        assert "Rotation" not in point
        if holds(extent(field)[0], x, -z):
            spots[point["Tags"][0]].append(complex(x, -z))
    squares = sorted(spots["small"], key=lambda it: (it.imag, it.real))
    shown = [
        main_color(draw([field], Box(it.real, it.imag, 0, 0).grown(0.48), 40)) for it in squares
    ]
    crops = save.built.set.crops
    assert shown == [rgb(crops[crop].color) for _, crop in save.built.set.field.squares()]
    middles = [(a + b) / 2 for a, b in combinations(squares, 2) if abs(a - b) < 1.1]
    assert len(middles) == len(spots["large"]) == 95
    assert all(min(abs(it - spot) for spot in spots["large"]) < 0.001 for it in middles)
    assert {it["Tags"][0] for it in save.models if told(it)[0] in spots} == set(spots)
    assert extent(save.lying("large")[0])[0][2:] == pytest.approx((50 / 25.4, 25 / 25.4), abs=0.001)


def test_the_house_rules_and_words_are_followed(save):
    first, second, third = (complex(*extent(it)[0].centre) for it in save.lying("marker"))
    assert first == second and third - first == pytest.approx((2 + 1j) * 16 / 25.4, abs=0.001)
    rules = save.json["Rules"]
    for phrase in ("build a colony", "No (b)hints(/b).", "Remove: 10", "Head start: 0, 0, 12"):
        assert phrase in rules
    assert "Remove: 20" not in rules and "Mount" not in rules and "farm" not in rules.lower()
    assert save.json["TabStates"]["0"]["body"] == rules


@pytest.mark.parametrize("source", [HOUSE, HUGE, "variants"], ids=["house", "huge", "variants"])
def test_everything_is_on_the_table_and_nothing_is_in_anything_else(kit, source):
    save = Save(kit(source, "tts"))
    held = {it["GUID"] for zone in save.named("HandTrigger") for it in save.held(zone)}
    assert len(held) == max(save.built.set.players) * save.built.set.rules.hand
    solids = [extent(it) for it in save.named("Custom_Model") if it["GUID"] not in held]
    solids += [
        (Box(x, -z, 0, 0).grown(1.5), y, y + 3)
        for x, y, z in (vector(it, "pos") for it in save.named("Bag"))
    ]
    assert all(within(it, Box(-22, -13, 44, 26)) and low > 0.999 for it, low, _ in solids)
    for (one, low, high), (other, other_low, other_high) in combinations(solids, 2):
        assert not (one.overlaps(other) and low < other_high - 0.001 and other_low < high - 0.001)
    assert max(max(texture(it["CustomMesh"]["DiffuseURL"]).size) for it in save.models) < 4096


def test_hills_goals_and_extras_are_set_up(kit):
    save = Save(kit("variants", "tts"))
    ((field, _, floor),) = map(extent, save.lying("field"))
    stacks = {}
    for piece in sorted(save.lying("hill"), key=lambda it: extent(it)[1]):
        x, y = extent(piece)[0].centre
        square = int(3 * (y - field.y) / field.height), int(4 * (x - field.x) / field.width)
        stacks.setdefault(square, []).append(told(piece)[1])
        assert piece["Locked"] and extent(piece)[1] > floor - 0.001
    assert stacks == {(0, 0): ["A^1"], (0, 3): ["base", "base", "B^3+12"]}
    assert [it["Nickname"] for it in save.lying("goal")] == ["Largest farms", "Vintner"]
    extras = {bag: [it["Nickname"] for it in save.bags[bag]] for bag in ("Cards", "Tokens")}
    assert extras == {"Cards": ["Dusk"], "Tokens": ["Fence", "Fence", "Horse"]}
    assert len(save.lying("cube")) == 2 * 6


def loaded(save, things):
    """The objects after the save's script has run, against the calls that the program documents."""
    lua, spawned, gone = LuaRuntime(), [], []

    def plain(value):
        if not hasattr(value, "items"):
            return value
        return (
            [plain(value[at + 1]) for at in range(len(value))]
            if value[1]
            else {key: plain(it) for key, it in value.items()}
        )

    def wrapped(thing):
        data = lua.table_from(thing, recursive=True)
        return lua.table(getData=lambda: data, destruct=lambda: gone.append(thing["GUID"]))

    lua.globals().getObjects = lambda: lua.table_from(list(map(wrapped, things)))
    lua.globals().spawnObjectData = lambda parameters: spawned.append(plain(parameters.data))
    lua.execute(f"{save.json['LuaScript']}\nmath.randomseed(1) onLoad()")
    return sorted(
        [*(it for it in things if it["GUID"] not in gone), *spawned], key=lambda it: it["GUID"]
    )


def test_each_load_deals_anew_until_a_tile_is_drawn(save):
    def pieces(things):
        found = (it for thing in things for it in thing.get("ContainedObjects", [thing]))
        return sorted((it for it in found if "CustomMesh" in it), key=lambda it: it["GUID"])

    def face(piece):
        return piece["GMNotes"], piece["Nickname"], piece["CustomMesh"]["DiffuseURL"]

    before, after = pieces(save.things), pieces(loaded(save, save.things))
    assert Counter(map(face, after)) == Counter(map(face, before))
    changed = Counter()
    for old, new in zip(before, after, strict=True):
        assert new["Transform"] == old["Transform"]
        if face(new) != face(old):
            assert new["Nickname"].split()[:-1] == old["Nickname"].split()[:-1]
            changed[told(new)[0]] += 1
    assert changed.keys() == {"large", "livestock"} and changed["large"] > 45
    begun = [
        it | {"ContainedObjects": it["ContainedObjects"][1:]}
        if it.get("Nickname") == "Pile"
        else it
        for it in save.things
    ]
    assert pieces(loaded(save, begun)) == pieces(begun)


def test_every_file_is_loaded_for_upload_all_whatever_is_dealt_into_the_bags(save):
    def files(things):
        return {it["CustomMesh"][key] for it in things for key in ("MeshURL", "DiffuseURL")}

    dealt = [it for it in save.models if told(it)[0] in ("large", "end")]
    assert files(save.loaders) == files(dealt)
    assert all(it["Locked"] and it["Transform"]["posY"] < 0.9 for it in save.loaders)
    after = loaded(save, save.json["ObjectStates"])
    assert all(it in after for it in save.loaders)


def test_a_rebuild_follows_the_theme_and_pictures_and_leaves_no_old_file(tmp_path):
    Image.new("RGB", (300, 300), "magenta").save(tmp_path / "cow.png")
    source, folder = tmp_path / "my.yaml", tmp_path / "kit 100% 务农 #1"
    keys = HUGE | {"players": [2, 3], "small_tiles": [], "field": ["A B"], "rules": {}, "print": {}}
    source.write_text(json.dumps(keys | {"pictures": {"cow": "cow.png"}}))
    cows = []
    for theme in ("colour", "letters"):
        built = build(source, folder, force=True, formats="tts", theme=theme, players=2, only="end")
        assert "holds the whole game" in built.warnings[0].message
        assert "kit 100% 务农 #1 as %-codes" in built.warnings[1].message
        things = json.loads((folder / "tts/save.json").read_bytes())["ObjectStates"]
        assert sum(it["Name"] == "HandTrigger" for it in things) == 2
        cow = next(it for it in things if it.get("Nickname") == "Cow 1")
        cows.append(seen(cow).getpixel((50, 38)))
        assert {*(folder / "tts").iterdir(), folder / "manifest.json"} == set(built.files)
    assert cows == [pytest.approx(it, abs=4) for it in ((255, 0, 255), (105, 105, 105))]


def test_a_set_that_cannot_be_dealt_gets_no_save(kit):
    with pytest.raises(PnpError, match="needs 21 large tiles, and the set has 1"):
        kit({"extends": "classic", "large_tiles": ["A-B"]}, "tts")
