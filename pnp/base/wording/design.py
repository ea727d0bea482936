"""Constructing and comparing sets."""

from pnp.base.wording.message import Wording, give_ids

LARGE_TILES = Wording("large tiles")
FIELD_SIZE = Wording("field size")
SIZE_OF_FIELD = Wording("{height}x{width}, {squares} squares")
FOR_PLAYERS = Wording("{players} players: {key}")
HALVES_OF_CROP = Wording("{letter}: tile halves")
SYMBOLS_OF_CROP = Wording("{letter}: barn symbols")
LARGE_TILE = Wording("large tile {tile}")
SMALL_TILE = Wording("small tile {tile}")

NO_COMMON_COUNT = Wording(
    "the two sets have no player count in common, so their play cannot be compared",
    "Add one count to 'players' in both.",
)

ONE_CROP = Wording("one crop can never be laid on another")
ALWAYS_STALLS = Wording("games with this mix stall, even on the largest field")
TRY_MORE_CROPS = Wording("Try more crops, or start --from a set with larger hands.")
TOO_FEW_FOR_SET_UP = Wording(
    "{players} players need {needed} large tiles for their hands and the reserve"
)
TOO_FEW_WITH_MARKET = Wording(
    "{players} players need {needed} large tiles for their hands, the reserve and the market"
)
TOO_MANY_TILES = Wording("a set has at most {limit:,} large tiles")
NO_EVEN_MIX = Wording("{tiles} tiles with these symbols cannot serve {crops} crops evenly")
WITHOUT_SYMBOLS = Wording("--large {tiles} without --symbols and --double-symbols")
NEAREST_REQUEST = Wording("The nearest request that works has {nearest}.")

give_ids(globals())
