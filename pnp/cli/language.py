"""Chooses the language of messages: --language, else PNP_LANGUAGE, else the system's."""

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pnp.base.catalogues import languages
from pnp.base.errors import Problem, problem_of
from pnp.base.messages import Wording

_UNKNOWN_LANGUAGE = Wording("{where} knows no language {name:quoted}", "Use {languages:or}.")

FLAG, VARIABLE = "--language", "PNP_LANGUAGE"
_NAMES = {"english": "en", "chinese": "zh", "cn": "zh", "中文": "zh", "简体中文": "zh"}


def chosen_language(arguments: Sequence[str]) -> tuple[str, list[Problem]]:
    """Also gives warnings. It looks ahead of typer, whose help and errors need the answer."""
    warnings, wished = [], os.environ.get(VARIABLE, "").strip()
    if wished and not known_language(wished):
        warnings.append(unknown_language(VARIABLE, wished))
    for name in (_flag(arguments), wished):
        if language := known_language(name):
            return language, warnings
    return next(filter(None, map(known_language, _system_languages())), "en"), warnings


def known_language(name: str) -> str | None:
    """From a code or a locale, such as zh, zh_CN.UTF-8 or zh-Hans."""
    code = re.split("[-_.@ ]", name.strip().lower())[0]
    code = _NAMES.get(code, code)
    return code if code in languages() else None


def unknown_language(where: str, name: str) -> Problem:
    return problem_of(_UNKNOWN_LANGUAGE(where=where, name=name, languages=languages()))


def _flag(arguments: Sequence[str]) -> str:
    """After the command, the same flag is the language of a kit."""
    found, words = "", iter(arguments)
    for word in words:
        name, equals, value = word.partition("=")
        if name == FLAG:
            found = value if equals else next(words, "")
        elif not word.startswith("-"):
            break
    return found


def _system_languages() -> list[str]:
    """The most wanted first."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if locale in ("C", "POSIX"):  # as in gettext, this overrules LANGUAGE
        return []
    named = [*filter(None, os.environ.get("LANGUAGE", "").split(":")), *filter(None, [locale])]
    return named or _desktop_languages()


def _desktop_languages() -> list[str]:
    with suppress(Exception):  # a system that will not say gets English
        if sys.platform == "win32":
            import ctypes
            from locale import windows_locale

            return [windows_locale[ctypes.windll.kernel32.GetUserDefaultUILanguage()]]
        if sys.platform == "darwin":
            import plistlib

            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(map(str, plistlib.loads(settings.read_bytes())["AppleLanguages"]))
    return []
