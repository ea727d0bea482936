"""Reading YAML, text files and workbooks."""

from pnp.base.wording.message import Wording, give_ids

FILES_TOO_LARGE = Wording(
    "the set's files are too large together", "The limit is {limit:,} characters. Check 'extends'."
)
TOO_MANY_PROBLEMS = Wording("stopped after {limit} problems", "Mend these, then run again.")
UNKNOWN_KEY = Wording("unknown key {key:quoted}")
ADD_KEY = Wording("Add '{key}'.")
KEY_MISSING = Wording("'{key}' is missing")
KEY_TWICE = Wording(
    "{key:quoted} is given twice", "Keep either this one or the one on line {line}."
)

BAD_ESCAPE = Wording("an escape after \\ or % does not spell a character", "Use 'single quotes'.")
TAB_INDENT = Wording("this line is indented with a tab", "Indent with spaces instead.")
SECOND_DOCUMENT = Wording(
    "a second document starts here", "Remove the '---' above it, or move it to a file of its own."
)
YAML_TAG = Wording(
    "the YAML tag {tag:quoted} is not read",
    "Remove it, or put text that starts with '!' in quotes.",
)
UNKNOWN_ALIAS = Wording(
    "the alias {alias:quoted} has no finished anchor above it",
    "Define it first with '&', or use quotes.",
)
TOO_DEEP = Wording(
    "the nesting is too deep", "The limit is {limit} levels. Check the brackets and indentation."
)
TOO_MANY_VALUES = Wording(
    "the file holds too many values", "The limit is {limit:,}, with each alias counted in full."
)
WIDE_COMMA = Wording("a comma is full-width", "Type ', ' instead.")
KEY_NOT_TEXT = Wording(
    "a key must be text", "Write a word before the colon, and check for doubled braces."
)
A_MAPPING_ALIAS = Wording("the alias of a mapping")

NOT_A_PATH = Wording("{text:quoted} is not a path", "Write it with / or inside 'single quotes'.")
NO_SUCH_TABLE = Wording("there is no CSV file or workbook {name:quoted}")
GIVE_A_TABLE = Wording("Give its path from this file's folder, or write the list itself here.")

CONTROL_CHARACTER = Wording(
    "the file holds the control character U+{code:04X}", "Delete it, and save as plain UTF-8 text."
)
CANNOT_READ = Wording(
    "cannot be read ({cause})", "Check the path, and close any program that locks the file."
)
NOT_A_TEXT_FILE = Wording("is a workbook or a document, not a text file", "Save it as plain text.")
FILE_TOO_LARGE = Wording(
    "the file is too large", "The limit is {limit:,} bytes. Check that this is the right file."
)
UNKNOWN_ENCODING = Wording(
    "the file is damaged, or is not text in UTF-8, UTF-16, Windows-1252 or GBK",
    "Save the file as UTF-8.",
)

BACKSLASH = Wording(
    "a backslash inside double quotes starts an escape",
    "Write the path with /, or inside 'single quotes'.",
)
WRONG_INDENT = Wording(
    "unexpected text or indentation",
    "Line it up with the keys or dashes that it belongs with, and put a space after ':'.",
)
OPEN_QUOTE = Wording("this quote is never closed", "Add the closing quote.")
OPEN_LIST = Wording("this '[' is not closed, or its list lacks a comma", "Write [a, b].")
OPEN_MAPPING = Wording("this '{{' is not closed, or lacks a comma", "Write {{a: 1, b: 2}}.")
NOT_KEY_AND_VALUE = Wording(
    "this line is not 'key: value'", "Put a colon and a space after the key."
)
STRAY_COLON = Wording(
    "unexpected ':'",
    "Check the indentation here, and the ': ' of the line above. Quote text that holds ': '.",
)
WRONG_START = Wording("a value cannot start with this character", "Put it in quotes.")
WIDE_PUNCTUATION = Wording(
    "'{typed}' is full-width punctuation, which YAML does not read",
    "Type '{wanted}' instead, with a space after a colon or a comma.",
)
NOT_YAML = Wording(
    "this is not valid YAML ({cause})", "Check the brackets, quotes and indentation."
)
NO_SPACE = Wording("there is no space after this '{mark}'", "Write '{mark} '.")

TOO_MANY_ROWS = Wording(
    "the file has too many rows", "The limit is {limit:,}. Use a count instead of repeating a tile."
)
OPEN_QUOTE_IN_ROW = Wording("a quote in this row is never closed", "Close the quote, or remove it.")
NOT_CSV = Wording("this row is not valid CSV ({cause})", "Check its quotes.")

NO_SHEETS = Wording("only a workbook has sheets", "Remove {sheet:quoted}.")
NOTHING_TO_READ = Wording("there is nothing to read here", "Fill in the table.")
SHEET_NOT_READ = Wording(
    "not read, since sheet {sheet:quoted} was read instead",
    "Say which sheet to read, as in {file}#{sheet}.",
)

