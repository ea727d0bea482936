"""What `pnp tiles` tells of a set's variants. Each part is there only if the set uses it."""

from collections.abc import Iterator
from typing import Any

from pnp.base.messages import Message, Wording, msg
from pnp.base.names import known_name
from pnp.model import Crop, Extra, Goal, TileSet
from pnp.report.document import Block, Heading, Text

_WORTH = Wording("Each square of {crop} is worth {points} points.")
_NO_COLUMN = Wording("There is no barn column for {crops:or}.")
_NO_BARN = msg("No crop has a barn column, so the game has no farms and no animals.")
_WILD = Wording("{wild} is the wild. It is on {tiles:# large tile|# large tiles}.")
_WATER = Wording("~ is water, on {squares:# square|# squares}.")
_HILLS = Wording("^ gives the height of a hill, on {squares:# square|# squares}.")
_BONUSES = Wording(
    "+ gives a bonus, on {squares:# square|# squares}: {points:# point|# points} in all."
)
_ALONE = Wording("One player plays against a target of {target:,}.")
_TOGETHER = Wording("{players} players play together against a target of {target:,}.")
_IN_TEAMS = Wording("{players} players play in {teams} teams.")
_RIVALS = Wording("{players} players each play for themselves.")
_COUNTED = {
    "farmland": {"each": msg("each square of farmland"), "most": msg("the most farmland")},
    "farms": {"each": msg("each farm"), "most": msg("the most farms")},
    "animals": {"each": msg("each animal"), "most": msg("the most animals")},
    "barn_steps": {"each": msg("each barn step"), "most": msg("the most barn steps")},
    "small_tiles": {"each": msg("each small tile left"), "most": msg("the most small tiles left")},
}


def variants_json(tile_set: TileSet) -> dict[str, Any]:
    """Spelt as in the start of a game record, but with teams and targets by player count."""
    field, seatings = tile_set.field, tile_set.players.items()
    found = {
        "crop_points": {it.letter: it.points for it in tile_set.crops if it.points > 1},
        "no_barn": [it.letter for it in tile_set.crops if not it.barn],
        "wild": tile_set.wild and tile_set.wild.letter,
        "water": [list(square) for square in field.water],
        "hills": [[*square, height] for square, height in field.hills],
        "bonuses": [[*square, points] for square, points in field.bonuses],
        "goals": [goal.written(tile_set.letters) for goal in tile_set.goals],
        **{
            key: {str(n): value for n, it in seatings if (value := getattr(it, key)) is not None}
            for key in ("teams", "target")
        },
        "extras": [
            {**vars(it), "picture": it.picture and it.picture.source} for it in tile_set.extras
        ],
    }
    return {key: value for key, value in found.items() if value}


def crop_notes(tile_set: TileSet) -> Iterator[Block]:
    """To go under the table of crops."""
    notes = [_WORTH(crop=_called(it), points=it.points) for it in tile_set.crops if it.points > 1]
    if without := [_called(it) for it in tile_set.crops if not it.barn]:
        notes.append(_NO_COLUMN(crops=without) if tile_set.columns else _NO_BARN)
    if tile_set.wild:
        notes.append(wild_words(tile_set, tile_set.wild))
    yield from [Text("")] * bool(notes)
    yield from (Text(it, "note") for it in notes)


def wild_words(tile_set: TileSet, wild: Crop) -> Message:
    return _WILD(wild=_called(wild), tiles=sum(map(tile_set.wilds_on, tile_set.large_tiles)))


def variant_sections(tile_set: TileSet) -> Iterator[Block]:
    yield from _field(tile_set)
    if tile_set.goals:
        yield Heading(msg("Goals"))
        yield from (Text(_goal(it, tile_set), "note") for it in tile_set.goals)
    if any(tile_set.rules.sides(count) < max(2, count) for count in tile_set.players):
        yield Heading(msg("Teams and targets"))
        yield from (Text(sides_words(tile_set, count), "note") for count in tile_set.players)
    if tile_set.extras:
        yield Heading(msg("Extras, which are printed but which no bot plays"))
        yield from (Text(_extra(it), "note") for it in tile_set.extras)


def _field(tile_set: TileSet) -> Iterator[Block]:
    field = tile_set.field
    points = sum(points for _, points in field.bonuses)
    marked = [(_WATER, field.water), (_HILLS, field.hills), (_BONUSES, field.bonuses)]
    if notes := [wording(squares=len(it), points=points) for wording, it in marked if it]:
        yield from (Heading(msg("The field")), Text("\n".join(field.lines(tile_set.letters))))
        yield from (Text(it, "note") for it in notes)


def _goal(goal: Goal, tile_set: TileSet) -> str:
    counted = _COUNTED[goal.counts][goal.kind]
    words = msg("{points:# point|# points} for {counted}", points=goal.points, counted=counted)
    if goal.crop is not None:
        words = msg("{goal}, of {crop} only", goal=words, crop=_called(tile_set.crops[goal.crop]))
    return msg("{name}: {what}", name=known_name(goal.name), what=words) if goal.name else words


def sides_words(tile_set: TileSet, players: int) -> str:
    teams, target = tile_set.rules.sides(players), tile_set.players[players].target
    if teams == 1:
        return (_ALONE if players == 1 else _TOGETHER)(players=players, target=target)
    return (_IN_TEAMS if teams < players else _RIVALS)(players=players, teams=teams)


def _extra(extra: Extra) -> str:
    name = f"{extra.count} x {extra.name} ({extra.size})"
    return msg("{name}: {what}", name=name, what=extra.text) if extra.text else name


def _called(crop: Crop) -> str:
    if not crop.name:
        return crop.letter
    return msg("{letter} ({name})", letter=crop.letter, name=known_name(crop.name))
