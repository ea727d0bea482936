"""A finding: one thing that a designer should know about a set, and what to change."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pnp.base.errors import Problem, problem_of
from pnp.base.messages import Message, Wording
from pnp.model import TileSet
from pnp.playtest.matches import Match

_NOTES_NOT_PLAYED = Wording(
    "'{name}' has house rules in its 'notes'. Bots do not play them, so these figures are for the "
    "game without them."
)
_EXTRAS_NOT_PLAYED = Wording(
    "'{name}' has 'extras', which are only printed. Bots do not play them, so these figures are "
    "for the game without them."
)

Key = tuple[str | int, ...]


class Place(NamedTuple):
    file: str
    line: int
    is_bundled: bool = False  # a user does not edit that file, but a set that extends it


@dataclass(frozen=True)
class Finding:
    code: str
    level: Literal["error", "warning", "note"]
    players: tuple[int, ...]
    message: Message
    example: tuple[Match, int] | None = None  # a game that shows it, by its number
    record: str = ""  # that game, as a line of JSON
    tried_fix: tuple[TileSet, TileSet] | None = None  # the set, and one that was played without it
    close: bool = False  # the games cannot tell on which side of its threshold it lies
    key: Key = ()  # where its cause is written, such as ("livestock", "cow", 4)
    also: tuple[Key, ...] = ()  # other keys that may be to blame, if the user wrote only those
    place: Place | None = None  # of that key, if the set came from a file
    gist: str = ""  # a clause that says it in a few words, with no capital and no full stop

    @property
    def subject(self) -> str:
        """Its code, or more where one code stands for faults that have nothing in common."""
        return f"{self.code} {self.key[0]}" if self.code == "idle-part" else self.code

    @property
    def is_fault(self) -> bool:
        """A seat's small edge is none: `simulate` warns of it, but `validate` only notes it."""
        return self.level != "note" and self.code != "seat-advantage"

    def as_problem(self, tile_set: TileSet) -> Problem:
        file, line, _ = self.place if self.place and not self.place.is_bundled else Place("", 0)
        return problem_of(self.message.in_words(tile_set.words), file, line)


def notes_not_played(*tile_sets: TileSet) -> list[Finding]:
    """Every report of play says so, if a set has rules or pieces that are only printed."""
    return [
        Finding("notes-not-played", "note", tuple(it.players), wording(name=it.name))
        for it in tile_sets
        for wording, printed in (
            (_NOTES_NOT_PLAYED, it.rules.notes),
            (_EXTRAS_NOT_PLAYED, it.extras),
        )
        if printed
    ]
