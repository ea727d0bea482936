import json
from dataclasses import replace

import pytest

from pnp import build
from pnp.config import read_set, with_print_options
from pnp.kit.fonts.installed import InstalledFonts
from tests.kit.reading import Built

LONG_NAME = ("A very <long> & winding 'name' " * 7)[:200].strip()
SETS = {
    "crowded": {
        "name": LONG_NAME,
        "crops": dict.fromkeys("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "Rye")
        | {"A": "W" * 200, "B": LONG_NAME},
        "large_tiles": ["A4-B3", "M0-W1", "N2-Z2", "J1-Q1"],
        "livestock": {LONG_NAME: list(range(974, 1000))},
        "players": {"8": {"remove": 0, "farm_rows": [1], "livestock_row": 2}},
    },
    "vast": {
        "extends": "classic",
        "large_tiles": [{"pairs": "mixed", "barns": [2, 1], "count": 60}],
        "field": {"rows": 30, "columns": 30},
    },
    "variants": {
        "name": "Sample",
        "crops": {
            "A": {"name": "Wheat", "points": 2},
            "B": {"name": "Grapes", "points": 3, "barn": False},
            "C": "Corn",
        },
        "wild": "J",
        "large_tiles": ["A4-B0", "J2-C1", {"tile": "A1-C1", "count": 4}],
        "small_tiles": ["J0"],
        "field": ["A^1 ~ C+4 B^3+12", "C ~ ~ J", "B . A ~"],
        "livestock": {"pig": [-4, 2]},
        "goals": [
            {"most": "farmland", "points": 10},
            {"each": "farms", "crop": "B", "points": -1, "name": "Vintner"},
        ],
        "players": {"4": {"teams": 2, "remove": 0}, "6": {"teams": 3, "remove": 0}},
        "rules": {"hand": 1, "reserve": 0},
        "extras": [
            {"name": "Dusk", "text": "Skip a turn.\nThen discard this.", "picture": "sunset"},
            {"name": "Horse", "text": "Take another turn.", "size": "tile"},
            {"name": "Fence", "size": "square", "count": 2},
        ],
    },
    "duo": {
        "crops": "ABCD",
        "large_tiles": [{"pairs": "mixed", "barns": [2, 1], "count": 4}],
        "field": {"rows": 5, "columns": 5},
        "players": {"2": {"remove": 0, "farm_rows": [2, 3], "livestock_row": 4}},
        "rules": {"hand": 2, "reserve": 4, "farm_scoring": "none"},
    },
}


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    """Builds a set with the given print options, once for all tests that ask for the same."""
    built = {}

    def get(source="classic", formats="pdf", only="", players=None, dpi=300, **flags):
        key = repr((source, formats, only, players, dpi, sorted(flags.items())))
        if key not in built:
            folder = tmp_path_factory.mktemp("kit")
            if isinstance(source, dict) or source in SETS:
                keys = source if isinstance(source, dict) else SETS[source]
                source = folder / "set.yaml"
                source.write_text(json.dumps(keys, ensure_ascii=False), encoding="utf-8")
            tile_set = read_set(source).tile_set
            options = {name: str(value) for name, value in flags.items()}
            tile_set = replace(tile_set, print=with_print_options(tile_set.print, options))
            order = {"formats": [formats], "only": [only], "players": players, "dpi": dpi}
            result = build(tile_set, folder / "out", force=True, **order)
            built[key] = Built(tile_set, result)
        return built[key]

    return get


@pytest.fixture(scope="session")
def classic(kit):
    return kit(formats="pdf,svg,cut")


@pytest.fixture(scope="session")
def hanzi(kit, data):
    if not InstalledFonts().having("麦", bold=False):
        pytest.skip("no Chinese font is installed")
    return kit(data / "sets" / "hanzi.yaml", formats="pdf,svg")
