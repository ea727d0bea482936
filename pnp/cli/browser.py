"""Shows a page in the user's browser."""

from pathlib import Path


def open_in_browser(address: str) -> bool:
    import webbrowser

    try:
        browser = webbrowser.get()
        # On a machine without a screen this may be a browser for text, which cannot run the page.
        if Path(browser.name).name in ("www-browser", "links", "elinks", "lynx", "w3m"):
            return False
        return browser.open(address)
    except (webbrowser.Error, OSError):
        return False
