"""The names in the bundled sets. templates/languages has them too, for a kit."""

from pnp.base.messages import msg

_NAMES = (
    msg("Heartland, letter edition"),
    msg("Heartland, balanced"),
    msg("Heartland, closed farms"),
    msg("Heartland duel"),
    msg("Heartland with a market"),
    msg("Heartland, six crops"),
    msg("Heartland patchwork"),
    msg("Heartland valley"),
    msg("Heartland together"),
    msg("Little Heartland"),
    *(msg("Wheat"), msg("Beets"), msg("Rapeseed"), msg("Corn"), msg("Potatoes"), msg("Grapes")),
    *(msg("Carrots"), msg("Peas"), msg("Sunflowers"), msg("Flowers"), msg("Scarecrow")),
    *(msg("Landowner"), msg("Miller"), msg("Herder"), msg("Seed keeper")),
    *(msg("Fair shares"), msg("Good neighbours")),
)


def known_name(name: str) -> str:
    """A message if the name is one of ours, so that it is translated."""
    return next((it for it in _NAMES if it == name), name)
