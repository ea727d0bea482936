"""Measures how fast, and in how much memory, sets are read or refused.

    uv run --group dev python tests/benchmarks/input_limits.py

Each case runs in a fresh process, whose start-up counts. Needs Linux.
Exits 1 if a case has the wrong outcome, or takes a second or 200 MB.
"""

import io
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import openpyxl

from pnp.base import limits

RUNS = 3
SECONDS, MEGABYTES = 1, 200
ROOM = limits.FILE_BYTES - 100
HEAD = "crops: ABCDEFGHIJKLMNOPQRSTUVWXYZ\nlarge_tiles:\n"

READER = """
import re, sys, time
from pnp.config import read_set
from pnp.base.errors import PnpError
start = time.perf_counter()
try:
    outcome = read_set(sys.argv[1]) and "read"
except PnpError:
    outcome = "refused"
seconds = time.perf_counter() - start
# getrusage would count the memory of the process that started this one.
kibibytes = int(re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1])
print(outcome, seconds, kibibytes * 1024 / 1e6)
"""


def filled(piece):
    return piece * (ROOM // len(piece.encode()))


def one_by_one(tiles):
    return {"set.yaml": HEAD + "  - {tile: y2-z1, count: 1}\n" * tiles}


def table(text):
    return {"set.yaml": f"{HEAD}  mix.csv", "mix.csv": text}


def workbook(content):
    return {"set.yaml": f"{HEAD}  mix.xlsx", "mix.xlsx": content}


def xlsx(rows):
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def zip_bomb():
    with zipfile.ZipFile(saved := io.BytesIO(xlsx([])), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings2.xml", bytes(200_000_000))
    return saved.getvalue()


def cases():
    for tiles in (60, 600, limits.LARGE_TILES):
        yield f"{tiles:,} tiles, one a line", "read", one_by_one(tiles)
    yield "5,000 tiles in a CSV file", "read", table("tile,count\n" + "y2-z1,1\n" * 5000)
    listed = xlsx([["tile", "count"], *[["y2-z1", 1]] * 5000])
    yield "5,000 tiles in a workbook", "read", workbook(listed)
    yield "a workbook that unpacks to 200 MB", "refused", workbook(zip_bomb())
    yield "a workbook of 20,000 rows", "refused", workbook(xlsx([["tile"], *[["A-B"]] * 20_000]))
    yield "9,000 headers", "refused", table("tile,count,crop1,A,B\n" * 9000)
    yield "9,000 matrices", "refused", table(",A1,B1\nA1,1,x\n" * 4500)
    bomb = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(15))
    for name, text in {
        "a 20 MB file": filled("#") * 20,
        "a count of a billion": HEAD + "  - {tile: A-B, count: 1000000000}",
        "1 MB of tiles": HEAD + filled("  - A-B\n"),
        "1 MB of brackets": filled("["),
        "1 MB of unknown keys": "".join(f"key{n}: 1\n" for n in range(ROOM // 13)),
        "1 MB of line ends": filled("\r"),
        "1 MB of tabs and lines": filled("\t\n") + "a",
        "1 MB of accents on one letter": f"{HEAD}  - A" + filled("\u0301\u0316"),
        "1 MB of field": f"{HEAD}  - A-B\nfield: |\n" + filled(" A\n"),
        "an alias bomb": f"a0: &a0 x\n{bomb}",
    }.items():
        yield name, "refused", {"set.yaml": text}
    yield (
        "10,000 CSV rows, the last one bad",
        "refused",
        table("tile,count\n" + "y2-z1,0\n" * (limits.TABLE_ROWS - 2) + "y2-z1,5001"),
    )
    yield "1 MB of CSV rows", "refused", table("tile\n" + filled("A-B\n"))
    yield "1 MB of CSV columns", "refused", table("tile" + filled(",x"))
    names = ["set.yaml", *(f"{n}.yaml" for n in range(limits.PARENTS))]
    padding = filled("# a comment\n")
    loop = {name: f"extends: {names[n - 1]}\n{padding}" for n, name in enumerate(names)}
    yield "an extends loop of eleven 1 MB files", "refused", loop


def measure(path):
    start = time.perf_counter()
    printed = subprocess.check_output([sys.executable, "-c", READER, path], text=True)
    outcome, reading, megabytes = printed.split()
    return time.perf_counter() - start, float(reading), float(megabytes), outcome


def main():
    failed = False
    print(f"{'Input':38}{'Outcome':>8}{'Process':>10}{'Reading':>11}{'Memory':>9}")
    for name, expected, files in cases():
        with tempfile.TemporaryDirectory() as folder:
            for file, text in files.items():
                Path(folder, file).write_bytes(text.encode() if isinstance(text, str) else text)
            runs = (measure(Path(folder, "set.yaml")) for _ in range(RUNS))
            whole, reading, megabytes, outcome = min(runs)
        print(f"{name:38}{outcome:>8}{whole:8.2f} s{reading * 1000:8.0f} ms{megabytes:6.0f} MB")
        failed |= outcome != expected or whole >= SECONDS or megabytes >= MEGABYTES
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
