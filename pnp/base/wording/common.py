"""What any part may say."""

from pnp.base.wording.message import Wording, give_ids

ERROR = Wording("error")
WARNING = Wording("warning")
NOTE = Wording("note")
FIX = Wording("Fix: {advice}")

USE_ONE_OF = Wording("Use {choices:or}.")
DID_YOU_MEAN = Wording("Did you mean '{word}'?")

give_ids(globals())
