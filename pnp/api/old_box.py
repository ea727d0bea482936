"""The box that `build --since` brings up to date: a set, or the folder of a kit."""

import json
import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pnp.api.caller import Caller
from pnp.api.kit_source import FILES, PUBLISHED, recalled
from pnp.api.opening import SetSource, open_set
from pnp.api.untouched import is_untouched_pdf
from pnp.base.errors import PnpError, problem_of, refusal
from pnp.base.files import same_file
from pnp.base.messages import Message, Wording, msg
from pnp.config import bundled_sets, with_print_options
from pnp.config.print_values import PAPERS, is_path
from pnp.kit.art.forms import LeafletArt
from pnp.kit.art.look import Look
from pnp.kit.components import KINDS, PAPER_KINDS, Component, Order, components
from pnp.kit.drawing import Box
from pnp.kit.exports.manifest import MANIFEST
from pnp.kit.layout import look_for_print
from pnp.kit.theme import in_the_style_of
from pnp.kit.updates.changes import Changes, Contents, changes_between, unmatched
from pnp.kit.updates.page import changes_leaflet
from pnp.kit.updates.printed import PrintedKit, face_of
from pnp.model import TileSet

_NO_KIT = msg(
    "is not the folder of a kit, since it has no manifest.json",
    "Give --since the folder that 'pnp build' wrote, or the old set file.",
)
_DAMAGED = msg("is damaged, or is not a kit's manifest", "Give --since the old set file instead.")
_SAME_FOLDER = msg(
    "holds the old kit, which the update would replace", "Name another folder with --out."
)
_ONLY_BY_TEXT = msg(
    "was written by an earlier pnp, so a change of colours or pictures alone is not found",
    "If those have changed, give --since the old set file instead.",
)
_NO_PDF = msg(
    "has no kit.pdf as it was written, so its theme is not known, and all boards are printed",
    "Give its --theme, or give --since the old set file instead.",
)
_OLD_LETTERS = msg(
    "has the stripes of an earlier pnp, and new squares have a texture instead",
    "The letters still match. For one look throughout, print the whole kit again.",
)
_SAME_VERSION = Wording(
    "the old box is version {version} too, so the sheets of the two will look alike",
    "Give the set a new 'version'.",
)
_OWN_FILE = Wording("was printed with a file of your own for --{key}", "Name that file again.")

_ENTRY: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("kind", "face", "side"), str),
    **dict.fromkeys(("id", "page", "turn"), int),
    **dict.fromkeys(Box._fields, float),
}


class OldBox(NamedTuple):
    name: str
    version: str
    new: TileSet  # with the options and the players for pieces that match the old ones
    holds: "PrintedKit | tuple[TileSet, Sequence[Component]]"

    @property
    def has_aids(self) -> bool:
        held = () if isinstance(self.holds, PrintedKit) else self.holds[1]
        return any(it.kind == "aid" for it in held)

    def update(
        self, look: Look, tile_set: TileSet, order: Order, dpi: int, caller: Caller
    ) -> tuple[Order, Changes, LeafletArt]:
        """What to print of the `order`, and the page that says why."""
        kinds = list(dict.fromkeys((*order.kinds, *["aid"] * (self.has_aids and order.is_whole))))
        new = Contents(look, tile_set, components(tile_set, Order(kinds)) if kinds else [])
        if isinstance(self.holds, PrintedKit):
            changes = self.holds.changes(new, kinds)
        else:
            old, held = self.holds
            held = [it for it in held if it.kind in kinds and it.kind not in PAPER_KINDS]
            changes = changes_between(Contents(look_for_print(old, dpi), old, held), new)
        if changes.removed and self.version and self.version == tile_set.edition.version:
            caller.warn([problem_of(_SAME_VERSION(version=self.version))])
        called = f"{look.language.name(self.name)} {self.version}".rstrip()
        listed = changes_leaflet(look, tile_set, changes, called)
        return replace(order, kinds=kinds, lacking=changes.added), changes, listed