ON_SHEET = Wording("sheet {sheet:quoted}: {message}")
HIDDEN_SHEET = Wording(
    "it is hidden, but is the one that was read", "Show it in your spreadsheet, and check it."
)
HIDDEN_ROWS = Wording(
    "{count:row|rows} {rows:some} {count:is|are} hidden, but any tiles or squares there were "
    "counted",
    "Show all rows, and delete those that should not count.",
)
HIDDEN_COLUMNS = Wording(
    "{count:column|columns} {columns:some} {count:is|are} hidden, but any tiles, counts or "
    "squares there were counted",
    "Show all columns, and delete those that should not count.",
)
WRONG_SHAPE = Wording("expected {expected}, but found {found}", "Write {expected} here.")
NOTHING = Wording("nothing")
FORMULA_WITHOUT_VALUE = Wording(
    "the formula gives no value: {text:quoted}",
    "Correct it in a spreadsheet and save the file again, or type the value.",
)
IN_CELL = Wording("sheet {sheet:quoted}, cell {cell}: {message}")
COLUMN = Wording("column {column}")
HEADED_COLUMN = Wording("column {column} {heading:quoted}")

WORKBOOK_TOO_LARGE = Wording(
    "the workbook is too large",
    "The limit is {limit:,} bytes. Copy the table alone into a new workbook.",
)
NO_SUCH_SHEET = Wording("the workbook has no sheet {sheet:quoted}")
SHEET_TOO_LARGE = Wording(
    "it is too large to read: it reaches cell {column}{row}",
    "The limit is {rows:,} rows and {columns} columns. Copy the table alone into a new workbook.",
)
TOO_MANY_PARTS = Wording(
    "the workbook has too many parts",
    "The limit is {limit:,}. Copy the table alone into a new workbook.",
)
TOO_LARGE_UNPACKED = Wording(
    "the workbook is too large when unpacked",
    "The limit is {limit:,} bytes. Copy the table alone into a new workbook.",
)
WORKBOOK_DAMAGED = Wording(
    "the workbook is damaged", "Open it in a spreadsheet, and save it as .xlsx, .ods or CSV."
)
STRAY_CELL = Wording(
    "a sheet is too large: it reaches cell {cell}",
    "The limit is {rows:,} rows and {columns} columns. Delete that cell if it is a slip.",
)
DAMAGED_OR_TOO_LARGE = Wording(
    "the workbook is damaged, or is too large to read", "Copy the table alone into a new workbook."
)
CANNOT_OPEN = Wording("cannot be opened ({cause})", "Save it as CSV.")
PASSWORD = Wording("the workbook has a password", "Save a copy without one.")
TOO_MUCH_TEXT = Wording(
    "the workbook holds too much text", "Copy the table alone into a new workbook."
)
TOO_MANY_MERGED = Wording(
    "the workbook has too many merged cells", "Copy the table alone into a new workbook."
)
NO_LIBRARY = Wording("python-calamine is missing", "Install pnp again, or save it as CSV.")
NOT_A_WORKBOOK = Wording(
    "is damaged, or is not an Excel or OpenDocument workbook",
    "Open it in a spreadsheet, and save it as .xlsx, .ods or CSV.",
)

ONE_VALUE = Wording("one value")
A_LIST_OF_NUMBERS = Wording("a list such as [1, 2]")
KEY_VALUE_LINES = Wording("'key: value' lines")
ENCODING_GUESSED = Wording(
    "the file is not UTF-8; taken as {encoding}, this reads {text:quoted}",
    "Save the file as UTF-8.",
)
SPOILT_BY_BACKSLASH = Wording("{cause}, so {message}")
SPOILT_BY_GUESS = Wording(
    "{message}; the file is not UTF-8, and its encoding was guessed as {encoding}",
    "Save the file as UTF-8. {advice}",
)
COLON_AND_SPACE = Wording("Write 'key: value', with a colon and then a space.")
A_LIST = Wording("a list")
KEYS_AND_VALUES = Wording("keys and values")

AMBIGUOUS_NUMBER = Wording(
    "{text:quoted} may hold a thousands separator or a decimal mark",
    "Write a whole number in digits only.",
)
NOT_WHOLE = Wording(
    "{what} must be a whole number, not {text:quoted}",
    "Use a whole number from {low:,} to {high:,}.",
)
NUMBER_TOO_LARGE = Wording(
    "{what} is too large: {number}, where the limit is {high:,}",
    "Use a whole number from {low:,} to {high:,}.",
)
NUMBER_TOO_SMALL = Wording(
    "{what} is too small: {number}", "Use a whole number from {low:,} to {high:,}."
)
NOT_A_LENGTH = Wording(
    "{what} must be a length, not {text:quoted}",
    "Write a number with mm, cm or in, such as 25mm or 1/8in.",
)
LENGTH_RANGE = Wording("Use {low:g} to {high:g} mm. A bare number is mm; cm and in work too.")
LENGTH_TOO_SMALL = Wording("{what} is too small: {length:g} mm")
LENGTH_TOO_LARGE = Wording("{what} is too large: {length:g} mm")
NOT_A_COLOUR = Wording(
    "{text:quoted} is not a colour", 'Write six hexadecimal digits, such as "#F5C26B".'
)
UNKNOWN_CHOICE = Wording("unknown {what} {text:quoted}")
BLANK_NAME = Wording("the name is blank", "Write a name.")
NAME_TOO_LONG = Wording("the name is too long: {length:,} characters", "The limit is {limit}.")
CONTROL_CHARACTER_IN_NAME = Wording("the name holds a control character", "Remove it.")
TEXT_TOO_LONG = Wording("'{key}' is too long: {length:,} characters", "The limit is {limit:,}.")
CONTROL_CHARACTER_IN_TEXT = Wording("'{key}' holds a control character", "Remove it.")

give_ids(globals())
