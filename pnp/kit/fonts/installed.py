"""Looks through the fonts that are installed on Windows, macOS or Linux."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pnp.base.errors import refusal
from pnp.base.messages import Wording, msg
from pnp.kit.drawing import Typeface
from pnp.kit.fonts.files import FileFace, UnusableFontError, names_in, plain_name

_NO_SUCH_FONT = Wording(
    "the font '{font}' is neither a file nor installed",
    "Give the path of a .ttf, .ttc or .otf file, or the name of an installed font.",
)
_UNUSABLE_FONT = Wording(
    "this font {reason}", "Choose another .ttf, .ttc or .otf file, or leave `font` out."
)

_SUFFIXES = (".ttf", ".ttc", ".otf", ".otc")
# Tried first, by file name: the fonts most like the default one, then plain Chinese ones.
_REGULAR = (
    *("dejavusans", "verdana", "notosansregular", "liberationsansregular", "arial"),
    *("msyh", "simhei", "stheitimedium", "hiraginosansgb", "pingfang", "wqymicrohei"),
    *("notosanscjkregular", "notosanscjkscregular", "wqyzenhei", "droidsansfallbackfull"),
    *("simsun", "arialunicode"),
)
_BOLD = (
    *("dejavusansbold", "verdanab", "verdanabold", "notosansbold", "liberationsansbold"),
    *("arialbd", "msyhbd", "notosanscjkbold", "notosanscjkscbold"),
)
_FAVOURITES = _BOLD + _REGULAR
# These claim every character, and draw a box for it.
_PLACEHOLDERS = ("lastresort", "unifontsample", "adobenotdef")
# Beside its fonts, macOS keeps gigabytes of voices and dictionaries.
_OTHER_ASSETS = re.compile("com_apple_MobileAsset_(?!Font)")


def font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home fails for a user without one)
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA") or home / "AppData" / "Local")
        windows = Path(os.environ.get("WINDIR") or "C:/Windows")
        return [windows / "Fonts", local / "Microsoft" / "Windows" / "Fonts"]
    if sys.platform == "darwin":
        return [
            Path("/System/Library/Fonts"),
            Path("/Library/Fonts"),
            home / "Library" / "Fonts",
            Path("/System/Library/AssetsV2"),  # since macOS 15, also the home of PingFang
            Path("/System/Library/Assets"),
        ]
    own = os.environ.get("XDG_DATA_HOME") or home / ".local" / "share"
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return [*(Path(folder) / "fonts" for folder in (*shared, own) if folder), home / ".fonts"]


def _font_files() -> list[Path]:
    return [
        file
        for folder in font_folders()
        for file in sorted(_files_under(folder))
        if file.suffix.lower() in _SUFFIXES and not plain_name(file.stem).startswith(_PLACEHOLDERS)
    ]


def _files_under(folder: Path) -> Iterator[Path]:
    for at, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _OTHER_ASSETS.match(name)]
        yield from (Path(at, name) for name in names)


class InstalledFonts:
    """Opens fonts only as far as the search needs, and holds on to those that helped."""

    def __init__(self) -> None:
        files = _font_files()
        self._order = {False: _ranked(files, _REGULAR), True: _ranked(files, _FAVOURITES)}
        self._opened: dict[Path, Typeface] = {}
        self._unusable: dict[Path, UnusableFontError] = {}
        self._last_resort: Typeface | None = None

    def having(self, character: str, bold: bool) -> Typeface | None:
        """A font in colours is the last resort, and then serves all that it has."""
        if self._last_resort and self._last_resort.has(character):
            return self._last_resort
        coloured = None
        for file in self._order[bold]:
            face = self._open(file)
            if not face or not face.has(character):
                continue
            if not face.coloured:
                self._opened[file] = face
                if plain_name(file.stem) not in _FAVOURITES:  # ask it early for the next character
                    self._order[bold].sort(key=lambda it: it not in self._opened)
                return face
            coloured = coloured or face
        self._last_resort = coloured or self._last_resort
        return coloured

    def passed_over(self, character: str) -> str | None:
        """After a search in vain: a font that has the character, and why it cannot serve."""
        for file, error in self._unusable.items():
            if ord(character) in error.code_points:
                return msg("{file} has it, but {reason}", file=file.name, reason=error.reason)
        return None

    def _open(self, file: Path) -> Typeface | None:
        if file in self._opened or file in self._unusable:
            return self._opened.get(file)
        try:
            face = FileFace(file)
        except UnusableFontError as error:
            # Not the error itself, whose traceback holds the whole font.
            self._unusable[file] = UnusableFontError(error.reason, error.code_points)
            return None
        # Favourites are asked again for each character. All the rest could fill the memory.
        if plain_name(file.stem) in _FAVOURITES:
            self._opened[file] = face
        return face


def _ranked(files: list[Path], favourites: tuple[str, ...]) -> list[Path]:
    rank = {name: place for place, name in enumerate(favourites)}
    return sorted(files, key=lambda file: rank.get(plain_name(file.stem), len(rank)))


def chosen_faces(font: str) -> dict[bool, FileFace]:
    """The file or installed font that the `font` option names, and under True its bold."""
    file = Path(font) if os.path.isfile(font) else _installed_as(font)  # noqa: PTH113 (never raises)
    if file is None:
        raise refusal(_NO_SUCH_FONT(font=font))
    try:
        regular = FileFace(file, font)
    except UnusableFontError as error:
        raise refusal(_UNUSABLE_FONT(reason=error.reason), file) from error
    return {False: regular, True: regular if regular.bold else _bold_beside(file) or regular}


def _bold_beside(file: Path) -> FileFace | None:
    """Such as Lora-Bold.ttf beside Lora-Regular.ttf, or georgiab.ttf beside georgia.ttf."""
    family = plain_name(file.stem).removesuffix("regular")
    names = [family + ending for ending in ("bold", "bd", "b")]
    with suppress(OSError, UnusableFontError):
        for other in sorted(file.parent.glob(f"*{file.suffix}")):
            if plain_name(other.stem) in names and (face := FileFace(other)).bold:
                return face
    return None


def _installed_as(font: str) -> Path | None:
    wanted = plain_name(font)
    # In a family, the regular style has the shortest file name, or says that it is regular.
    files = sorted(_font_files(), key=lambda it: len(plain_name(it.stem).removesuffix("regular")))
    by_file = (file for file in files if wanted in (plain_name(file.stem), plain_name(file.name)))
    return next(by_file, None) or next((file for file in files if wanted in names_in(file)), None)
