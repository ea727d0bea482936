"""Set files, tiles and fields."""

from pnp.base.wording.message import Wording, give_ids

WRONG_OPTION = Wording("--{option}: {message}")
SOME_LETTERS = Wording("letters such as ABCDE")
NO_CROPS = Wording("there are no crops", "Write letters such as ABCDE.")
TOO_MANY_CROPS = Wording("there are too many crops", "The limit is {limit}.")
A_LETTER = Wording("a crop's letter")
CROP_TWICE = Wording(
    "the crop {letter} is given twice", "Give each crop a letter of its own; case is ignored."
)
A_NAME = Wording("a name")
COMMENT_IN_NAME = Wording(
    "'#' starts a comment, so the name is {name:quoted}",
    "Put the name in quotes, or a space after the '#'.",
)
KEY_WITHOUT_CROP = Wording(
    "{text:quoted} does not belong to a crop",
    'Indent it further than the letter, or write A: {{name: Wheat, color: "#F5C26B"}}.',
)
MORE_THAN_A_NAME = Wording(
    "this is more than a name", 'Write {{name: Wheat, color: "#F5C26B"}}, or use quotes.'
)
A_COLOUR = Wording('a colour such as "#F5C26B"')

FIELD_FORMS = Wording(
    "rows of letters after '|', a size such as {{rows: 8, columns: 7}}, a table's path, or auto"
)
FIELD_SIZE_WITHOUT_WORDS = Wording(
    "a field's size needs the words rows and columns", "Write {forms}."
)
A_ROW_OF_LETTERS = Wording("a row of letters")
COMMENT_HIDES_SQUARES = Wording(
    "'#' starts a comment, so the field would lose these squares",
    "Write '.' where there is no square.",
)
COMMENT_HIDES_LETTERS = Wording(
    "'#' starts a comment, so these letters are not part of the field",
    "Write '.' where there is no square. Or delete the comment.",
)

GIVE_A_SET = Wording("Give the path of a set file, or a bundled set: {bundled:or}.")
SET_IS_A_FOLDER = Wording("'{name}' is a folder, not a set file")
HIDDEN_ENDING = Wording("Rename '{name}.txt': an editor has added the '.txt'.")
NO_SUCH_SET = Wording("there is no file or bundled set '{name}'")

TABLE_IS_NO_SET = Wording(
    "a CSV file or workbook is not a set",
    "Make a .yaml file with the lines 'extends: classic' and 'large_tiles: {name}'.",
)
EMPTY_FILE = Wording("the file is empty", "A set has at least the keys 'crops' and 'large_tiles'.")
NOT_A_SET = Wording(
    "this is not a set file", "A set has at least the keys 'crops' and 'large_tiles'."
)
INDENT_UNDER = Wording("Indent it under '{section}:'.")
UNDER_PLAYERS = Wording(
    "Give it for a player count, as in 'players: {{2: {{head_start: [3, 0]}}}}'."
)
NEWER_FORMAT = Wording(
    "the file has format {version}, but this pnp reads format {known}", "Upgrade pnp to read it."
)
A_SET_OR_PATH = Wording("a bundled set's name or a path")
EXTENDS_LOOP = Wording("'extends' forms a loop: {chain}", "Extend a set outside the loop.")
EXTENDS_TOO_LONG = Wording("the chain of 'extends' is too long", "The limit is {limit}.")

BARNS_NUMBER = Wording("the number of barn symbols")
ANIMAL_VALUE = Wording("an animal's value")
PLAYERS_NUMBER = Wording("the number of players")
FARM_ROW = Wording("a farm row")
A_HEAD_START = Wording("a head start")
TILE_SIZE = Wording("the tile size")
MARGIN = Wording("the margin")
BLEED = Wording("the bleed")
KIND_OF_BACKS = Wording("kind of backs")

HALF_A_TILE = Wording(
    "{text:quoted} is only half of a large tile", "Write two halves, such as A2-B1."
)
TOO_MANY_LARGE_TILES = Wording(
    "there are too many large tiles: {total:,} up to here", "The limit is {limit:,}."
)

RULE_IN_NOTES = Wording(
    "{text:quoted} is part of the notes, so it is only printed",
    "To make it a rule, give it a line of its own, lined up with 'notes'.",
)
NOTES_NOT_TEXT = Wording(
    "this note holds ': ' or brackets, so YAML does not take it for text",
    "Put it in quotes, or on the lines after 'notes: |'.",
)
COMMENT_IN_NOTES = Wording(
    "'#' starts a comment, so the rest of this line is not in the notes",
    "Put the text in quotes, or on the lines after 'notes: |'.",
)

