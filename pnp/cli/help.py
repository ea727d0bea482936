"""Lays out the help. typer's own has no translations, and takes Chinese for narrow."""

import shutil
from collections.abc import Iterator, Sequence
from typing import Any

from typer.core import TyperCommand, TyperGroup

from pnp.base.messages import Message, msg, sentences, translated
from pnp.base.strings import display_width, wrapped

HELP = "help"  # the context that all help texts have in a catalogue
EXAMPLE = "Example: "
_WIDTH = 50, 100  # the least and the most


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        formatter.write("\n".join(_lines(self, ctx)))


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        formatter.write("\n".join(_lines(self, ctx)))


def _lines(command: Any, context: Any) -> Iterator[str]:
    width = min(max(shutil.get_terminal_size().columns - 1, _WIDTH[0]), _WIDTH[1])
    parameters = command.get_params(context)
    arguments = [it for it in parameters if it.param_type_name == "argument"]
    children = getattr(command, "commands", {})
    named = " ".join(it.metavar if it.required else f"[{it.metavar}]" for it in arguments)
    usage = msg(
        "Usage: {command} [OPTIONS] {arguments}",
        command=context.command_path,
        arguments=msg("COMMAND [ARGS]...") if children else named,
    )
    yield translated(usage).rstrip()
    for paragraph in paragraphs(command):
        yield ""
        yield from (f"  {line}" for line in wrapped(translated(_message(paragraph)), width - 2))
    sections = {
        msg("Arguments:"): [(it.metavar, _about(it)) for it in arguments],
        msg("Options:"): [(_spelt(it), _about(it)) for it in parameters if it not in arguments],
        msg("Commands:"): [(name, _message(paragraphs(it)[0])) for name, it in children.items()],
    }
    for title, rows in sections.items():
        if rows:
            yield from ("", translated(title), *_table(rows, width))


def paragraphs(command: Any) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in command.help.split("\n\n")]


def _message(text: str) -> Message:
    if text.startswith(EXAMPLE):
        return msg("Example: {command}", command=text.removeprefix(EXAMPLE))
    return Message(HELP, text, {})


def _spelt(option: Any) -> str:
    return f"{', '.join(sorted(option.opts, key=len))} {option.metavar or ''}".strip()


def _about(parameter: Any) -> Message:
    default = parameter.default
    if parameter.required:
        return sentences(_message(parameter.help), msg("[required]"))
    has_default = default is not None and not isinstance(default, bool)
    return sentences(
        _message(parameter.help), msg("[default: {value}]", value=default) if has_default else ""
    )


def _table(rows: Sequence[tuple[str, str]], width: int) -> Iterator[str]:
    indent = max(display_width(name) for name, _ in rows) + 4
    for name, text in rows:
        for number, line in enumerate(wrapped(translated(text), width - indent)):
            yield f"  {'' if number else name}".ljust(indent) + line
