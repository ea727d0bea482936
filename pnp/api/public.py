"""The jobs as scripts call them. docs/python.md describes each; none may change its meaning.

Each loads its job when it is called, so that printing needs no reports, and play no fonts.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pnp.api import USUAL_FORMATS, arguments
from pnp.api.opening import SetSource, open_set
from pnp.api.scripts import Cancelled, Progress, calling, for_scripts
from pnp.base import runs
from pnp.model import TileSet

if TYPE_CHECKING:
    from pnp.api.printing import Kit

Players = Iterable[int] | int | str | None
Length = float | str | None  # millimetres, or text with a unit


def load_set(source: str | Path = "classic") -> TileSet:
    """Reads a set file or a bundled set. Doubts, such as a guessed encoding, are warnings."""
    with calling() as caller:
        return open_set(source, caller).tile_set


def build(
    tile_set: SetSource,
    out: str | Path,
    *,
    force: bool = False,
    formats: Iterable[str] = USUAL_FORMATS,
    only: Iterable[str] = (),
    tiles: Iterable[str] = (),
    add: Iterable[str] = (),
    since: SetSource | None = None,
    blanks: int = 0,
    players: Players = None,
    dpi: int = runs.DPI,
    paper: str | None = None,
    tile_size: Length = None,
    stock: str | None = None,
    margin: Length = None,
    bleed: Length = None,
    backs: str | None = None,
    back_offset: tuple[float, float] | str | None = None,
    marks: str | None = None,
    theme: str | Path | None = None,
    language: str | Path | None = None,
    font: str | Path | None = None,
    progress: Progress = None,
    cancelled: Cancelled = None,
) -> "Kit":
    """Writes the kit into the folder `out`. `paper` to `font` override the set's `print` keys.

    `only` names kinds of piece and `tiles` names single tiles, such as "A2-B1" or "cow 13";
    either leaves the rest out. `blanks` adds empty large tiles, and `players` keeps only those
    counts. `add` names any of "box", "aid" and "title". With `since`, a set or a kit's folder,
    only what that box lacks is printed; if it lacks nothing, the result has no files.
    Raises UnplayableError if the set fails a quick check, unless `force` is set, and
    PnpError for anything else; the folder is then as it was.
    A file of the user's that is in the way is renamed, and a warning says so.
    """
    from pnp.api import printing

    with calling(progress, cancelled) as caller:
        flags = arguments.print_flags(
            paper=paper,
            tile_size=tile_size,
            stock=stock,
            margin=margin,
            bleed=bleed,
            backs=backs,
            back_offset=back_offset,
            marks=marks,
            theme=theme,
            language=language,
            font=font,
        )
        blanks, counts = arguments.whole("blanks", blanks), arguments.player_counts(players)
        wanted = printing.Wanted(
            flags, force, formats, only, tiles, blanks, counts, dpi, add, since
        )
        kit, _ = printing.build(tile_set, Path(out), wanted, caller)
        return replace(kit, warnings=for_scripts(kit.warnings))


def validate(
    tile_set: SetSource,
    *,
    games: int | None = None,
    players: Players = None,
    seed: int = runs.SEED,
    thorough: bool = False,
    jobs: int = 1,
    progress: Progress = None,
    cancelled: Cancelled = None,
) -> dict[str, Any]:
    """Checks that a set can complete legal games."""
    from pnp.api import playtesting

    with calling(progress, cancelled) as caller:
        plan = arguments.verdict_games(games, players, seed, jobs)
        answer = playtesting.validate(tile_set, plan, caller, thorough)
        caller.stop_if_cancelled()
        return answer.json


def simulate(
    tile_set: SetSource,
    *,
    games: int = runs.SIMULATE_GAMES,
    players: Players = None,
    bots: Sequence[str] = (runs.BOT,),
    seed: int = runs.SEED,
    jobs: int = 1,
    progress: Progress = None,
    cancelled: Cancelled = None,
) -> dict[str, Any]:
    """Plays a set many times, and gives its balance figures."""
    from pnp.api import playtesting

    with calling(progress, cancelled) as caller:
        plan = arguments.games(games, players, seed, jobs)
        return playtesting.simulate(tile_set, plan, caller, arguments.names(bots)).json


def compare(
    first: SetSource,
    second: SetSource,
    *,
    games: int = runs.SIMULATE_GAMES,
    players: Players = None,
    bots: Sequence[str] = (runs.BOT,),
    seed: int = runs.SEED,
    jobs: int = 1,
    progress: Progress = None,
    cancelled: Cancelled = None,
) -> dict[str, Any]:
    """Shows how two sets differ, as written and in play."""
    from pnp.api import comparing

    with calling(progress, cancelled) as caller:
        plan = arguments.games(games, players, seed, jobs)
        return comparing.compare((first, second), plan, caller, arguments.names(bots)).json


def tune(
    tile_set: SetSource,
    out: str | Path,
    *,
    games: int = runs.TUNE_GAMES,
    players: Players = None,
    keep: Sequence[str] = (),
    weights: Mapping[str, float] | None = None,
    turns: int | None = None,
    minutes: int | None = None,
    farm_share: float = runs.FARM_SHARE,
    bots: Sequence[str] = runs.TUNE_BOTS,
    seed: int = runs.SEED,
    jobs: int = 1,
    progress: Progress = None,
    cancelled: Cancelled = None,
) -> dict[str, Any]:
    """Makes a set playable, then fair, and writes it to the file `out`."""
    from pnp.api import tuning

    with calling(progress, cancelled) as caller:
        return tuning.tune(
            tile_set,
            Path(out),
            arguments.games(games, players, seed, jobs),
            caller,
            keep=arguments.names(keep),
            weights=arguments.weights(weights),
            turns=arguments.optional("turns", turns, 1),
            minutes=arguments.optional("minutes", minutes, 1),
            farm_share=arguments.share(farm_share, "--farm-share"),
            bots=arguments.names(bots),
        ).json


def construct(
    base: SetSource = "classic",
    *,
    out: str | Path | None = None,
    crops: Iterable[str] | None = None,
    large: int | None = None,
    players: Players = None,
    doubles: float | None = None,
    symbols: Sequence[tuple[int, int]] | None = None,
    double_symbols: Sequence[tuple[int, int]] | None = None,
    shapes: Mapping[str, float] | str | None = None,
    wild: Mapping[str, float] | str | None = None,
    rules: Mapping[str, object] | None = None,
    name: str | None = None,
    force: bool = False,
    jobs: int = 1,
    progress: Progress = None,
    cancelled: Cancelled = None,
) -> TileSet:
    """Makes a set as `pnp new` does, and writes it to the file `out` if one is given."""
    from pnp.api import constructing

    with calling(progress, cancelled) as caller:
        request = constructing.read_request(
            crops, large, players, doubles, symbols, double_symbols, shapes, wild
        )
        options = arguments.rule_options(rules)
        file = None if out is None else Path(out)
        return constructing.construct(
            base,
            request,
            caller,
            rules=options,
            out=file,
            name=name,
            force=force,
            jobs=arguments.optional("jobs", jobs, 1),
        ).tile_set


def replay(
    file: str | Path, *, progress: Progress = None, cancelled: Cancelled = None
) -> list[dict[str, Any]]:
    """Referees a file of game records, and gives the true result of each."""
    from pnp.api import replaying

    results = []
    with calling(progress, cancelled) as caller:
        replaying.replay([Path(file)], caller, lambda game: results.append(game.result))
    return results
