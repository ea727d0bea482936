"""Uses the page as a person does: with a pointer or a finger, on what can be seen."""

import json
from pathlib import Path

from pnp.engine.records.replay import replay
from pnp.model import shape_of, tile_name
from pnp.model.shapes import in_the_corner, rotations

# The page tells a double tap by this clock, which only the tests move.
CLOCK = "window.time = 0; performance.now = () => window.time"
PAUSE = 2000  # milliseconds before a tap that is meant
# The middle of an element, once it is in view, and only if nothing else lies over it there.
AIM = """([query, pause]) => {
  const target = document.querySelector(query);
  if (!target || target.disabled) return null;
  window.time += pause;
  for (const block of [null, "center", "start"]) {
    if (block) target.scrollIntoView({block, inline: "nearest"});
    const box = target.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (target.contains(document.elementFromPoint(x, y))) return [x, y];
  }
}"""
MARK = """([query, pause]) => {
  window.time += pause;
  const box = document.querySelector(query).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
# Painting the kit's drawings takes half of the time, and no layout depends on them.
NO_ART = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("use { display: none }");
  document.adoptedStyleSheets = [sheet];
}"""
# Set once the page is up: a file that uses storage before that may get one that is thrown away.
QUICK_BOTS = """() => { try { localStorage["pnp/quick_bots"] = true; } catch {} }"""


def key(name):
    return f'[data-key="{name}"]'


def grip(move, grid):
    """The square to tap: a domino's first, or that nearest to a shaped tile's middle."""
    places = list(map(grid.coordinates, move.at))
    spreads = [sum((a - row) ** 2 + (b - column) ** 2 for a, b in places) for row, column in places]
    return move.at[spreads.index(min(spreads))] if len(places) > 2 else min(move.at)


class Driver:
    shows_art = True

    def __init__(self, context, file):
        self.page = context.new_page()
        self.page.set_default_timeout(20_000)
        self.page.add_init_script(CLOCK if self.shows_art else f"{CLOCK}; {NO_ART}")
        self.page.goto(Path(file).absolute().as_uri())
        self.wait(".start, .table")
        self.page.evaluate(QUICK_BOTS)
        self._touch = self.page.evaluate("navigator.maxTouchPoints > 0")

    def wait(self, query):
        self.page.wait_for_function("(it) => document.querySelector(it)", arg=query, polling=10)

    def hit(self, query, pause=PAUSE):
        """Much quicker than Playwright's own click, which waits for several frames."""
        if not (point := self.page.evaluate(AIM, [query, pause])):
            point = self.page.wait_for_function(AIM, arg=[query, pause], polling=10).json_value()
        self._press(*point)

    def tap_again(self, pause=600, right=0):
        """Where the last tap was, or some pixels beside it."""
        self.page.evaluate("(pause) => { window.time += pause; }", pause)
        self._press(self._last[0] + right, self._last[1])

    def _press(self, x, y):
        self._last = x, y
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(x, y)

    def click(self, *names):
        """Inside the open dialog, if there is one."""
        for name in names:
            self.hit(f"dialog {key(name)}, body:not(:has(dialog)) {key(name)}")

    def tap(self, row, column):
        self.hit(f'[data-square="{row},{column}"]')

    def tap_on(self, mark):
        """On the first such mark, which lets the touch through to the field."""
        self._press(*self.page.evaluate(MARK, [mark, PAUSE]))

    def texts(self, query):
        return self.page.locator(query).all_text_contents()

    def labels(self, query):
        return self.page.locator(query).evaluate_all("(all) => all.map((it) => it.ariaLabel)")

    def count(self, query):
        return self.page.locator(query).count()

    @property
    def prompt(self):
        return " ".join(self.texts(".dock .prompt"))

    @property
    def moves(self):
        return self.count(".log li")

    @property
    def focus(self):
        """A control's key, or a square."""
        return self.page.evaluate("(it => it.key ?? it.square)(document.activeElement.dataset)")

    @property
    def scores(self):
        return list(map(int, self.texts(".cards .score")))

    def start(self, *names):
        for seat, name in enumerate(names):
            self.page.fill(f"[name=name-{seat}]", name)
        self.click("start")
        self.wait(".table")
        return self

    def reload(self):
        self.page.reload()
        self.wait(".start, .table")

    def download(self):
        """The game so far, as a record."""
        if not self.count("dialog"):
            self.click("menu")
        with self.page.expect_download() as started:
            self.click("download")
        return json.loads(started.value.path().read_text(encoding="utf-8"))

    def game(self):
        """As the Python referee sees it."""
        replayed = replay(self.download())
        assert replayed.passed
        return replayed.game

    def open_file(self, content, name="game.jsonl"):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        with self.page.expect_file_chooser() as chooser:
            self.click("open")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        self.wait("dialog, .opener .refused:not(:empty)")

    def go_on_from(self, record):
        self.open_file(record)
        self.click("resume")
        self.wait(".table")
        return self

    def try_a_tile(self, seat=0, held=0):
        self.click(f"tile-{seat}-{held}")
        self.tap_on(".tag.place")

    def take_a_turn(self, held=0):
        """The first seat's, against bots."""
        self.try_a_tile(0, held)
        self.click("go")
        self.wait(key("hint"))

    def lay(self, game, move):
        """Picks the move's tile, turns it, and tries it on the field."""
        position = game.position
        grid, held = position.setup.grid, position.held(game.hand).index(move.tile)
        self.click(f"tile-{position.seat}-{held}")
        corner = in_the_corner(map(grid.coordinates, move.at))
        self.click(*["turn"] * rotations(shape_of(move.tile)).index(corner))
        self.tap(*grid.coordinates(grip(move, grid)))

    def choose(self, game, move):
        """All that comes before Place it."""
        position = game.position
        if move.tile:
            self.lay(game, move)
        if move.named is not None:
            self.click(f"as-{move.named}")
        self.click(*(f"barn-{half}" for half, barn in enumerate(move.barn) if barn))
        if move.shim:
            self.click(f"shim-{tile_name(move.shim, position.setup.letters)}")

    def play(self, game, move):
        """One whole turn, which is then played in the referee's `game` too."""
        position = game.position
        self.choose(game, move)
        self.click("go")
        for farm in move.farms:
            self.tap(*position.setup.grid.coordinates(farm))
            self.click("go")
        if position.on_offer(move.tile, game.hand):
            self.click(f"take-{position.market.index(move.take)}" if move.take else "draw")
        game.play(move)
