"""What every public function does around its job: it warns, and names arguments for flags."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pnp.api.caller import Caller
from pnp.base.errors import PnpError, Problem, refusal
from pnp.base.messages import Message, Wording

_NOT_A_FUNCTION = Wording(
    "{name} is not a function", "Give one, such as event.is_set for cancelled."
)

Progress = Callable[[int, int], object] | None
Cancelled = Callable[[], bool] | None

# A flag and any value of it. A word in lower case counts as a value only after a flag for choices.
_FLAG = re.compile(
    r"--(?P<name>[a-z]+(?:-[a-z]+)*)(?: (?P<value>(?:[\dA-Z{]"
    r"|(?:(?<=backs )|(?<=theme )|(?<=format )|(?<=only )|(?<=stock ))[a-z])"
    r"(?:[\w{}+=%-]|[.,](?=\S))*))?"
)
_COMMAND = re.compile("'(pnp|pip) ")
_RENAMED = {"format": "formats", "rule": "rules", "from": "base"}
_NUMBERS = ("bleed", "doubles", "dpi", "games", "jobs", "large", "players")
# The arguments of a message that hold flags. Any other may hold a user's text.
_HOLDING_FLAGS = ("flag", "options", "nearest")


@contextmanager
def calling(progress: Progress = None, cancelled: Cancelled = None) -> Iterator[Caller]:
    """Warnings wait for the end, from where they can point at the script's own line."""
    for name, function in (("progress", progress), ("cancelled", cancelled)):
        if function is not None and not callable(function):
            raise refusal(_NOT_A_FUNCTION(name=name))
    doubts: list[Problem] = []
    stopped = False

    def is_cancelled() -> bool:  # once is enough, or half a run could pass for a whole one
        nonlocal stopped
        stopped = stopped or bool(cancelled and cancelled())
        return stopped

    try:
        yield Caller(doubts.extend, progress or Caller.progress, is_cancelled)
    except PnpError as error:
        error.args = error.problems = for_scripts(error.problems)
        raise
    for doubt in for_scripts(doubts):
        warnings.warn(str(doubt), stacklevel=4)


def for_scripts(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(
        replace(it, message=_reworded(it.message), fix=_reworded(it.fix)) for it in problems
    )


def _reworded(value: Any, holds_flags: bool = False) -> Any:
    """Messages are reworded before they are filled in, so that a user's text stays as it is."""
    if isinstance(value, Message):
        context, text, given = value.source
        arguments = {name: _reworded(it, name in _HOLDING_FLAGS) for name, it in given.items()}
        if "--{option}" in text:
            text = text.replace("--{option}", f"--{given['option']}")
        return Message(context, _without_flags(text), arguments, _reworded(value.fix), value.words)
    if type(value) in (list, tuple):
        return type(value)(_reworded(item, holds_flags) for item in value)
    return _without_flags(value) if holds_flags and isinstance(value, str) else value


def _without_flags(text: str) -> str:
    """A sentence that names a command to run keeps that command's flags."""
    sentences = re.split(r"(?<=\. )", text.replace("start --from", "give --from"))
    return "".join(it if _COMMAND.search(it) else _FLAG.sub(_as_argument, it) for it in sentences)


def _as_argument(flag: re.Match[str]) -> str:
    name = _RENAMED.get(flag["name"], flag["name"].replace("-", "_"))
    if value := flag["value"]:
        comma = "," if flag.string.startswith(" --", flag.end()) else ""
        return f"{name}={value}{comma}" if name in _NUMBERS else f"{name}='{value}'{comma}"
    return "force=True" if name == "force" else f"`{name}`"
