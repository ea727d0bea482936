"""Times the studio in Chromium, from the real command: its start, and each change until it shows.

    uv run --group dev python -m tests.benchmarks.studio_speed [ROUNDS] [memory]

Each time ends with the first frame that shows the result. Exits 1 if `classic` misses a target.
With `memory`, it also makes a thousand changes. That reads /proc, so it needs Linux.
"""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pnp
from pnp.config import bundled_sets, set_yaml
from tests.browser import DESKTOP, launched

TARGETS = {"ready": 2000, "tile": 100, "field": 100, "first verdict": 1000, "sheets": 1500}
SETTLED = "[data-stage=advised] >> visible=true"
# Presses, and gives the milliseconds until each thing has been drawn anew.
TIMED = """async ([query, key]) => {
  const find = (it) => document.querySelector(it);
  const pictures = () => [...document.querySelectorAll(".thumbs:not(.stale) img")];
  const totals = () => find(".totals, .total").parentNode.textContent;
  const before = { totals: totals(), sheet: pictures()[0].src };
  const isNew = (it) => it.src !== before.sheet && it.complete;
  let wasStale = false;
  const tests = {
    part: () => totals() !== before.totals,
    "first verdict": () => (wasStale ||= !!find(".verdict.stale")) && !find(".verdict.stale"),
    sheets: () => pictures().length && pictures().every(isNew),
  };
  const start = performance.now(), times = {};
  if (key) find(query).dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  else find(query).click();
  while (Object.keys(times).length < 3) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    for (const [name, test] of Object.entries(tests)) {
      if (!(name in times) && test()) times[name] = performance.now() - start;
    }
  }
  return times;
}"""
# Adds and takes a tile in turn. Without a pause, it waits until each change is saved.
IN_A_ROW = """async ([changes, first, pause]) => {
  for (let n = first; n < first + changes; n++) {
    document.querySelector(`[data-key="${n % 2 ? "add" : "take"}-tile/A2-B1"]`).click();
    do await new Promise((resolve) => setTimeout(resolve, pause || 5));
    while (!pause && !document.querySelector("[data-status=saved]"));
  }
}"""


@contextmanager
def studio(browser, file):
    """The browser has a tab open already, as a user's has."""
    command = [sys.executable, "-m", "pnp", "studio", file.name, "--no-open"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with ExitStack() as undo:
        page = browser.new_page(**DESKTOP)
        page.set_default_timeout(600_000)
        start = time.perf_counter()
        server = undo.enter_context(subprocess.Popen(command, cwd=file.parent, text=True, **pipes))
        undo.callback(server.terminate)
        undo.callback(page.close)
        page.goto(server.stdout.readline().strip())
        page.wait_for_function("() => document.querySelector('.part.crops')")
        yield page, server, 1000 * (time.perf_counter() - start)


def settle(page, is_whole=True):
    page.wait_for_selector("[data-status=saved]")
    page.wait_for_selector(SETTLED if is_whole else ".verdict:not(.stale)")
    page.wait_for_selector(".thumbs:not(.stale)")


def one_round(browser, file, is_whole):
    """Unless the verdict `is_whole` first, each change comes while bots are still playing."""
    with studio(browser, file) as (page, _, ready):
        times = [("ready", ready)]
        for part, query, keys in (
            ("tiles", '[data-key^="add-tile"]', ["", ""]),
            ("field", '[data-place="1,1"]', ["A", "B"]),
        ):
            page.click(f"[data-part={part}]")
            page.wait_for_selector(f".part.{part}")
            for key in keys:
                settle(page, is_whole)
                timed = page.evaluate(TIMED, [query, key])
                times += [(part.removesuffix("s"), timed.pop("part")), *timed.items()]
        return times


def report(title, runs):
    print(title)
    medians = {}
    for name in TARGETS:
        times = [value for run in runs for key, value in run if key == name]
        medians[name] = statistics.median(times)
        print(f"  {name}: {medians[name]:.0f} ms ({min(times):.0f}-{max(times):.0f})")
    return medians


def many_changes(browser, file):
    with studio(browser, file) as (page, server, _):

        def memory():
            status = Path(f"/proc/{server.pid}/status")
            kilobytes = re.search(r"VmRSS:\s+(\d+)", status.read_text() if status.exists() else "")
            cdp.send("HeapProfiler.collectGarbage")
            heap = cdp.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            return (
                f"server {int(kilobytes[1]) / 1000 if kilobytes else 0:.0f} MB, page {heap:.1f} MB"
            )

        cdp = page.context.new_cdp_session(page)
        page.click("[data-part=tiles]")
        settle(page)
        start = time.perf_counter()
        page.evaluate(IN_A_ROW, [51, 1, 40])
        last = time.perf_counter()
        page.wait_for_selector("[data-status=saved]")
        saved = time.perf_counter()
        settle(page, is_whole=False)
        print(
            f"51 changes in {last - start:.1f} s: saved {saved - last:.2f} s after the last, "
            f"verdict and sheets after {time.perf_counter() - last:.2f} s"
        )
        for number in range(25, 1001, 25):
            page.evaluate(IN_A_ROW, [25, 1 - number % 2, 0])
            settle(page, is_whole=not number % 100)
            if number in (100, 500, 1000):
                print(f"after {number} changes: {memory()}")


def main(rounds, with_memory):
    with tempfile.TemporaryDirectory() as folder, launched() as browser:

        def classic():
            return Path(shutil.copy(bundled_sets()["classic"], Path(folder, "mine.yaml")))

        medians = report("classic", [one_round(browser, classic(), True) for _ in range(rounds)])
        report(
            "classic, while bots play",
            [one_round(browser, classic(), False) for _ in range(rounds)],
        )
        (large := Path(folder, "large.yaml")).write_text(
            set_yaml(pnp.construct(large=600)), "utf-8"
        )
        report("600 tiles, while bots play", [one_round(browser, large, False)])
        if with_memory:
            many_changes(browser, classic())
    return int(any(medians[name] > most for name, most in TARGETS.items()))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 5, "memory" in sys.argv))
