"""Bounds on input. They lie well above real use, and keep a slip from eating the machine."""

FILE_BYTES = 1_000_000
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
NAME_LENGTH = 200
RECORD_LINE_BYTES = 4_000_000
