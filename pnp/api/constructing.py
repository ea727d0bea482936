"""The job of `pnp new`: a copy of a set, or one that is made to order."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from pnp.api import arguments
from pnp.api.caller import Caller
from pnp.api.opening import SetSource, open_set
from pnp.api.threads import running
from pnp.base import limits
from pnp.base.errors import problem_of, refusal
from pnp.base.files import YAML_COMMENT, check_writable, write_sealed
from pnp.base.messages import Wording, msg, sentences, spoken_language, translated
from pnp.base.names import known_name
from pnp.base.strings import printable
from pnp.base.typed import NotationError, tidy
from pnp.config import read_crops, set_yaml
from pnp.config.crops import with_colors
from pnp.config.goals import with_usable_goals
from pnp.config.rule_options import with_rule_options
from pnp.design import constructing, inheriting, sides
from pnp.design.constructing import Wishes
from pnp.model import Crop, Edition, TileSet
from pnp.model.notation import read_letter
from pnp.report.variants import sides_words, wild_words

_NEW_HEADER = Wording("{header}\nEdit it, then check it with 'pnp validate'.")
_WROTE = Wording(
    "Wrote {file}: {crops:# crop|# crops}, {tiles:# large tile|# large tiles} "
    "({doubles:# double|# doubles}), for {players:or} players."
)
_EVEN_HALVES = msg("Constructed so that the crops are even in tile halves and in barn symbols.")
_EVEN_SQUARES = msg("Constructed so that the crops are even in tile squares and in barn symbols.")
_PARTLY_EVEN = msg(
    "Constructed so that the ordinary crops are even, and the others keep their share of the tiles."
)
_WRONG_WILD = Wording(
    "--wild cannot be {text:quoted}",
    "Give a letter and the share of the large tiles that hold a wild, as in J=10%. Or give none.",
)
_WILD_IS_A_CROP = Wording(
    "{letter} cannot be both a crop and the wild",
    "Give the wild another letter, as in --wild {free}={share}.",
)
_TARGET_FOR = Wording("{target:,} for {players} players")
_MEASURED = msg("The bot greedy reaches it about half the time.")


class Made(NamedTuple):
    tile_set: TileSet
    measured: Sequence[int]  # the player counts whose target was found by playing


def read_request(
    crops: object,
    large: object,
    players: object,
    doubles: object,
    symbols: object,
    double_symbols: object,
    shapes: object,
    wild: object,
) -> Wishes:
    """With any of these, new tiles, a field and barn rows are constructed."""
    counts = arguments.player_counts(players) or ()
    for count in counts:
        arguments.player_counts(str(count))  # within the limits
    return Wishes(
        () if crops is None else read_crops(arguments.joined(crops, ",")),
        counts,
        arguments.optional("large", large),
        None if doubles is None else arguments.share(doubles, "--doubles"),
        arguments.symbol_patterns(symbols, "--symbols"),
        arguments.symbol_patterns(double_symbols, "--double-symbols"),
        arguments.shape_shares(shapes),
        *_read_wild(wild),
    )


def _read_wild(value: object) -> tuple[str | None, float]:
    """`J=10%`, or `none`."""
    if value is None:
        return None, 0
    if isinstance(value, Mapping):
        value = [f"{letter}={arguments.joined(it, '')}" for letter, it in value.items()] or "none"
    typed = tidy(arguments.joined(value, ","))
    if typed.lower() in ("none", "无"):
        return "", 0
    if match := re.fullmatch(r"(\S) ?[=:]([^=:]+)", typed):
        with suppress(NotationError):
            return read_letter(match[1]), arguments.share(match[2], "--wild")
    raise refusal(_WRONG_WILD(text=typed))


def construct(
    source: SetSource,
    request: Wishes,
    caller: Caller,
    *,
    rules: Sequence[tuple[str, str]],
    out: Path | None,
    name: str | None,
    force: bool,
    jobs: int | None,
) -> Made:
    if out:
        check_writable(out)
        if out.exists() and not force:
            raise refusal(msg("exists already", "Choose another name, or add --force."), out)
    loaded = open_set(source, caller, out)
    base = loaded.tile_set
    header = msg("A copy of '{name}'.", name=known_name(base.name))
    if rules:
        header = msg("'{name}' with other rules.", name=known_name(base.name))
    # A rule may speak of a player count that only the new set has.
    counts = request.players or list(base.players)
    tile_set = sides.for_players(base, counts)
    tile_set = replace(tile_set, rules=with_rule_options(tile_set.rules, rules))
    if request != Wishes():
        tile_set = _constructed(tile_set, request, caller, jobs)
        header = _EVEN_SQUARES if tile_set.shapes else _EVEN_HALVES
        header = _PARTLY_EVEN if inheriting.special_crops(tile_set) else header
    tile_set = sides.with_old_targets(base, tile_set)
    if measured := sides.lacking_targets(tile_set):
        with running(jobs, caller) as runner:
            tile_set = sides.with_new_targets(tile_set, measured, runner)
    caller.stop_if_cancelled()
    losses = list(inheriting.losses(base, tile_set))
    if not any(seating.teams for seating in tile_set.players.values()):
        losses += sides.lost_teams(base, counts)
    caller.warn([problem_of(it.in_words(base.words)) for it in losses])
    title = " ".join(str(name or "").split()) or (out.stem if out else base.name)
    tile_set = replace(tile_set, name=printable(title)[: limits.NAME_LENGTH], edition=Edition())
    if not loaded.names_its_language:
        tile_set = _in_users_language(tile_set, has_new_crops=bool(request.crops))
    if out:
        text = set_yaml(tile_set, _NEW_HEADER(header=header), out.parent)
        caller.warn(write_sealed(out, text, "new", YAML_COMMENT))
    return Made(tile_set, measured)


def _constructed(base: TileSet, request: Wishes, caller: Caller, jobs: int | None) -> TileSet:
    wishes = _completed(request, base)
    with running(jobs, caller) as runner:
        made, lacks = constructing.construct(base, wishes, runner)
    caller.warn([lack.as_problem(made) for lack in lacks])
    return with_usable_goals(made)


def summary(made: Made, file: Path) -> str:
    tile_set = made.tile_set
    crops, tiles, doubles = len(tile_set.crops), len(tile_set.large_tiles), tile_set.doubles
    wrote = _WROTE(file=file, crops=crops, tiles=tiles, doubles=doubles, players=tile_set.players)
    shapes = [f"{count} x {name}" for name, count in tile_set.shapes.items()]
    parts = [wrote, msg("Shapes: {shapes:and}.", shapes=shapes) if shapes else ""]
    if tile_set.wild:
        parts.append(wild_words(tile_set, tile_set.wild))
    parts += (sides_words(tile_set, n) for n, it in tile_set.players.items() if (it.teams or 0) > 1)
    seatings = ((n, it.target) for n, it in tile_set.players.items() if it.target is not None)
    if targets := [_TARGET_FOR(target=target, players=count) for count, target in seatings]:
        parts.append(msg("The target is {targets:and}.", targets=targets))
    parts += [_MEASURED] * bool(made.measured)
    return sentences(*parts)


def _in_users_language(tile_set: TileSet, has_new_crops: bool) -> TileSet:
    """Whoever types Chinese crops wants a Chinese kit, whatever their system speaks."""
    letters = (crop.letter for crop in tile_set.crops)
    is_chinese = all(unicodedata.name(it, "").startswith("CJK") for it in letters)
    language = "zh" if is_chinese and has_new_crops else spoken_language()
    shown = tuple(replace(it, name=translated(known_name(it.name))) for it in tile_set.shown)
    tile_set = replace(
        tile_set, crops=shown[: len(tile_set.crops)], wild=tile_set.wild and shown[-1]
    )
    goals = tuple(it._replace(name=translated(known_name(it.name))) for it in tile_set.goals)
    return replace(tile_set, goals=goals, print=replace(tile_set.print, language=language))


def _crops(base: TileSet, wanted: Sequence[Crop]) -> tuple[Crop, ...]:
    """A set with looks or special crops keeps the name and colour of each crop that stays."""
    is_styled = base.pictures or base.words or inheriting.special_crops(base)
    known = {crop.letter: crop for crop in base.crops if is_styled}
    return with_colors([known.get(it.letter, replace(it, color="")) for it in wanted])


def _completed(request: Wishes, base: TileSet) -> Wishes:
    """What was not asked for stays as it is in the set."""
    tiles = len(base.large_tiles)
    shares = {name: count / tiles for name, count in base.shapes.items()}
    if request.wild is None and base.wild:
        share = sum(map(base.wilds_on, base.large_tiles)) / tiles
        request = replace(request, wild=base.wild.letter, wilds=share)
    crops = _crops(base, request.crops) if request.crops else base.crops
    if request.wild in (letters := [crop.letter for crop in crops]):
        free = next(it for it in f"JWX{ascii_uppercase}Ω" if it not in letters)
        raise refusal(_WILD_IS_A_CROP(letter=request.wild, free=free, share=f"{request.wilds:.0%}"))
    return replace(
        request,
        crops=crops,
        players=sorted(set(request.players or base.players)),
        large=tiles if request.large is None and not request.crops else request.large,
        symbols=request.symbols or (None if base.has_barn else [(0, 0)]),
        shapes=shares if request.shapes is None else request.shapes,
    )