NO_PLAYER_COUNTS = Wording("there are no player counts", "Write counts such as 2-5.")
SOME_PLAYER_COUNTS = Wording("player counts such as 2-5")
PLAYER_COUNT_TWICE = Wording(
    "the player count {count} is given twice", "Keep one entry for each player count."
)
HEAD_START_WITHOUT_COUNT = Wording(
    "'head_start' does not belong to a player count",
    "Indent it further than the count, or write 2: {{head_start: [3, 0]}}.",
)
COUNTS_BACKWARDS = Wording("{part:quoted} runs backwards", "Write {high}-{low}.")
FARM_ABOVE_LIVESTOCK = Wording(
    "farm row {farm_row} lies above the livestock row, {livestock_row}, where cubes stop",
    "Lower 'farm_rows' or raise 'livestock_row'.",
)
FARM_ROW_COUNT = Wording(
    "there are {rows:# farm row|# farm rows}",
    "Give 1 to {limit} rows, one for each farm, such as [2, 4].",
)
FARM_ROWS_OUT_OF_ORDER = Wording("the farm rows are out of order", "Write {rows}.")
UNDER_RULES = Wording("It holds for all player counts, so put it under 'rules:'.")
SOME_POINTS = Wording("a number for each seat, such as {example}")
HEAD_START_LENGTH = Wording(
    "'head_start' has {numbers:# number|# numbers} for {players} players",
    "Give one for each seat, the start player first, such as {example}. Each player count needs "
    "its own line.",
)
VALUES_NOT_INHERITED = Wording(
    "'players' replaces the parent's, so this count loses its {values:and}",
    "Write them here too. 'pnp new FILE --from SET --rule head_start=...' does that for you.",
)

UNKNOWN_PRINT_OPTION = Wording("unknown print option")
A_LENGTH = Wording("a length")
OFFSET_LIST = Wording("the offset is not two lengths", "Write [right, down]: [1.5, -1].")

UNKNOWN_PAPER = Wording(
    "unknown paper {text:quoted}", "Use {names}, or a size such as 200x280mm or 8.5x11in."
)
KIND_OF_MARKS = Wording("kind of marks")
NO_MARKS_FOR_CRICUT = Wording(
    "a Cricut reads only marks that its own program has printed",
    "Build with --format pieces,pdf --bleed 0, and give the pictures of the pieces to Print "
    "Then Cut.",
)
PAPER = Wording("the paper")
OFFSET = Wording("the offset")
NOT_TWO_LENGTHS = Wording(
    "{text:quoted} is not two lengths",
    "Write the mm to the right and down, such as 2,-1 or 1.5,0.5.",
)
THEME = Wording("theme")
LANGUAGE = Wording("language")
UNKNOWN_TEMPLATE = Wording(
    "unknown {kind} {text:quoted}",
    "{guess} For a {kind} of your own, give the path of its .yaml file.",
)

ADD_CROPS = Wording("Add a line such as 'crops: ABCDE'.")
ADD_LARGE_TILES = Wording(
    "Add a line such as 'large_tiles: [{{pairs: mixed, barns: [2, 1], count: 6}}]'."
)
INHERITED_DOES_NOT_FIT = Wording(
    "the inherited '{key}' does not fit these crops: {cause} ({place})"
)
INHERITED_LACKS_CROPS = Wording("the inherited '{key}' has no {absent:or}")
GIVE_KEY_TOO = Wording("Give '{key}' in this file too.")
GIVE_KEY_OR_AUTO = Wording("Give '{key}' in this file too; '{key}: auto' fits any crops.")

NOT_A_RULE = Wording(
    "{key:quoted} differs for each player count", "Write the set, then change it under 'players'."
)
RULE = Wording("rule")
HEAD_START_FOR_NOBODY = Wording(
    "'head_start' has {numbers:# number|# numbers}, but the set is for {players:or} players",
    "Give one number for each seat, as in head_start=3,0 for two players.",
)

LIVESTOCK_FORMS = Wording("kinds with their values, such as {{cow: [4, 5, 6]}}, or auto")
TOO_MANY_KINDS = Wording("there are too many kinds of livestock", "The limit is {limit}.")
VALUES_PER_CROP = Wording(
    "{kind:quoted} has {values:# value|# values} for {crops:# crop|# crops}",
    "Give one value for each crop, since each barn column gets one animal.",
)

