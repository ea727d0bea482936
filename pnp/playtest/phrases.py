"""Estimates as people read them. Every report spells them here, so one quantity has one figure."""

from math import ceil, floor, isfinite

from pnp.base.messages import msg
from pnp.base.names import known_name
from pnp.model import TileSet
from pnp.playtest.intervals import Estimate

_ANIMALS = {
    str(it): it
    for it in (msg("cow"), msg("pig"), msg("chicken"), msg("sheep"), msg("horse"), msg("duck"))
}
_FINEST = 5  # decimals of a percentage


def crop_words(tile_set: TileSet, crop: int) -> str:
    """`Wheat (A)`: the name that players use, and the letter that files use."""
    it = tile_set.shown[crop]
    if not it.name or it.name == it.letter:
        return it.letter
    return msg("{name} ({letter})", name=known_name(it.name), letter=it.letter)


def animal_words(kind: str) -> str:
    return _ANIMALS.get(kind, kind)


def share_words(share: Estimate) -> str:
    """`25% (22-28)`. The interval is rounded outwards."""
    low, high = _ends(share)
    value = f"{share.value * 100:.{_share_decimals(share)}f}"
    return f"{value if 0 < share.value < 1 else round(share.value * 100)}% ({low}-{high})"


def at_most_words(share: Estimate) -> str:
    """The upper end of `share_words`."""
    return f"{_ends(share)[1]}%"


def _ends(share: Estimate) -> tuple[str, str]:
    decimals = _share_decimals(share)
    scale = 10**decimals
    ends = floor(round(share.low * 100 * scale, 6)), ceil(round(share.high * 100 * scale, 6))
    low, high = (f"{end / scale:.{decimals * (0 < end < 100 * scale)}f}" for end in ends)
    return low, high


def _share_decimals(share: Estimate) -> int:
    """Enough to show the interval, and to tell a share from none and from all."""
    value, low, high = share
    decimals = 1 if high < 0.1 or high - low < 0.04 else 0
    rest = min(value, 1 - value) or (high - low) / 2
    while 0 < rest * 100 < 10**-decimals / 2 and decimals < _FINEST:
        decimals += 1
    return decimals


def mean_words(mean: Estimate) -> str:
    """`12.3 ±0.4`."""
    decimals = _decimals(mean.value)
    value = round(mean.value, decimals) + 0.0  # no "-0.0"
    return f"{value:.{decimals}f} ±{_reach(mean, 1, decimals)}"


def change_words(change: Estimate, share: bool, like: float) -> str:
    """`+3.1 ±2.0`, in points for a share, with as many decimals as `like` gets."""
    scale, decimals = (100, 1) if share else (1, _decimals(like))
    value = round(change.value * scale, decimals) + 0.0  # no "-0.0"
    return f"{value:+.{decimals}f} ±{_reach(change, scale, decimals)}"


def _decimals(value: float) -> int:
    return 0 if abs(value) >= 100 else 1 if abs(value) >= 2 else 2


def _reach(estimate: Estimate, scale: int, decimals: int) -> str:
    reach = max(estimate.high - estimate.value, estimate.value - estimate.low) * scale
    if not isfinite(reach):
        return "?"
    return f"{max(1, ceil(round(reach * 10**decimals, 6))) / 10**decimals:.{decimals}f}"
