"""What any part may say."""

from pnp.base.wording.message import Wording, give_ids

ERROR = Wording("error")
WARNING = Wording("warning")
NOTE = Wording("note")
FIX = Wording("Fix: {advice}")

USE_ONE_OF = Wording("Use {choices:or}.")
DID_YOU_MEAN = Wording("Did you mean '{word}'?")

# As the system says them.
PERMISSION_DENIED = Wording("Permission denied")
NOT_PERMITTED = Wording("Operation not permitted")
NO_SUCH_FILE = Wording("No such file or directory")
IS_A_DIRECTORY = Wording("Is a directory")
NOT_A_DIRECTORY = Wording("Not a directory")
NO_SPACE_LEFT = Wording("No space left on device")
READ_ONLY = Wording("Read-only file system")
NAME_TOO_LONG = Wording("File name too long")
LINKS_LOOP = Wording("Too many levels of symbolic links")
BROKEN_PIPE = Wording("Broken pipe")
INVALID_ARGUMENT = Wording("Invalid argument")
INPUT_OUTPUT = Wording("Input/output error")

give_ids(globals())
