"""Turns a set file into a TileSet."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import TypeVar

from pnp.base import limits
from pnp.base.errors import PnpError, Problem, refusal
from pnp.base.messages import Message, Wording, msg
from pnp.base.strings import printable
from pnp.base.typed import NotationError
from pnp.config.crops import crops_of, name_of, wild_of
from pnp.config.extras import extras_of, pictures_in
from pnp.config.field import field_of
from pnp.config.finding import find_set, no_such_set
from pnp.config.goals import goals_of
from pnp.config.inheritance import Family, read_family
from pnp.config.keys import EDITION_KEYS
from pnp.config.looks import picture_files, pictures_of, words_of
from pnp.config.notes import paragraphs_of
from pnp.config.places import node_at
from pnp.config.players import players_of
from pnp.config.print_options import print_files, print_options_of
from pnp.config.print_values import is_path
from pnp.config.sections import livestock_of, rules_of
from pnp.config.tiles import large_tiles_of, small_tiles_of
from pnp.config.values import is_auto
from pnp.model import Edition, Legend, Seating, TileSet, defaults
from pnp.model.defaults import plain_small_tiles
from pnp.text.log import TableAccount
from pnp.text.nodes import Node, ProblemLog
from pnp.text.paths import as_on_disk, is_file, path_beside
from pnp.text.tables.opening import names_a_table, table_file

_UNFIT = Wording("the inherited '{key}' does not fit these crops: {cause} ({place})")
_INHERITED_LACKS_CROPS = Wording("the inherited '{key}' has no {absent:or}")
_WILD_UNUSED = msg(
    "no tile has a wild square",
    "Add a group such as {{pairs: wild, barns: [1, 1]}} to 'large_tiles'.",
)

T = TypeVar("T")
Crops = TypeVar("Crops", Legend, TileSet)

_REQUIRED = {
    "crops": msg("Add a line such as 'crops: ABCDE'."),
    "large_tiles": msg(
        "Add a line such as 'large_tiles: [{{pairs: mixed, barns: [2, 1], count: 6}}]'."
    ),
}


@dataclass(frozen=True)
class Loaded:
    tile_set: TileSet
    warnings: tuple[Problem, ...]
    files: tuple[Path, ...]  # the set, its parents and its tables
    tables: tuple[TableAccount, ...]
    names_its_language: bool = True
    family: Family | None = None  # none for a set that came without a file

    def node_at(self, path: Sequence[str | int]) -> Node | None:
        return node_at(self.family, path) if self.family else None

    @property
    def inputs(self) -> tuple[Path, ...]:
        """Every file that the set is made of."""
        pictures = (Path(it.source) for it in self.tile_set.picture_files.values())
        return (*self.files, *print_files(self.tile_set.print), *pictures)


def read_set(source: str | Path, content: bytes | None = None) -> Loaded:
    """Reads a set file or a bundled set. Raises PnpError with every problem found.

    With `content`, it reads what the file would be if it held that.
    """
    path = locate(source) if content is None else Path(source)
    log = ProblemLog({} if content is None else {path: content})
    family = log.attempt(read_family, path, log)
    tile_set = _SetReader(family, log).read() if family else None
    if log.errors or not family or not tile_set:
        raise log.failure()
    files, tables = tuple(log.files), tuple(log.tables)
    return Loaded(
        tile_set, log.warnings, files, tables, "language" in family.sections["print"], family
    )


def files_of(source: str | Path) -> tuple[Path, ...]:
    """The files that a set names, as far as it can be read. Some may not exist yet."""
    log = ProblemLog()
    with suppress(PnpError):
        family = read_family(locate(source), log)
        for key in ("large_tiles", "field"):
            node = family.keys.get(key)
            if node and node.is_text and (key == "large_tiles" or names_a_table(node)):
                with suppress(PnpError):
                    log.files.append(table_file(node)[0])
        for node in (family.sections["print"].get(name) for name in ("theme", "language", "font")):
            if node and node.is_text and is_path(str(node.value)):
                with suppress(PnpError, NotationError):
                    log.files.append(path_beside(node.text(), node.source.path.parent))
        log.files += picture_files(value for _, value in family.pictures.values())
        if extras := family.keys.get("extras"):
            log.files += picture_files(pictures_in(extras))
    return tuple(dict.fromkeys(log.files)) or (Path(source),)


def locate(source: str | Path) -> Path:
    path = Path(source)
    if found := find_set(str(source), path):
        return found
    if is_file(twin := as_on_disk(path)):
        return twin
    with suppress(OSError, ValueError):
        if path.is_fifo():  # as in `pnp tiles <(make-set)`
            return path
    raise refusal(no_such_set(str(source), path))


class _SetReader:
    def __init__(self, family: Family, log: ProblemLog) -> None:
        self._family = family
        self._keys = family.keys
        self._log = log

    def read(self) -> TileSet | None:
        """The set, which is sound only if the log has no errors."""
        family, keys, log = self._family, self._keys, self._log
        for key, fix in _REQUIRED.items():
            if key not in keys and family.is_whole:
                log.missing(family.root, key, fix)
        name, edition = self._name(), self._edition()
        rules = rules_of(family.sections["rules"], log)
        options = print_options_of(family.sections["print"], log)
        words = words_of(family.sections["words"], log)
        extras = log.attempt(extras_of, keys["extras"], log) if "extras" in keys else None
        crops = log.attempt(crops_of, keys["crops"], log) if "crops" in keys else None
        legend = Legend(crops) if crops else None
        if legend and self._given("wild"):
            legend = self._for_crops("wild", wild_of, legend)
        large = self._for_crops("large_tiles", large_tiles_of, legend) or ()
        players = self._players(len(large))
        if not crops or not legend:
            return None
        small = self._for_crops("small_tiles", small_tiles_of, legend)
        field = self._for_crops("field", field_of, legend)
        errors = len(log.errors)
        livestock = self._for_crops("livestock", livestock_of, legend)
        tile_set = TileSet(
            name,
            crops,
            large,
            plain_small_tiles(len(crops)) if small is None else small,
            field or defaults.auto_field(len(crops)),
            defaults.default_livestock(len(legend.columns)) if livestock is None else livestock,
            rules.with_seatings(players),
            options,
            words=words,
            wild=legend.wild,
            extras=extras or (),
            edition=edition,
        )
        self._warn_of_left_out_crops(tile_set)
        tile_set = replace(tile_set, goals=self._for_crops("goals", goals_of, tile_set) or ())
        if len(log.errors) > errors or not family.is_whole:
            return tile_set  # the animals are not known, so their pictures would all seem wrong
        return replace(tile_set, pictures=pictures_of(family.pictures, family.root, tile_set, log))

    def _name(self) -> str:
        node = self._keys.get("name")
        if node and not node.is_empty:
            return self._log.attempt(name_of, node, self._log) or ""
        stem = " ".join(printable(self._family.root.source.path.stem).split())
        return stem[: limits.NAME_LENGTH].strip() or "set"

    def _edition(self) -> Edition:
        log = self._log
        texts = {
            key: log.attempt(paragraphs_of, self._keys[key], key, spec.parse, log) or ""
            for key, spec in EDITION_KEYS.items()
            if key in self._keys
        }
        return Edition(**texts)

    def _given(self, key: str) -> Node | None:
        """The key's value, unless it is absent or asks for the default."""
        node = self._keys.get(key)
        return None if node and is_auto(node) and key not in _REQUIRED else node

    def _players(self, large_tiles: int) -> dict[int, Seating]:
        if node := self._given("players"):
            inherited = self._parents_players(large_tiles)
            return self._log.attempt(players_of, node, large_tiles, self._log, inherited) or {}
        return {n: defaults.classic_seating(n, large_tiles) for n in defaults.PLAYER_COUNTS}

    def _parents_players(self, large_tiles: int) -> dict[int, Seating]:
        """Those that this set replaces. Their mistakes no longer matter."""
        with suppress(PnpError):
            if node := self._family.replaced.get("players"):
                return players_of(node, large_tiles, ProblemLog(), {})
        return {}

    def _for_crops(
        self,
        key: str,
        read: Callable[[Node, Crops, ProblemLog], T],
        legend: Crops | None,
    ) -> T | None:
        """Reads a key that depends on the crops, and blames a child that changed them under it."""
        node, log = self._given(key), self._log
        if not node or not legend:
            return None
        if not self._predates_crops(key):
            return log.attempt(read, node, legend, log)
        trial = ProblemLog()
        try:
            read(node, legend, trial)
            trial.raise_errors()
        except PnpError as error:
            cause = error.problems[0]
            message = _UNFIT(key=key, cause=cause.message, place=cause.place, fix=_replace(key))
            log.add(self._keys["crops"].problem(message))
            return None
        return read(node, legend, log)

    def _predates_crops(self, key: str) -> bool:
        node = self._given(key)
        age = self._log.files.index
        return bool(node and age(node.source.path) > age(self._keys["crops"].source.path))

    def _warn_of_left_out_crops(self, tile_set: TileSet) -> None:
        used = {
            "large_tiles": {half.crop for tile in tile_set.large_tiles for half in tile},
            "small_tiles": {tile[0].crop for tile in tile_set.small_tiles},
            "field": {crop for _, crop in tile_set.field.squares()},
        }
        for key, crops in used.items():
            absent = [it.letter for crop, it in enumerate(tile_set.crops) if crop not in crops]
            if crops and absent and self._predates_crops(key):
                message = _INHERITED_LACKS_CROPS(key=key, absent=absent, fix=_replace(key))
                self._log.warn(self._keys["crops"].problem(message))
        if (
            tile_set.wild
            and tile_set.large_tiles
            and not any(map(tile_set.is_wild, chain(*used.values())))
        ):
            self._log.warn(self._keys["wild"].problem(_WILD_UNUSED))


def _replace(key: str) -> Message:
    if key in _REQUIRED:
        return msg("Give '{key}' in this file too.", key=key)
    return msg("Give '{key}' in this file too; '{key}: auto' fits any crops.", key=key)
