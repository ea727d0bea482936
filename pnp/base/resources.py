"""Finds the bundled `configs` and `templates` folders, in a wheel or in a checkout."""

from pathlib import Path

from pnp.base.messages import Wording

NO_SUCH_SET = Wording("there is no file or bundled set '{name}'")

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CONFIGS = _ROOT / "configs"
TEMPLATES = _ROOT / "templates"


def bundled_templates(kind: str) -> dict[str, Path]:
    """The themes or the languages, by name."""
    return {file.stem: file for file in sorted((TEMPLATES / f"{kind}s").glob("*.yaml"))}
