"""One function for each job. `cli` calls these, and `public` gives them to scripts.

This file stays light, so that `pnp --help` loads no job.
"""

from pnp.kit.exports import FORMATS, USUAL_FORMATS

__all__ = ["FORMATS", "USUAL_FORMATS"]
