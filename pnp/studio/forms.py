"""What the forms of the parts are made from: the declarations, and the set's own choices."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, partial

from pnp.base.messages import msg, spoken_language
from pnp.config import Loaded, bundled_sets, keys, read_set
from pnp.config.values import value_in_full
from pnp.design.change_words import changes_in_words
from pnp.model import Tile, TileSet, tile_name
from pnp.model.pictures import BUILT_IN, MARK, chinese_names
from pnp.model.ruleset import SEATING_RULES, SET_RULES
from pnp.model.tile_set import shown_totals
from pnp.playtest.arithmetic import are_uneven, ordinary_crops
from pnp.playtest.phrases import animal_words

Choices = list[tuple[object, str]]  # each value with its words


def form_values(loaded: Loaded) -> dict[str, object]:
    tile_set, totals = loaded.tile_set, shown_totals(loaded.tile_set)
    crops = ((it.letter, it.name or it.letter) for it in tile_set.crops)
    counts = ((it, msg("Just {players} players", players=it)) for it in tile_set.players)
    return {
        "keys": keys,
        "set_rules": SET_RULES,
        "seating_rules": SEATING_RULES,
        "built_in": BUILT_IN,
        "tile_set": tile_set,
        "tables": {it.key: it.file.name for it in loaded.tables},
        "totals": totals,
        "field_is_even": not are_uneven([totals[it].squares for it in ordinary_crops(tile_set)]),
        "crop_choices": [(None, msg("All")), *crops],
        "count_choices": [(None, msg("Any number")), *counts],
        "team_choices": _team_choices,
        "written": partial(value_in_full, tile_set=tile_set, folder=loaded.files[0].parent),
        "counted": partial(_counted, tile_set),
        "changes_in_words": changes_in_words,
        "bundled_titles": _bundled_titles,
        "animal_words": animal_words,
        "picture_name": _picture_name,
    }


@cache
def _bundled_titles() -> dict[str, str]:
    return {key: read_set(file).tile_set.name for key, file in bundled_sets().items()}


def _counted(tile_set: TileSet, tiles: Iterable[Tile]) -> list[tuple[Tile, str, int]]:
    """Those of two squares come first."""
    stock = sorted(Counter(tiles).items(), key=lambda it: len(it[0]))
    return [(tile, tile_name(tile, tile_set.letters), count) for tile, count in stock]


def _team_choices(players: int) -> Choices:
    teams = (it for it in range(1, players) if not players % it)
    return [
        (None, msg("No teams")),
        *((it, msg("{teams:# team|# teams}", teams=it)) for it in teams),
    ]


def _picture_name(name: str) -> str:
    if name == MARK:
        return msg("A plain mark")
    return next(iter(chinese_names(name)), name) if spoken_language() == "zh" else name
