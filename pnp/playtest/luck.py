"""Whether the animals' hidden values decide the game, and which of them is to blame."""

from collections.abc import Iterator, Sequence
from statistics import median_low

from pnp.base.messages import Wording, msg, sentences
from pnp.model import TileSet
from pnp.playtest.faults import Tallies, for_each_count
from pnp.playtest.findings import Finding, Key
from pnp.playtest.phrases import animal_words, share_words

_ONE_ANIMAL = Wording(
    "The {animal} worth {value} decides the game by luck.",
    "Give that {animal} a value like the others, which are worth {low} to {high}.",
)
_ONE_KIND = Wording(
    "Each {animal} may be worth anything from {low} to {high}, and that decides the game by luck.",
    "Bring the values of the {animal} closer together.",
)
_CLOSE_SCORES = Wording(
    "Scores lie so close together that it matters if one {animal} is worth {low} or {high}.",
    "Give every {animal} the same value, or let the tiles score more.",
)
_DEALT_ANEW = Wording("Dealing the animals anew changes who wins in {figures}.")

_MOST_LUCK = 1 / 4
_FAR_OUT = 2  # times the range of the other values


def odd_values(values: Sequence[int]) -> list[int]:
    """The places of those that lie far from the rest, the furthest first."""
    middle = median_low(values)
    nearest = sorted(range(len(values)), key=lambda place: abs(values[place] - middle))
    for usual in range(len(values) // 2 + 1, len(values)):
        rest = [values[place] for place in nearest[:usual]]
        if abs(values[nearest[usual]] - middle) > _FAR_OUT * (max(rest) - min(rest) + 1):
            return nearest[usual:][::-1]
    return []


def luck_decides(
    tile_set: TileSet, tallies: Tallies, surely: bool, margin: float = 1
) -> Iterator[Finding]:
    shares = {count: it["luck"].share(len(tallies)) for count, it in tallies.items()}
    counts = [
        n for n, it in shares.items() if (it.low if surely else it.value) * margin > _MOST_LUCK
    ]
    if not counts:
        return
    # A column gives each player one animal at most, so the lower kinds may never be seen.
    kind = max(tile_set.livestock[: max(counts)], key=lambda it: max(it.values) - min(it.values))
    animal, odd = animal_words(kind.kind), odd_values(kind.values)
    usual = [value for place, value in enumerate(kind.values) if place not in odd]
    is_wide = max(usual) - min(usual) > len(usual)
    cause = (_ONE_KIND if is_wide else _CLOSE_SCORES)(
        animal=animal, low=min(usual), high=max(usual)
    )
    gist = msg("the luck of the {animal} decides who wins", animal=animal)
    if odd:
        value = kind.values[odd[0]]
        cause = _ONE_ANIMAL(animal=animal, value=value, low=min(usual), high=max(usual))
        gist = msg("the {animal} worth {value} decides who wins", animal=animal, value=value)
    figures = for_each_count({n: share_words(tallies[n]["luck"].share()) for n in counts})
    message = sentences(cause, _DEALT_ANEW(figures=figures)).with_fix(cause.fix)
    key: Key = ("livestock", kind.kind, *odd[:1])
    yield Finding("luck-decides", "warning", tuple(counts), message, key=key, gist=gist)
