"""Whether areas grow large enough to be worth a contest."""

from collections.abc import Iterator

from pnp.base.messages import Wording, msg, sentences
from pnp.model import TileSet
from pnp.playtest.faults import Tallies, for_each_count
from pnp.playtest.findings import Finding
from pnp.playtest.phrases import share_words
from pnp.playtest.terrain import pieces

_SMALL_AREAS = Wording("In most games no area ever has four squares: {figures}.")
_IN_PIECES = Wording(
    "The field is in {count} pieces, and the largest has only {largest:# square|# squares}.",
    "Join the pieces of the field, by filling the gaps between them with crops.",
)
_TOO_NARROW = msg(
    "The field is so narrow that an area has little room to grow.", "Make the field wider."
)
_SELDOM_MEET = Wording(
    "With {crops} crops on these tiles, squares of one crop seldom meet.",
    "Use fewer crops, or more tiles that have one crop twice.",
)

_SMALL_PIECE = 12  # squares


def small_areas(
    tile_set: TileSet, tallies: Tallies, surely: bool, margin: float = 1
) -> Iterator[Finding]:
    shares = {count: it["small_areas"].share(len(tallies)) for count, it in tallies.items()}
    counts = [n for n, it in shares.items() if (it.low if surely else it.value) * margin > 1 / 2]
    if not counts:
        return
    field, key = tile_set.field, "field"
    parts = pieces(dict(field.squares()))
    if len(parts) > 1 and len(parts[0]) < _SMALL_PIECE:
        cause = _IN_PIECES(count=len(parts), largest=len(parts[0]))
    elif min(field.height, field.width) < 3 or len(parts[0]) < _SMALL_PIECE:
        cause = _TOO_NARROW
    else:
        cause, key = _SELDOM_MEET(crops=len(tile_set.crops)), "large_tiles"
    figures = for_each_count({n: share_words(tallies[n]["small_areas"].share()) for n in counts})
    message = sentences(_SMALL_AREAS(figures=figures), cause).with_fix(cause.fix)
    gist = msg("areas hardly ever reach four squares")
    yield Finding("small-areas", "warning", tuple(counts), message, key=(key,), gist=gist)
