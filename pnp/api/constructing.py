"""The job of `pnp new`: a copy of a set, or one that is made to order."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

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
from pnp.config import read_crops, set_yaml
from pnp.config.crops import with_colors
from pnp.config.rule_options import with_rule_options
from pnp.design import constructing, inheriting
from pnp.design.constructing import Wishes
from pnp.model import Crop, TileSet
from pnp.model.defaults import classic_seating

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


def read_request(
    crops: object,
    large: object,
    players: object,
    doubles: object,
    symbols: object,
    double_symbols: object,
    shapes: object,
) -> Wishes:
    """With any of these, new tiles, a field and barn rows are constructed."""
    return Wishes(
        () if crops is None else read_crops(arguments.joined(crops, ",")),
        arguments.player_counts(players) or (),
        arguments.optional("large", large),
        None if doubles is None else arguments.share(doubles, "--doubles"),
        arguments.symbol_patterns(symbols, "--symbols"),
        arguments.symbol_patterns(double_symbols, "--double-symbols"),
        arguments.shape_shares(shapes),
    )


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
) -> TileSet:
    if out:
        check_writable(out)
        if out.exists() and not force:
            raise refusal(msg("exists already", "Choose another name, or add --force."), out)
    loaded = open_set(source, caller, out)
    base = loaded.tile_set
    header = msg("A copy of '{name}'.", name=known_name(base.name))
    if rules:
        header = msg("'{name}' with other rules.", name=known_name(base.name))
    if request.players:
        # A rule may speak of a player count that only the new set has.
        usual = classic_seating(limits.MAX_PLAYERS, 0)
        base = base.with_players({it: base.players.get(it, usual) for it in request.players})
    tile_set = base = replace(base, rules=with_rule_options(base.rules, rules))
    if request != Wishes():
        wishes = _completed(request, base)
        with running(jobs, caller) as runner:
            tile_set, lacks = constructing.construct(base, wishes, runner)
        caller.warn([lack.as_problem(tile_set) for lack in lacks])
        header = _EVEN_SQUARES if tile_set.shapes else _EVEN_HALVES
        header = _PARTLY_EVEN if inheriting.special_crops(tile_set) else header
    caller.stop_if_cancelled()
    losses = inheriting.losses(loaded.tile_set, tile_set)
    caller.warn([problem_of(it.in_words(base.words)) for it in losses])
    title = " ".join(str(name or "").split()) or (out.stem if out else base.name)
    tile_set = replace(tile_set, name=printable(title)[: limits.NAME_LENGTH])
    if not loaded.names_its_language:
        tile_set = _in_users_language(tile_set, has_new_crops=bool(request.crops))
    if out:
        text = set_yaml(tile_set, _NEW_HEADER(header=header), out.parent)
        caller.warn(write_sealed(out, text, "new", YAML_COMMENT))
    return tile_set


def summary(tile_set: TileSet, file: Path) -> str:
    crops, tiles, doubles = len(tile_set.crops), len(tile_set.large_tiles), tile_set.doubles
    wrote = _WROTE(file=file, crops=crops, tiles=tiles, doubles=doubles, players=tile_set.players)
    shapes = [f"{count} x {name}" for name, count in tile_set.shapes.items()]
    return sentences(wrote, msg("Shapes: {shapes:and}.", shapes=shapes) if shapes else "")


def _in_users_language(tile_set: TileSet, has_new_crops: bool) -> TileSet:
    """Whoever types Chinese crops wants a Chinese kit, whatever their system speaks."""
    is_chinese = all(unicodedata.name(it, "").startswith("CJK") for it in tile_set.letters)
    language = "zh" if is_chinese and has_new_crops else spoken_language()
    crops = tuple(replace(it, name=translated(known_name(it.name))) for it in tile_set.crops)
    return replace(tile_set, crops=crops, print=replace(tile_set.print, language=language))


def _crops(base: TileSet, wanted: Sequence[Crop]) -> tuple[Crop, ...]:
    """A set with looks or special crops keeps the name and colour of each crop that stays."""
    is_styled = base.pictures or base.words or inheriting.special_crops(base)
    known = {crop.letter: crop for crop in base.crops if is_styled}
    return with_colors([known.get(it.letter, replace(it, color="")) for it in wanted])


def _completed(request: Wishes, base: TileSet) -> Wishes:
    """What was not asked for stays as it is in the set."""
    for count in request.players:
        arguments.player_counts(str(count))  # within the limits
    tiles = len(base.large_tiles)
    shares = {name: count / tiles for name, count in base.shapes.items()}
    return replace(
        request,
        crops=_crops(base, request.crops) if request.crops else base.crops,
        players=sorted(set(request.players or base.players)),
        large=tiles if request.large is None and not request.crops else request.large,
        symbols=request.symbols or (None if base.has_barn else [(0, 0)]),
        shapes=shares if request.shapes is None else request.shapes,
    )
