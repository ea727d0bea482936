"""Reads a change that a page asks for, such as `["count", "A2-B1", 3]`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pnp.api.caller import Caller
from pnp.api.editing.set_file import Edit
from pnp.api.threads import running
from pnp.base import limits
from pnp.base.errors import refusal
from pnp.base.messages import Wording, msg, translated
from pnp.base.typed import NotationError
from pnp.config import Loaded, read_set
from pnp.config.crops import TOO_MANY_CROPS
from pnp.config.editing import with_set, with_value
from pnp.config.goals import goal_fault, with_usable_goals
from pnp.config.keys import FIELD_KEYS, GROUP_KEYS
from pnp.design import editing, sides
from pnp.design.fields import recoloured
from pnp.model import Extra, Goal, Tile, TileSet, usual_turn
from pnp.model.defaults import ANIMALS
from pnp.model.goals import KINDS
from pnp.model.notation import read_letter, read_tile
from pnp.model.tiles import for_each_crop
from pnp.text.log import key_name
from pnp.text.values import read_name

NO_LONGER_OFFERED = msg("the set has changed since this was tried", "Wait for new advice.")
_IN_USE = Wording("{name:quoted} is in use already", "Choose another.")
_LAST_CROP = msg("a set needs at least one crop", "Add another first.")
_MORE_ANIMALS = (*ANIMALS, "sheep", "horse", "duck", "goat", "goose", "rabbit")
_USUAL_GOALS = (
    Goal("most", "farmland", 8),
    Goal("most", "animals", 6),
    Goal("each", "small_tiles", 2),
    Goal("each", "farms", 3),
    Goal("most", "barn_steps", 6),
)


def edit_for(change: Sequence[Any], copy_tables: bool) -> Edit:
    """The edit raises LookupError, TypeError or ValueError if no page could have asked for it."""

    def edit(loaded: Loaded, text: str) -> str:
        match change:
            case ["set", [str(), *_] as keys, value]:
                return with_value(loaded, text, tuple(keys), value)
            case ["letter", str(old), str(new)] if old != new.upper() in loaded.tile_set.letters:
                # The two crops swap their letters, by way of a third.
                spare, new = editing.free_letter(loaded.tile_set), new.upper()
                for step in ((new, spare), (old, new), (spare, old)):
                    text = edit_for(["letter", *step], copy_tables)(loaded, text)
                    loaded = read_set(loaded.files[0], text.encode())
                return text
        return with_set(loaded, text, _changed(loaded.tile_set, change), copy_tables)

    return edit


def edit_to(before: TileSet, after: TileSet, copy_tables: bool) -> Edit:
    """For a fix or a tuning of `before`. The game becomes just the one that was played."""

    def edit(loaded: Loaded, text: str) -> str:
        if not editing.is_same_game(before, loaded.tile_set):
            raise refusal(NO_LONGER_OFFERED)
        wanted = editing.in_the_looks_of(after, loaded.tile_set)
        text = with_set(loaded, text, wanted, copy_tables)
        # A value that followed its default may have moved with the others.
        return with_set(read_set(loaded.files[0], text.encode()), text, wanted, copy_tables)

    return edit


def _changed(tile_set: TileSet, change: Sequence[Any]) -> TileSet:
    try:
        after = _with_crops(tile_set, change) or _with_tiles(tile_set, change)
        after = after or _with_field(tile_set, change) or _with_cards(tile_set, change)
        after = after or _with_barn(tile_set, change)
    except NotationError as error:
        raise refusal(error.message) from None
    if lacking := sides.lacking_targets(after):
        with running(None, Caller()) as runner:
            after = sides.with_new_targets(after, lacking, runner)
    return after


def _with_crops(tile_set: TileSet, change: Sequence[Any]) -> TileSet | None:
    match change:
        case ["add-crop"] if len(tile_set.crops) == limits.CROPS:
            raise refusal(TOO_MANY_CROPS(limit=limits.CROPS))
        case ["add-crop"]:
            return editing.with_new_crop(tile_set)
        case ["add-wild"]:
            return editing.with_new_wild(tile_set)
        case ["remove-crop", letter] if [letter] == [it.letter for it in tile_set.crops]:
            raise refusal(_LAST_CROP)
        case ["remove-crop", letter] if letter in tile_set.letters:
            return with_usable_goals(editing.without_crop(tile_set, letter))
        case ["letter", str(old), new]:
            letter = _unused(read_letter(str(new or "")), old, tile_set)
            return editing.with_letter(tile_set, old, letter)
        case ["column", str(letter), bool(barn)]:
            return with_usable_goals(editing.with_column(tile_set, letter, barn))
    return None


def _with_tiles(tile_set: TileSet, change: Sequence[Any]) -> TileSet | None:
    def tile(name: str) -> Tile:
        return usual_turn(read_tile(name, tile_set.letters))

    def held(name: str) -> list[Tile]:
        return [tile(name)] * (tile_set.large_tiles + tile_set.small_tiles).count(tile(name))

    match change:
        case ["count", str(name), count]:
            wanted = [tile(name)] * GROUP_KEYS["count"].parse(str(count or 0))
            return editing.with_tiles(tile_set, held(name), wanted)
        case ["add-tile", str(name)]:
            return editing.with_tiles(tile_set, (), [tile(name)])
        case ["take-tile", str(name)]:
            return editing.with_tiles(tile_set, [tile(name)], ())
        case ["add-family", str(name)]:
            crops = tile_set.columns if any(it.barns for it in tile(name)) else len(tile_set.crops)
            return editing.with_tiles(tile_set, (), for_each_crop(tile(name), crops))
        case ["change-tile", str(old), str(new), int(copies)]:
            taken = held(old)[:copies]
            return editing.with_tiles(tile_set, taken, [tile(new)] * len(taken))
    return None


def _with_field(tile_set: TileSet, change: Sequence[Any]) -> TileSet | None:
    field = tile_set.field
    match change:
        case ["paint", str(brush), int(number), list(places)]:
            return editing.painted(tile_set, [(row, at) for row, at in places], brush, number)
        case ["resize", "rows" | "columns" as side, number]:
            size = {"rows": field.height, "columns": field.width}
            size[side] = FIELD_KEYS[side].parse(str(number or 0))
            return editing.resized(tile_set, *size.values())
        case ["even-field"]:
            return replace(tile_set, field=recoloured(tile_set))
    return None


def _with_cards(tile_set: TileSet, change: Sequence[Any]) -> TileSet | None:
    goals = list(tile_set.goals)
    match change:
        case ["add-goal"]:
            possible = [it for it in _USUAL_GOALS if not goal_fault(it, tile_set)]
            counted = {it.counts for it in goals}
            goal = min(possible or _USUAL_GOALS, key=lambda it: it.counts in counted)
            return replace(tile_set, goals=(*goals, goal))
        case ["goal-kind", int(number), kind] if kind in KINDS:
            goals[number] = goals[number]._replace(kind=kind)
            return replace(tile_set, goals=tuple(goals))
        case ["add-extra"]:
            name = translated(msg("Card {number}", number=len(tile_set.extras) + 1))
            return replace(tile_set, extras=(*tile_set.extras, Extra(name)))
    return None


def _with_barn(tile_set: TileSet, change: Sequence[Any]) -> TileSet:
    kinds = [it.kind for it in tile_set.livestock]
    match change:
        case ["add-animal"]:
            return editing.with_animal(tile_set, _MORE_ANIMALS)
        case ["name-animal", str(old), new]:
            name = _unused(read_name(str(new or "")), old, tile_set)
            return editing.with_animal_named(tile_set, old, name)
        case ["remove-animal", str(kind)]:
            kinds.remove(kind)
            return with_usable_goals(editing.with_stack(tile_set, kinds))
        case ["raise-animal", str(kind)]:
            kinds.insert(max(0, (at := kinds.index(kind)) - 1), kinds.pop(at))
            return editing.with_stack(tile_set, kinds)
        case ["players", int(count), bool(wanted)] if 0 < count <= limits.MAX_PLAYERS:
            return editing.with_player_count(tile_set, count, wanted)
        case ["teams", int(count), int() | None as teams]:
            return editing.with_teams(tile_set, count, teams)
    raise ValueError(change)


def _unused(name: str, old: str, tile_set: TileSet) -> str:
    if key_name(name) in (key_name(it) for it in tile_set.pictured if it != old):
        raise refusal(_IN_USE(name=name))
    return name
