"""Why the system refused a file, in words that can be translated."""

from pnp.base.wording import common as msg

_CAUSES = (
    msg.PERMISSION_DENIED(),
    msg.NOT_PERMITTED(),
    msg.NO_SUCH_FILE(),
    msg.IS_A_DIRECTORY(),
    msg.NOT_A_DIRECTORY(),
    msg.NO_SPACE_LEFT(),
    msg.READ_ONLY(),
    msg.NAME_TOO_LONG(),
    msg.LINKS_LOOP(),
    msg.BROKEN_PIPE(),
    msg.INVALID_ARGUMENT(),
    msg.INPUT_OUTPUT(),
)
_BY_TEXT = {str(cause): cause for cause in _CAUSES}


def cause_of(error: Exception) -> str:
    """Any other cause stays as the system, or our own code, has worded it."""
    said = getattr(error, "strerror", None) or str(error)
    return _BY_TEXT.get(said, said)
