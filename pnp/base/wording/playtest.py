"""Findings, and the names of figures."""

from pnp.base.wording.message import Wording, give_ids

NO_SUCH_COUNT = Wording(
    "'{name}' has no rows for {unknown:and} players",
    "Choose {players:or} players, or add a line under 'players'.",
)
TOO_FEW_TILES = Wording(
    "With {players} players, set-up takes {needed} large tiles ({remove} removed, {reserve} in "
    "reserve, {hands} in hands{market}), but the set has {have}.",
    "{ways:or}.",
)
ADD_TILES = Wording("Add at least {missing:# large tile|# large tiles}")
LOWER_KEYS = Wording("lower {keys:or}")
LEAVE_OUT_COUNT = Wording("leave {players} out of 'players'")
IN_THE_MARKET = Wording(", {tiles} in the market")
CROP_SYMBOLS = Wording("{letter} has {symbols:# symbol|# symbols}")
ADD_SYMBOLS = Wording("Add barn symbols to {letters:and}.")
ADD_SYMBOLS_OR_LOWER = Wording("Add barn symbols to {letters:and}, or lower '{key}'.")
SHORT_OF_ROW = Wording("row {rows:or}: {have}")
FARM_UNREACHABLE = Wording(
    "With {players:and} players, nobody can earn the farm on {why} in the whole set."
)
LIVESTOCK_UNREACHABLE = Wording(
    "With {players:and} players, not every column can reach the livestock on {why} in the whole "
    "set."
)
TILE_HALVES = Wording("tile halves")
BARN_SYMBOLS = Wording("barn symbols")
FIELD_SQUARES = Wording("field squares")
UNEVEN_CROPS = Wording(
    "The crops differ in {what}: {rare} has {fewest} and {common} has {most}.",
    "In '{key}', give {rare} more or {common} fewer. 'pnp tiles' shows the totals.",
)

FIRST = Wording("first")
SECOND = Wording("second")
THIRD = Wording("third")
FOURTH = Wording("fourth")
FIFTH = Wording("fifth")
SIXTH = Wording("sixth")
SEVENTH = Wording("seventh")
EIGHTH = Wording("eighth")
TURNS = Wording("Turns in a game")
STALLED_GAMES = Wording("Stalled games")
BLOCKED_GAMES = Wording("Blocked games")
CHOICES = Wording("Placements on offer")
PASSES = Wording("Passes in a game")
TALLEST_STACK = Wording("Tallest stack")
LEAD_CHANGES = Wording("Lead changes")
COMEBACKS = Wording("Comeback wins")
TIES = Wording("Shared wins")
WINNING_SCORE = Wording("Winning score")
MARGIN = Wording("Winning margin")
TILE_POINTS = Wording("Points from tiles")
TILES = Wording("tiles")
FARM_POINTS = Wording("Points from farms")
FARMS = Wording("farms")
LIVESTOCK_POINTS = Wording("Points from livestock")
LIVESTOCK = Wording("livestock")
SCORE = Wording("Score")
ANIMALS = Wording("Animals taken")
SMALL_TILES = Wording("Small tiles placed")
SHIMS = Wording("Shims used")
LAST = Wording("last")
SEAT_WINS = Wording("{ordinal:capital} seat wins")
SEAT = Wording("{ordinal} seat")
SEAT_LEAD = Wording("{ordinal:capital} seat's lead")
BOT_WINS = Wording("{bot} wins")
FARM_BUILT = Wording("Build a {ordinal} farm")
FARM = Wording("{ordinal} farm")
FARM_ROUND = Wording("Round of {ordinal} farm")
CROP_POINTS = Wording("{letter}: points a half")
CROP_STEPS = Wording("{letter}: barn steps a half")
CROP_INCOME = Wording("{letter}: farm points a game")
SMALL_KIND = Wording("small {symbols}")
DOUBLE_KIND = Wording("double {symbols}")
MIXED_KIND = Wording("mixed {symbols}")
TILE_EARNS = Wording("{tile}: points")
TILE_STEPS = Wording("{tile}: barn steps")

