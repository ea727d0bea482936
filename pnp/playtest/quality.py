"""All that makes a game poor although it finishes, and which fault is the gravest."""

from collections.abc import Iterable, Iterator, Sequence

from pnp.model import TileSet
from pnp.playtest.areas import small_areas
from pnp.playtest.arithmetic import prove
from pnp.playtest.faults import Tallies, lacks
from pnp.playtest.findings import Finding
from pnp.playtest.idle_parts import buried_animals, idle_goals, unused_farm_rows, worthless_animals
from pnp.playtest.intervals import FEWEST_GAMES
from pnp.playtest.luck import luck_decides
from pnp.playtest.targets import targets_off

# A cause stands before what it brings about, so that its fix is tried first and can be shared.
_GRAVEST_FIRST = (
    "too-few-tiles",
    "stalls",
    "sudden-end",
    "too-long",
    "fits-nowhere",
    "ends-early",
    "too-short",
    "small-areas",
    "split-field",
    "luck-decides",
    "odd-animal",
    "heavy-prize",
    "crop-dominates",
    "one-crop-field",
    "uneven-tiles",  # uneven-crops, where the tiles are to blame
    "farm-unreachable",
    "livestock-unreachable",
    "farms-rare",
    "livestock-rare",
    "uneven-crops",
    "close-scores",  # luck-decides, where no single animal is to blame
    "unfair-seat",
    "head-start-off",
    "target-off",
    "idle-part",
    "crop-advantage",
    "no-skill",
    "rare-stalls",
    "can-be-jammed",
    "seat-advantage",
    "one-way",
)


def counted(tile_set: TileSet, counts: Sequence[int]) -> list[Finding]:
    """What needs no game."""
    return [*prove(tile_set, counts), *worthless_animals(tile_set, counts)]


def dullness(
    tile_set: TileSet, greedy: Tallies, surely: bool, margin: float = 1
) -> Iterator[Finding]:
    """`surely` reports only what lies beyond the noise. A `margin` makes it stricter."""
    for find in (small_areas, luck_decides, unused_farm_rows, idle_goals, buried_animals):
        yield from find(tile_set, greedy, surely, margin)


def played(tile_set: TileSet, greedy: Tallies, surely: bool) -> list[Finding]:
    """What greedy's games show, but for the seats."""
    are_few = any(tally.games < FEWEST_GAMES for tally in greedy.values())
    return [
        *lacks(tile_set, greedy, surely),
        *targets_off(tile_set, greedy, surely),
        *dullness(tile_set, greedy, surely or are_few),
    ]


def gravest_first(findings: Iterable[Finding]) -> list[Finding]:
    ranks = {code: rank for rank, code in enumerate(_GRAVEST_FIRST)}

    def gravity(finding: Finding) -> tuple[int, ...]:
        code = "rare-stalls" if finding.close and finding.level != "error" else finding.code
        if code == "luck-decides" and isinstance(finding.key[-1], str):
            code = "close-scores"
        if code == "uneven-crops" and finding.key == ("large_tiles",):
            code = "uneven-tiles"
        rank = ranks.get(code, len(ranks))
        return finding.level != "error", finding.level == "note", rank

    return sorted(findings, key=gravity)
