"""What happened in a game."""

from pnp.base.wording.message import Wording, give_ids

WOULD_COVER = Wording("cover a farm")
WOULD_TILT = Wording("not lie level")
WOULD_LIE_ON_OWN_CROP = Wording("lie on its own crop")
WOULD_JOIN = Wording("join two farms")
COMPLETE = Wording("complete")
STALLED = Wording("stalled")
BLOCKED = Wording("blocked")
UNFINISHED = Wording("unfinished")
ILLEGAL_AT = Wording("illegal at move {move} ({rule})")
ENDED = Wording("{termination} after {moves:# move|# moves}; scores {scores:commas}")
ONE_WINNER = Wording("{result}; seat {seat} wins")
SHARED_WIN = Wording("{result}; seats {seats:and} share the win")
THE_MOVE = Wording("Move {number}, by seat {seat}: {move}.")
SQUARE = Wording("(row {row}, column {column})")
A_PASS = Wording("a pass")
LAID = Wording("{tile} on {squares:and}")
WITH_SHIM = Wording("{tile} as a shim")
WITH_FARM = Wording("a farm on {square}")
WITH_TAKE = Wording("{tile} taken from the market")
MISSTATED = Wording("The record states another result: {result}.")
STATED = Wording("{termination}; scores {scores:commas}")
ODD_RESULT = Wording("{json}, which is not in the form of a result")
GAME_OVER = Wording("The game was already over ({termination}).")
MUST_PLACE = Wording("A player who can place must, and {tile} fits on {squares}.")
NOT_HELD = Wording("The move needs {needed}, but the player holds {held}.")
NOTHING = Wording("nothing")
OFF_FIELD = Wording("The move names a square that is not on the field.")
NOT_A_TILE_SHAPE = Wording(
    "A large tile needs two squares that share an edge, and a small tile one square."
)
COVERS_FARM = Wording("A farm stands on {squares}, and a farm is never covered.")
SAME_CROP = Wording("The square {square} shows {letter}, and no crop may lie on itself.")
JOINS_FARMS = Wording("The farms on {squares} would lie in one area.")
NO_SYMBOLS = Wording("A half of {tile} without barn symbols cannot take barn points.")
FARM_NOT_EARNED = Wording(
    "The move builds {farms:# farm|# farms} with {due} due: the cubes reach {cubes}, the farm "
    "rows are {rows}, and the player has built {built}."
)
FARM_SITE = Wording("A farm must stand on the field, in an area that holds no other farm.")
FARM_OWED = Wording(
    "All cubes have reached a farm row ({cubes}) and there is a square for the farm, so it must "
    "be built at once."
)
NO_MARKET = Wording("This game has no market to take a tile from.")
TAKE_NOT_EARNED = Wording("Only a player who has laid a large tile may take one from the market.")
NOT_IN_MARKET = Wording("The market holds {tiles}, so that tile cannot be taken.")
NO_GAP = Wording("There is no gap here for a shim to fill.")
NEEDS_SHIM = Wording("The squares are at heights {low} and {high}, so the lower half needs a shim.")
GAP_TOO_HIGH = Wording(
    "The squares are at heights {low} and {high}, and a shim bridges only one level."
)
ALL_PASSED = Wording("Every player passed in a row before the end tile was drawn. Nothing fits:")
OBSTACLE = Wording("{words} in {positions:# position|# positions}")
NO_NEIGHBOURS = Wording("need two neighbouring squares")
TILES_WOULD = Wording("{tiles:or} would {why}")
WITHOUT_SMALL_TILES = Wording(" has no small tile to lay or to use as a shim")
STUCK_SEAT = Wording("Seat {seat}{small}: {reasons:clauses}.")
NO_LARGE_TILE = Wording("it holds no large tile")
FIELD_LEGEND = Wording("Each square shows its crop and height; *1 is a farm of seat 1{more}.")
MOVE_MARKED = Wording("; [ ] marks the move")
REPLAY_TOTALS = Wording(
    "{games:# game|# games}, {verdict}. Seats, moves, rows and columns count from 1 here, and "
    "from 0 inside a record."
)

give_ids(globals())
