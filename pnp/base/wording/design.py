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
IN_SET = Wording("'{name}' cannot be dealt. {message}")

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

SAME_CROP = Wording("letter of {name}")
A_FIELD = Wording("a {rows} by {columns} field")
MORE_TILES = Wording("{new} large tiles instead of {old}")
AN_EIGHT_FIELD = Wording("an {rows} by {columns} field")
RECOLOURED = Wording("{squares:# square|# squares} of the field recoloured (its shape stays)")
ADDED_AT_THE_EDGE = Wording(
    "{squares:# square|# squares} added at the edge of the field (the rest stays)"
)
OTHER_SYMBOLS = Wording("{new} barn symbols instead of {old}")
OTHER_TILES = Wording("{tiles:# large tile|# large tiles} changed")
SETTING = Wording("'{key}: {value}'")
SETTINGS_FOR = Wording("{settings:and} for {players:and} players")

TRIED_FIX = Wording("With {change}, {result}.")
NO_STALL_NOW = Wording("none of {games:,} games stalled")
NO_JAM_NOW = Wording("none of {games:,} jam games stalled")
BLOCKED_NOW = Wording("all of {games:,} games were scored, and {blocked:,} of them ended blocked")
GONE_NOW = Wording("this is mended, and {complete:,} of {games:,} games were complete")
ROUNDS_NOW = Wording("the rounds in a game were {figures} ({games:,} games of {bots:commas})")
FARMS_NOW = Wording("the share who built a farm was {figures} ({games:,} games of {bots:commas})")
LIVESTOCK_NOW = Wording("someone took an animal in {figures} ({games:,} games of {bots:commas})")
NO_CURE = Wording(
    "No fix was found: lower rows, more barn symbols and longer games were tried, and none "
    "cured this without harm."
)
NO_CURE_FOR_STALLS = Wording(
    "No fix was found: larger fields, shorter games and larger hands were tried, and none cured"
    " this without harm."
)

BOTS_DISAGREE = Wording(
    "With {players} players, the bots disagree about the {seat} seat: it wins {gap} percentage "
    "points more among {more} players than among {fewer} players.{rest}"
)
SITS_BETWEEN = Wording(" The head start sits between them.")

give_ids(globals())
