"""Makes play.png, the README's picture of a game, in a real browser.

uv run --group dev python -m docs.images.play_picture
"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from pnp.api.caller import Caller
from pnp.api.play_page import play
from tests.browser import DESKTOP, PHONE, launched, window
from tests.play.driver import Driver
from tests.play.positions import bots_game, cut

SEATS = [{"name": "You"}, {"name": "", "bot": "greedy"}, {"name": "", "bot": "planner"}]
GAP, SCALE = 16, 2


def screenshot(browser, page: Path, size: dict, *clicks: str) -> Image.Image:
    with window(browser, size | {"device_scale_factor": SCALE}) as context:
        table = Driver(context, page)
        table.go_on_from(cut(bots_game("balanced", 3, seed=4), 21) | {"players": SEATS})
        table.click(*clicks)
        table.wait(".tag")
        table.page.mouse.move(0, 0)
        return Image.open(io.BytesIO(table.page.screenshot())).convert("RGB").reduce(SCALE)


def main() -> None:
    phone = PHONE | {"viewport": {"width": 375, "height": 720}}
    with tempfile.TemporaryDirectory() as folder, launched() as browser:
        page = Path(folder, "play.html")
        play("balanced", page, {}, Caller(list), None, (), None)
        wide = screenshot(browser, page, DESKTOP, "tile-0-0")
        narrow = screenshot(browser, page, phone, "hint")
    picture = Image.new("RGB", (wide.width + GAP + narrow.width, wide.height), "white")
    picture.paste(wide, (0, 0))
    picture.paste(narrow, (wide.width + GAP, 0))
    small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=8, dither=Image.Dither.NONE)
    small.save(Path(__file__).with_name("play.png"), optimize=True)


if __name__ == "__main__":
    main()
