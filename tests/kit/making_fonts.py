"""Small fonts, made for a test."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import newTable

TRIANGLE = [(0, 0), (1000, 0), (0, 800)]


def make_font(
    file, characters="麦", *, embedding=0, version=3, weight=400, colours=None, corners=TRIANGLE
):
    """An OpenType font with PostScript outlines, whose every character is a solid triangle."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo(corners[0])
    for corner in corners[1:]:
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "triangle"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "triangle"))
    glyphs = dict.fromkeys([".notdef", "triangle"], pen.getCharString())
    builder.setupCFF("Triangle", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    names = {"familyName": "Three Corners", "styleName": "Regular", "psName": "Triangle"}
    builder.setupNameTable(names)
    builder.setupOS2(fsType=embedding, version=version, usWeightClass=weight)
    builder.setupPost()
    if colours == "sbix":
        builder.font["sbix"] = newTable("sbix")
    elif colours == "COLR":
        builder.setupCOLR({"triangle": [(".notdef", 0)]})
        builder.setupCPAL([[(1, 0, 0, 1)]])
    file.parent.mkdir(parents=True, exist_ok=True)
    builder.save(file)
    return file
