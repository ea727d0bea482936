"""The one way that pnp writes files. docs/commands.md says what happens to one that exists."""

from pnp.base.files.checks import cannot_write, check_outputs, check_writable, same_file
from pnp.base.files.names import safe_name, safe_version, with_version
from pnp.base.files.seals import HTML_COMMENT, YAML_COMMENT, write_sealed
from pnp.base.files.writer import digest, draft_of, is_protected, write_file, writing

__all__ = [
    "HTML_COMMENT",
    "YAML_COMMENT",
    "cannot_write",
    "check_outputs",
    "check_writable",
    "digest",
    "draft_of",
    "is_protected",
    "safe_name",
    "safe_version",
    "same_file",
    "with_version",
    "write_file",
    "write_sealed",
    "writing",
]
