"""How a rule is declared. Readers, writers, records, the kernel and the page walk these."""

from dataclasses import MISSING, field, fields
from typing import Any, NamedTuple


class RuleSpec(NamedTuple):
    """A whole number, unless it has `choices` or is a list."""

    title: str  # a message, for forms
    about: str  # a message, for forms and the JSON Schema
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    meanings: tuple[str, ...] = ()  # a message for each choice
    most_items: int = 0  # of a list of numbers
    per_seat: bool = False  # a list with a number for each seat, or none at all
    called: str = ""  # a value of it, in messages; otherwise they name the key
    in_the_deal: bool = False  # a record does not state it, since its deal shows it
    key: str = ""
    default: Any = MISSING

    @property
    def is_optional(self) -> bool:
        return self.default is not MISSING


def rule(title: str, about: str, default: Any = MISSING, **details: Any) -> Any:
    """A field of a dataclass. The details are those of a RuleSpec."""
    return field(default=default, metadata={"rule": RuleSpec(title, about, **details)})


def declared(holder: Any) -> tuple[RuleSpec, ...]:
    return tuple(
        it.metadata["rule"]._replace(key=it.name, default=it.default)
        for it in fields(holder)
        if it.metadata
    )
