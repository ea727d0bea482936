"""Measures what one picture adds to a build, and how fast a wrong one is refused.

    uv run python tests/benchmarks/picture_speed.py

Each case is a fresh process that prints the small tiles of `duel`. The cases take turns.
Needs Linux. Exits 1 if a case has the wrong outcome.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from pnp.base import limits

RUNS = 5
DRAWING = Path(__file__).parents[2] / "examples/reef/art/whale.svg"
BUILD = """
import re, sys, pnp
try:
    outcome = pnp.build("set.yaml", "out", only=["small"], formats=["pdf"], force=True) and "built"
except pnp.PnpError:
    outcome = "refused"
print(outcome, int(re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1]) * 1024 / 1e6)
"""
CASES = {
    "none": "built",
    "drawing.svg": "built",
    "48-megapixels.jpg": "built",
    "48-megapixels.png": "built",
    "25-megapixels.webp": "built",
    "70-megapixels.webp": "refused",
    "cut-off.jpg": "refused",
    "100-megapixels.jpg": "refused",
    "51-megabytes.jpg": "refused",
}


def make_files():
    Path("drawing.svg").write_bytes(DRAWING.read_bytes())
    photo = Image.merge("RGB", [Image.effect_noise((2000, 1500), 40) for _ in "RGB"])
    photo.resize((8000, 6000)).save("48-megapixels.jpg", quality=90)
    photo.reduce(20).convert("RGBA").resize((8000, 6000)).save("48-megapixels.png")
    photo.reduce(20).resize((5000, 5000)).save("25-megapixels.webp", method=0)
    Image.new("RGB", (10_000, 7000)).save("70-megapixels.webp", method=0)
    Image.new("RGB", (10_000, 10_000)).save("100-megapixels.jpg")
    whole = Path("48-megapixels.jpg").read_bytes()
    Path("cut-off.jpg").write_bytes(whole[: len(whole) // 2])
    Path("51-megabytes.jpg").write_bytes(whole.ljust(limits.PICTURE_BYTES + 10**6))


def main():
    runs = {case: [] for case in CASES}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        make_files()
        for case in [*CASES] * RUNS:
            Path("set.yaml").write_text(f"extends: duel\npictures: {{A: {case}}}\n")
            start = time.perf_counter()
            outcome, memory = subprocess.check_output([sys.executable, "-c", BUILD]).split()
            runs[case].append((time.perf_counter() - start, float(memory)))
            if outcome.decode() != CASES[case]:
                sys.exit(f"{case} was {outcome.decode()}")
    for case, found in runs.items():
        seconds, memory = map(statistics.median, zip(*found, strict=True))
        print(f"{case:20} {CASES[case]:8} {seconds:5.2f} s {memory:4.0f} MB")


if __name__ == "__main__":
    main()
