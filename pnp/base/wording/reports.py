"""Reports."""

from pnp.base.wording.message import Wording, give_ids

DOES_IT_FINISH = Wording("Does it finish?")
ALL_FINISHED = Wording("Yes. {games:The one game was|All # games were} played to the end.")
TOO_FEW_TO_BE_SURE = Wording("But that is too few to rule out stalls, which takes --games 1000.")
SOME_BLOCKED = Wording(
    "Yes, but {blocked:,} of {games:,} games ended early, because nobody could place a tile."
)
NEARLY_ALWAYS = Wording("Nearly always.")
RARELY_STALLS = Wording("With {players:and} players, a rare game stalls.")
TOO_CLOSE_TO_CALL = Wording(
    "With {players:and} players it is too close to call: some games stall, and that may be more"
    " or fewer than 1 in 200."
)
IT_DOES_NOT = Wording("No: {reasons:and}.")
CANNOT_DEAL = Wording("there are too few tiles for {players:and} players")
IT_STALLS = Wording("games stall with {players:and} players")
IS_IT_FAIR = Wording("Is it fair?")
TOO_FEW_TO_SAY = Wording("Too few games were finished to say.")
IT_IS_FAIR = Wording("Yes, as far as these games show: no seat has a clear edge.")
NEARLY_FAIR = Wording("Nearly. With {players:and} players, a seat has a small edge.")
FAIR_SO_FAR = Wording(
    "No seat shows a clear edge, but with {players:and} players it takes more games to be sure."
)
NOT_QUITE_FAIR = Wording("Not quite: {seats:clauses}.")
WINS_TOO_OFTEN = Wording("the {seat} seat wins too often with {players:and} players")
WINS_TOO_SELDOM = Wording("the {seat} seat wins too seldom with {players:and} players")
HOW_LONG = Wording("How long is it?")
ROUNDS_WITH = Wording("{rounds:# round|# rounds} with {players} players")
THEN_WITH = Wording("{rounds} with {players}")
IT_LASTS = Wording("About {lengths:and}. A round is one turn each.")
WHAT_SHOULD_CHANGE = Wording("What should change?")
NOTHING_FOUND = Wording("Nothing that these games show.")
TRY_THIS = Wording("Try {change}.")
THEN_AGAIN = Wording("Then check again, or let 'pnp tune' mend one fault after another.")
TUNE_THE_SEATS = Wording(
    "'pnp tune' on this set looks for a head start that evens the seats. If it has found none, "
    "let each player begin one game."
)
IN_THE_SET_FILE = Wording("In the set file, in place of the same keys:")
CHANGE_IS_LONG = Wording("--json gives the lines for the set file, under 'change'.")

WHAT_A_STALL_IS = Wording(
    "A game stalls when nobody can place a tile before the end tile is drawn. It has no winner."
)
WHAT_A_BLOCK_IS = Wording(
    "A game is blocked when nobody can place a tile before the end tile is drawn. It is scored."
)
ABOUT_SEATS = Wording("The first seat begins, and the last seat ends each round.")
ABOUT_THE_GAME = Wording(
    "A turn is one player's move. Placements on offer are the ways to lay a tile in a turn. A "
    "comeback wins from behind at half time. The margin is the winner's lead over the second."
)
ABOUT_EACH_PLAYER = Wording(
    "Score, points and pieces are for one player in one game. A shim is a small tile given up to "
    "level a large one."
)
CLOSELY_WATCHED = Wording(
    "What a half or a tile earns when it is laid: victory points, and steps up the barn. A mixed "
    "tile has two crops and a double has one; 2+1 counts the barn symbols on the halves. These "
    "figures, and the placements on offer, come from one game in {every}."
)
METHOD = Wording(
    "{played}; {count:bot|bots} {bots:commas}; seed {seed}. Brackets and ± give the noise: 19 "
    "times in 20, the true figure lies within them. Bots are not people: take the figures as a "
    "guide. {habits} The same seed gives the same shuffles."
)
RANDOM_HABIT = Wording("random plays anything.")
GREEDY_HABIT = Wording("greedy takes what is worth most now.")
FARMER_HABIT = Wording("farmer rushes the barn.")
POINTS_HABIT = Wording("points ignores the barn.")
PLANNER_HABIT = Wording("planner looks a round ahead.")
EXPERT_HABIT = Wording("expert looks several rounds ahead.")
JAM_HABIT = Wording("jam tries to stall the game.")

