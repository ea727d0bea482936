"""Problems with a user's input, as values. The command line decides how to show them."""

from dataclasses import dataclass

from pnp.base.messages import Message, msg, translated

LEVELS = {"error": msg("error"), "warning": msg("warning"), "note": msg("note")}


@dataclass(frozen=True)
class Problem:
    """What is wrong, how to mend it, and where. Lines and columns count from 1.

    Ours come from `problem_of`, so `message` and `fix` can still be translated.
    """

    message: str
    fix: str = ""
    file: str = ""
    line: int = 0
    column: int = 0
    source: str = ""  # the text of that line

    @property
    def place(self) -> str:
        """`file:line:column`, or as much of it as is known."""
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)

    def __str__(self) -> str:
        text = f"{self.place}: {self.message}" if self.place else self.message
        fix = msg("Fix: {advice}", advice=self.fix)
        return f"{text}\n  {fix}" if self.fix else text


class PnpError(Exception):
    """The input or the call is wrong. Holds every problem that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems)


class UnplayableError(PnpError):
    """The set is well formed, but fails its check."""


class CancelledError(PnpError):
    """The caller stopped a job that has no result until it is done. Nothing was written."""


def problem_of(
    message: Message, file: object = "", line: int = 0, column: int = 0, source: str = ""
) -> Problem:
    name = translated(file) if isinstance(file, str) else str(file)
    return Problem(message, message.fix, name, line, column, source)


def refusal(message: Message, file: object = "", line: int = 0, column: int = 0) -> PnpError:
    return PnpError(problem_of(message, file, line, column))
