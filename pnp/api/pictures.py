"""The jobs that show pictures: the built-in ones, and a set's own at the head of a report."""

from dataclasses import replace
from pathlib import Path

from pnp.api.answers import Answer, with_page
from pnp.api.caller import Caller
from pnp.base.files import check_outputs
from pnp.base.messages import msg
from pnp.model import PrintOptions, TileSet
from pnp.model.pictures import BUILT_IN
from pnp.report.document import Block, Document, Gallery, Table, Text


def list_pictures(html: Path | None, caller: Caller) -> Answer:
    check_outputs([html], [])
    rows = [[name, ", ".join(others)] for name, others in BUILT_IN.items()]
    blocks: list[Block] = [
        Table([msg("Name"), msg("Also chosen for")], rows),
        Text(""),
        Text(
            msg(
                "A crop or an animal with one of these names gets that picture, and any other a "
                "neutral mark. To choose, write for example 'pictures: {{B: pumpkin}}' in the set."
            ),
            "faint",
        ),
    ]
    document = Document(msg("Built-in pictures"), blocks)
    answer = Answer(document, {name: list(others) for name, others in BUILT_IN.items()})
    if not html:
        return answer
    from pnp.kit.screen import Screen

    screen = Screen(PrintOptions())
    shown = screen.built_in_pictures()
    return with_page(answer, html, "pictures", caller, Gallery(shown, screen.sprites()))


def gallery_of(*tile_sets: TileSet) -> Gallery | None:
    """The crops and animals of the last set that has pictures. Ask first: a file may be broken."""
    tile_set = next((it for it in reversed(tile_sets) if it.pictures), None)
    if not tile_set:
        return None
    from pnp.kit.screen import Screen

    screen = Screen(replace(tile_set.print, theme="colour"), tile_set.pictures, tile_set.words)
    shown = screen.crops_and_animals(tile_set)
    return Gallery(shown, screen.sprites())
