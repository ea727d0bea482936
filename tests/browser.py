"""A real browser, for the tests of HTML pages. Playwright drives the system's own."""

import os
import shutil
from contextlib import contextmanager

BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "msedge",
)
BROWSER = os.environ.get("PNP_TEST_BROWSER") or next(
    filter(None, map(shutil.which, BROWSERS)), None
)
NO_BROWSER = "no Chromium, Chrome or Edge on the PATH; PNP_TEST_BROWSER names one"

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
MARKUP = '</title></script><img src=x onerror="window.marked=1">&amp;'


@contextmanager
def launched():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=["--disable-gpu"])


@contextmanager
def window(browser, size, server=()):
    """A profile of its own. No page in it may fail, or ask for anything but of its `server`."""
    faults, own = [], ("data:", "blob:", *server)

    def note_request(request):
        if not request.url.startswith(own) and not request.is_navigation_request():
            faults.append(request.url)

    context = browser.new_context(**size, reduced_motion="reduce")
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.on("console", lambda line: line.type == "error" and faults.append(line.text))
    context.on("request", note_request)
    try:
        yield context
    finally:
        context.close()
    assert faults == []


def is_too_wide(page):
    wanted = page.viewport_size["width"]
    return page.evaluate("document.documentElement.scrollWidth") > wanted
