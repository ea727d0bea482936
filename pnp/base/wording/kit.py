"""Printing. The words on a kit itself are in templates/languages."""

from pnp.base.wording.message import Wording, give_ids

CALIBRATION_DOES_NOT_FIT = Wording(
    "the calibration page does not fit on {paper} paper",
    "It fits with --paper {width}x{height}mm or larger.",
)

NOTHING_TO_CUT = Wording(
    "there is no cut file to write: a rules page is used whole", "Leave 'cut' out of --format."
)
USE_ANOTHER_FORMAT = Wording("Use --format pdf, or name pieces with --only.")

WRONG_DPI = Wording(
    "{paper} pages cannot be drawn at {dpi} dpi",
    "Use --dpi from {lowest} to {highest}; 300 is right for most printers.",
)

FONT_UNREADABLE = Wording("cannot be read ({cause})")
FONT_DAMAGED = Wording("is damaged, or is no TrueType or OpenType font")
FONT_OF_PICTURES = Wording("holds colour pictures, not outlines")
FONT_WITHOUT_OUTLINES = Wording("holds no TrueType or PostScript outlines")
FONT_NOT_EMBEDDABLE = Wording("has a licence that forbids embedding it in a PDF")
FONT_OUTLINES_NOT_EMBEDDABLE = Wording("has a licence that forbids embedding its outlines in a PDF")
FONT_NOT_SUBSETTABLE = Wording("has a licence that forbids embedding only the letters in use")

FONT_PASSED_OVER = Wording("{file} has it, but {reason}")
NO_SUCH_FONT = Wording(
    "the font '{font}' is neither a file nor installed",
    "Give the path of a .ttf, .ttc or .otf file, or the name of an installed font.",
)
UNUSABLE_FONT = Wording(
    "this font {reason}", "Choose another .ttf, .ttc or .otf file, or leave `font` out."
)

FONT_NOT_USED = Wording(
    "`font` was not used: it only supplies characters that the default font lacks"
)
NOT_SHAPED = Wording(
    "'{text}' is printed letter by letter, from left to right",
    "Check it in the PDF; if it reads wrong, respell it.",
)
COLOURS_LOST = Wording(
    "the colour font for {characters} is printed without its colours",
    "Check it in the PDF; --font can name another.",
)
CHARACTER = Wording("the character '{character}' ({name})")
CHARACTER_IN_TEXT = Wording("{character} in '{text}'")
FONTS_FOR_EMOJI = Wording("for emoji: Noto Emoji or Symbola, which are black and white")
FONTS_FOR_CHINESE = Wording("for Chinese: Noto Sans CJK or WenQuanYi Micro Hei")
NAME_A_FONT = Wording(
    "Name a font file that has it, with --font FILE or `font` under `print`, or install one "
    "({examples})."
)
NO_FONT_CAN_PRINT = Wording("no font on this computer can print {what}: {why}")
NO_FONT_HAS = Wording("no font on this computer has {what}")

THE_REST = Wording("the rest")
PHRASES_IN_ENGLISH = Wording(
    "{count:# phrase|# phrases} will be printed in English",
    "Translate {keys:and}. They are in {file}.",
)
A_PHRASE = Wording("text, in quotes if it starts with a brace")
PHRASE_TOO_LONG = Wording("this text is too long", "The limit is {limit} characters.")
USE_PLACEHOLDERS = Wording("Use {choices:or}.")
UNKNOWN_PLACEHOLDER = Wording("unknown placeholder {{{name}}}", "Remove it.")

DOES_NOT_FIT = Wording("{what} does not fit on {paper} paper")
OFFSET_NOT_USED = Wording(
    "back_offset is not used: it moves only the back pages of a duplex print",
    "Add --backs duplex, or leave the offset out.",
)
ADD_A_MARKET = Wording("Give 'market' under 'rules', or name other kinds with --only.")
NO_SUCH_PIECES = Wording("the set has no such pieces", "Name other kinds with --only.")
FITS_WITH = Wording("It fits with {options:or_with}.")
USE_LARGER_PAPER = Wording("Use larger paper.")

KIND_OF_PIECE = Wording("kind of piece")
WRONG_BLANKS = Wording("cannot print {blanks} blank tiles", "Use --blanks from 0 to {limit}.")
TILES_NOT_IN_SET = Wording(
    "printing {tiles:and}, which the set does not have",
    "If that is a slip, pnp tiles lists the set's tiles.",
)
UNKNOWN_CHOICE = Wording("unknown {what} {word:quoted}")
TILES_OPTION = Wording("--tiles: {message}")

AN_EMPTY_SHEET = Wording("a sheet with its rulers and footer")

A_PIECE = Wording("a piece of {width:g} x {height:g} mm ({kind})")
BACKS_OFF_THE_PAPER = Wording(
    "back_offset moves the backs off the paper",
    "Use a smaller back_offset (pnp calibrate measures it), or a wider margin.",
)

A_BOARD_SPACE = Wording("one space of the {kind}, with its glue flap,")

UNKNOWN_TEMPLATE = Wording("unknown {kind} '{name}'")

UNKNOWN_VALUE = Wording("unknown value '{word}'")
A_COLOUR = Wording("a colour")
SOME_COLOURS = Wording('a list of colours such as ["#1F5FA8", "#F5CE3E"]')

give_ids(globals())
