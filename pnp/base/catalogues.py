"""The translations of messages: one gettext catalogue for each language but English."""

import gettext
from functools import cache

from pnp.base.messages import Catalogue, in_english
from pnp.base.resources import TEMPLATES

FOLDER = TEMPLATES / "messages"


@cache
def languages() -> tuple[str, ...]:
    return "en", *sorted(file.stem for file in FOLDER.glob("*.mo"))


@cache
def catalogue_of(language: str) -> Catalogue:
    """English stands in for a language that we lack."""
    if language == "en" or language not in languages():
        return in_english
    with (FOLDER / f"{language}.mo").open("rb") as stream:
        known = gettext.GNUTranslations(stream)
    return lambda context, text: known.pgettext(context, text) if context else known.gettext(text)
