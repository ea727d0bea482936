"""What `pnp tiles` tells of a set's variants. Each part is there only if the set uses it."""

from collections.abc import Iterator
from typing import Any

from pnp.base.messages import Wording, msg
from pnp.base.names import known_name
from pnp.model import Crop, TileSet
from pnp.report.document import Block, Text

_WORTH = Wording("Each square of {crop} is worth {points} points.")
_NO_COLUMN = Wording("There is no barn column for {crops:or}.")
_NO_BARN = msg("No crop has a barn column, so the game has no farms and no animals.")


def variants_json(tile_set: TileSet) -> dict[str, Any]:
    """Spelt as in the start of a game record."""
    found = {
        "crop_points": {it.letter: it.points for it in tile_set.crops if it.points > 1},
        "no_barn": [it.letter for it in tile_set.crops if not it.barn],
    }
    return {key: value for key, value in found.items() if value}


def crop_notes(tile_set: TileSet) -> Iterator[Block]:
    """To go under the table of crops."""
    notes = [_WORTH(crop=_called(it), points=it.points) for it in tile_set.crops if it.points > 1]
    if without := [_called(it) for it in tile_set.crops if not it.barn]:
        notes.append(_NO_COLUMN(crops=without) if tile_set.columns else _NO_BARN)
    yield from [Text("")] * bool(notes)
    yield from (Text(it, "note") for it in notes)


def _called(crop: Crop) -> str:
    if not crop.name:
        return crop.letter
    return msg("{letter} ({name})", letter=crop.letter, name=known_name(crop.name))
