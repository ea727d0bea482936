"""The formats that a kit is written in. `formats.py` has the `Export` of each."""

FORMATS = ("pdf", "svg", "png", "cut", "blade", "pieces", "tts")
USUAL_FORMATS = ("pdf", "svg")
# What people type for a format, and which one they are pointed to.
MEANT = {"dxf": "blade", "silhouette": "blade", "laser": "cut", "lightburn": "cut"}
MEANT |= {"cricut": "pieces", "shop": "pieces", "tabletop": "tts"}
