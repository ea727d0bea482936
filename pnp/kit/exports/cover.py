"""The cover and the words of a published set's page."""

from collections.abc import Sequence
from typing import Any

from pnp.kit.art.box import KitArt
from pnp.kit.art.cover import PICTURE, cover_picture, facts, needs
from pnp.kit.art.look import Look
from pnp.kit.exports.ready_made import pngs
from pnp.kit.features import features_of
from pnp.kit.sheets.pieces import Page
from pnp.model import TileSet

_PIXELS = 1200  # across


def cover_png(look: Look, tile_set: TileSet) -> bytes:
    look = look.without_bleed()
    picture = cover_picture(look, tile_set, KitArt(look, tile_set))
    page = Page(PICTURE.width, PICTURE.height, picture)
    return next(pngs([page], [25.4 * _PIXELS / PICTURE.width]))


def cover_words(
    look: Look, tile_set: TileSet, minutes: Sequence[int], has_box: bool
) -> dict[str, Any]:
    look = look.about(features_of(tile_set))
    language = look.language
    return {
        "language": language.code,
        "say": language.say,
        "name": language.name(tile_set.name),
        "title": language.title(tile_set),
        "byline": language.byline(tile_set.edition),
        "facts": facts(language, tile_set, minutes),
        "about": [*tile_set.edition.about.splitlines(), language.say("goal")],
        "needs": needs(look, has_box),
        "is_duplex": look.options.is_duplex,
    }
