"""`classic` for four players, with one variant at a time."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pnp import load_set

_PAIRS = "AB AC AD AE BC BD BE CD CE DE".split()  # noqa: SIM905
_MIXED = [f"{a}{one}-{b}{other}" for a, b in _PAIRS for one, other in ((2, 1), (1, 2))]
_DOUBLES = [f"{crop}1-{crop}{symbols}" for crop in "ABCDE" for symbols in (0, 1)]
_TILES = [*_MIXED, *_MIXED, *_DOUBLES, *(f"{a}1-{b}1" for a, b in _PAIRS)]
_SEATING = "players: {4: {remove: 0, farm_rows: [1, 3], livestock_row: 4, %s}}"


def _tiles(names):
    return f"large_tiles: [{', '.join(names)}]\n"


def _crops(**keys):
    return f"crops: {{{', '.join(f'{it}: {{{keys.get(it, str())}}}' for it in 'ABCDE')}}}\n"


def _field(mark, numbers):
    """The classic layout, with a mark on every sixth square."""
    rows = [["ABCDE"[(2 * row + column) % 5] for column in range(7)] for row in range(8)]
    for count, at in enumerate(range(3, 56, 6)):
        rows[at // 7][at % 7] += f"{mark}{numbers[count % len(numbers)]}"
    rows[0][0] = "."
    return "field: |\n" + "".join(f"  {' '.join(row)}\n" for row in rows)


def _goal(kind, counts, points):
    return {f"{kind} {counts}": f"goals: [{{{kind}: {counts}, points: {points}}}]"}


CHANGES = {
    "values": _crops(D="points: 2", E="points: 3"),
    "no barn": _crops(E="barn: false")
    + _tiles(it.replace("E1", "E0").replace("E2", "E0") for it in _TILES)
    + "livestock: {cow: [11, 12, 13, 14], pig: [6, 7, 8, 9], chicken: [1, 2, 3, 4]}",
    "negative animals": "livestock: {fox: [-15, -14, -13, -12, -11], pig: [6, 7, 8, 9, 10]}",
    "bonuses": _field("+", (3, 5, 8)),
    "hills": _field("^", (1, 1, 2)),
    "wilds": "wild: J\n"
    + _tiles([*_TILES[:50], *(f"{it}{n}-J0" for it in "ABCDE" for n in (1, 2))]),
    "small wilds": "wild: J\nsmall_tiles: [A, B, C, D, E, J]",
    "goals": """goals:
  - {most: farmland, points: 15}
  - {each: farms, crop: A, points: 10}
  - {each: animals, points: 5}
  - {most: barn_steps, points: 10}
  - {each: small_tiles, points: 2}""",
    **_goal("each", "farmland", 3),
    **_goal("each", "farms", 10),
    **_goal("each", "animals", 10),
    **_goal("each", "barn_steps", 2),
    **_goal("each", "small_tiles", 3),
    **_goal("most", "farmland", 20),
    **_goal("most", "farms", 20),
    **_goal("most", "animals", 20),
    **_goal("most", "barn_steps", 20),
    **_goal("most", "small_tiles", 20),
    "teams": _SEATING % "teams: 2",
    "together": _SEATING % "teams: 1, target: 1330",
}


def written(name, folder):
    file = Path(folder, f"{name}.yaml")
    file.write_text(f"extends: classic\n{CHANGES[name]}\n", "utf-8")
    return file


def variant_set(name):
    with TemporaryDirectory() as folder:
        return load_set(written(name, folder))
