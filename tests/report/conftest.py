"""A real browser, for the tests of HTML pages."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
BROWSER = os.environ.get("PNP_TEST_BROWSER") or next(
    filter(None, map(shutil.which, BROWSERS)), None
)

PROBE = """<script>
const all = (query) => [...document.querySelectorAll(query)];
const texts = (query) => all(query).map((node) => node.textContent);
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
addEventListener("load", () => {
  const found = (() => { %s })();
  const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
  const tooWide = document.documentElement.scrollWidth > innerWidth;
  const report = {found, fetched, tooWide, errors, marked: all("img").length};
  document.body.replaceChildren(Object.assign(document.createElement("pre"), {textContent: JSON.stringify(report)}));
});
</script>"""  # noqa: E501
FRAME = """<meta charset="utf-8"><iframe style="width: %dpx; height: 800px; border: 0" srcdoc="%s"
  onload="document.body.replaceChildren(this.contentDocument.body.firstChild)"></iframe>"""
WATCH = "<script>const errors = []; onerror = (message) => { errors.push(message); };</script>"


@pytest.fixture
def browse(tmp_path):
    """Opens a page, runs a script in it, and gives what the script returns."""
    if not BROWSER:
        pytest.skip("no Chromium, Chrome or Edge on the PATH; PNP_TEST_BROWSER names one")

    def run(name, script, width=None):
        page = (tmp_path / name).read_text(encoding="utf-8")
        assert not re.search(r"https?://", page)
        probed = tmp_path / "probed.html"
        page = page.replace('<meta charset="utf-8">', f'<meta charset="utf-8">{WATCH}', 1)
        page += PROBE % script
        if width:  # no window is narrower than 500 pixels, but a frame may be
            page = FRAME % (width, html.escape(page))
        probed.write_text(page, encoding="utf-8")
        flags = "headless disable-gpu no-first-run disable-background-networking disable-sync"
        command = [BROWSER, *(f"--{flag}" for flag in flags.split()), "--disable-component-update"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # Chromium does not start as root without it
        command += [
            f"--user-data-dir={tmp_path / 'profile'}",
            "--window-size=500,900",
            "--dump-dom",
        ]
        dom = subprocess.run([*command, probed.as_uri()], capture_output=True, timeout=120).stdout
        report = json.loads(html.unescape(re.search("<pre>(.*)</pre>", dom.decode())[1]))
        found = report.pop("found")
        assert report == {"fetched": [], "tooWide": False, "errors": [], "marked": 0}
        return found

    return run
