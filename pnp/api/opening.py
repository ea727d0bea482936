"""The first step of most jobs."""

from pathlib import Path

from pnp.api.caller import Caller
from pnp.base.files import check_outputs
from pnp.config import Loaded, read_set
from pnp.model import TileSet

SetSource = TileSet | str | Path  # a set, its file, or a bundled set's name


def open_set(source: SetSource, caller: Caller, *outputs: Path | None) -> Loaded:
    """Fails now, and not after the work, if one of the job's `outputs` cannot be written."""
    loaded = Loaded(source, (), (), ()) if isinstance(source, TileSet) else read_set(source)
    caller.warn(loaded.warnings)
    check_outputs(outputs, loaded.inputs)
    return loaded
