"""Reads a Tabletop Simulator save as that program would place it, and draws it from above.

uv run python -m tests.kit.reading_saves output/classic/tts/save.json table.png
"""

import json
import math
import sys
from functools import cache
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from PIL import Image, ImageDraw

from pnp.kit.drawing import Box
from tests.kit.reading import within

TABLE = Box(-28, -24, 56, 48)  # x, and z downwards
FELT = "#5A1F1F"


class Save:
    def __init__(self, built):
        self.built = built
        self.json = json.loads((built.folder / "tts/save.json").read_bytes())
        everything = self.json["ObjectStates"]
        self.loaders = [it for it in everything if it["Transform"]["scaleX"] < 0.1]
        self.things = [it for it in everything if it not in self.loaders]
        self.bags = {it["Nickname"]: it["ContainedObjects"] for it in self.named("Bag")}
        self.models = [
            *self.named("Custom_Model"),
            *(it for bag in self.bags.values() for it in bag),
        ]

    def named(self, name):
        return [it for it in self.things if it["Name"] == name]

    def lying(self, kind):
        return [it for it in self.named("Custom_Model") if told(it)[0] == kind]

    def held(self, zone):
        (x, y, z), (wide, high, deep) = vector(zone, "pos"), vector(zone, "scale")
        room = Box(x - wide / 2, -z - deep / 2, wide, deep)
        placed = ((it, *extent(it)) for it in self.lying("large"))
        return [
            it
            for it, at, low, top in placed
            if within(at, room) and y - high / 2 < low < top < y + high / 2
        ]


def told(thing):
    return tuple(thing["GMNotes"].split(": "))


def file_of(url):
    assert urlparse(url).scheme == "file"
    return Path(url2pathname(urlparse(url).path))


@cache
def triangles(url):
    """Each as three corners, and a corner as its point, its place in the picture and its normal."""
    rows = [line.split() for line in file_of(url).read_text().splitlines()]
    lists = [
        [tuple(map(float, it[1:])) for it in rows if it[0] == word] for word in ("v", "vt", "vn")
    ]
    return [
        [
            [of[int(at) - 1] for of, at in zip(lists, corner.split("/"), strict=True)]
            for corner in it[1:]
        ]
        for it in rows
        if it[0] == "f"
    ]


@cache
def texture(url):
    with Image.open(file_of(url)) as picture:
        return picture.copy()


def vector(thing, key):
    return [thing["Transform"][f"{key}{axis}"] for axis in "XYZ"]


def in_the_world(thing, point):
    """Loading mirrors x. Unity then turns about z, x and y, in that order."""
    x, y, z = (it * scale for it, scale in zip(point, vector(thing, "scale"), strict=True))
    about_x, about_y, about_z = (math.e ** (1j * math.radians(it)) for it in vector(thing, "rot"))
    x, y = (it := complex(-x, y) * about_z).real, it.imag
    y, z = (it := complex(y, z) * about_x).real, it.imag
    z, x = (it := complex(z, x) * about_y).real, it.imag
    return [it + at for it, at in zip((x, y, z), vector(thing, "pos"), strict=True)]


def extent(thing):
    """Its outline from above, with z downwards, and the heights of its underside and its top."""
    points = [
        in_the_world(thing, it[0])
        for corners in triangles(thing["CustomMesh"]["MeshURL"])
        for it in corners
    ]
    (left, right), (low, high), (near, far) = (
        (min(it), max(it)) for it in zip(*points, strict=True)
    )
    return Box(left, -far, right - left, far - near), low, high


def draw(things, area, per_unit):
    """As a player at the near side sees that part of the table."""
    size = round(area.width * per_unit), round(area.height * per_unit)
    canvas = Image.new("RGB", size, FELT)

    def pixel(x, z):
        return (x - area.x) * per_unit, (-z - area.y) * per_unit

    faces = []
    for thing in things:
        x, _, z = vector(thing, "pos")
        if thing["Name"] == "Custom_Model":
            for corners in triangles(thing["CustomMesh"]["MeshURL"]):
                points = [in_the_world(thing, it[0]) for it in corners]
                flat = [pixel(x, z) for x, _, z in points]
                if _area(*flat) < -1e-6:  # the side from which its corners run counter-clockwise
                    shown = texture(thing["CustomMesh"]["DiffuseURL"])
                    spots = [(u * shown.width, (1 - v) * shown.height) for _, (u, v), _ in corners]
                    faces.append((points[0][1], flat, spots, shown))
        else:  # a bag or a hand, which are the program's own
            wide, _, deep = [2.4] * 3 if thing["Name"] == "Bag" else vector(thing, "scale")
            outline = *pixel(x - wide / 2, z + deep / 2), *pixel(x + wide / 2, z - deep / 2)
            color = tuple(round(255 * thing["ColorDiffuse"][it]) for it in "rgb")
            ImageDraw.Draw(canvas).rounded_rectangle(outline, per_unit, outline=color, width=3)
    for _, flat, spots, shown in sorted(faces, key=lambda it: it[0]):
        _paint(canvas, flat, spots, shown)
    return canvas


def _area(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])


def _paint(canvas, flat, spots, shown):
    (left, right), (top, bottom) = (
        (math.floor(min(it)), math.ceil(max(it))) for it in zip(*flat, strict=True)
    )
    a, b, c = flat = [(x - left, y - top) for x, y in flat]

    def spot(point, axis):
        weights = _area(point, b, c), _area(a, point, c), _area(a, b, point)
        return sum(it * at[axis] for it, at in zip(weights, spots, strict=True)) / _area(a, b, c)

    matrix = []
    for axis in (0, 1):
        origin = spot((0, 0), axis)
        matrix += spot((1, 0), axis) - origin, spot((0, 1), axis) - origin, origin
    size = right - left, bottom - top
    mask = Image.new("1", size)
    ImageDraw.Draw(mask).polygon(flat, fill=1)
    canvas.paste(shown.transform(size, Image.Transform.AFFINE, matrix), (left, top), mask)


if __name__ == "__main__":
    draw(json.loads(Path(sys.argv[1]).read_bytes())["ObjectStates"], TABLE, 100).save(sys.argv[2])
