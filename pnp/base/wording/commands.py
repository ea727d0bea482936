"""The commands, and their jobs."""

from pnp.base.wording.message import Wording, give_ids

NOT_WHOLE = Wording("{name} cannot be {value}", "Give a whole number.")
TOO_LOW = Wording("{name} is {number}", "It must be at least {low}.")
WRONG_PLAYERS = Wording(
    "--players cannot be '{text}'", "Give counts from {fewest} to {most}, such as 4, 2-5 or 2,4."
)
WRONG_SHARE = Wording("{flag} cannot be '{text}'", "Give a share, such as 20% or 0.2.")
WRONG_SYMBOLS = Wording(
    "{flag} cannot be '{text}'", "Give pairs of numbers from 0 to {limit}, such as 2+1 or 2+1,1+1."
)
WRONG_WEIGHT = Wording(
    "--weights cannot hold '{item}'", "Give a number from 0 to 999, as in {goal}=2 or {goal}=0.5."
)
WRONG_RULE = Wording("--rule cannot be '{text}'", "Give a key and its value, such as market=3.")

ONLY_DUPLEX = Wording(
    "only duplex printing has an offset to measure, not '{backs}'",
    "Use --backs duplex or --backs duplex-short.",
)

CANCELLED = Wording("stopped before the end, so nothing was written")

EXISTS_ALREADY = Wording("exists already", "Choose another name, or add --force.")
A_COPY = Wording("A copy of '{name}'.")
OTHER_RULES = Wording("'{name}' with other rules.")
CONSTRUCTED = Wording("Constructed so that the crops are even in tile halves and in barn symbols.")
NEW_HEADER = Wording("{header}\nEdit it, then check it with 'pnp validate'.")

UNKNOWN_GOAL = Wording("--weights knows no goal '{goal}'")
UNKNOWN_PART = Wording("--keep knows no part '{part}'")
TUNED_NAME = Wording("{name}, tuned")

NOT_A_FOLDER = Wording("is a file, not a folder", "Name a folder with --out.")

FORMAT = Wording("format")
NO_FORMAT = Wording("no format is named", "Use any of {formats}.")

NOT_A_FUNCTION = Wording(
    "{name} is not a function", "Give one, such as event.is_set for cancelled."
)

NO_SUCH_GAME = Wording("has no game {game}", "Choose from 1 to {last}.")

NOT_A_WORKBOOK = Wording(
    "--out writes CSV, not a workbook",
    "Name it {stem}.csv. A spreadsheet opens that, and can save it as a workbook.",
)

STANDARD_OUTPUT = Wording("standard output")

CHECKING = Wording("Checking")
WROTE_SET = Wording(
    "Wrote {file}: {crops:# crop|# crops}, {tiles:# large tile|# large tiles} "
    "({doubles:# double|# doubles}), for {players:or} players."
)
AFTER_NEW = Wording(
    "Next: 'pnp simulate' tests it, 'pnp play' lets you try it, and 'pnp build' prints it."
)

PLAYING = Wording("Playing")
TUNING = Wording("Tuning")
WROTE = Wording("Wrote {file}")
STILL_THE_OLD_ONE = Wording("Stopped. {file} is the old one, unchanged.")
NOT_WRITTEN = Wording("Stopped. {file} was not written.")
NOTHING_WRITTEN = Wording("Stopped. Nothing was written, so any file is the old one.")

FIX = Wording("Fix: {advice}")

WROTE_EVIDENCE = Wording("Wrote {file}. 'pnp replay' referees it, and with --html shows each move.")
TO_SEE_A_STALL = Wording("To see a stalled game, add --records FILE, then run 'pnp replay FILE'.")
TO_SEE_A_BLOCK = Wording("To see a blocked game, add --records FILE, then run 'pnp replay FILE'.")

