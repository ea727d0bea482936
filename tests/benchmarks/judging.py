"""How often `validate` warns of a spoilt set, and how often of one that was changed harmlessly.

    uv run python tests/benchmarks/judging.py [--seed 1] [--cases 200] [--kinds strips,pond]

Each case changes a bundled or constructed set in one way, writes it as a set file, and reads it
back. It is judged at one player count. Only a warning that the unchanged set lacks is counted.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from harmless import HARMLESS
from spoiling import SPOILT, TABLE, Changed, Way
from variant_sets import variant_set

from pnp import PnpError, construct, load_set
from pnp.api.caller import Caller
from pnp.api.threads import running
from pnp.base.runs import VALIDATE_GAMES
from pnp.config import bundled_sets, read_set
from pnp.design.fixing import FixFinder
from pnp.playtest.intervals import Ratio
from pnp.playtest.phrases import share_words
from pnp.playtest.verdict import validate

CONSTRUCTED = {
    "four crops": {"crops": "ABCD", "players": [2, 3]},
    "seven crops": {"crops": "ABCDEFG", "players": [3, 5]},
    "40 tiles": {"large": 40, "players": [2, 3]},
    "90 tiles": {"large": 90, "players": [4, 6]},
    "with Ls": {"shapes": {"L": 0.2}, "players": [3]},
    "with wilds": {"wild": {"J": 0.1}, "players": [2, 4]},
}
VARIANTS = ("negative animals", "teams")
BASES = (*bundled_sets(), *CONSTRUCTED, *VARIANTS)


class Case(NamedTuple):
    way: Way
    number: int
    base: str
    players: int
    changed: Changed


@cache
def base_set(name):
    if name in CONSTRUCTED:
        return replace(construct(**CONSTRUCTED[name]), name=name)
    return variant_set(name) if name in VARIANTS else load_set(name)


def case_of(way, number, seed):
    """It depends on nothing else, so --kinds gives the same cases again."""
    rng = Random(f"{seed} {way.name} {number}")
    while True:
        base = rng.choice(BASES)
        players = rng.choice(list(base_set(base).players))
        if changed := way.change(base_set(base), players, rng):
            return Case(way, number, base, players, changed)


def cases_of(ways, cases, seed):
    turns = enumerate(islice(cycle(ways), cases))
    return (case_of(way, turn // len(ways), seed) for turn, way in turns)


def written(case, folder):
    folder = Path(folder, f"{case.way.name}-{case.number}")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "set.yaml").write_text(case.changed.text, "utf-8")
    if case.changed.table:
        (folder / TABLE).write_text(case.changed.table, "utf-8")
    return folder / "set.yaml"


class Judge:
    def __init__(self, runner, seed):
        self.runner, self.seed, self.of_bases = runner, seed, {}

    def warnings(self, tile_set, players):
        verdict = validate(tile_set, self.runner, None, [players], self.seed)
        return [it for it in verdict.findings if it.level != "note"]

    def outcome(self, case, file):
        """Who warned, if anyone did; and what was said."""
        try:
            loaded = read_set(file)
        except PnpError as error:
            return "reader", [error.problems[0].message]
        if loaded.warnings:
            return "reader", [it.message for it in loaded.warnings]
        found, base = self.warnings(loaded.tile_set, case.players), (case.base, case.players)
        if found and base not in self.of_bases:
            self.of_bases[base] = {it.code for it in self.warnings(base_set(case.base), base[1])}
        if not (new := [it for it in found if it.code not in self.of_bases[base]]):
            return "nobody", []
        points_at_it = any(set(it.key) & set(case.way.keys) for it in new)
        return "at the part" if points_at_it else "elsewhere", [
            f"{it.code}: {it.message}" for it in new
        ]

    def mending(self, case, file):
        """What becomes of the gravest finding: its fix is judged on other deals."""
        tile_set, counts = read_set(file).tile_set, [case.players]
        found = self.warnings(tile_set, case.players)
        first = FixFinder(self.runner, counts, self.seed).with_fixes(tile_set, found)[0]
        if not first.tried_fix:
            return "no tried fix"
        again = validate(first.tried_fix[1], self.runner, None, counts, f"{self.seed}-again")
        left = {it.subject for it in again.findings if it.level != "note"}
        return "fix failed" if first.subject in left else "mended"


def line(name, outcomes, is_spoilt):
    cases, reader = outcomes.total(), outcomes["reader"]
    warned = cases - outcomes["nobody"]
    share = share_words(Ratio.of_count(warned, cases).share())
    more = f"{reader:>8}{outcomes['at the part']:>13}" * is_spoilt
    return f"{name:<26}{cases:>6}{warned:>8}  {share:<18}{more}"


def run(ways, judge, options, folder):
    is_spoilt, outcomes, fixes = ways[0] in SPOILT, defaultdict(Counter), Counter()
    for case in cases_of(ways, options.cases, options.seed):
        outcome, said = judge.outcome(case, file := written(case, folder))
        outcomes[case.way][outcome] += 1
        if options.fixes and outcome not in ("reader", "nobody"):
            fixes[mending := judge.mending(case, file)] += 1
            if mending != "mended":
                print(f"{mending}: {file.parent.name}: {case.base}: {case.changed.what}: {said[0]}")
        if (is_wrong := (outcome == "nobody") == is_spoilt) or options.verbose:
            label = ("MISSED" if is_spoilt else "FALSE ALARM") if is_wrong else outcome
            name = f"{case.way.name}-{case.number}"
            print(f"{label}: {name}: {case.base}, {case.players} players: {case.changed.what}")
            print("".join(f"    {it}\n" for it in said), end="", flush=True)
    title, more = ("Spoilt", "  Reader  At the part") if is_spoilt else ("Harmless", "")
    print(f"\n{title:<26} Cases  Warned  {'Share (95%)':<18}{more}")
    for family in dict.fromkeys(it.family for it in outcomes):
        its = {way.name: it for way, it in outcomes.items() if way.family == family}
        print(line(family, sum(its.values(), Counter()), is_spoilt))
        print(*(line(f"  {name}", it, is_spoilt) for name, it in its.items()), sep="\n")
    every = sum(outcomes.values(), Counter())
    print(line("all", every, is_spoilt))
    if is_spoilt:
        print(line("all that the reader passes", every - Counter(reader=every["reader"]), True))
    for mending, cases in fixes.items():
        print(f"{mending}: {cases}, {share_words(Ratio.of_count(cases, fixes.total()).share())}")
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1, help="of the changes, and of the games")
    parser.add_argument("--cases", type=int, default=200, help="of spoilt sets, and of harmless")
    parser.add_argument("--kinds", default="spoilt,harmless", help="either, or rows of the tables")
    parser.add_argument("--keep", metavar="FOLDER", help="write each case's set file there")
    parser.add_argument("--fixes", action="store_true", help="also try each first fix afresh")
    parser.add_argument("--verbose", action="store_true", help="print every case")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    kinds, tables = set(options.kinds.split(",")), {"spoilt": SPOILT, "harmless": HARMLESS}
    known = {*tables, *(name for it in SPOILT + HARMLESS for name in (it.name, it.family))}
    if kinds - known:
        parser.error(f"--kinds takes {', '.join(sorted(known))}")
    print(f"Seed {options.seed}. Each verdict has validate's usual {VALIDATE_GAMES:,} games.\n")
    with running(options.jobs, Caller(print)) as runner, TemporaryDirectory() as folder:
        judge = Judge(runner, options.seed)
        for table, ways in tables.items():
            if chosen := [it for it in ways if kinds & {table, it.name, it.family}]:
                run(chosen, judge, options, options.keep or folder)
    for (base, players), codes in judge.of_bases.items():
        if codes:
            print(f"Unchanged, {base} has {', '.join(sorted(codes))} with {players} players.")


if __name__ == "__main__":
    main()
