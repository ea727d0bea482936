"""Text as people type it, before any parser reads it."""

import unicodedata

from pnp.base.messages import Message

_LOOKALIKES = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("。·・", ".") | {"、": ","}
)
LONGEST_VALUE = 1000  # normalising can take quadratic time, and no value is longer


class NotationError(ValueError):
    """Text that cannot be read. `row` and `offset` count from 0 and say where, if known."""

    def __init__(self, message: Message, row: int | None = None, offset: int = 0):
        super().__init__(message)
        self.message = message
        self.row = row
        self.offset = offset


def tidy(text: str) -> str:
    """`text` without the marks of a keyboard: full-width forms, long dashes, curly quotes."""
    if not text.isascii() and len(text) <= LONGEST_VALUE:
        text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).strip().strip("“”‘’")
    return " ".join(text.split())
