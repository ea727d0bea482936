"""A save for Tabletop Simulator, set up for the highest number of players."""

from urllib.parse import unquote

from pnp.base.errors import Problem, problem_of, refusal
from pnp.base.wording import kit as msg
from pnp.base.wording.message import Message
from pnp.kit.components import KINDS
from pnp.kit.exports.export import SHEET_OPTIONS, Export, Files, Printout


def _write(printout: Printout) -> Files:
    from pnp.kit.exports.tts.save import write_save

    return write_save(printout)


def _warnings(printout: Printout, alone: bool) -> list[Problem]:
    tile_set, order = printout.tile_set, printout.order
    players, tiles = max(tile_set.players), len(tile_set.large_tiles)
    if (needed := tile_set.rules.tiles_needed(players)) > tiles:
        raise refusal(msg.CANNOT_BE_DEALT(players=players, needed=needed, tiles=tiles))
    found = [msg.SAVE_IS_WHOLE()] * bool(order.kinds != KINDS or order.blanks)
    if "%" in printout.folder_url:
        found.append(msg.PATH_IS_ESCAPED(folder=unquote(printout.folder_url.partition("://")[2])))
    return list(map(problem_of, found))


def _advice(printout: Printout) -> list[Message]:
    return [msg.LOAD_THE_SAVE(players=max(printout.tile_set.players))]


EXPORT = Export(
    r"tts/(save\.json|[a-z]+-[0-9a-f]+\.(png|obj))",
    _write,
    lambda page: False,
    warnings=_warnings,
    advice=_advice,
    on_paper=False,
    ignores=(*SHEET_OPTIONS, "paper", "bleed"),
)
