"""Brings the catalogues in templates/messages up to date with the source, and compiles them.

    uv run --group dev python tools/translate.py [CODE]

With a new language's code, it starts that catalogue. Translate what it names, and run it again.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes
from typer.main import get_command

import pnp
from pnp.base.catalogues import FOLDER
from pnp.base.messages import GRAMMAR
from pnp.base.resources import TEMPLATES
from pnp.cli.app import app
from pnp.cli.help import EXAMPLE, HELP, paragraphs


def marked(tree: ast.AST) -> Iterator[tuple[ast.Call, list[str]]]:
    """Each call that makes a message, with its text and its fix."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("msg", "Wording"):
            texts = [it.value for it in node.args if isinstance(it, ast.Constant)]
            yield from [(node, texts)] if texts else []


def _extract(stream: IO[bytes], *_: object, **__: object) -> Iterator[tuple[object, ...]]:
    """Babel's own reader of Python would take a keyword argument for the fix."""
    for call, texts in sorted(marked(ast.parse(stream.read())), key=lambda it: it[0].lineno):
        yield call.lineno, "gettext", texts[0], []
        if len(texts) > 1:
            yield call.lineno, "pgettext", tuple(texts), []


def _extract_from_page(stream: IO[bytes], *_: object, **__: object) -> Iterator[tuple[object, ...]]:
    for call, text in marked_in_page(stream.read().decode()):
        yield call.lineno, "gettext", text, []


def marked_in_page(source: str) -> Iterator[tuple[nodes.Call, str]]:
    for call in Environment().parse(source).find_all(nodes.Call):
        if getattr(call.node, "name", "") == "msg":
            yield call, call.args[0].value


def help_texts(command: Any) -> Iterator[str]:
    """Of a command and those under it."""
    yield from (it for it in paragraphs(command) if not it.startswith(EXAMPLE))
    yield from (it.help for it in command.get_params(command.context_class(command)))
    for child in getattr(command, "commands", {}).values():
        yield from help_texts(child)


def originals() -> Catalog:
    """All that a catalogue must have."""
    template = Catalog()
    for context, text in GRAMMAR.items():
        template.add(text, context=context)
    source = Path(pnp.__file__).parent
    for file, _, text, _, context in extract_from_dir(source, [("**.py", _extract)]):
        template.add(text, locations=[(Path(file).as_posix(), None)], context=context)
    for file, _, text, _, _ in extract_from_dir(TEMPLATES, [("**.html", _extract_from_page)]):
        template.add(text, locations=[(Path(file).as_posix(), None)])
    for text in help_texts(get_command(app)):
        template.add(text, context=HELP)
    for message in template:
        message.flags.clear()  # Babel's guesses at the kind of format do not fit ours
    return template


def main() -> None:
    for code in sorted({*sys.argv[1:], *(file.stem for file in FOLDER.glob("*.po"))}):
        file, catalogue = FOLDER / f"{code}.po", Catalog(code, project="heartland-pnp", fuzzy=False)
        if file.exists():
            with file.open("rb") as stream:
                catalogue = read_po(stream)
        # A translation whose English has changed a little is kept as fuzzy, and is not compiled.
        catalogue.update(originals(), update_creation_date=False)
        for message in catalogue:
            message.flags &= {"fuzzy"}
            if message.id and (message.fuzzy or not message.string):
                print(f"{file.name}: translate {message.id!r}")
        with file.open("wb") as stream:
            write_po(stream, catalogue, width=None, ignore_obsolete=True)
        with file.with_suffix(".mo").open("wb") as stream:
            write_mo(stream, catalogue)


if __name__ == "__main__":
    main()