NOTES_NOT_PLAYED = Wording(
    "'{name}' has house rules in its 'notes'. Bots do not play them, so these figures are for "
    "the game without them."
)

FEW_GAMES = Wording(
    "With {players:and} players, too few games were completed to judge the balance.",
    "Play more games.",
)
GAMES_STALLED = Wording("With {players} players, {stalled:,} of {games:,} games stalled: {share}.")
ONE_SEAT_WINS = Wording("the {seat} seat wins {share}")
SEAT_ADVANTAGE = Wording(
    "With {players} players, {seats:and}; fair is {fair:percent}.",
    "Run 'pnp tune' on this set with --players {players} --out FILE. It tries a 'head_start', and "
    "keeps it if it proves fairer.",
)
NO_SEAT_ADVANTAGE = Wording(
    "With {players:and} players, no seat shows an edge beyond the noise; one of up to "
    "{points:.0f} percentage points could still hide in it."
)
FARMS_BUILT = Wording("The share who build a farm is {shares}.")
STRONGER_BOT = Wording(
    "With {players} players, {bot} wins {wins} of the games from {seats:percent} of the seats."
)
EVEN_BOTS = Wording("With {players:and} players, the gap between the bots lies within the noise.")
CROP_ADVANTAGE = Wording(
    "With {players} players, a half of {best} scores {most:.1f} points on average, and a half "
    "of {worst} only {least:.1f}.",
    "Give {best} fewer tile halves or more barn symbols, until it is like {worst}. 'pnp tiles' "
    "shows the totals.",
)


UNKNOWN_BOT = Wording("there is no bot called '{bot}'")

NOT_PRINTED = Wording(
    "'{name}' is unplayable, so nothing was printed",
    "'pnp validate' on this set tells more. To print it as it is, add --force.",
)

NO_THREAD = Wording("there is no room for another thread to play games", "Try with --jobs 1.")
UNCHECKED = Wording("'{name}' is printed without a check that it can be played: {why}")
THINLY_CHECKED = Wording(
    "'{name}' is too large for the whole check before printing. If 1 game in 100 stalls, the "
    "chance that this was missed is {chance:percent}",
    "'pnp validate' on this set, with --games 2500, plays more.",
)

VALIDATE_TRIES = Wording("'pnp validate' on this set tries changes, and names one that works.")
IT_IS_THE_POINTS_BOT = Wording(
    "The bot 'points' ignores the barn, so judge this with other --bots."
)
IT_IS_THE_JAM_BOT = Wording(
    "The bot 'jam' tries to stall the game, so judge this with other --bots."
)
AT_WORST = Wording("{stuck:,} of {games:,} {lineup} games with {players} players")
STALLS = Wording(
    "With {players:and} players, games stall: nobody can place a tile, so the end tile is never "
    "drawn. At worst, {worst} did."
)
RARE_STALLS = Wording(
    "With {players:and} players, a game stalls now and then, but fewer than 1 in 200 did: at "
    "worst, {worst}."
)
TOO_CLOSE = Wording(
    "It is too close to call: from 1 stall in 200 a set is unplayable, and another seed may "
    "fall on the other side."
)
ENDS_EARLY = Wording(
    "With {players:and} players, games often end blocked: they are scored, but nobody can place "
    "a tile before the end tile is drawn. At worst, {worst} did."
)
CAN_BE_JAMMED = Wording(
    "With {players:and} players, the game stalls if every player tries to stall it: at worst, "
    "{worst} did."
)
GAMES_BLOCKED = Wording(
    "With {players} players, {share} of the games ended blocked: they were scored, but nobody "
    "could place a tile before the end tile was drawn."
)
NO_STALLS = Wording("With {players:and} players, no game stalled: the chance is {chance} at most.")
WITH_PLAYERS = Wording("{figure} with {players} players")
TOO_SHORT = Wording("A game is over in under four rounds: {figures}.")
FARMS_RARE = Wording("Most players never build a farm. The share who do is {figures}.")
LIVESTOCK_RARE = Wording(
    "In most games nobody takes an animal. The share in which someone does is {figures}."
)

give_ids(globals())