A_TILE_OR_GROUP = Wording("a tile such as A2-B1, or a group such as {{tile: A2-B1, count: 3}}")
TILES_OR_TABLE = Wording("a list of tiles, each after '- ', or the path of a table")
NO_LARGE_TILES = Wording("there are no large tiles", "Give at least one tile a count above 0.")
TOO_MANY_SMALL_TILES = Wording("there are too many small tiles", "The limit is {limit}.")
SOME_SMALL_TILES = Wording("a list such as [A, B1], or [] for none")
NOT_WITH_TILE = Wording(
    "'{key}' does not go with 'tile'",
    "Write either {{tile: A2-B1}} or {{pairs: [A-B], barns: [2, 1]}}.",
)
A_TILE = Wording("a tile such as A2-B1")
EMPTY_GROUP = Wording(
    "this group names no tile", "Add 'tile' or 'pairs'. The keys of one group share one '- '."
)
TILE_AS_KEY = Wording("Write {{tile: {key}, count: 3}}, or list pairs in [brackets].")
TWO_NUMBERS = Wording("two numbers such as [2, 1]")
BARNS_NOT_TWO = Wording("'barns' needs one number for each half", "Write {expected}.")
PAIR_FORMS = Wording("mixed, doubles or a list such as [A-B, C-A]")
KIND_OF_PAIRS = Wording("kind of pairs")
PAIR_WITH_NUMBERS = Wording(
    "{text:quoted} has numbers, but a pair names only crops",
    "Write A-B, and give the symbols in 'barns'.",
)
SMALL_WITH_TWO_HALVES = Wording(
    "{text:quoted} has two halves, but a small tile has one",
    "Put commas between small tiles: [A, B1].",
)

SOME_PICTURES = Wording("lines such as 'A: coral.png' or 'farm: tree'")
A_PICTURE = Wording("a picture's path, a built-in picture's name, or none")
NOTHING_TO_PICTURE = Wording("the set has no {key:quoted} to give a picture")
USE_THE_LETTER = Wording("Write the crop's letter, {letter}.")
NO_SUCH_PICTURE_FILE = Wording("there is no picture file {name:quoted}")
GIVE_A_PICTURE_PATH = Wording("Give its path from this file's folder.")
NO_SUCH_PICTURE = Wording("no built-in picture is called {name:quoted}")
GIVE_A_PICTURE = Wording("'pnp pictures' lists them. Or give a PNG, JPEG, WebP or SVG file.")
A_WORD = Wording("a word, or two such as [colony, colonies]")
NOT_TWO_FORMS = Wording(
    "this is neither one word nor two", "Write a word, or [colony, colonies] for one and many."
)
WORD_TOO_LONG = Wording("this word is too long", "The limit is {limit} characters.")
SIGN_IN_WORD = Wording("a word cannot hold '{sign}'", "Remove it.")

ABOUT_PICTURES = Wording("Your own files, or the names that 'pnp pictures' lists.")
ABOUT_WORDS = Wording("What this game calls a crop, farm, barn, field or livestock.")
ABOUT_CROPS = Wording(
    'One letter for each crop. The long form is A: {{name: Wheat, color: "#F5C26B"}}.'
)
ABOUT_LARGE_TILES = Wording(
    "A2-B1 is crop A with two barn symbols and crop B with one.\n'mixed' is every pair of "
    "different crops; 'doubles' is every crop with itself."
)
ABOUT_SMALL_TILES = Wording(
    "What each player gets, such as [A, B1]. auto is one plain tile for each crop."
)
ABOUT_FIELD = Wording("Rows of letters with . for no square, {{rows: 8, columns: 7}}, or auto.")
ABOUT_LIVESTOCK = Wording(
    "One value for each crop, as in cow: [4, 5, 6]. auto is cows, pigs and chickens."
)
ABOUT_PLAYERS = Wording("Tiles put away unseen, and the barn rows that earn farms and an animal.")

NOT_ONE_LETTER = Wording(
    "{text:quoted} is not one letter", "A crop is one letter of any script, such as A or 麦."
)
UNKNOWN_CROP = Wording(
    "unknown crop {text:quoted}", "Use {letters:or}, or add {letter} to 'crops'."
)
NOT_A_TILE = Wording(
    "{text:quoted} is not a tile",
    "Write each half as a crop's letter and its number of barn symbols: A2-B1 for a large tile, "
    "A1 for a small one.",
)
TOO_MANY_SYMBOLS = Wording(
    "{text:quoted} has too many barn symbols", "The limit is {limit} on one half."
)
TOO_MANY_FIELD_ROWS = Wording(
    "the field has too many rows", "The limit is {side} by {side} squares."
)
UNEVEN_ROWS = Wording(
    "row {row} of the field has {places:# place|# places}, but row {other} has {usual}",
    "Make the rows equally long, with '.' where there is no square.",
)
EMPTY_FIELD = Wording("the field has no squares", "Write rows of letters, such as A B C.")
FIELD_ROW_TOO_LONG = Wording(
    "row {row} of the field is too long", "The limit is {side} by {side} squares."
)
UNKNOWN_IN_FIELD = Wording(
    "{message} in the field", "Use {letters:or}, or '.' where there is no square."
)

give_ids(globals())
