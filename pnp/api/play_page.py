"""The jobs that write the table: as a page for playing a set, or for watching records."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from pnp.api.caller import Caller
from pnp.api.checking import check
from pnp.api.opening import SetSource, open_set
from pnp.base.errors import problem_of, refusal
from pnp.base.files import HTML_COMMENT, check_outputs, write_sealed
from pnp.base.messages import Wording, spoken_language
from pnp.base.resources import bundled_templates
from pnp.base.suggestions import suggest
from pnp.config import Loaded, bundled_sets, print_files, read_set, with_print_options
from pnp.engine.records.labels import Label, label_of
from pnp.engine.records.record import Record
from pnp.engine.records.replay import Replay
from pnp.engine.records.sets import plain_label, with_all_animals
from pnp.kernel.figure_keys import BOTS
from pnp.kit.screen import Screen
from pnp.model import PrintOptions, TileSet
from pnp.playtest.arithmetic import can_be_dealt, player_counts
from pnp.playtest.findings import Finding
from pnp.report.play_page import LEVELS, FirstScreen, PlayPage

_PLAY_ANYWAY = Wording(
    "'{name}' is unplayable. The page says why, and lets you try what can be dealt",
    "'pnp validate' gives the whole verdict.",
)
_UNKNOWN_SEAT = Wording("--bots knows nobody called '{name}'")
_TOO_MANY_SEATS = Wording(
    "--bots fills {seats} seats, yours included, but there are only {players}",
    "Name fewer, or raise --players if the set allows it.",
)
_OTHER_CROPS = Wording(
    "'{name}' does not have the crops of these games ({crops:commas}), so its names are not used",
    "Give --set the set that they were played with.",
)

_SEATS = {"person": "", **LEVELS, **{bot: bot for bot in BOTS}}


def play(
    source: SetSource,
    out: Path,
    flags: Mapping[str, str],
    caller: Caller,
    players: Sequence[int] | None,
    bots: Sequence[str],
    seed: int | None,
) -> None:
    """An unplayable set gets its page too, so that the designer can see why."""
    tile_set = open_for_page(source, out, caller, flags)
    first = _first_screen(tile_set, players, bots, seed)
    caller.warn(write_sealed(out, page_of(tile_set, caller, first), "play", HTML_COMMENT))


def page_of(tile_set: TileSet, caller: Caller, first: FirstScreen | None = None) -> str:
    findings, notes = check(tile_set, caller)
    caller.warn([*(it.as_problem(tile_set) for it in findings), *notes])
    if any(finding.level == "error" for finding in findings):
        caller.warn([problem_of(_PLAY_ANYWAY(name=tile_set.name))])
    return page_with(tile_set, findings, caller, first)


def page_with(
    tile_set: TileSet, findings: Sequence[Finding], caller: Caller, first: FirstScreen | None = None
) -> str:
    screen = Screen(tile_set.print, tile_set.pictures, tile_set.words)
    page = PlayPage(screen)
    page.offer(tile_set, first or _first_screen(tile_set, None, (), None), findings)
    html = page.html(screen.title(tile_set))
    caller.warn(screen.warnings())
    return html


def open_for_page(
    source: SetSource, out: Path | None, caller: Caller, flags: Mapping[str, str]
) -> TileSet:
    """A page speaks the user's language, unless the set or a flag names one."""
    loaded = open_set(source, caller, out)
    tile_set = loaded.tile_set
    options = with_print_options(tile_set.print, {**language_flag(loaded), **flags})
    check_outputs([out], print_files(options))
    return replace(tile_set, print=options)


def language_flag(loaded: Loaded) -> dict[str, str]:
    """The user's language, for a set that names none."""
    return {} if loaded.names_its_language else {"language": spoken_language()}


def _first_screen(
    tile_set: TileSet, players: Sequence[int] | None, bots: Sequence[str], seed: int | None
) -> FirstScreen:
    """A person sits first, unless `bots` says where. The others take turns in the other seats."""
    for name in bots:
        if name.lower() not in _SEATS:
            raise refusal(_UNKNOWN_SEAT(name=name[:40], fix=suggest(name[:40], list(_SEATS))))
    named = [_SEATS[name.lower()] for name in bots or ["medium"]]
    counts = player_counts(tile_set, players)
    seats = named if "" in named else ["", *named] if bots or max(counts) > 1 else [""]
    dealt = [count for count in counts if can_be_dealt(tile_set, count)] or counts
    count = next((count for count in dealt if count >= len(seats)), dealt[-1])
    if count < len(seats):
        raise refusal(_TOO_MANY_SEATS(seats=len(seats), players=count))
    more = [bot for bot in named if bot] or [""]
    return FirstScreen(count, (seats + more * max(tile_set.players))[: max(tile_set.players)], seed)


def write_games(
    out: Path,
    title: str,
    games: Sequence[tuple[int, Replay]],
    tile_set: TileSet | None,
    caller: Caller,
) -> None:
    """`games` pairs each with its number in its file. `tile_set` lends them its looks."""
    if tile_set and all(game.record.setup.letters != tile_set.letters for _, game in games):
        crops = games[0][1].record.setup.letters
        caller.warn([problem_of(_OTHER_CROPS(name=tile_set.name, crops=crops))])
    labels = [_label(game.record, tile_set, title) for _, game in games]
    look = label_of(tile_set) if tile_set else labels[0]
    language = (
        look.language if look.language in bundled_templates("language") else spoken_language()
    )
    options = tile_set.print if tile_set else PrintOptions(language=language)
    screen = Screen(options, look.pictures, look.words)
    page = PlayPage(screen)
    page.add_games([(*game, label) for game, label in zip(games, labels, strict=True)])
    html = page.html(title)
    caller.warn([*screen.warnings(), *write_sealed(out, html, "replay", HTML_COMMENT)])


def _label(record: Record, tile_set: TileSet | None, title: str) -> Label:
    """From the set that was named, the record itself, or a bundled set with the same field."""
    setup = record.setup
    label = label_of(tile_set) if tile_set and tile_set.letters == setup.letters else record.label
    if not label:
        alike = (it for it in _bundled() if it.letters == setup.letters)
        label = next(
            (label_of(it) for it in alike if replace(it.field, water=()) == setup.grid.field), None
        )
        label = label and label._replace(name="")
    label = with_all_animals(label, setup) if label else plain_label(setup)
    return label._replace(name=label.name or title)


@cache
def _bundled() -> list[TileSet]:
    return [read_set(file).tile_set for file in bundled_sets().values()]
