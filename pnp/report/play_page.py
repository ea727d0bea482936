"""The page for playing and watching: its data, in the shapes of templates/play/js/types.js."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from pnp.base import limits
from pnp.base.catalogues import catalogue_of
from pnp.base.messages import speaking, spoken_language, translated
from pnp.base.strings import printable
from pnp.engine.records.labels import Label, label_of, write_label
from pnp.engine.records.record import write_record
from pnp.engine.records.replay import Replay, replay
from pnp.engine.records.sets import bare_set, tiles_in, with_tiles
from pnp.engine.records.start import write_start
from pnp.engine.records.values import Json
from pnp.engine.setup import Deal, set_up
from pnp.kernel.mailbox import Request, TileTable, set_numbers
from pnp.model import Tile, TileSet, faces_of, shape_of, tile_name
from pnp.model.scoring import ladder
from pnp.model.shapes import DOMINO, SHAPE_NAMES, SINGLE, rotations
from pnp.playtest.arithmetic import can_be_dealt
from pnp.playtest.findings import Finding
from pnp.report.play_html import play_html
from pnp.report.save_key import save_key

LEVELS = {"easy": "points", "medium": "greedy", "hard": "planner", "expert": "expert"}
_LONGEST_NOTE = 1000
_NAMES = {SINGLE: "single", DOMINO: "domino", **SHAPE_NAMES}
_SHAPES = {name: rotations(shape) for shape, name in _NAMES.items()}


class Looks(Protocol):
    """How sets look, and the words for them. The kit provides it."""

    language: str
    player_colors: tuple[str, ...]

    def art(self, tile_set: TileSet) -> Json: ...

    def rules(self, tile_set: TileSet, knows_reserve: bool) -> list[Json]: ...

    def words(self) -> dict[str, str]: ...

    def colors(self) -> dict[str, str]: ...

    def sprites(self) -> str: ...

    def fonts(self, data: object) -> dict[bool, bytes]: ...


class FirstScreen(NamedTuple):
    players: int
    bots: Sequence[str]  # for every seat that the set has; "" is a person
    seed: int | None


class PlayPage:
    def __init__(self, looks: Looks) -> None:
        self._looks = looks
        self._arts: list[Json] = []
        self._rules: list[list[Json]] = []
        self._tables: list[list[Json]] = []
        self._settings: list[Json] = []
        self._known: dict[tuple[TileSet, int], int] = {}
        self._games: list[Json] = []
        self._offer: Json | None = None

    def offer(self, tile_set: TileSet, first: FirstScreen, findings: Sequence[Finding]) -> None:
        """The set to play."""
        counts = {
            count: self._setting(tile_set, count, knows_reserve=True)
            if can_be_dealt(tile_set, count)
            else None
            for count in tile_set.players
        }
        self._offer = {
            "key": save_key(tile_set),
            "name": tile_set.name,
            **self._look_of(tile_set, knows_reserve=True),
            "counts": counts,
            "large": tile_set.mix()["large"],
            "reserve": tile_set.rules.reserve,
            "players": first.players,
            "bots": first.bots,
            "seed": "" if first.seed is None else str(first.seed),
            "levels": LEVELS,
            "findings": [self._finding(tile_set, finding) for finding in findings],
        }

    def add_games(self, games: Sequence[tuple[int, Replay, Label]]) -> None:
        """Games to watch, each with its number in its file."""
        # A deal shows only some of a set's tiles, so games that are otherwise alike pool theirs.
        pools: dict[TileSet, set[Tile]] = {}
        pooled = []
        for _, replayed, label in games:
            bare, deal = bare_set(replayed.record, label), replayed.record.deal
            dealt = set(tiles_in(deal))
            if bare not in pools or len(pools[bare] | dealt) > limits.LARGE_TILES:
                pools[bare] = set()
            pools[bare] |= dealt
            pooled.append((bare, pools[bare]))
        for (number, replayed, _), (bare, pool) in zip(games, pooled, strict=True):
            players, tiles = replayed.record.setup.players, sorted(pool)
            tile_set = with_tiles(bare, tiles, players)
            if len(tiles) > limits.LARGE_TILES or (tile_set, players) not in self._known:
                self._setting(tile_set, players, knows_reserve=False, more=tiles)
            self._add(number, replayed, self._known[tile_set, players])

    def html(self, title: str) -> str:
        looks = self._looks
        data = {
            "words": looks.words(),
            "playerColors": looks.player_colors,
            "arts": self._arts,
            "rules": self._rules,
            "tables": self._tables,
            "shapes": _SHAPES,
            "settings": self._settings,
            "games": self._games,
            "offer": self._offer,
        }
        fonts = looks.fonts(data)
        sprites = looks.sprites()
        return play_html(title, looks.language, looks.colors(), sprites, fonts, _as_text(data))

    def _look_of(self, tile_set: TileSet, knows_reserve: bool) -> Json:
        return {
            "art": _place_in(self._arts, self._looks.art(tile_set)),
            "rules": _place_in(self._rules, self._looks.rules(tile_set, knows_reserve)),
        }

    def _setting(
        self, tile_set: TileSet, players: int, knows_reserve: bool, more: Sequence[Tile] = ()
    ) -> int:
        self._known[tile_set, players] = len(self._settings)
        seating, undealt = tile_set.players[players], Deal((), (), ((),) * len(tile_set.crops))
        setup, table = set_up(tile_set, players), TileTable(tile_set, more)
        start = write_start(setup, undealt)
        entries = [_entry(tile, tile_set.letters) for tile in table.tiles[1:]]
        self._settings.append(
            {
                **self._look_of(tile_set.with_players({players: seating}), knows_reserve),
                "players": players,
                "load": [Request.LOAD_SET, 0, *set_numbers(tile_set, players, table)],
                "table": _place_in(self._tables, entries),
                "rows": tile_set.field.height,
                "columns": tile_set.field.width,
                "water": [setup.grid.stride * row + column for row, column in tile_set.field.water],
                "sides": list(map(list, setup.sides)),
                "ladder": ladder(seating.target or 0) if len(setup.sides) == 1 else None,
                "farmRows": seating.farm_rows if tile_set.columns else (),
                "livestockRow": seating.livestock_row,
                "headStart": tile_set.rules.head_start(players),
                "market": tile_set.rules.market,
                "start": {key: it for key, it in start.items() if key not in Deal._fields},
                "label": write_label(label_of(tile_set)),
            }
        )
        return self._known[tile_set, players]

    def _add(self, number: int, replayed: Replay, setting: int) -> int:
        record = replayed.record
        self._games.append(
            {
                "number": number,
                "setting": setting,
                "record": write_record(replayed.game) | {"players": record.seats},
                "note": record.note[:_LONGEST_NOTE],
                "result": replayed.result,
                "illegal": _illegal_move(replayed),
                "misstated": replayed.misstated,
            }
        )
        return len(self._games) - 1

    def _finding(self, tile_set: TileSet, finding: Finding) -> Json:
        game = None
        if finding.record:
            replayed = replay(json.loads(finding.record))
            game = self._add(1, replayed, self._known[tile_set, replayed.record.setup.players])
        message = finding.message.in_words(tile_set.words)
        with speaking(catalogue_of(self._looks.language or spoken_language())):
            words = {"message": translated(message), "fix": translated(message.fix)}
        return {
            **words,
            "error": finding.level == "error",
            "game": game,
        }


def _entry(tile: Tile, letters: Sequence[str]) -> Json:
    faces = [{"crop": crop, "dots": barns} for crop, barns in faces_of(tile)]
    return {"name": tile_name(tile, letters), "shape": _NAMES[shape_of(tile)], "faces": faces}


def _illegal_move(replayed: Replay) -> Json | None:
    """With as much of it as can be shown on the field."""
    if not replayed.broken:
        return None
    grid = replayed.record.setup.grid
    move = replayed.record.moves[len(replayed.game.position.turns)]
    farms = move.farms if replayed.broken.startswith("farm-") else ()
    return {
        "rule": replayed.broken,
        "tile": _entry(move.tile, replayed.record.setup.letters) if move.tile else None,
        "at": move.at if move.at and grid.is_place(move.tile, move.at) else (),
        "farms": [square for square in farms if square in grid.printed],
    }


def _place_in(known: list[Any], item: object) -> int:
    if item not in known:
        known.append(item)
    return known.index(item)


def _as_text(value: Any) -> Any:
    """No name may hold a code that turns the words around it."""
    if isinstance(value, dict):
        return {key: _as_text(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_as_text, value))
    return printable(value) if isinstance(value, str) else value
