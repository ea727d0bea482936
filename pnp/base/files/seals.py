"""A last line by which pnp knows a text file as its own, and as unchanged."""

import hashlib
from pathlib import Path

from pnp.base.catalogues import catalogue_of, languages
from pnp.base.errors import Problem
from pnp.base.files.writer import write_file
from pnp.base.messages import Wording, spoken_language

_SEAL = Wording("pnp {command} {mark}: by this line, pnp can tell if the file has been edited.")

YAML_COMMENT, HTML_COMMENT = "# {}", "<!-- {} -->"
_LARGEST = 100_000_000  # bytes; we write nothing so large, so there is no need to read it


def write_sealed(path: Path, text: str, command: str, comment: str) -> list[Problem]:
    """Replaces only what the same `command` wrote, and nobody has edited."""

    def sealed(body: bytes, language: str) -> bytes:
        mark = hashlib.sha256(body).hexdigest()[:16]
        words = _SEAL(command=command, mark=mark).worded(catalogue_of(language))
        return body + f"{comment.format(words)}\n".encode()

    def is_ours(file: Path) -> bool:
        old = file.read_bytes() if file.stat().st_size <= _LARGEST else b""
        unsealed = old[: old.rfind(b"\n", 0, -1) + 1]
        # The first release wrote no seal.
        return (
            any(old == sealed(unsealed, it) for it in languages()) or old.rstrip() == body.rstrip()
        )

    body = f"{text.rstrip()}\n\n".encode()
    return write_file(path, sealed(body, spoken_language()), is_ours)
