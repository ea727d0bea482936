"""Arithmetic on "#RRGGBB" colours."""

from functools import cache

WHITE = "#FFFFFF"
BLACK = "#000000"


def channels(color: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(color[1:]))


@cache
def mix(color: str, other: str, share: float) -> str:
    """`color` with that share of `other` stirred in."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(own + (new - own) * share) for own, new in pairs).hex().upper()


@cache
def luminance(color: str) -> float:
    """Relative luminance as sRGB defines it: 0 for black, 1 for white."""
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (channel / 255 for channel in channels(color))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(color: str, other: str) -> float:
    darker, lighter = sorted((luminance(color), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)
