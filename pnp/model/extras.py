"""Cards and tokens in the designer's own words. They are printed, but no bot plays them."""

from dataclasses import dataclass

from pnp.model.pictures import Picture

SIZES = ("square", "tile", "card")  # one square, two squares, or a playing card


@dataclass(frozen=True)
class Extra:
    name: str
    text: str = ""  # a paragraph to a line
    picture: Picture | None = None
    count: int = 1
    size: str = "card"
