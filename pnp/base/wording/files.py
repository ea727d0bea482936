"""Writing files."""

from pnp.base.wording.message import Wording, give_ids

MAKE_ROOM = Wording("Make room on the disk, or choose another place.")
SHORTER_NAME = Wording("Choose a shorter name.")
MOVE_FILE_AWAY = Wording("Choose another place, or move that file away.")
CHECK_PATH = Wording("Check the path.")
READ_TO_THE_END = Wording("Let the program that reads it read to the end, or name a file.")
REMOVE_LOOP = Wording("Remove the link that leads back to itself, or choose another name.")
LET_IT_FINISH = Wording("Let that program finish, or choose another name.")
NO_ODD_SIGNS = Wording("Choose a name without signs such as ? * : or |.")
CLOSE_OR_MOVE = Wording(
    "Close any program that has it open, or choose a place that you may write to."
)
CANNOT_WRITE = Wording("cannot be written ({cause})")
ALREADY_READ = Wording("is already read by this command", "Give the output a name of its own.")
ALREADY_WRITTEN = Wording(
    "is already written by this command", "Give the output a name of its own."
)
FOLDER_IN_THE_WAY = Wording(
    "is in the way: it is a folder", "Give the name of a file, or move the folder away."
)
NOT_A_FOLDER = Wording("{name} is a file, not a folder")
NO_SUCH_DRIVE = Wording("there is no such drive")

LOCKED = Wording("another pnp is writing it")

LEFT_IN_PLACE = Wording(
    "is no longer part of the kit, but has been changed or protected, so it stays",
    "Delete it if you do not need it.",
)
KEPT_AS_BACKUP = Wording(
    "was in the way and may hold your own work, so it is kept as {name}",
    "To go on with that file, give it a name of your own. Otherwise delete it.",
)
SEAL = Wording("pnp {command} {mark}: by this line, pnp can tell if the file has been edited.")

give_ids(globals())
