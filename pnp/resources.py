"""Finds the bundled `configs` and `templates` folders, in a wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CONFIGS = _ROOT / "configs"
TEMPLATES = _ROOT / "templates"