COMPARISON_TITLE = Wording("{first} against {second}")
NOT_DEALT = Wording(
    "'{name}' has too few tiles to be dealt to {players:and} players, so those games are not "
    "compared."
)
NOT_MADE_FOR = Wording(
    "'{name}' is not for {players:and} players, so those games are not compared."
)
WHAT_DIFFERS_IN_PLAY = Wording("What differs in play")
HOW_TO_READ_DIFFERENCES = Wording(
    "Shares change by percentage points. A change is 'real' if luck cannot explain it, even among "
    "so many figures; 'unsure' if it needs more games; and 'noise' if luck can. 'not seen' means "
    "that no game of either set showed it, and 'same' that both played the very same games."
)
REAL_DIFFERENCES = Wording(
    "With {players} players, {name} really differs in {count:# figure|# figures}: "
    "{named:clauses}. Any further difference may be noise."
)
NOT_SEEN = Wording("not seen")
FOR_EACH_SET = Wording("For each set, {method}")
WHAT_MATTERS = Wording("What matters")
IN_THE_FILES = Wording("What differs in the files")
IN_PLAY = Wording("In play with {players} players")
NO_CHANGES = Wording("Nothing that affects play.")
MORE_CHANGES = Wording("{count} more differ; --html and --json list them all.")
THE_REST = Wording("The rest")
TOO_FEW_TO_COMPARE = Wording(
    "With {players} players, too few games were played to tell a difference from noise."
)
ALL_NOISE = Wording("With {players} players, every difference lies within the noise.")
GOES_FROM = Wording("'{label}' goes from {before} to {after}")
AND_OTHERS = Wording("and {count} more")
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

BUILT_IN_PICTURES = Wording("Built-in pictures")
ALSO_CHOSEN_FOR = Wording("Also chosen for")
ABOUT_PICTURES = Wording(
    "A crop or an animal with one of these names gets that picture, and any other a neutral mark. "
    "To choose, write for example 'pictures: {{B: pumpkin}}' in the set."
)

FOUND_BETTER = Wording("Found a better set, and fresh games bear it out.")
NONE_BETTER = Wording("Nothing tried was really better, so the set is unchanged.")
BEST_SO_FAR = Wording("Stopped early. This is the best so far; fresh games have not confirmed it.")
TUNED_HEADER = Wording("Written by pnp tune ({effort}).\n{outcome}")
EFFORT = Wording("{candidates:# candidate|# candidates}, {games:# game|# games}, seed {seed}")
STILL_UNPLAYABLE = Wording("No change that was allowed makes the set playable.")
TUNING_TITLE = Wording("Tuning {name}")
TUNING_EFFORT = Wording("In all: {effort}.")
WHAT_CHANGED = Wording("What changed")
FIRST_REPAIRS = Wording("Repairs on the way")
ABOUT_REPAIRS = Wording("In the order made. A later step may have moved the same value again.")
REPAIRED = Wording("To mend {code}: {tried}")
EACH_CHANGE = Wording("Each change on trial")
ABOUT_TRIALS = Wording(
    "On fresh deals, {bots:and} each played the set with the change and without it."
)
TRIAL_KEPT = Wording("Kept: {change} ({games:,} games each way).")
TRIAL_DROPPED = Wording("Not kept: {change} ({games:,} games each way).")
NO_GAMES_FOR_TRIAL = Wording("Not kept: {change}. It takes more --games to confirm it.")
SEATS_UNEVEN = Wording("with {players:and} players, a seat keeps an edge")
TOO_FEW_FARMS = Wording("with {players} players, fewer than {share:percent} build a farm")
WRONG_LENGTH = Wording("with {players} players, a game lasts {turns:.0f} turns, not {wanted}")
STILL_SHORT = Wording("Still short of the goals: {words:clauses}.")
NO_HEAD_START_HELPS = Wording(
    "With {players:and} players the edge depends on how people play, so no head start suits "
    "every table: let each player begin one game."
)
KEEP_MAY_FORBID = Wording("'--keep {parts}' forbids changes that might be the cure.")
MORE_GAMES_MAY_CURE = Wording("More --games may find a cure.")
KEEP_FORBIDS = Wording("'--keep {parts}' forbids this cure.")
BEFORE = Wording("Before")
AFTER = Wording("After")
ON_FRESH_SEEDS = Wording("Measured on fresh seeds")
CHANGE = Wording("Change")

STOPPED_BEFORE_FIXES = Wording("Stopped early. The verdict stands, but not every fix was tried.")
NO_VERDICT = Wording("Stopped before there was a verdict. These are the games so far.")
STALLED_GAMES = Wording("Stalled games")
BLOCKED_GAMES = Wording("Blocked games")
WHO_PLAYS = Wording("Who plays")
SO_MANY_OF = Wording("{stuck:,} of {games:,}")
SO_MANY_WITH_SHARE = Wording("{stuck:,} of {games:,}\n{share}")
ABOUT_THE_BOTS = Wording(
    "Bots play these games. greedy takes what is worth most now, random plays anything, farmer "
    "rushes the barn, points ignores it, and mixed seats them together."
)
ABOUT_THE_FIGURES = Wording(
    "Fairness and length come from the greedy games. Brackets and ± give the noise: 19 times in "
    "20, the true figure lies within them."
)
NONE_IS_NO_PROOF = Wording(
    "0 of {games:,} is evidence, not proof: the true chance may be as high as {chance}."
)
UNPLAYABLE = Wording("Verdict: unplayable")
WITH_WARNINGS = Wording(", with {warnings:# warning|# warnings}")
PLAYABLE = Wording("Verdict: playable{rest}")
CLOSE_VERDICT = Wording("{verdict}, but too close to call")
VERDICT_TITLE = Wording("{name} (seed {seed})")

give_ids(globals())
