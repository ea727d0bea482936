"""The constants that the kernel and the page share with Python, written from its declarations."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pnp.base import limits
from pnp.engine.moves import Rule
from pnp.engine.records.start import STATED_RULES
from pnp.kernel.figure_keys import BOTS, MEASURES
from pnp.kernel.mailbox import ENDINGS, LONGEST_SERIES, MAILBOX, Request
from pnp.model.goals import COUNTS, KINDS
from pnp.model.ruleset import RULES
from pnp.model.scoring import SOURCES
from pnp.model.shapes import SHAPES

ROOT = Path(__file__).resolve().parent.parent
NOTICE = "// Written by tools/build_kernel.py from the declarations in Python. Do not edit it."
LIMITS = (
    *("CROPS", "LARGE_TILES", "SMALL_TILES", "TILE_SQUARES", "BARN_SYMBOLS", "FIELD_SIDE"),
    *("HAND", "FARMS", "MARKET", "LIVESTOCK_KINDS", "LIVESTOCK_VALUE"),
    *("CROP_POINTS", "PENALTY", "HILL", "BONUS", "GOALS", "GOAL_POINTS", "BARN_ROWS"),
)


def generated() -> dict[Path, str]:
    files = {"pnp/kernel/c/generated.h": _c(), "templates/play/js/generated.js": _javascript()}
    return {ROOT / name: "\n".join((NOTICE, *lines, "")) for name, lines in files.items()}


def _enum(members: Iterable[str], name: str = "") -> str:
    body = "".join(f"    {it.upper().replace('-', '_')},\n" for it in members)
    return f"typedef enum {{\n{body}}} {name};\n" if name else f"enum {{\n{body}}};\n"


def _choices(prefix: str, words: Sequence[str], name: str) -> Iterator[str]:
    yield _enum((f"{prefix}_{it}" for it in words), name)
    yield _enum([f"LAST_{prefix} = {len(words) - 1}"])


def _macro(name: str, lines: Iterable[str]) -> str:
    return " \\\n    ".join((f"#define {name}", *lines)) + "\n"


def _c() -> Iterator[str]:
    yield "#pragma once\n// clang-format off\n"
    sizes = {f"MAX_{name}": getattr(limits, name) for name in LIMITS}
    sizes |= {"MIN_PLAYERS": limits.MIN_PLAYERS, "MAX_PLAYERS": limits.MAX_PLAYERS}
    sizes |= {"MAX_SHAPES": 2 + len(SHAPES), "MAX_SERIES": LONGEST_SERIES, "MAILBOX": MAILBOX}
    yield _enum(f"{name} = {size}" for name, size in sizes.items())
    yield _enum((*BOTS, "BOT_COUNT"), "Bot")
    yield _enum(ENDINGS, "Ending")
    yield _enum(("LEGAL", *Rule), "Fault")
    yield _enum((*(f"SOURCE_{it.key}" for it in SOURCES), "SOURCE_COUNT"), "Source")
    yield from _choices("GOAL", KINDS, "GoalKind")
    yield from _choices("COUNTS", COUNTS, "Counts")
    names = [key[0] for key in MEASURES]
    firsts = (f"FIGURE_{name} = {names.index(name)}" for name in dict.fromkeys(names))
    yield "// A family of figures is named by its first."
    yield _enum((*firsts, f"MEASURES = {len(names)}"))
    yield _macro("EACH_REQUEST(REQUEST)", (f"REQUEST({it.name.lower()})" for it in Request))
    yield from _c_rules()


def _c_rules() -> Iterator[str]:
    fields, loads = [], []
    for spec in RULES:
        if spec.choices:
            yield _enum(f"{spec.key}_{choice}" for choice in spec.choices)
        low = min(spec.low, 0) if spec.default is None else spec.low  # 0 stands for None
        bounds = f"{low}, {len(spec.choices) - 1 if spec.choices else spec.high}"
        if spec.most_items:
            fields.append(f"    int {spec.key}_count, {spec.key}[{spec.most_items}];")
            loads.append(f"LIST({spec.key}, {spec.most_items}, {bounds})")
        else:
            fields.append(f"    int {spec.key};")
            loads.append(f"NUMBER({spec.key}, {bounds})")
    yield from ("typedef struct {", *fields, "} Rules;\n")
    yield _macro("EACH_RULE(NUMBER, LIST)", loads).rstrip()


def _javascript() -> Iterator[str]:
    constants = {
        "REQUESTS": {it.name: it.value for it in Request},
        "BOTS": BOTS,
        "ENDINGS": ENDINGS,
        "FAULTS": ["", *Rule],
        "SOURCES": [it.key for it in SOURCES],
        "STATED_RULES": {it.key: it.default for it in STATED_RULES},
        "LIMITS": {
            name: getattr(limits, name) for name in ("TILE_SQUARES", "FARMS", "COMMENT_LENGTH")
        },
    }
    yield "// biome-ignore-all format: it is generated"
    for name, value in constants.items():
        yield f"\nexport const {name} = {json.dumps(value, indent=2)};"