WROTE_CALIBRATION = Wording(
    "Wrote {file}. Print it on both sides of one sheet, at 100% (actual size)."
)
LAST_KIT_STAYS = Wording("Nothing was written: the last good kit stays.")
WATCHING = Wording("Watching {source} for changes. Press Ctrl-C to stop.")
STOPPED_WATCHING = Wording("Stopped watching.")
WROTE_KIT = Wording("Wrote {pages:# page|# pages} to {folder}")
KIT_IN_ENGLISH = Wording(
    "the kit is in English", "For your language, put --language {language} after 'build'."
)
TO_SEE_PICTURES = Wording("To see them, add --html FILE, and open that in a browser.")
WROTE_FILES = Wording("Wrote {files:# file|# files} to {folder}")
PRINT_IT = Wording("Print {file} on {paper} paper at 100% (actual size), {sides}.")
FOR_PAPER = Wording("The pages are for {paper} paper.")
ON_ONE_SIDE = Wording("on one side")
FLIP_LONG = Wording("on both sides, flipping on the long edge")
FLIP_SHORT = Wording("on both sides, flipping on the short edge")
TO_DO = Wording("To do: {sheets}, {cuts:# cut|# cuts} and {gluing}.")
SHEETS_TO_MOUNT = Wording("{sheets:# sheet|# sheets} to mount on board")
SHEETS_TO_CUT = Wording("{sheets:# sheet|# sheets} to cut up")
NO_GLUING = Wording("no gluing")
GLUING = Wording("{steps:# gluing step|# gluing steps} ({parts:commas})")
GLUED_SHEETS = Wording("{count:# sheet|# sheets}")
GLUED_LABEL_SHEETS = Wording("{count:# block|# blocks} of livestock labels")
GLUED_LABELS = Wording("{count:# livestock label|# livestock labels}")
GLUED_FLAPS = Wording("{count:# flap|# flaps}")
FEWER_PLAYERS_LESS_WORK = Wording(
    "This kit is for up to {most} players. With --players {fewer}, there is less to cut."
)
MACHINE_PARTS_LABELS = Wording(
    "By hand, the livestock labels stay in a block. A machine parts them, to glue one by one."
)
SET_THE_TARGETS = Wording("In LightBurn, set the two printed targets with Print and Cut.")
FRAME_IS_NOT_CUT = Wording(
    "In the files of {formats:and}, cut only the red lines. The frame just keeps the page in place."
)
ENTER_THE_MARKS = Wording(
    "In Silhouette Studio, switch on registration marks with an inset of {inset:g} mm on all "
    "sides, a length of {length:g} mm and a thickness of {thickness:g} mm."
)
NO_FILE_FOR_THE_MACHINE = Wording("To get the files for it too, add --format pdf,{format}.")

UNKNOWN_SEAT = Wording("--bots knows nobody called '{name}'")
TOO_MANY_SEATS = Wording(
    "--bots fills {seats} seats, yours included, but there are only {players}",
    "Name fewer, or raise --players if the set allows it.",
)
PLAY_ANYWAY = Wording(
    "'{name}' is unplayable. The page says why, and lets you try what can be dealt",
    "'pnp validate' gives the whole verdict.",
)
WROTE_PAGE = Wording("Wrote {file}. Open it in a browser, or send it to a friend.")
OPENED_PAGE = Wording(
    "Wrote {file}, and opened it. It is one file, so you can send it to a friend."
)

SET_NEEDS_PAGE = Wording("--set only says how the page looks", "Add --html FILE, or leave it out.")
OTHER_CROPS = Wording(
    "'{name}' does not have the crops of these games ({crops:commas}), so its names are not used",
    "Give --set the set that they were played with.",
)
SOME_FAILED = Wording("{failed:,} illegal or wrongly stated")
ALL_LEGAL = Wording("all legal")
WROTE_FIRST_GAMES = Wording("Wrote {file}, with the first {games} games; --game N shows another")
MISSTATED = Wording("{file}:{line}: the record states another result")

NOT_WITH_JSON = Wording("{flag} and --json exclude each other", "Give one of them.")
WROTE_TILES = Wording("Wrote {file}: {tiles:# large tile|# large tiles}.")

PROBLEM = Wording("{place}{level}: {message}")

give_ids(globals())
