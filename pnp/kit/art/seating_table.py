"""The rules sheet's table of what differs with the number of players."""

from pnp.kit.art.forms import Diagram
from pnp.kit.art.look import Look
from pnp.kit.art.tables import table
from pnp.kit.features import targets_of
from pnp.kit.language import numeral
from pnp.model import TileSet


def seating_table(look: Look, tile_set: TileSet) -> Diagram:
    say, series, has = look.language.say, look.language.series, look.language.has
    seatings = tile_set.players.values()
    starts = [it.head_start for it in seatings]
    targets, sides = (
        targets_of(tile_set),
        [(it, tile_set.rules.sides(it)) for it in tile_set.players],
    )
    is_crowded = any(starts) or has.partners or has.target
    # Its title, whether it is shown, its usual width and that in a crowded table, and its cells.
    every_column = (
        ("table_players", True, (18, 12), tile_set.players),
        ("table_remove", has.removal or has.barn, (20, 13), [it.remove for it in seatings]),
        ("table_farms", has.barn, (24, 16), [series(it.farm_rows) for it in seatings]),
        ("table_livestock", has.livestock, (28, 20), [it.livestock_row for it in seatings]),
        ("teams_title", has.partners, (0, 11), [it if it < count else "–" for count, it in sides]),
        (
            "table_target",
            has.target,
            (0, 11),
            [numeral(targets[it]) if it in targets else "–" for it in tile_set.players],
        ),
        ("house_head_start_column", any(starts), (0, 29), [series(it) or "–" for it in starts]),
    )
    columns = [[say(title), *map(str, cells)] for title, shown, _, cells in every_column if shown]
    widths = [width[is_crowded] for _, shown, width, _ in every_column if shown]
    return table(look, list(zip(*columns, strict=True)), widths, 2.2 if is_crowded else 2.7)
