"""Printing. The words on a kit itself are in templates/languages."""

from pnp.base.wording.message import Wording, give_ids

CALIBRATION_DOES_NOT_FIT = Wording(
    "the calibration page does not fit on {paper} paper",
    "It fits with --paper {width}x{height}mm or larger.",
)

NOTHING_TO_CUT = Wording(
    "there is no cut file to write: a rules page is used whole", "Leave '{format}' out of --format."
)
USE_ANOTHER_FORMAT = Wording("Use --format pdf, or name pieces with --only.")
OPTIONS_NOT_USED = Wording(
    "{options:and} {count:has|have} no effect on --format {formats}",
    "Leave that out, or add pdf to --format.",
)

PAGES_OF = Wording("{paper} pages")
PIECES_UP_TO = Wording("pieces of up to {width:.0f} x {height:.0f} mm")
WRONG_DPI = Wording(
    "{what} cannot be drawn at {dpi} dpi",
    "Use --dpi from {lowest} to {highest}; 300 is right for most printers.",
)

GIVE_TO_A_SHOP = Wording(
    "The folder 'pieces' is for a print shop or a Cricut. Its pictures have {dpi} dpi and "
    "{bleed:g} mm of bleed, and list.csv says how many of each to make."
)
LOAD_THE_SAVE = Wording(
    "For {players} players in Tabletop Simulator, copy save.json from the folder 'tts' into the "
    "game's Saves folder, and load it. Before friends join, use Upload All in its Cloud Manager."
)
SAVE_IS_WHOLE = Wording(
    "the Tabletop Simulator save holds the whole game, whatever --only, --tiles and --blanks say"
)
PATH_IS_ESCAPED = Wording(
    "Tabletop Simulator may not find the pictures, since the save must write the spaces or "
    "special characters in {folder} as %-codes",
    "If the pieces are blank, build again with --out and a folder whose whole path has only A "
    "to Z, digits and dashes.",
)
CANNOT_BE_DEALT = Wording(
    "a save for {players} players needs {needed} large tiles, and the set has {tiles}",
    "Add tiles, or name fewer players with --players.",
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
    "`font` was not used: it has none of the characters that are printed", "Choose another."
)
A_TEXT = Wording("'{text}'")
NOT_SHAPED = Wording(
    "{texts:and} {count:is|are} printed letter by letter, from left to right, so letters do not"
    " join and marks may collide",
    "Check the PDF, and respell what reads wrong.",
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

WORD_NOT_IN_LANGUAGE = Wording(
    "the set's word for '{thing}' is not used, since this language never says '{usual}'",
    "Add a line that says what it calls that, as in 'words: {{{thing}: [one, many]}}'.",
)

PICTURE = Wording("the picture '{name}' {message}")
NOT_A_PICTURE = Wording("is no PNG, JPEG, WebP or SVG file", "Save or export it as one of those.")
HEIC = Wording(
    "is a HEIC or AVIF file, which pnp cannot read", "Export it as JPEG from your photo program."
)
PICTURE_DAMAGED = Wording(
    "is damaged or cut off", "Copy it again, or open it in a drawing program and save it anew."
)
PICTURE_IS_EMPTY = Wording("shows nothing", "Check that the drawing is visible, and on its page.")
PICTURE_TOO_LARGE = Wording(
    "is larger than the limit of {limit} MB", "Save a smaller copy: 1,000 pixels across is plenty."
)
TOO_MANY_PIXELS = Wording(
    "has {width:,} by {height:,} pixels, and the limit is {limit} megapixels",
    "Save a smaller copy: 1,000 pixels across is plenty.",
)
NO_ROOM_FOR_PICTURE = Wording(
    "does not fit in this computer's memory", "Save a smaller copy: 1,000 pixels across is plenty."
)
SVG_SYNTAX = Wording(
    "is damaged or cut off at its line {line}", "Open it in a drawing program, and save it anew."
)
SVG_TOO_INTRICATE = Wording("takes too much time or memory to draw", "Export it as PNG.")
NO_SVG_LIBRARY = Wording(
    "cannot be drawn, since resvg-py is missing", "Install pnp again, or export it as PNG."
)
ONLY_LINKS = Wording(
    "only links to other files, which are never read: {links:some}",
    "Name that file in the set instead, or embed it in the drawing.",
)
LINKS_LEFT_OUT = Wording(
    "is drawn without what it links to: {links:some}",
    "Embed that in the drawing as a PNG or JPEG, or export the drawing as PNG.",
)
FLOWED_TEXT = Wording(
    "is drawn without its flowed text", "In Inkscape, select the text and choose Object to Path."
)
NOT_AS_IN_A_BROWSER = Wording(
    "may not look as it does in a browser, since pnp cannot draw {features:some}",
    "A colour that pnp does not know prints black. Export the picture as PNG, or as a plain SVG"
    " with colours such as #FFCC00 and its text as outlines.",
)
A_PART_OF_IT = Wording("some of its styles or parts")
BLURRED = Wording(
    "will print blurred: {width} by {height} pixels at {length:.0f} mm wide is only {dpi:.0f} dpi",
    "Use one that is {wanted} pixels wide or more, or an SVG.",
)
BACK_NOT_USED = Wording(
    "the picture for 'back' is not printed, since this kit has no backs",
    "Add --backs duplex or --backs fold.",
)
CROP_PICTURES_NOT_USED = Wording(
    "this theme prints plain letters, so the pictures of {letters:and} are left out",
    "To see them, use --theme colour or --theme low-ink.",
)
TWO_COLOURS = Wording("{first} ({its}) and {second} ({other})")
ALIKE_COLOURS = Wording(
    "some colours are too alike to tell apart: {pairs:some}",
    "In 'crops', give one of each pair a lighter or darker 'color'.",
)

DOES_NOT_FIT = Wording("{what} does not fit on {paper} paper")
OFFSET_NOT_USED = Wording(
    "back_offset is not used: it moves only the back pages of a duplex print",
    "Add --backs duplex, or leave the offset out.",
)
BACKS_IN_MARGIN = Wording(
    "back_offset moves the backs into the margin of {margin:g} mm, to {gap:g} mm from the edge",
    "If your printer leaves more than {gap:g} mm blank, add the difference to --margin.",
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
ANIMAL_WITHOUT_VALUE = Wording(
    "--tiles: {name:quoted} needs its value", "Write '{example}', or use --only livestock."
)
UNKNOWN_ANIMAL = Wording("--tiles: {name:quoted} is neither a tile nor an animal of this set")
MARKS_AND_FOLD = Wording(
    "a machine cannot find its marks on a folded sheet",
    "Use --backs duplex or --backs none, or leave --marks out.",
)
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
