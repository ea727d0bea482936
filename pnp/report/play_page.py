"""The page for playing and watching: its data, in the shapes of templates/play/js/types.js."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from pnp.base.catalogues import catalogue_of
from pnp.base.messages import speaking, spoken_language, translated
from pnp.base.strings import printable
from pnp.engine.moves import Rule
from pnp.engine.records.labels import Label, label_of, write_label
from pnp.engine.records.record import Record, write_record
from pnp.engine.records.replay import Replay, replay
from pnp.engine.records.start import write_start
from pnp.engine.records.values import Json
from pnp.engine.setup import Deal, set_up
from pnp.kernel.mailbox import BOTS, ENDINGS, Request, set_numbers, tile_number
from pnp.model import Face, Livestock, TileSet, make_tile
from pnp.playtest.arithmetic import can_be_dealt
from pnp.playtest.findings import Finding
from pnp.report.play_html import play_html

LEVELS = {"easy": "points", "medium": "greedy", "hard": "planner", "expert": "expert"}
_LONGEST_NOTE = 1000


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
        # Saved games outlast a change of colours or words, but not one of tiles or rules.
        same = [tile_set.name, tile_set.letters, *(set_numbers(tile_set, it) for it in counts)]
        self._offer = {
            "key": hashlib.sha256(json.dumps(same).encode()).hexdigest()[:16],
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

    def add_game(self, number: int, replayed: Replay, label: Label) -> None:
        """A game to watch."""
        tile_set, players = _set_for(replayed.record, label), replayed.record.setup.players
        if (tile_set, players) not in self._known:
            self._setting(tile_set, players, knows_reserve=False)
        self._add(number, replayed, self._known[tile_set, players])

    def html(self, title: str) -> str:
        looks = self._looks
        data = {
            "requests": {request.name: request.value for request in Request},
            "bots": BOTS,
            "endings": ENDINGS,
            "faults": ["", *Rule],
            "words": looks.words(),
            "playerColors": looks.player_colors,
            "arts": self._arts,
            "rules": self._rules,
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

    def _setting(self, tile_set: TileSet, players: int, knows_reserve: bool) -> int:
        self._known[tile_set, players] = len(self._settings)
        seating, undealt = tile_set.players[players], Deal((), (), ((),) * len(tile_set.crops))
        start = write_start(set_up(tile_set, players), undealt)
        self._settings.append(
            {
                **self._look_of(tile_set.with_players({players: seating}), knows_reserve),
                "players": players,
                "load": [Request.LOAD_SET, 0, *map(int, set_numbers(tile_set, players))],
                "rows": tile_set.field.height,
                "columns": tile_set.field.width,
                "farmRows": seating.farm_rows,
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


def _illegal_move(replayed: Replay) -> Json | None:
    """With as much of it as can be shown on the field."""
    if not replayed.broken:
        return None
    grid = replayed.record.setup.grid
    move = replayed.record.moves[len(replayed.game.position.turns)]
    farms = move.farms if replayed.broken.startswith("farm-") else ()
    return {
        "rule": replayed.broken,
        "tile": tile_number(move.tile),
        "at": move.at if move.at and grid.is_place(move.tile, move.at) else (),
        "farms": [square for square in farms if square in grid.printed],
    }


def _set_for(record: Record, label: Label) -> TileSet:
    """Enough of a set for the kernel to follow a record, which holds the deal itself."""
    setup, seating = record.setup, record.setup.seating
    rows = tuple(row for row in seating.farm_rows if row <= seating.livestock_row)
    rules = replace(setup.rules, hand=1, reserve=0)
    rules = rules.with_seatings({setup.players: replace(seating, farm_rows=rows)})
    layers = zip(label.livestock, zip(*record.deal.livestock, strict=True), strict=True)
    return TileSet(
        label.name,
        label.crops,
        (make_tile([Face(0, 0)] * 2),) * rules.tiles_needed(setup.players),
        setup.small_tiles,
        setup.grid.field,
        tuple(Livestock(kind, tuple(sorted(values))) for kind, values in layers),
        rules,
        pictures=label.pictures,
        words=label.words,
    )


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
