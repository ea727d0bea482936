"""Reads a built kit back from its files, as someone who knows nothing of our code would."""

import csv
import json
import math
import re
from functools import cache
from itertools import groupby
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from pnp.kit.drawing import Box

MM = 72 / 25.4
SVG = "{http://www.w3.org/2000/svg}"


class Built:
    def __init__(self, tile_set, kit):
        self.set, self.kit, self.folder = tile_set, kit, kit.folder
        self.pdf = self.folder / "kit.pdf"
        self.manifest = json.loads((self.folder / "manifest.json").read_text())
        self.pages = range(1, len(self.manifest["pages"]) + 1)
        self.picture = cache(self._picture)

    def pieces(self, *kinds, side="front", page=None):
        return [
            piece
            for piece in self.manifest["pieces"]
            if piece["kind"] in (kinds or [piece["kind"]])
            and side in (None, piece["side"])
            and page in (None, piece["page"])
        ]

    def label_sheets(self, page):
        """Around each group of labels that lie together, with no line printed between."""
        sheets = []
        for label in map(box, self.pieces("livestock", side="back", page=page)):
            joined = [it for it in sheets if any(self._are_one(page, label, at) for at in it)]
            if joined:
                joined[0].append(label)
            else:
                sheets.append([label])
        return [around(labels) for labels in sheets]

    def _are_one(self, page, one, other):
        x, y, width, height = around([one, other])
        if sorted((width, height)) != pytest.approx(
            [one.width, 2 * (one.width + self.set.print.bleed)]
        ):
            return False
        middle = Box(x + width / 2, y + height / 2, 0, 0)
        return len(self.crop(page, middle.grown(0.8 + self.set.print.bleed)).getcolors()) == 1

    def _picture(self, page, per_mm=4):
        return pypdfium2.PdfDocument(self.pdf)[page - 1].render(scale=per_mm / MM).to_pil()

    def crop(self, page, area, per_mm=4):
        edges = (area.x, area.y, area.right, area.bottom)
        return self.picture(page, per_mm).crop([round(edge * per_mm) for edge in edges])

    def text(self, page):
        raw = pypdfium2.PdfDocument(self.pdf)[page - 1].get_textpage().get_text_range()
        return " ".join(raw.split())

    def rules(self):
        return " ".join(
            self.text(page) for page in sorted({it["page"] for it in self.pieces("rules")})
        )

    def characters(self, page):
        """Each visible character, with the box of its ink."""
        sheet = pypdfium2.PdfDocument(self.pdf)[page - 1]
        text, height = sheet.get_textpage(), sheet.get_height()
        for index in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(index)
            if (character := text.get_text_range(index, 1)).strip():
                ink = (left, height - top, right - left, top - bottom)
                yield character, Box(*(length / MM for length in ink))

    def svg(self, page, folder="svg"):
        return ElementTree.parse(self.folder / folder / f"page-{page:02}.svg").getroot()

    def cuts(self, page, group="cut"):
        lines = self.svg(page, "cut").findall(f"{SVG}g[@id='{group}']/{SVG}line")
        return [tuple(float(line.get(end)) for end in ("x1", "y1", "x2", "y2")) for line in lines]


def listed(built):
    with (built.folder / "pieces/list.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def box(piece):
    return Box(piece["x"], piece["y"], piece["width"], piece["height"])


def text_on(built, piece):
    characters = built.characters(piece["page"])
    return "".join(it for it, ink in characters if holds(box(piece), *ink.centre))


def around(boxes):
    x, y = min(it.x for it in boxes), min(it.y for it in boxes)
    return Box(x, y, max(it.right for it in boxes) - x, max(it.bottom for it in boxes) - y)


def groups_after_cuts(boxes):
    """What still hangs together after all the straight cuts that run from edge to edge."""
    boxes = list(boxes)
    for start, end in (("x", "right"), ("y", "bottom")):
        strips, reach = [], -1
        for it in sorted(boxes, key=lambda it: getattr(it, start)):
            if getattr(it, start) > reach - 0.001:
                strips.append([])
            strips[-1].append(it)
            reach = max(reach, getattr(it, end))
        if len(strips) > 1:
            return [group for strip in strips for group in groups_after_cuts(strip)]
    return [boxes]


def holds(area, x, y):
    return area.x <= x <= area.right and area.y <= y <= area.bottom


def within(inner, outer):
    return holds(outer, inner.x, inner.y) and holds(outer, inner.right, inner.bottom)


def placed_elements(element, place=(0j, 1 + 0j)):
    """Each SVG element, with a function that maps its own x and y to the page."""
    origin, factor = place
    for name, values in re.findall(r"(\w+)\((.*?)\)", element.get("transform", "")):
        numbers = [float(value) for value in values.split()]
        if name == "translate":
            origin += factor * complex(*numbers)
        elif name == "rotate":
            factor *= math.e ** (1j * math.radians(numbers[0]))
        else:
            factor *= numbers[0]

    def on_page(x, y):
        point = origin + factor * complex(float(x), float(y))
        return point.real, point.imag

    yield element, on_page
    for child in element:
        yield from placed_elements(child, (origin, factor))


def ink(picture):
    """From 0 for white paper to 1 for solid black."""
    return 1 - sum(ImageStat.Stat(picture.convert("RGB")).mean) / 765


def difference(picture, other):
    return sum(ImageStat.Stat(ImageChops.difference(picture, other)).mean) / 3


def read_tile_picture(picture, crops):
    """The face of a tile in the colour theme, from the colour and the red dots of each square."""
    letters, side, halves = {rgb(it.color): it.letter for it in crops}, picture.height, []
    for left in range(0, picture.width - side // 2, side):
        square = picture.convert("RGB").crop((left, 0, left + side, side))
        row = (square.getpixel((x, round(0.79 * side))) for x in range(side))
        dots = sum(color == rgb("#D7191C") for color, _ in groupby(row))
        halves.append(f"{letters[main_color(square)]}{dots}")
    return "-".join(halves)


def main_color(picture):
    """The commonest colour that is not the paper's, if there is one."""
    colors = sorted(picture.convert("RGB").getcolors(picture.width * picture.height), reverse=True)
    return next((color for _, color in colors if color != (255, 255, 255)), (255, 255, 255))


def rgb(color):
    return tuple(bytes.fromhex(color[1:]))
