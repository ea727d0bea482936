"""Words the mistakes that typer finds in a command line.

Its classes of error are private, so they are told by name. One that is new keeps typer's words.
"""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

from pnp.base.errors import PnpError, Problem, problem_of, refusal
from pnp.base.messages import Message, Wording, msg, sentences
from pnp.base.resources import NO_SUCH_SET
from pnp.base.suggestions import nearest
from pnp.cli.language import FLAG

_LONG_DASH = Wording("{typed:quoted} starts with a long dash", "Type two hyphens: {meant}.")
_SEE_HELP = Wording("'{command} --help' tells more.")
_PART_OF_A_VALUE = Wording(
    "If '{word}' belongs to {name}, join the items with commas, and put one with a space in quotes."
)
_NO_SUCH_OPTION = Wording("there is no option {name:quoted}")
_NO_SUCH_COMMAND = Wording("there is no command {name:quoted}")
_LEFT_OVER = Wording("there is no place for {words:quoted}", "Put a name with spaces in quotes.")
_WRONG_CALL = Wording("the command cannot be read ({cause})")
_LANGUAGE_COMES_FIRST = Wording("Put it before the command, as in 'pnp --language zh {command}'.")
_OUT_OF_RANGE = Wording("{name} must be a whole number from {low:,} to {high:,}")

_LISTS = ("--format", "--players", "--only", "--tiles", "--bots", "--keep")


def usage_problem(error: Any, arguments: Sequence[str], commands: Container[str]) -> Problem:
    context = getattr(error, "ctx", None)
    message = _message(error, context)
    if dashed := next((it for it in arguments if re.match("[–—－]+[a-z]", it)), None):
        message = _LONG_DASH(typed=dashed, meant=re.sub("^[–—－]+", "--", dashed))
    command = " ".join(["pnp", *[it for it in arguments if it in commands][:1]])
    return problem_of(message.with_fix(sentences(message.fix, _SEE_HELP(command=command))))


def with_likely_cause(error: PnpError, arguments: Sequence[str], commands: Any) -> PnpError:
    """A value that is missing, or that has a space in it, leaves a word that is taken for a set."""
    if type(error) is not PnpError:  # the others have an exit status of their own
        return error
    command = next((commands[it] for it in arguments if it in commands), None)
    options = [it for it in getattr(command, "params", ()) if it.param_type_name == "option"]
    flags = {flag: not it.is_flag for it in options for flag in it.opts}
    first = error.problems[0]
    for flag, value, after in zip(arguments, arguments[1:], [*arguments[2:], ""], strict=False):
        if flags.get(flag) and value in flags:
            return refusal(msg("{name} needs a value", name=flag))
        if flag in _LISTS and first.message == NO_SUCH_SET(name=after):
            fix = sentences(first.fix, _PART_OF_A_VALUE(word=after, name=flag))
            return PnpError(replace(first, fix=fix))
    return error


def _message(error: Any, context: Any) -> Message:
    kind, said = type(error).__name__, error.message
    if kind == "NoSuchOption":
        return _NO_SUCH_OPTION(name=error.option_name, fix=_option_meant(error, context))
    if kind == "BadOptionUsage":
        if "does not take" in said:
            return msg("{name} takes no value", name=error.option_name)
        return msg("{name} needs a value", name=error.option_name)
    if parameter := getattr(error, "param", None):
        return _wrong_value(parameter, said, is_missing=kind == "MissingParameter")
    if typed := re.match("No such command ['\"](.*?)['\"]", said):
        return _NO_SUCH_COMMAND(name=typed[1], fix=nearest(typed[1], context.command.commands))
    if typed := re.match(r"Got unexpected extra \S+ \((.*)\)", said, re.DOTALL):
        return _LEFT_OVER(words=typed[1])
    return msg("no command is given") if said == "Missing command." else _WRONG_CALL(cause=said)


def _option_meant(error: Any, context: Any) -> Message | None:
    if error.option_name == FLAG:
        return _LANGUAGE_COMES_FIRST(command=context.info_name)
    flags = (flag for it in context.command.get_params(context) for flag in it.opts)
    return nearest(error.option_name, [flag for flag in flags if flag.startswith("--")])


def _wrong_value(parameter: Any, said: str, is_missing: bool) -> Message:
    name = parameter.opts[0] if parameter.param_type_name == "option" else parameter.metavar
    low, high = getattr(parameter, "min", None), getattr(parameter, "max", None)
    if is_missing:
        return msg("{name} is missing", name=name)
    if low is not None and high:
        return _OUT_OF_RANGE(name=name, low=low, high=high)
    if low is not None:
        return msg("{name} must be a whole number, and at least {low:,}", name=name, low=low)
    if "integer" in said:
        return msg("{name} must be a whole number", name=name)
    return msg("{name} cannot be used ({cause})", name=name, cause=said)
