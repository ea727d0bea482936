"""Finding tiles and fields in tables."""

from pnp.base.wording.message import Wording, give_ids

ROWS = Wording("Rows {first} to {last}")
ROW = Wording("Row {row}")
TILES_IN_ROWS = Wording("{tiles:# tile|# tiles} in {rows:# row|# rows}")
BLOCK_ACCOUNT = Wording("{where}: {amount}, with {layout}.")

EMPTY_FIELD = Wording("the field has no squares", "Write a crop in each cell.")
FIELD_TOO_LARGE = Wording(
    "the field has {rows:# row|# rows} and {columns:# column|# columns}",
    "The limit is {side} by {side} squares. Keep only the field on its sheet.",
)
SHORT_ROW = Wording(
    "this row is shorter than others, so the field has no squares at its end",
    "Fill it up, with '.' for none.",
)
LETTERED_EDGES = Wording(
    "the first row and column run A, B, C like labels, but are read as squares",
    "If they are labels, remove them.",
)
FIELD_ACCOUNT = Wording(
    "Rows {first_row} to {last_row}, columns {first_column} to {last_column}: "
    "{squares:# square|# squares}."
)
UNKNOWN_IN_FIELD = Wording(
    "{message} in the field",
    "Write one of {letters:commas} in a cell, or leave it empty where there is no square. Remove "
    "titles and the numbers of rows and columns.",
)

TWO_COUNT_COLUMNS = Wording("the count is given twice", "Keep one, and head the other 'note'.")
TOO_MANY_COLUMNS = Wording("the table has too many columns", "The limit is {limit}.")
TILES_RUN_ACROSS = Wording(
    "the tiles run across the table",
    "Give each tile a row: copy the table, and paste it with 'transpose'.",
)
UNKNOWN_COLUMN = Wording(
    "unknown column {text:quoted}", "Did you mean '{part}'? If not, give it a name less like that."
)
MISSING_COLUMN = Wording(
    "the column '{part}' is missing",
    "Start the table with 'tile,count' or 'crop1,barns1,crop2,barns2,count'.",
)

LOOKS_LIKE_SUMMARY = Wording(
    "these {tiles:,} tiles are counted, but look like a summary of others",
    "If they are, move them to a sheet of their own.",
)
NO_HEADER_AS_GUESSED = Wording(
    "no row names the columns in words that pnp knows, with the file taken as {encoding} since "
    "it is not UTF-8",
    "Save the file as UTF-8. Start the table with 'tile,count' or "
    "'crop1,barns1,crop2,barns2,count'.",
)
NO_HEADER = Wording(
    "no row names the columns in words that pnp knows",
    "Start the table with 'tile,count' or 'crop1,barns1,crop2,barns2,count'. A matrix has one "
    "half, such as A2, above each column and beside each row.",
)

CHECK_THE_CROPS = Wording("Check the cells too: none holds a tile of {letters:or}.")
MATRIX_BESIDE_LIST = Wording(
    "this matrix is not read, since the sheet also has a list of tiles",
    "If it holds more, add them to the list.",
)

ABOVE_THE_TABLE = Wording(
    "above the table, {cells} {count:is|are} not used", "Put every tile and count under the header."
)
COMMENTED_ROW = Wording(
    "a row that starts with '#' is not counted: {cells}", "Remove the '#', or give it a count of 0."
)
SOME_ROWS = Wording("{count:row|rows} {rows:some}")
TOTAL_NOT_A_NUMBER = Wording(
    "this total is no number, so it is not checked: {text:quoted}",
    "Write it in digits, or empty the cell.",
)
WRONG_TOTAL = Wording(
    "this total says {stated:,}, but {tiles:# tile|# tiles} were read",
    "Hold the rows against the box, or correct the total.",
)
CELL_RUNS_ON = Wording(
    "this cell runs on to line {last}, and the tiles in it are not counted",
    "If those are rows, remove the quote that it starts with.",
)
ADD_A_COUNT = Wording("To count them, put a 'count' beside.")
UNUSED_TILES = Wording(
    "{column} is not used, but holds tiles: {cells}",
    "To count them, head them 'tile', and put a 'count' beside.",
)
UNUSED_COLUMN = Wording(
    "{column} is not used, but holds {cells}",
    "If it changes the mix, work it into the counts. If not, head it 'note'.",
)
NO_COUNT_COLUMN = Wording(
    "there is no 'count' column, so each row is one tile, and {column} is not used",
    "If it holds the counts, head it 'count'. If not, add a 'count' column.",
)

MATRIX_LAYOUT = Wording(
    "one half in column {side}, the other in row {row}, and their counts in columns {first} to "
    "{last}"
)
A_HALF = Wording("a half such as A2")
COUNTED_ONCE = Wording("mirror each other, so each tile is counted once")
ADDED_UP = Wording("are added up")
BOTH_SIDES = Wording(
    "both sides of the diagonal are filled in; they {how}",
    "Give each tile's whole count on one side only.",
)
MERGED_MATRIX_COUNT = Wording(
    "a merged count is read for its first row and column only: {cells}",
    "Split the cell, and give each tile its count.",
)
MATRIX_WITHOUT_SYMBOLS = Wording(
    "this matrix names only crops, so its tiles have no barn symbols",
    "Write halves such as A2 or A0.",
)

NOT_BOTH_SYMBOLS = Wording(
    "{text:quoted} does not give the barn symbols of each half",
    "Write 2+1, or use two columns: barns1 and barns2.",
)
NAMES_WILL_DO = Wording("{advice} A name will do for a letter: {choices}.")
AMBIGUOUS_NAME = Wording("more than one crop is called {name:quoted}", "Use {letters}.")
UNKNOWN_NAME = Wording(
    "unknown crop {name:quoted}", "Use {choices}, or give a crop this name under 'crops'."
)

THE_TILE = Wording("the tile")
THE_COUNT = Wording("the count")
FIRST_CROP = Wording("the first crop")
FIRST_SYMBOLS = Wording("the first half's symbols")
SECOND_CROP = Wording("the second crop")
SECOND_SYMBOLS = Wording("the second half's symbols")
THE_SYMBOLS = Wording("the symbols")
PART_IN_COLUMN = Wording("{part} in {column}")
WITHOUT_COUNT_COLUMN = Wording("no count column")
TILE_ABOVE_HEADER = Wording(
    "this tile stands above the header", "Move row {row}, which names the columns, above the tiles."
)
START_WITH_HASH = Wording("If it is a title or a remark, start it with '# '.")
EMPTY_COUNT = Wording("an empty count is read as 1: {cells:some}", "Write 1, or 0 for none.")
MERGED_COUNT = Wording(
    "a merged count is read for each of its rows: {cells}",
    "Split the cell, and give each row its own count.",
)
COLUMNS_DISAGREE = Wording(
    "the tile is read as it is written, which does not agree with {cells}",
    "Make them agree, or empty one.",
)
COUNT_IN_TWO_PLACES = Wording("the count is given twice", "Take it out of the tile's cell.")
COUNT_SPLIT = Wording(
    "this row has more cells than the header; a comma may have split the count",
    "Write the count as a whole number, in digits only.",
)
A_TILE = Wording("a tile such as A2-B1")
TILE_DISAGREES = Wording(
    "this tile is not the one in the crop and barn columns", "Make them agree, or empty one."
)
A_CROP = Wording("a crop")

give_ids(globals())