def open_old_box(
    source: SetSource,
    new: TileSet,
    flags: Mapping[str, str],
    players: Sequence[int] | None,
    out: Path,
    caller: Caller,
) -> OldBox:
    """An old set is taken to have been printed with the same `flags` and `players`."""
    if not isinstance(source, TileSet):
        path = Path(source)
        folder = path.parent if path.name in (MANIFEST, PUBLISHED, "kit.pdf") else path
        for manifest in (folder / MANIFEST, folder / PUBLISHED):
            if os.path.isfile(manifest):  # noqa: PTH113 (never raises)
                if same_file(folder, out):
                    raise refusal(_SAME_FOLDER, folder)
                return _in_folder(manifest, new, flags, players, caller)
        if os.path.isdir(folder) and str(source) not in bundled_sets():  # noqa: PTH112
            raise refusal(_NO_KIT, folder)
    old = open_set(source, caller).tile_set
    old = _for_players(replace(old, print=with_print_options(old.print, flags)), players or ())
    return OldBox(old.name, old.edition.version, new, (old, components(old, Order())))


def _for_players(tile_set: TileSet, counts: Sequence[int]) -> TileSet:
    """All of them, if it has none of those."""
    shared = {count: it for count, it in tile_set.players.items() if count in counts}
    return tile_set.with_players(shared or tile_set.players)


def _in_folder(
    file: Path, new: TileSet, flags: Mapping[str, str], players: object, caller: Caller
) -> OldBox:
    with_print_options(new.print, flags)  # a wrong flag is not the manifest's fault
    try:
        manifest = json.loads(file.read_bytes())
        read = _remembered if "made_from" in manifest else _printed
        box, counts, doubts = read(file.parent, manifest, new, flags)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError, PnpError):
        raise refusal(_DAMAGED, file) from None
    caller.warn([problem_of(it, file.parent) for it in doubts])
    return box if players else box._replace(new=_for_players(box.new, counts))


def _remembered(
    folder: Path, manifest: Mapping[str, Any], new: TileSet, flags: Mapping[str, str]
) -> tuple[OldBox, Sequence[int], list[Message]]:
    made = manifest["made_from"]
    old = recalled(folder / MANIFEST, made, new)
    given = with_print_options(new.print, flags)
    own = {key: getattr(given, key) for key in FILES if key in made["own_files"]}
    old = replace(old, print=replace(old.print, **own))
    if "pieces" not in manifest and "theme" in flags:  # it was published in every theme
        old = replace(old, print=replace(old.print, theme=given.theme))
    if kinds := manifest.get("since", manifest).get("kinds"):  # an update stands for its whole box
        held = components(old, Order(kinds))
    else:
        held = _listed(old, manifest["pieces"])
    box = OldBox(old.name, old.edition.version, replace(new, print=old.print), (old, held))
    doubts = [_OWN_FILE(key=key) for key, it in own.items() if not is_path(it or "")]
    return box, list(old.players), doubts


def _listed(tile_set: TileSet, pieces: Sequence[Mapping[str, Any]]) -> list[Component]:
    """A kit may hold only some of its set's components."""
    faces = [((it["kind"], face_of(it)), it) for it in pieces if it["side"] == "front"]
    whole = components(tile_set, Order((*KINDS, "aid")))
    lacking, _ = unmatched([(it[:2], it) for it in whole], faces)
    return list((Counter(whole) - Counter(lacking)).elements())


def _printed(
    folder: Path, manifest: Mapping[str, Any], new: TileSet, flags: Mapping[str, str]
) -> tuple[OldBox, Sequence[int], list[Message]]:
    pdf = (folder / "kit.pdf").read_bytes() if (folder / "kit.pdf").is_file() else b""
    is_its_own = "kit.pdf" in manifest["files"] and is_untouched_pdf(pdf)
    entries = [{key: kind(it[key]) for key, kind in _ENTRY.items()} for it in manifest["pieces"]]
    kit = PrintedKit(str(manifest["name"]), entries, pdf if is_its_own else None)
    shown = kit.flags()
    size = float(manifest["pages"][0]["width"]), float(manifest["pages"][0]["height"])
    papers = (it.name for it in PAPERS if (it.width, it.height) == size)
    shown["paper"] = next(papers, "{}x{}mm".format(*size))
    doubts = [_ONLY_BY_TEXT if is_its_own else _NO_PDF]
    doubts += [_OLD_LETTERS] * (shown.get("theme") == "letters")
    # The set's own files may well be those that it was printed with.
    if is_path(new.print.language):
        shown.pop("language", None)
    if "theme" in shown and in_the_style_of(shown["theme"], new.print.theme) == new.print.theme:
        del shown["theme"]
    matching = replace(new, print=with_print_options(new.print, shown))
    return OldBox(str(manifest["name"]), "", matching, kit), kit.players(list(new.players)), doubts
