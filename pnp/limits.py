"""Bounds on input. They lie well above real use, and keep a slip from eating the machine."""

FILE_BYTES = 1_000_000
SET_CHARACTERS = 2_000_000  # in a set, its parents and its CSV file together
NESTING = 20
CROPS = 26
LARGE_TILES = 5000
SMALL_TILES = 100  # for one player
BARN_SYMBOLS = 4  # on one half
FIELD_SIDE = 30
MIN_PLAYERS = 2
MAX_PLAYERS = 8
HAND = 20
FARMS = 4  # for one player
BARN_ROWS = 30
LIVESTOCK_KINDS = 8
LIVESTOCK_VALUE = 999
SMALLEST_TILE, LARGEST_TILE = 15, 50  # millimetres
NAME_LENGTH = 200
RECORD_LINE_BYTES = 4_000_000
YAML_VALUES = 50_000  # in a set and its parents together, with aliases expanded
CSV_ROWS = 10_000
CSV_COLUMNS = 100
PARENTS = 10
PROBLEMS = 100  # reading stops after so many
