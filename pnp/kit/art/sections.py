"""A section of the rules: what it says, whether a set has its subject, and where it is shown."""

from collections.abc import Callable, Collection
from enum import Flag
from typing import NamedTuple

from pnp.kit.art.forms import Block

Medium = Flag("Medium", "PAPER SCREEN")
PAPER, SCREEN = Medium.PAPER, Medium.SCREEN


class Section(NamedTuple):
    content: str | Callable[[], Block]  # the key of a phrase, or what makes a diagram or a list
    when: object = True  # whether the set has its subject
    on: Medium = PAPER | SCREEN
    runs_on: bool = False  # it continues the paragraph before it, or as a diagram stays with it
    is_heading: bool = False
    step: int = 0  # the number in the heading of a step, when a turn has all its steps
    on_screen: str = ""  # the phrase that the screen says instead
    players: Collection[int] = ()  # the numbers of players that it holds for, if not all


def heading(phrase: str, when: object = True, on: Medium = PAPER | SCREEN) -> Section:
    return Section(phrase, when, on, is_heading=True)


def step(number: int, phrase: str, when: object = True) -> Section:
    return Section(phrase, when, is_heading=True, step=number)
