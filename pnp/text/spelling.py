"""Writes values as YAML that a person would type: in brackets, but for the outermost level."""

import re
from typing import Any

# Text, a number, a switch, None, or lists and dicts of them.
Plain = Any

_BARE = re.compile(r"(?:\.-)*[^\W\d_][\w./-]*(?: [\w./-]+)*|\d[\d.x]*mm")
# Other programs would read these as something other than text.
_YAML_WORDS = ("null", "true", "false", "yes", "no", "on", "off")


def in_brackets(value: Plain) -> str:
    """On one line."""
    if isinstance(value, dict):
        entries = (f"{in_brackets(key)}: {in_brackets(it)}" for key, it in value.items())
        return "{" + ", ".join(entries) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(in_brackets, value))}]"
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    return "null" if value is None else str(value).lower()


def after_a_key(value: Plain, as_block: bool = False) -> list[str]:
    """What follows the colon, and then any further lines, indented from the key."""
    if isinstance(value, str) and "\n" in value:
        lines = value.rstrip("\n").split("\n")
        if all(it.isprintable() and it.strip() == it != "" for it in lines):
            return [" |", *(f"  {it}" for it in lines)]
    if as_block and value and isinstance(value, dict):
        return ["", *(f"  {line}" for key, it in value.items() for line in entry(key, it))]
    if as_block and value and isinstance(value, list):
        return ["", *(f"  - {in_brackets(it)}" for it in value)]
    return [f" {in_brackets(value)}"]


def entry(key: Plain, value: Plain, as_block: bool = False) -> list[str]:
    first, *rest = after_a_key(value, as_block)
    return [f"{in_brackets(key)}:{first}", *rest]


def _text(text: str) -> str:
    if _BARE.fullmatch(text) and text.lower() not in _YAML_WORDS:
        return text
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + "".join(c if c.isprintable() else f"\\U{ord(c):08X}" for c in escaped) + '"'
