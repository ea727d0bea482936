"""Why the system refused a file, in words that can be translated."""

from pnp.base.messages import msg

_CAUSES = (
    msg("Permission denied"),
    msg("Operation not permitted"),
    msg("No such file or directory"),
    msg("Is a directory"),
    msg("Not a directory"),
    msg("No space left on device"),
    msg("Read-only file system"),
    msg("File name too long"),
    msg("Too many levels of symbolic links"),
    msg("Broken pipe"),
    msg("Invalid argument"),
    msg("Input/output error"),
)
_BY_TEXT = {str(cause): cause for cause in _CAUSES}


def cause_of(error: Exception) -> str:
    """Any other cause stays as the system, or our own code, has worded it."""
    said = getattr(error, "strerror", None) or str(error)
    return _BY_TEXT.get(said, said)
