"""Reads a job's arguments: as typed on the command line, or as a script's values."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pnp.base import limits
from pnp.base.errors import refusal
from pnp.base.messages import Wording, msg
from pnp.model.shapes import SHAPES

_TOO_LOW = Wording("{name} is {number}", "It must be at least {low}.")
_WRONG_PLAYERS = Wording(
    "--players cannot be '{text}'", "Give counts from {fewest} to {most}, such as 4, 2-5 or 2,4."
)
_WRONG_SYMBOLS = Wording(
    "{flag} cannot be '{text}'", "Give pairs of numbers from 0 to {limit}, such as 2+1 or 2+1,1+1."
)
_WRONG_WEIGHT = Wording(
    "--weights cannot hold '{item}'", "Give a number from 0 to 999, as in {aim}=2 or {aim}=0.5."
)
_WRONG_SHAPES = Wording(
    "--shapes cannot hold {text:quoted}",
    "Give each shape once, with its share, as in L=20%,I=10%. The shapes are {shapes:and}.",
)
_TOO_MANY_SHAPES = Wording(
    "the shares in --shapes add up to {total:.1%}", "Together they may be 100% at most."
)
_WRONG_RULE = Wording("--rule cannot be '{text}'", "Give a key and its value, such as market=3.")


class Games(NamedTuple):
    """Which games a job plays."""

    number: int  # 0 leaves it to the job
    players: list[int] | None  # None is all that the set has
    seed: int
    jobs: int | None  # None is all cores


def games(number: object, players: object, seed: int, jobs: object) -> Games:
    return Games(whole("games", number, 1), player_counts(players), seed, optional("jobs", jobs, 1))


def verdict_games(number: object, players: object, seed: int, jobs: object) -> Games:
    """A verdict needs no number of games."""
    plan = games(1 if number is None else number, players, seed, jobs)
    return plan._replace(number=0) if number is None else plan


def whole(name: str, value: Any, low: int | None = None) -> int:
    try:
        number = int(value)
        if number != float(value):
            raise ValueError(value)
    except (TypeError, ValueError, OverflowError):
        raise refusal(
            msg("{name} cannot be {value}", "Give a whole number.", name=name, value=repr(value))
        ) from None
    if low is not None and number < low:
        raise refusal(_TOO_LOW(name=name, number=number, low=low))
    return number


def optional(name: str, value: object, low: int | None = None) -> int | None:
    return None if value is None else whole(name, value, low)


def split(text: str) -> list[str]:
    """The items of a list with commas. Those of a Chinese keyboard count too."""
    return [item for item in re.split(r"[,、\s]+", unicodedata.normalize("NFKC", text)) if item]


def names(value: object) -> list[str]:
    return [name for item in _items(value) for name in split(str(item))]


def player_counts(value: object) -> list[int] | None:
    """`4`, `2-5` or `2,4`."""
    if not isinstance(value, str):
        return None if value is None else [whole("players", count) for count in _items(value)]
    counts: set[int] = set()
    for item in split(value) or [""]:
        match = re.fullmatch(r"(\d\d?)(?:[-–—~～到至](\d\d?))?", item)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not limits.MIN_PLAYERS <= first <= last <= limits.MAX_PLAYERS:
            raise refusal(
                _WRONG_PLAYERS(text=value, fewest=limits.MIN_PLAYERS, most=limits.MAX_PLAYERS)
            )
        counts.update(range(first, last + 1))
    return sorted(counts)


def share(value: object, flag: str) -> float:
    """`20%`, `0.2`, `0,2` or `1/5`."""
    typed = unicodedata.normalize("NFKC", str(value)).replace(",", ".").replace(" ", "")
    top, _, bottom = typed.replace("%", "/100").partition("/")
    with suppress(ValueError, ZeroDivisionError):
        if 0 <= (number := float(top) / float(bottom or 1)) <= 1:
            return number
    raise refusal(
        msg("{flag} cannot be '{text}'", "Give a share, such as 20% or 0.2.", flag=flag, text=value)
    )


def symbol_patterns(value: object, flag: str) -> list[tuple[int, int]] | None:
    """`2+1,1+1`."""
    if value is None:
        return None
    text = ",".join(joined(pattern, "+") for pattern in _items(value))
    digit = f"([0-{limits.BARN_SYMBOLS}])"
    matches = [re.fullmatch(f"{digit}[-+/:]{digit}", item) for item in split(text) or [""]]
    if not all(matches):
        raise refusal(_WRONG_SYMBOLS(flag=flag, text=text, limit=limits.BARN_SYMBOLS))
    return [(int(match[1]), int(match[2])) for match in matches if match]


def shape_shares(value: object) -> dict[str, float] | None:
    """`L=20%,I=10%`, or `none`."""
    if value is None:
        return None
    if isinstance(value, Mapping):
        value = [f"{shape}={joined(it, '')}" for shape, it in value.items()]
    typed = unicodedata.normalize("NFKC", joined(value, ",")).upper().strip()
    if typed in ("NONE", "无") or (not typed and not isinstance(value, str)):
        return {}
    shares: dict[str, float] = {}
    # A comma before a digit is a decimal comma.
    for item in re.split(r"[,、;\s]+(?=[^\W\d])", typed):
        name, *rest = (it.strip(" ,") for it in re.split("[=:]", item, maxsplit=1))
        if name not in SHAPES or name in shares or not rest:
            raise refusal(_WRONG_SHAPES(text=item, shapes=list(SHAPES)))
        shares[name] = share(rest[0], "--shapes")
    if (total := round(sum(shares.values()), 5)) > 1:
        raise refusal(_TOO_MANY_SHAPES(total=total))
    return {name: shares[name] for name in SHAPES if shares.get(name)}


def weights(value: object) -> dict[str, float]:
    """`seats=2,length=0`."""
    if isinstance(value, Mapping):
        value = [f"{aim}={joined(weight, '')}" for aim, weight in value.items()]
    found = {}
    for item in map(str.lower, names(value)):
        aim, _, number = item.partition("=")
        if not re.fullmatch(r"\d{1,3}(\.\d*)?|\.\d+", number):
            raise refusal(_WRONG_WEIGHT(item=item, aim=aim))
        found[aim] = float(number)
    return found


def rule_options(value: object) -> list[tuple[str, str]]:
    """`market=3`. A list as a value is a head start's numbers, or the paragraphs of notes."""
    if isinstance(value, Mapping):
        return [(str(key), joined(it, "\n")) for key, it in value.items()]
    options = []
    for text in map(str, _items(value)):
        key, *rest = re.split("[=＝:：]", text, maxsplit=1)
        if not rest:
            raise refusal(_WRONG_RULE(text=text))
        options.append((key, rest[0]))
    return options


def print_flags(**options: object) -> dict[str, str]:
    """Those that are given, as a set file would spell them."""
    return {
        key: joined(value, "x" if key == "paper" else "; ")
        for key, value in options.items()
        if value is not None
    }


def _items(value: object) -> list[object]:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(value)
    return [] if value is None else [value]


def joined(value: object, sign: str) -> str:
    def text(item: object) -> str:
        if isinstance(item, float):
            return f"{item:.6f}".rstrip("0").rstrip(".")
        return str(item.absolute() if isinstance(item, Path) else item)

    return sign.join(map(text, _items(value)))
