"""Brings the catalogues in templates/messages up to date with the source, and compiles them.

    uv run --group dev python tools/translate.py [CODE]

With a new language's code, it starts that catalogue. Translate what it names, and run it again.
"""

import sys
from importlib import import_module
from pkgutil import iter_modules

import polib
from typer.main import get_command

from pnp.base import wording
from pnp.base.wording.catalogues import FOLDER
from pnp.base.wording.message import ENGLISH
from pnp.cli.app import app
from pnp.cli.help import HELP, help_texts


def originals() -> list[tuple[str, str]]:
    """The id and the English of all that a catalogue must have."""
    for area in iter_modules(wording.__path__):
        import_module(f"{wording.__name__}.{area.name}")
    by_area = sorted(ENGLISH.items(), key=lambda it: it[0].partition(".")[0])
    return [*by_area, *((HELP, text) for text in dict.fromkeys(help_texts(get_command(app))))]


def updated(old: polib.POFile) -> polib.POFile:
    """A translation whose English has changed is kept as fuzzy, and is not compiled."""
    new = polib.POFile(wrapwidth=0)
    new.header, new.metadata = old.header, old.metadata
    known = {(it.msgctxt, it.msgid): it for it in old}
    by_id = {it.msgctxt: it.msgstr for it in old if it.msgctxt != HELP}
    for id, english in originals():
        draft = polib.POEntry(msgctxt=id, msgid=english, msgstr=by_id.get(id, ""), flags=["fuzzy"])
        new.append(known.get((id, english), draft))
    return new


def main() -> None:
    for code in sorted({*sys.argv[1:], *(file.stem for file in FOLDER.glob("*.po"))}):
        file, old = FOLDER / f"{code}.po", polib.POFile()
        old.metadata = {"Language": code, "Content-Type": "text/plain; charset=UTF-8"}
        catalogue = updated(polib.pofile(file) if file.exists() else old)
        catalogue.save(file, newline="\n")
        catalogue.save_as_mofile(file.with_suffix(".mo"))
        for entry in catalogue:
            if not entry.translated():
                print(f"{file.name}: translate {entry.msgctxt}: {entry.msgid!r}")


if __name__ == "__main__":
    main()
