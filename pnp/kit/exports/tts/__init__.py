"""A save for Tabletop Simulator, set up for the highest number of players."""

from collections.abc import Iterator
from urllib.parse import unquote

from pnp.base.errors import refusal
from pnp.base.messages import Message, Wording, msg
from pnp.kit.exports.export import SHEET_OPTIONS, Export, Files, Printout

_CANNOT_BE_DEALT = Wording(
    "a save for {players} players needs {needed} large tiles, and the set has {tiles}",
    "Add tiles, or name fewer players with --players.",
)
_SAVE_IS_WHOLE = msg(
    "the Tabletop Simulator save holds the whole game, whatever --only, --tiles and --blanks say"
)
_LOAD_THE_SAVE = Wording(
    "For {players} players in Tabletop Simulator, copy save.json from the folder 'tts' into the "
    "game's Saves folder, and load it. Before friends join, use Upload All in its Cloud Manager."
)


def _write(printout: Printout) -> Files:
    from pnp.kit.exports.tts.save import write_save

    return write_save(printout)


def _warnings(printout: Printout) -> Iterator[Message]:
    tile_set, order = printout.tile_set, printout.order
    players, tiles = max(tile_set.players), len(tile_set.large_tiles)
    if (needed := tile_set.rules.tiles_needed(players)) > tiles:
        raise refusal(_CANNOT_BE_DEALT(players=players, needed=needed, tiles=tiles))
    if order.lacking is not None:
        yield msg("the Tabletop Simulator save holds the whole new game, and not only the update")
    elif not order.is_whole or order.blanks:
        yield _SAVE_IS_WHOLE
    if "%" in printout.folder_url:
        yield msg(
            "Tabletop Simulator may not find the pictures, since the save must write the "
            "spaces or special characters in {folder} as %-codes",
            "If the pieces are blank, build again with --out and a folder whose whole path "
            "has only A to Z, digits and dashes.",
            folder=unquote(printout.folder_url.partition("://")[2]),
        )


def _advice(printout: Printout) -> list[Message]:
    return [_LOAD_THE_SAVE(players=max(printout.tile_set.players))]


EXPORT = Export(
    r"tts/(save\.json|[a-z]+-[0-9a-f]+\.(png|obj))",
    _write,
    warnings=_warnings,
    advice=_advice,
    on_paper=False,
    ignores=(*SHEET_OPTIONS, "paper", "bleed"),
)
