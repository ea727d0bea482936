"""The sets that the studio offers, and the new ones that it writes."""

import re
from collections.abc import Sequence
from contextlib import suppress
from math import ceil
from pathlib import Path
from string import ascii_uppercase

from pnp.api.caller import Caller
from pnp.api.constructing import construct
from pnp.api.editing.writing import write_new
from pnp.api.threads import running
from pnp.base import limits, runs
from pnp.base.errors import PnpError, refusal
from pnp.base.files import safe_name
from pnp.base.messages import Wording, msg, translated
from pnp.base.names import known_name
from pnp.base.typed import NotationError
from pnp.config import bundled_sets, read_set, set_yaml
from pnp.config.crops import with_colors
from pnp.config.finding import is_bundled
from pnp.config.reader import locate
from pnp.design.aims import Aims
from pnp.design.constructing import Wishes
from pnp.design.lengths import of_one_length
from pnp.design.repairing import Repairer
from pnp.design.tuned import Tuning
from pnp.model import Crop, TileSet
from pnp.model.notation import read_letter
from pnp.playtest.minutes import minutes_of, turns_in
from pnp.text.source import read_source
from pnp.text.values import read_name, read_whole

FEWEST_CROPS, MOST_CROPS = 3, 12
FEWEST_MINUTES, MOST_MINUTES = 10, 180

_HEADER = msg("Made with 'pnp studio'. You can edit it there, or in any text editor.")
_WRONG_CROPS = Wording(
    "a new set takes {least} to {most} crops, not {count}", "Name so many, with commas between."
)
_TOO_SHORT = Wording(
    "with {players} players, a good game takes at least {least} minutes",
    "Allow more minutes, or fewer players.",
)
_FEWEST_ROUNDS = 6
_A_KEY_OF_SETS = re.compile(r"""(?im)^[\s{"']*(crops|extends|large.?tiles)["' ]*[:：]""")


def own_sets(folder: Path) -> list[Path]:
    """Also those that have errors. Themes and other YAML files are passed over."""
    found = []
    files = (it for it in folder.glob("[!.]*") if it.suffix.lower() in (".yaml", ".yml"))
    for file in sorted(files, key=lambda it: it.stem):
        with suppress(PnpError):
            is_own = file.is_file() and not is_bundled(file)
            found += [file] * bool(is_own and _A_KEY_OF_SETS.search(read_source(file).text))
    return found


def file_to_edit(source: str, folder: Path) -> Path:
    """A bundled set is copied into `folder`."""
    if not is_bundled(file := locate(source)):
        return file
    name = translated(msg("{name}, my version", name=known_name(read_set(file).tile_set.name)))
    return _written(_made(file, Wishes(), name), folder, f"my-{file.stem}")


def answered(folder: Path, name: str, crops: str, players: Sequence[int], minutes: str) -> Path:
    """Writes a set for a few wishes."""
    try:
        name = read_name(name)
        names = [read_name(it) for it in re.split("[,，、;；\n]", crops) if it.strip()]
        length = read_whole(minutes, FEWEST_MINUTES, MOST_MINUTES, msg("the number of minutes"))
    except NotationError as error:
        raise refusal(error.message) from None
    if not FEWEST_CROPS <= len(names) <= MOST_CROPS:
        raise refusal(_WRONG_CROPS(least=FEWEST_CROPS, most=MOST_CROPS, count=len(names)))
    counts = range(max(min(players), limits.MIN_PLAYERS), min(max(players), limits.MAX_PLAYERS) + 1)
    if length < (least := ceil(minutes_of(_FEWEST_ROUNDS * counts[-1]))):
        raise refusal(_TOO_SHORT(players=counts[-1], least=least))
    turns, rules = turns_in(length), read_set("classic").tile_set.rules
    large = round(turns) + rules.tiles_dealt(counts[-1]) - counts[-1]
    large += -large % len(names)  # so that the crops can be even
    made = _made(bundled_sets()["classic"], Wishes(_lettered(names), counts, large), name)
    with running(None, Caller()) as runner:
        made = of_one_length(made, turns, runner, f"{runs.SEED}-length")
        aims = Aims(runs.FARM_SHARE, turns)
        tuning = Tuning(made, made, list(counts), aims, runs.TUNE_BOTS, runs.SEED, keep=())
        Repairer(tuning, runner).repair(kept={"remove", "pairs"})
    return _written(tuning.after, folder, safe_name(name, "my-set"))


def _lettered(names: Sequence[str]) -> tuple[Crop, ...]:
    """Each gets the first letter of its name that is still free."""
    crops: dict[str, Crop] = {}
    for name in names:
        letters = (read_letter(it) for it in name + ascii_uppercase if it.isalpha())
        letter = next(it for it in letters if it not in crops)
        crops[letter] = Crop(letter, name, "")
    return with_colors(list(crops.values()))


def _made(source: Path, wishes: Wishes, name: str) -> TileSet:
    made = construct(
        source, wishes, Caller(), rules=(), out=None, name=name, force=False, jobs=None
    )
    return made.tile_set


def _written(tile_set: TileSet, folder: Path, stem: str) -> Path:
    return write_new(folder, stem, ".yaml", set_yaml(tile_set, _HEADER, folder).encode())
