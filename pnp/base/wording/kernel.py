"""The part that plays games in bulk."""

from pnp.base.wording.message import Wording, give_ids

NO_RUNTIME = Wording(
    "bots cannot play on this computer, because wasmtime did not start ({why})",
    "Install it again with 'pip install --force-reinstall wasmtime'. It needs a 64-bit Python.",
)
TRAPPED = Wording(
    "the bots' games broke off through a fault in pnp ({why})",
    "Please report it, with the set file and the command.",
)
BEYOND_LIMITS = Wording(
    "'{name}' breaks the limits of a set, so it cannot be played",
    "Write it as a set file, and pnp will say which value is wrong.",
)

give_ids(globals())
