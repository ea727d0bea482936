"""Times the classic page in Chromium: until it is ready, and its pauses while experts think.

    uv run --group dev python -m tests.benchmarks.page_speed [ROUNDS]

Each round is a fresh profile, at full speed and then with the processor slowed as for a phone.
Exits 1 if a target is missed at full speed.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from pnp.api.caller import Caller
from pnp.api.play_page import play
from tests.browser import DESKTOP, launched, window
from tests.play.driver import QUICK_BOTS, key

MOST_BYTES, MOST_MILLISECONDS = 1_500_000, 1000
SLOWDOWNS = (1, 4)
MOVES = 6
# The first frame after the first screen is built, and the longest wait between two frames.
WATCH = """window.longest = 0;
let last = 0;
const frame = (time) => {
  if (document.querySelector(".start")) window.ready ??= performance.now();
  longest = Math.max(longest, time - last);
  last = time;
  requestAnimationFrame(frame);
};
requestAnimationFrame(frame);"""


def one_round(browser, file, slowdown):
    with window(browser, DESKTOP) as context:
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.add_init_script(WATCH)
        page.goto(file.as_uri())
        ready = page.wait_for_function("() => window.ready").json_value()
        page.evaluate(QUICK_BOTS)
        page.select_option("[name=bot-0]", "expert")
        page.click(key("start"))
        for moves in (1, 1 + MOVES):
            page.evaluate("longest = 0")
            page.wait_for_function(f"() => document.querySelectorAll('.log li').length >= {moves}")
        return ready, page.evaluate("longest")


def main(rounds):
    with tempfile.TemporaryDirectory() as folder, launched() as browser:
        file = Path(folder, "play.html")
        play("classic", file, {}, Caller(list), None, ["expert"], 1)
        size = file.stat().st_size
        runs = [[one_round(browser, file, it) for it in SLOWDOWNS] for _ in range(rounds)]
    print(f"{size:,} bytes")
    for slowdown, figures in zip(SLOWDOWNS, zip(*runs, strict=True), strict=True):
        for name, times in zip(("ready", "longest pause"), zip(*figures, strict=True), strict=True):
            spread = f"{min(times):.0f}-{max(times):.0f}"
            print(f"slowed {slowdown} times: {name} {statistics.median(times):.0f} ms ({spread})")
    ready = statistics.median(full_speed[0] for full_speed, *_ in runs)
    return size > MOST_BYTES or ready > MOST_MILLISECONDS


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 9))
