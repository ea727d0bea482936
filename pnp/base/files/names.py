"""Names that a file can have on any system, and in a web address."""

import re
import unicodedata

_LONGEST_NAME = 40
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no file on Windows can have these names


def safe_name(name: str, otherwise: str) -> str:
    """Letters of any script, digits and hyphens."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    stem = "-".join(words)[:_LONGEST_NAME].strip("-")
    return stem if stem and not _DEVICES.fullmatch(stem) else otherwise


def safe_version(version: str) -> str:
    """It keeps its dots, as in 1.10."""
    return "-".join(re.findall(r"[^\W_]+(?:\.[^\W_]+)*", version))[:20].strip(".-")


def with_version(stem: str, version: str) -> str:
    return "-".join(filter(None, (stem, safe_version(version))))
