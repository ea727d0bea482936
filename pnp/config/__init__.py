"""Reads and writes set files."""

from pnp.config.crops import read_crops
from pnp.config.finding import bundled_sets
from pnp.config.print_options import print_files, with_print_options
from pnp.config.reader import Loaded, files_of, read_set
from pnp.config.schema import json_schema
from pnp.config.tables.large_tiles import tiles_csv
from pnp.config.writer import changed_keys, changed_lines, changes_yaml, set_yaml

__all__ = [
    "Loaded",
    "bundled_sets",
    "changed_keys",
    "changed_lines",
    "changes_yaml",
    "files_of",
    "json_schema",
    "print_files",
    "read_crops",
    "read_set",
    "set_yaml",
    "tiles_csv",
    "with_print_options",
]
