"""The set file's JSON Schema, for completion in editors."""

from copy import deepcopy

from pnp.config.keys import SET_KEYS, object_schema


def json_schema() -> dict[str, object]:
    """Describes the usual spelling of each key. The reader accepts more."""
    required = [{"required": ["crops", "large_tiles"]}, {"required": ["extends"]}]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Heartland set",
        "description": "The tiles, field, rules and print options of one edition of the game.",
        **deepcopy(object_schema(SET_KEYS, anyOf=required)),
    }
