"""Makes a whole set from a few wishes: crops, a number of tiles, player counts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from math import ceil
from statistics import fmean

from pnp.base import limits, runs
from pnp.base.errors import PnpError, refusal
from pnp.base.messages import Message, Wording, msg
from pnp.design import inheriting
from pnp.design.fields import larger_fields
from pnp.design.fitting import fitted_seating
from pnp.design.fixing import FixFinder
from pnp.design.mixing import (
    Pair,
    even_pairs,
    even_shapes,
    symbol_totals,
    wild_dominoes,
    with_symbols,
)
from pnp.design.remixing import even_symbols, with_symbols_each
from pnp.design.sides import lacking_targets, with_targets
from pnp.design.trials import MARGIN
from pnp.model import Crop, Field, Ruleset, Tile, TileSet, is_double
from pnp.model.defaults import auto_field
from pnp.model.tiles import without_symbols
from pnp.playtest.faults import greedy_tallies, lacks
from pnp.playtest.findings import Finding
from pnp.playtest.idle_parts import unused_farm_rows
from pnp.playtest.runner import Runner
from pnp.playtest.samples import Sample, grow, growing, new_samples
from pnp.playtest.verdict import planned, usual_games

_NO_EVEN_MIX = Wording("{tiles} tiles with these symbols cannot serve {crops} crops evenly")
_NEEDED = Wording("{players} players need {needed} large tiles for their hands and the reserve")
_NEEDED_WITH_MARKET = Wording(
    "{players} players need {needed} large tiles for their hands, the reserve and the market"
)
_NO_COLUMNS = msg(
    "no crop has a barn column, so no tile can have barn symbols",
    "Leave out --symbols and --double-symbols, or start --from a set with a barn.",
)

_PAIRS = "pairs"  # the tiles of two squares, among the shapes
_TILES_PER_CROP = 12
_DOUBLES = 1 / 6
_MIXED_SYMBOLS: Sequence[Pair] = ((2, 1),)
_DOUBLE_SYMBOLS: Sequence[Pair] = ((1, 0), (1, 1))
_SQUARES_PER_TILE, _SQUARES_PER_PLAYER, _FEWEST_SQUARES = 55 / 60, 11, 36
_ROW_GAMES = 200
_NEIGHBOURS_TRIED = 60  # tile counts, in the search for the nearest possible request


@dataclass(frozen=True)
class Wishes:
    """What is None is left to us."""

    crops: tuple[Crop, ...] = ()
    players: Sequence[int] = ()
    large: int | None = None
    doubles: float | None = None  # a share of the large tiles
    symbols: Sequence[Pair] | None = None  # patterns for mixed tiles
    double_symbols: Sequence[Pair] | None = None
    shapes: Mapping[str, float] | None = None  # shares of the large tiles
    wild: str | None = None  # its letter; empty for no wild
    wilds: float = 0  # the share of the large tiles that hold one

    @property
    def wants_no_barn(self) -> bool:
        patterns = (*(self.symbols or _MIXED_SYMBOLS), *(self.double_symbols or ()))
        return not any(map(any, patterns))


def construct(base: TileSet, wishes: Wishes, runner: Runner) -> tuple[TileSet, list[Finding]]:
    """`base` gives the rules, variants and print options, and what else still fits the new crops.

    The findings say what games of the new set lack, whatever its barn rows.
    """
    if len(wishes.crops) < 2:
        raise _impossible(msg("one crop can never be laid on another"), "--crops AB --doubles 0")
    mixed = _mixed(base, wishes)
    if tile_set := _with_field(base, mixed, runner):
        lacking = lacking_targets(tile_set)  # a verdict needs some target, though no bot minds it
        tile_set = with_targets(tile_set, dict.fromkeys(lacking, 0))
        tile_set, findings = _with_rows_in_reach(tile_set, runner)
        return with_targets(tile_set, dict.fromkeys(lacking)), findings
    why = msg("games with this mix stall, even on the largest field")
    if any(map(is_double, mixed.large_tiles)) and _works(base, replace(wishes, doubles=0), runner):
        raise _impossible(why, "--doubles 0")
    if wishes.shapes:
        raise refusal(why.with_fix(msg("Try smaller shares in --shapes, or more crops.")))
    raise refusal(why.with_fix(msg("Try more crops, or start --from a set with larger hands.")))


def _works(base: TileSet, wishes: Wishes, runner: Runner) -> bool:
    try:
        return _with_field(base, _mixed(base, wishes), runner) is not None and not runner.stopped()
    except PnpError:  # no even mix
        return False


def _mixed(base: TileSet, wishes: Wishes) -> TileSet:
    """The set, but for its field."""
    tile_set = inheriting.with_crops(base, wishes.crops, wishes.wild)
    if not tile_set.columns and not wishes.wants_no_barn:
        if wishes.symbols or wishes.double_symbols:
            raise refusal(_NO_COLUMNS)
        wishes = replace(wishes, symbols=[(0, 0)])
    tile_set = inheriting.with_mix(base, tile_set, even_mix(base.rules, wishes))
    return tile_set.with_players({n: fitted_seating(tile_set, n) for n in wishes.players})


def _with_field(base: TileSet, tile_set: TileSet, runner: Runner) -> TileSet | None:
    """On the first field on which no game stalls."""
    worst: Sample | None = None
    fields: Iterable[Field] = (auto_field(len(tile_set.crops), it) for it in _field_sizes(tile_set))
    if inheriting.keeps_its_field(base):
        fields = chain([tile_set.field], larger_fields(tile_set))
    for made in (replace(tile_set, field=field) for field in fields):
        if not (worst := _first_stuck(made, runner, worst)):
            return made
    return None


def _first_stuck(tile_set: TileSet, runner: Runner, suspect: Sample | None) -> Sample | None:
    """Plays `validate`'s games until one sticks. A line-up that did on a smaller field is first.

    A blocked game counts: it is scored, but nobody designs a set for it.
    """
    goals = planned(tile_set, None, list(tile_set.players), runs.SEED, thorough=False)
    seen = suspect and (suspect.players, suspect.lineup)
    first = {it: games for it, games in goals.items() if (it.players, it.lineup) == seen}
    stuck = (it for stage in (first, goals) for it in growing(runner, stage) if it.stuck)
    return next(stuck, None)


def _with_rows_in_reach(tile_set: TileSet, runner: Runner) -> tuple[TileSet, list[Finding]]:
    """Lowers the barn rows where games show that the proportions put them too high."""
    counts, kept = list(tile_set.players), ("pairs", "symbols", "remove", "rules", "target")
    finder = FixFinder(runner, counts, runs.SEED, kept=kept)
    tried: set[str] = set()
    while not runner.stopped():
        samples = new_samples(tile_set, counts, ["greedy"], runs.SEED)
        grow(runner, dict.fromkeys(samples, min(_ROW_GAMES, usual_games(samples))))
        greedy = greedy_tallies(samples)
        found = [
            it for find in (lacks, unused_farm_rows) for it in find(tile_set, greedy, False, MARGIN)
        ]
        if not (untried := [it for it in found if it.code not in {*tried, "too-short"}]):
            return tile_set, list(lacks(tile_set, greedy, surely=False))
        tried.add(untried[0].code)
        (finding,) = finder.with_fixes(tile_set, untried[:1], found)
        tile_set = finding.tried_fix[1] if finding.tried_fix else tile_set
    return tile_set, []


def _field_sizes(tile_set: TileSet) -> Iterator[int]:
    """Squares for each crop: the classic proportions first, then more in case games stall."""
    crops = len(tile_set.crops)
    squares = max(
        _SQUARES_PER_TILE * (sum(map(len, tile_set.large_tiles)) / 2),
        _SQUARES_PER_PLAYER * max(tile_set.players),
        _FEWEST_SQUARES,
    )
    per_crop, most = ceil(round(squares / crops, 6)), limits.FIELD_SIDE**2 // crops
    while per_crop < most:
        yield per_crop
        per_crop = ceil(per_crop * 1.4)
    yield most


def even_mix(rules: Ruleset, wishes: Wishes) -> tuple[Tile, ...]:
    """Raises, with the nearest request that works, if the wishes allow no even mix."""
    crops, players = len(wishes.crops), max(wishes.players)
    for_set_up = rules.tiles_dealt(players)
    fewest = max(for_set_up, crops)
    usual = max(_TILES_PER_CROP * crops, fewest + 4 * players)
    large = usual if wishes.large is None else wishes.large
    if fewest <= large <= limits.LARGE_TILES and (tiles := _tiles(wishes, large)):
        return tiles
    if large < for_set_up:
        why = (_NEEDED_WITH_MARKET if rules.market else _NEEDED)(players=players, needed=for_set_up)
    elif large > limits.LARGE_TILES:
        why = msg("a set has at most {limit:,} large tiles", limit=limits.LARGE_TILES)
    else:
        why = _NO_EVEN_MIX(tiles=large, crops=crops)
    start = min(max(large, fewest), limits.LARGE_TILES)
    near = range(max(fewest, start - crops * 4), min(limits.LARGE_TILES, start + crops * 4) + 1)
    for count in sorted(near, key=lambda n: (abs(n - start), -n))[:_NEIGHBOURS_TRIED]:
        if count != large and _tiles(wishes, count):
            raise _impossible(why, f"--large {count}")
    raise _impossible(
        why, msg("--large {tiles} without --symbols and --double-symbols", tiles=start)
    )


def _tiles(wishes: Wishes, large: int) -> tuple[Tile, ...] | None:
    crops, shapes = len(wishes.crops), _shared_out(wishes.shapes or {}, large)
    counted = {**shapes, _PAIRS: large - sum(shapes.values())}
    wilds = _shared_out({name: it / large * wishes.wilds for name, it in counted.items()}, large)
    dominoes = counted[_PAIRS] - wilds[_PAIRS]
    wanted = dominoes * _DOUBLES if wishes.doubles is None else large * wishes.doubles
    # Not every number of doubles lets the crops be even, but none at all always does.
    counts = sorted(range(dominoes + 1), key=lambda count: abs(count - wanted))
    pairs = next(filter(None, (even_pairs(crops, dominoes, count) for count in counts)), [])
    doubles = wishes.double_symbols or wishes.symbols or _DOUBLE_SYMBOLS
    mixed = wishes.symbols or _MIXED_SYMBOLS
    tiles = wild_dominoes(wilds[_PAIRS], mixed, crops, beside=pairs)
    tiles += with_symbols(pairs, mixed, doubles, crops, fixed=tiles)
    shaped = even_shapes(shapes, wilds, crops, beside=tiles)
    if wishes.wants_no_barn:
        tiles += map(without_symbols, shaped)
    elif wishes.symbols or wishes.double_symbols:
        average = fmean(symbol_totals(tiles + shaped, range(crops)))
        tiles += with_symbols_each(shaped, range(crops), average, fixed=tiles)
    else:
        tiles = even_symbols(tiles + shaped, range(crops))
    totals = symbol_totals(tiles, range(crops))
    return (
        tuple(sorted(tiles)) if max(totals) - 1 <= min(totals) > 0 or wishes.wants_no_barn else None
    )


def _shared_out(shares: Mapping[str, float], large: int) -> dict[str, int]:
    """Rounds so that the sum is right too."""
    counts = {name: int(share * large) for name, share in shares.items()}
    spare = round(sum(shares.values()) * large) - sum(counts.values())
    for name in sorted(shares, key=lambda it: counts[it] - shares[it] * large)[:spare]:
        counts[name] += 1
    return counts


def _impossible(why: Message, nearest: str) -> PnpError:
    return refusal(
        why.with_fix(msg("The nearest request that works has {nearest}.", nearest=nearest))
    )
