"""Reading game records."""

from pnp.base.wording.message import Wording, give_ids

CANNOT_READ = Wording("cannot be read ({cause})", "Check the path.")
NO_RECORDS = Wording("holds no game record", "'pnp validate --records FILE' writes some.")
RECORD_TOO_LONG = Wording(
    "the record is longer than {limit:,} characters",
    "Write each game as one JSON object on one line.",
)
NOT_UTF8 = Wording("the line is cut off inside a character, or is not UTF-8", "Save it as UTF-8.")
TOO_DEEP = Wording(
    "the record is nested too deeply", "Write each game as one JSON object on one line."
)
NUMBER_TOO_LONG = Wording("the record holds a number that is too long", "Correct it.")
KEY_TWICE = Wording("the key '{key}' is given twice", "Keep one of them.")
CUT_OFF = Wording("the record is cut off before its end", "Write it again, or delete the line.")
A_JSON_LIST = Wording(
    "the file is a JSON list",
    "Write each game as one JSON object on one line, with nothing around them.",
)
NOT_JSON = Wording(
    "this is not a JSON record ({cause})", "Write each game as one JSON object on one line."
)

NEWER_FORMAT = Wording(
    "this record has format {version}, and this pnp reads up to format {known}", "Upgrade pnp."
)
THE_RECORD = Wording("the record")
A_PASS = Wording("{where}, a pass,")
TRUE_OR_FALSE = Wording("true or false")
ONE_SCORE_A_HALF = Wording('one "vp" or "barn" for each half of the tile')
SOME_SQUARES = Wording("a list of [row, column] pairs, such as [[0, 1]]")

AN_OBJECT_WITH = Wording("an object with {keys:and}")
AN_OBJECT = Wording("an object")
UNKNOWN_KEY = Wording("{where} has the unknown key {key}")
MISSING_KEYS = Wording("{where} lacks {keys:and}", "Add what is missing.")
A_LIST = Wording("a list")
WRONG_LENGTH = Wording("{where} is a list of {length}", "Give it {fewest} to {most:,}.")
A_WHOLE_NUMBER = Wording("a whole number")
AT_LEAST = Wording("at least {lowest}")
AT_MOST = Wording("at most {highest}")
A_TILE = Wording('a tile, such as "A2-B1"')
AT_KEY = Wording("{where}: {message}")
A_LARGE_TILE = Wording("a large tile")
A_SMALL_TILE = Wording("a small tile")
WRONG_VALUE = Wording("{where} is {value}", "It must be {wanted}.")

TWO_END_TILES = Wording("start.pile holds the end tile more than once", 'Keep one "END".')
A_NUMBER_A_SEAT = Wording("a list with one number for each of the {players} seats")
SINGLE_LETTERS = Wording('single letters, such as ["A", "B"]')
CROP_TWICE = Wording("start.crops names a crop twice", "List each crop once.")
ROWS_OF_LETTERS = Wording('rows of letters, such as ["A B", "B ."]')
UNEVEN_STACKS = Wording(
    "the stacks in start.livestock differ in height",
    "Give each of {letters:and} the same number of animals.",
)

give_ids(globals())
