"""From a set to its pages. When something cannot fit, finds a size that would."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.base import limits
from pnp.base.errors import Problem, problem_of, refusal
from pnp.base.messages import Wording, msg
from pnp.kit.art.box import KitArt
from pnp.kit.art.extras import ExtraArt
from pnp.kit.art.forms import LeafletArt
from pnp.kit.art.look import Look
from pnp.kit.components import Component, Order, components
from pnp.kit.drawing import Group, size_pictures
from pnp.kit.legibility import alike_crops
from pnp.kit.sheets.columns import leaflet_pieces
from pnp.kit.sheets.fitting import fitted_pieces
from pnp.kit.sheets.footer import piece_area
from pnp.kit.sheets.pages import make_pages
from pnp.kit.sheets.pieces import DoesNotFitError, Page
from pnp.kit.sheets.placing import all_fit, fill_sheets
from pnp.kit.sheets.title import title_piece
from pnp.model import Paper, PrintOptions, TileSet
from pnp.model.extras import SIZES
from pnp.model.pictures import NONE
from pnp.model.tiles import shape_of

_BACKS_IN_MARGIN = Wording(
    "back_offset moves the backs into the margin of {margin:g} mm, to {gap:g} mm from the edge",
    "If your printer leaves more than {gap:g} mm blank, add the difference to --margin.",
)
_BACK_NOT_USED = msg(
    "the picture for 'back' is not printed, since this kit has no backs",
    "Add --backs duplex or --backs fold.",
)
_CROP_PICTURES_NOT_USED = Wording(
    "this theme prints plain letters, so the pictures of {letters:and} are left out",
    "To see them, use --theme colour or --theme low-ink.",
)
_EXTRA_CROWDED = Wording(
    "the extra {name:quoted} has more text than fits in readable type, so some may be cut off",
    "Shorten its name or its text. The rules sheet gives both in full.",
)

_PAPER_STEP, _LARGEST_GROWTH = 5, 600
_PICTURE_DPI = 300, 600  # the least and the most


def look_for_print(tile_set: TileSet, dpi: int) -> Look:
    """Reads the theme, the language, the font and the pictures."""
    return Look.of(
        tile_set.print,
        tile_set.pictures,
        tile_set.words,
        extras=tile_set.extras,
        density=_density(dpi),
    )


def _density(dpi: int) -> float:
    return min(max(dpi, _PICTURE_DPI[0]), _PICTURE_DPI[1]) / 25.4


def lay_out(
    look: Look,
    tile_set: TileSet,
    order: Order,
    dpi: int,
    minutes: Sequence[int] = (),
    changes: LeafletArt | None = None,
) -> list[Page]:
    """`minutes` are for the title page and the box. A list of `changes` comes first."""
    options = tile_set.print
    if options.marks != "none" and options.backs == "fold":
        raise refusal(
            msg(
                "a machine cannot find its marks on a folded sheet",
                "Use --backs duplex or --backs none, or leave --marks out.",
            )
        )
    wanted = components(tile_set, order)
    try:
        pieces = fitted_pieces(look, wanted, KitArt(look, tile_set, minutes=minutes))
        sheets = fill_sheets(pieces, options)
        listed = leaflet_pieces(look, "changes", changes, piece_area(options)) if changes else []
        first = fill_sheets(listed, options)
        if any(it.kind == "title" for it in wanted):
            first += fill_sheets(
                [title_piece(look, tile_set, minutes, sheets, len(first))], options
            )
        pages = make_pages(look, tile_set, [*first, *sheets])
    except DoesNotFitError as error:
        raise refusal(
            msg(
                "{what} does not fit on {paper} paper",
                what=error.args[0],
                paper=options.paper.name,
                fix=_sizes_that_fit(look, tile_set, wanted),
            )
        ) from None
    if look.album.files or changes:
        size_pictures(tuple(Group(page.drawing) for page in pages), _density(dpi))
    return pages


def print_warnings(
    look: Look, tile_set: TileSet, pages: list[Page], on_paper: bool, ready_made: bool
) -> list[Problem]:
    """Ask once every format is written. Pieces that come `ready_made` always have backs."""
    options = tile_set.print
    warnings = [*look.warnings(), *alike_crops(look.theme, tile_set.shown)]
    warnings += _unused_pictures(look, tile_set, ready_made or options.backs != "none")
    warnings += _crowded_extras(look, tile_set, pages)
    if on_paper and any(options.back_offset):
        warnings += _offset_warnings(options, pages)
    return warnings


def _offset_warnings(options: PrintOptions, pages: list[Page]) -> Iterator[Problem]:
    if not options.is_duplex:
        yield problem_of(
            msg(
                "back_offset is not used: it moves only the back pages of a duplex print",
                "Add --backs duplex, or leave the offset out.",
            )
        )
        return
    gaps = [
        min(it.box.x, it.box.y, page.width - it.box.right, page.height - it.box.bottom)
        for page in pages
        for it in page.placed
    ]
    if (gap := round(min(gaps, default=options.margin), 1)) < round(options.margin, 1):
        yield problem_of(_BACKS_IN_MARGIN(gap=gap, margin=options.margin))


def _crowded_extras(look: Look, tile_set: TileSet, pages: list[Page]) -> Iterator[Problem]:
    printed = {it.piece.face for page in pages for it in page.placed if it.piece.kind == "extra"}
    for extra in tile_set.extras:
        if extra.name in printed and not ExtraArt(look, extra).fits():
            larger = SIZES[SIZES.index(extra.size) + 1 :]
            size = next((it for it in larger if ExtraArt(look, replace(extra, size=it)).fits()), "")
            fix = msg("Shorten it, or give it 'size: {size}'.", size=size) if size else None
            yield problem_of(_EXTRA_CROWDED(name=extra.name, fix=fix))


def _unused_pictures(look: Look, tile_set: TileSet, has_backs: bool) -> Iterator[Problem]:
    given = {key: picture for key, picture in tile_set.pictures if picture.source != NONE}
    if "back" in given and not has_backs:
        yield problem_of(_BACK_NOT_USED, *given["back"].place)
    if look.theme.style == "pattern" and (
        letters := [it for it in tile_set.letters if it in given]
    ):
        yield problem_of(_CROP_PICTURES_NOT_USED(letters=letters))


def _sizes_that_fit(look: Look, tile_set: TileSet, wanted: list[Component]) -> str:
    """Each suggestion has been tried, so following it cannot lead to this message again."""
    options = look.options
    # Tiles of one shape have one size.
    sample = list({shape_of(it.tile) or it: it for it in wanted}.values())

    def fits(changed: PrintOptions) -> bool:
        tried = replace(look, options=changed)
        try:
            return all_fit(fitted_pieces(tried, sample, KitArt(tried, tile_set)), changed)
        except DoesNotFitError:
            return False

    def larger(growth: int) -> PrintOptions:
        width = math.ceil(options.paper.width + growth)
        height = max(math.ceil(options.paper.height), width)
        return replace(options, paper=Paper(f"{width}x{height}mm", width, height))

    tiles = [
        replace(options, tile_size=it)
        for it in range(int(options.tile_size), limits.SMALLEST_TILE - 1, -1)
    ]
    margins = [replace(options, margin=it) for it in range(int(options.margin), 4, -1)]
    papers = [larger(growth) for growth in range(0, _LARGEST_GROWTH, _PAPER_STEP)]
    fixes = [
        flag.format(choices[first])
        for flag, choices in (
            ("--tile-size {0.tile_size}mm", tiles),
            ("--margin {0.margin}mm", margins),
            ("--paper {0.paper.name}", papers),
        )
        if (first := bisect_left(choices, True, key=fits)) < len(choices)
    ]
    return (
        msg("It fits with {options:or_with}.", options=fixes) if fixes else msg("Use larger paper.")
    )
