"""The names in the bundled sets. templates/languages has them too, for a kit."""

from pnp.base.wording.message import Wording, give_ids

CLASSIC = Wording("Heartland, letter edition")
BALANCED = Wording("Heartland, balanced")
CLOSED_FARMS = Wording("Heartland, closed farms")
DUEL = Wording("Heartland duel")
MARKET = Wording("Heartland with a market")
SIX_CROPS = Wording("Heartland, six crops")

WHEAT = Wording("Wheat")
BEETS = Wording("Beets")
RAPESEED = Wording("Rapeseed")
CORN = Wording("Corn")
POTATOES = Wording("Potatoes")
GRAPES = Wording("Grapes")

give_ids(globals())
_BY_TEXT = {it.text: it for it in list(globals().values()) if isinstance(it, Wording)}


def known_name(name: str) -> str:
    """A message if the name is one of ours, so that it is translated."""
    return _BY_TEXT[name]() if name in _BY_TEXT else name
