import re

import pytest

from tests.browser import DESKTOP, is_too_wide

HELPERS = """const all = (query) => [...document.querySelectorAll(query)];
const texts = (query) => all(query).map((node) => node.textContent);"""


@pytest.fixture
def browse(new_window, tmp_path):
    """Opens a page, runs a script in it, and gives what the script returns."""

    def run(name, script, size=DESKTOP):
        assert not re.search(r"https?://", (tmp_path / name).read_text(encoding="utf-8"))
        page = new_window(size).new_page()
        page.goto((tmp_path / name).as_uri())
        found = page.evaluate(f"() => {{ {HELPERS} {script} }}")
        assert not is_too_wide(page) and not page.locator("img").count()
        return found

    return run
