"""The translations of messages: one gettext catalogue for each language but English."""

import gettext
from functools import cache

from pnp.base.resources import TEMPLATES
from pnp.base.wording.message import Catalogue, in_english

FOLDER = TEMPLATES / "messages"


@cache
def languages() -> tuple[str, ...]:
    return "en", *sorted(file.stem for file in FOLDER.glob("*.mo"))


@cache
def catalogue_of(language: str) -> Catalogue:
    """A wording's id is its context there. English stands in for a language that we lack."""
    if language == "en" or language not in languages():
        return in_english
    with (FOLDER / f"{language}.mo").open("rb") as stream:
        return gettext.GNUTranslations(stream).pgettext
