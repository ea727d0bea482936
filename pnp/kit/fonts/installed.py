"""Looks through the fonts that are installed on Windows, macOS or Linux."""

import os
import sys
from pathlib import Path

from pnp.errors import PnpError, Problem
from pnp.kit.fonts.faces import Face
from pnp.kit.fonts.files import FileFace, UnusableFontError, names_in, plain_name

_SUFFIXES = (".ttf", ".ttc", ".otf", ".otc")
# Tried first, by file name: the fonts most like the default one, then plain Chinese ones.
_REGULAR = (
    *("dejavusans", "verdana", "notosansregular", "liberationsansregular", "arial"),
    *("msyh", "simhei", "stheitimedium", "hiraginosansgb", "wqymicrohei", "notosanscjkregular"),
    *("notosanscjkscregular", "wqyzenhei", "droidsansfallbackfull", "simsun", "arialunicode"),
)
_BOLD = (
    *("dejavusansbold", "verdanab", "verdanabold", "notosansbold", "liberationsansbold"),
    *("arialbd", "msyhbd", "notosanscjkbold", "notosanscjkscbold"),
)
# These claim every character, and draw a box for it.
_PLACEHOLDERS = ("lastresort", "unifontsample", "adobenotdef")


def font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home fails for a user without one)
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA") or home / "AppData" / "Local")
        windows = Path(os.environ.get("WINDIR") or "C:/Windows")
        return [windows / "Fonts", local / "Microsoft" / "Windows" / "Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library" / "Fonts"]
    own = os.environ.get("XDG_DATA_HOME") or home / ".local" / "share"
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return [*(Path(folder) / "fonts" for folder in (*shared, own) if folder), home / ".fonts"]


def _font_files() -> list[Path]:
    return [
        file
        for folder in font_folders()
        for file in sorted(Path(at, name) for at, _, names in os.walk(folder) for name in names)
        if file.suffix.lower() in _SUFFIXES and not plain_name(file.stem).startswith(_PLACEHOLDERS)
    ]


class InstalledFonts:
    """Opens fonts only as far as the search needs, and holds on to those that helped."""

    def __init__(self) -> None:
        files = _font_files()
        self._order = {False: _ranked(files, _REGULAR), True: _ranked(files, _BOLD + _REGULAR)}
        self._opened: dict[Path, Face | None] = {}

    def having(self, character: str, bold: bool) -> Face | None:
        for file in self._order[bold]:
            face = self._opened[file] if file in self._opened else _usable(file)
            found = face is not None and face.has(character)
            # Favourites are asked again for each character. All the rest could fill the memory.
            if found or face is None or plain_name(file.stem) in _BOLD + _REGULAR:
                self._opened[file] = face
            if found:
                self._put_before_strangers(file, bold)
                return face
        return None

    def _put_before_strangers(self, file: Path, bold: bool) -> None:
        if plain_name(file.stem) not in _BOLD + _REGULAR:
            self._order[bold].sort(key=lambda it: it not in self._opened)


def _ranked(files: list[Path], favourites: tuple[str, ...]) -> list[Path]:
    rank = {name: place for place, name in enumerate(favourites)}
    return sorted(files, key=lambda file: rank.get(plain_name(file.stem), len(rank)))


def _usable(file: Path) -> Face | None:
    try:
        return FileFace(file)
    except UnusableFontError:
        return None


def chosen_face(font: str) -> Face:
    """The font that the `font` option names: a file, or an installed font."""
    file = Path(font) if os.path.isfile(font) else _installed_as(font)  # noqa: PTH113 (never raises)
    if file is None:
        fix = "Give the path of a .ttf, .ttc or .otf file, or the name of an installed font."
        raise PnpError(Problem(f"the font '{font}' is neither a file nor installed", fix))
    try:
        return FileFace(file, font)
    except UnusableFontError as error:
        fix = "Choose another .ttf, .ttc or .otf file, or leave `font` out."
        raise PnpError(Problem(f"this font {error}", fix, str(file))) from error


def _installed_as(font: str) -> Path | None:
    wanted = plain_name(font)
    # In a family, the regular style has the shortest file name, or says that it is regular.
    files = sorted(_font_files(), key=lambda it: len(plain_name(it.stem).removesuffix("regular")))
    by_file = (file for file in files if wanted in (plain_name(file.stem), plain_name(file.name)))
    return next(by_file, None) or next((file for file in files if wanted in names_in(file)), None)
