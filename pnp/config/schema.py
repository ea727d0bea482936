"""The set file's JSON Schema, for completion in editors."""

import json
from copy import deepcopy
from pathlib import Path

from pnp.config.keys import SET_KEYS, object_schema

_HEAD = {
    "$schema": "http://json-schema.org/draft-07/schema#",
    "title": "Heartland set",
    "description": "The tiles, field, rules and print options of one edition of the game.",
}


def is_schema_file(file: Path) -> bool:
    """Whether any release's `pnp schema --out` wrote it."""
    head = json.dumps(_HEAD, indent=2).removesuffix("\n}").encode()
    with file.open("rb") as stream:
        return stream.read(len(head)) == head


def json_schema() -> dict[str, object]:
    """Describes the usual spelling of each key. The reader accepts more."""
    required = [{"required": ["crops", "large_tiles"]}, {"required": ["extends"]}]
    return {
        **_HEAD,
        **deepcopy(object_schema(SET_KEYS, anyOf=required)),
    }
