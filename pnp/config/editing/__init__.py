"""Makes a change in the text of a set file. Its comments, and all that is not changed, stay."""

from pnp.config.editing.keys import InATableError, with_set, with_value

__all__ = ["InATableError", "with_set", "with_value"]
