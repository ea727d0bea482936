"""Reports."""

from pnp.base.wording.message import Wording, give_ids

FOR_EACH_SET = Wording("For each set, {method}")
WHAT_MATTERS = Wording("What matters")
IN_THE_FILES = Wording("What differs in the files")
IN_PLAY = Wording("In play with {players} players")
HOW_TO_READ_DIFFERENCES = Wording(
    "Shares change by percentage points. A difference is 'real' only if it stands out after "
    "allowing for the number of figures compared; 'unsure' ones need more games."
)
NO_CHANGES = Wording("Nothing that affects play.")
MORE_CHANGES = Wording("{count} more differ; --html and --json list them all.")
THE_REST = Wording("The rest")
TOO_FEW_TO_COMPARE = Wording(
    "With {players} players, too few games were played to tell a difference from noise."
)
ALL_NOISE = Wording("With {players} players, every difference lies within the noise.")
GOES_FROM = Wording("'{label}' goes from {before} to {after}")
AND_OTHERS = Wording("and others")
REAL_DIFFERENCES = Wording(
    "With {players} players, B really differs in {count:# figure|# figures}: {named:clauses}. "
    "The other differences may be noise."
)
WINS_BY_SEAT = Wording("Wins by seat")
FARM_BUILDERS = Wording("Players who build a farm")
POINTS_A_PLAYER = Wording("Points a player")
SAME = Wording("same")
REAL = Wording("real")
UNSURE = Wording("unsure")
NOISE = Wording("noise")

CODED_FINDING = Wording("{level} {code}: {message}")

FIX = Wording("Fix: {advice}")
FAIR = Wording("fair: {share:percent}")
BAND = Wording("{low} to {high}: {count}")

STOPPED_EARLY = Wording("Stopped early. These are the games so far.")
PLAYTEST_TITLE = Wording("Playtest of {name}")
NO_GAMES = Wording("No game was finished.")
GAMES_WITH_EACH = Wording("{games:# game|# games} with each of {players:and} players")
GAMES_WITH_PLAYERS = Wording("{games:# game|# games} with {players} players")
METHOD = Wording(
    "{played}; {count:bot|bots} {bots:commas}; seed {seed}. Ranges and ± are 95% intervals. Bots "
    "are not people: take the figures as a guide."
)
PLAYERS_COLUMN = Wording("{players} players")
WHO_WINS = Wording("Who wins")
WINS_BY_BOT = Wording("Wins by bot")
SCORED_GAMES = Wording("Complete and blocked games")
COMPLETE_GAMES = Wording("Complete games")
HOW_A_GAME_GOES = Wording("How a game goes")
THE_GAME = Wording("The game")
WHERE_POINTS_COME_FROM = Wording("Where points come from")
EACH_PLAYER = Wording("Each player")
WHAT_EARNS = Wording("What crops and tiles earn")
CLOSELY_WATCHED = Wording(
    "These figures, and the placements on offer, come from one game in {every}."
)
POINTS_A_HALF = Wording("Points a half")
CROP = Wording("Crop")
KIND_OF_TILE = Wording("Kind, by barn symbols")
TILE = Wording("Tile")
EVERY_TILE = Wording("Every tile")
CHART_TITLE = Wording("{title}, {players} players")
SEAT = Wording("{ordinal} seat")
SEAT_CHART = Wording("Wins by seat, {players} players")
SCORE_CHART = Wording("Final scores, {players} players")

TILES_TITLE = Wording("{name}: {tiles:# large tile|# large tiles}")
ABOUT_THE_MATRIX = Wording("Tiles for each pair of crops; the diagonal holds the doubles.")
HALVES = Wording("Halves")
SYMBOLS = Wording("Symbols")
FIELD_SQUARES = Wording("Field squares")
LARGE_TILES = Wording("Large tiles")
SMALL_TILES = Wording("Small tiles for each player")
NONE = Wording("none")
FIELD_WAS = Wording("The field was")
TILES_WERE = Wording("The large tiles were")
ON_SHEET = Wording(", sheet '{sheet}'")
READ_FROM = Wording("{what} read from {file}{sheet}")
NOT_USED = Wording("Not used: {unused:clauses}.")
BUNDLED_SETS = Wording("Bundled sets")
SET = Wording("Set")
NAME = Wording("Name")
CROPS = Wording("Crops")
TILES = Wording("Tiles")
PLAYERS = Wording("Players")
ABOUT_BUNDLED_SETS = Wording("\n'pnp build SET' prints one; 'pnp new FILE --from SET' copies it.")

FOUND_BETTER = Wording("Found a better set, and fresh games bear it out.")
NONE_BETTER = Wording("Nothing tried was really better, so the set is unchanged.")
BEST_SO_FAR = Wording("Stopped early. This is the best so far; fresh games have not confirmed it.")
TUNED_HEADER = Wording("Written by pnp tune ({effort}).\n{outcome}")
EFFORT = Wording("{candidates:# candidate|# candidates}, {games:# game|# games}, seed {seed}")
BEFORE = Wording("Before")
AFTER = Wording("After")
KEPT = Wording("Kept")
NOT_KEPT = Wording("Tried, not kept")
GAMES_WERE_SHARED = Wording(
    "\nThe games were shared among the player counts. --players N searches one more finely."
)
TUNING_TITLE = Wording("Tuning {name} ({effort})")
ON_FRESH_SEEDS = Wording("Measured on fresh seeds")
CHANGE = Wording("Change")
SEAT_GAP = Wording(
    "Percentage points between the best and worst seat: {before} before, {after} {title:lower}."
)
SEATS_UNEVEN = Wording("the seats are not quite even")
TOO_FEW_FARMS = Wording("fewer than {share:percent} of players build a farm")
WRONG_LENGTH = Wording("a game lasts {turns:.0f} turns, not {wanted}")
GAMES_STALL = Wording("games stall; a larger field would help")
STILL_SHORT = Wording("Still short of the goals: {words}.")

CANNOT_BE_DEALT = Wording("cannot be dealt")
BOT = Wording("Bot")
GAMES = Wording("Games")
COMPLETE = Wording("Complete")
STALLED = Wording("Stalled")
CHANCE_OF_A_STALL = Wording("Chance of a stall (95%)")
BLOCKED = Wording("Blocked")
CHANCE_OF_A_BLOCK = Wording("Chance of a block (95%)")
NO_RANDOM_STALL = Wording(
    "No stall in {games:# random game|# random games} at each player count played (seed {seed}): "
    "below {chance:percent} at 95% confidence. That is evidence, not proof."
)
UNPLAYABLE = Wording("Verdict: unplayable")
WITH_WARNINGS = Wording(", with {warnings:# warning|# warnings}")
PLAYABLE = Wording("Verdict: playable{rest}")
VERDICT_TITLE = Wording("{name} (seed {seed})")
BELOW = Wording("below {chance:percent}")
BETWEEN = Wording("{low:percent} to {high:percent}")

give_ids(globals())
