"""The figures that reports show, and what each is called."""

from typing import NamedTuple

from pnp.model import Tile, TileSet, tile_name
from pnp.playtest.intervals import Estimate
from pnp.playtest.measuring import FigureKey, tile_kind
from pnp.playtest.tally import Tally

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class Figure(NamedTuple):
    key: FigureKey
    name: str  # in JSON
    label: str
    share: bool = False  # a share of games or players, not a mean

    def estimate(self, tally: Tally, claims: int = 1) -> Estimate | None:
        """None if no game showed it."""
        ratio = tally[self.key]
        if not ratio.games:
            return None
        if self.share:
            return ratio.share(claims)
        mean = ratio.mean(claims)
        return mean if self.key[0] == "seat_lead" else mean._replace(low=max(0.0, mean.low))


def _plain(name: str, label: str, share: bool = False) -> Figure:
    return Figure((name,), name, label, share)


TURNS = _plain("turns", "Turns in a game")
STALLS = _plain("stalls", "Stalled games", share=True)
COURSE = (
    TURNS,
    _plain("choices", "Placements on offer"),
    _plain("passes", "Passes in a game"),
    STALLS,
    _plain("tallest_stack", "Tallest stack"),
    _plain("lead_changes", "Lead changes"),
    _plain("comebacks", "Comeback wins", share=True),
    _plain("ties", "Shared wins", share=True),
    _plain("winning_score", "Winning score"),
    _plain("margin", "Winning margin"),
)
POINTS = (
    _plain("tile_points", "Points from tiles"),
    _plain("farm_points", "Points from farms"),
    _plain("livestock_points", "Points from livestock"),
)
EACH_PLAYER = (
    _plain("score", "Score"),
    *POINTS,
    _plain("animals", "Animals taken"),
    _plain("small_tiles", "Small tiles placed"),
    _plain("shims", "Shims used"),
)


def seat_name(seat: int, players: int) -> str:
    return "last" if seat == players - 1 else _ORDINALS[seat]


def seat_wins(seat: int) -> Figure:
    label = f"{_ORDINALS[seat].capitalize()} seat wins"
    return Figure(("seat_wins", seat), f"seat_{seat}_wins", label, share=True)


def seat_lead(seat: int) -> Figure:
    label = f"{_ORDINALS[seat].capitalize()} seat's lead"
    return Figure(("seat_lead", seat), f"seat_{seat}_lead", label)


def bot_wins(bot: str) -> Figure:
    return Figure(("bot_wins", bot), f"{bot}_wins", f"{bot} wins", share=True)


def farm_built(farm: int) -> Figure:
    label = f"Build a {_ORDINALS[farm]} farm"
    return Figure(("farm_built", farm), f"farm_{farm + 1}_built", label, share=True)


def farm_round(farm: int) -> Figure:
    label = f"Round of {_ORDINALS[farm]} farm"
    return Figure(("farm_round", farm), f"farm_{farm + 1}_round", label)


def farms(count: int) -> list[Figure]:
    return [figure(farm) for farm in range(count) for figure in (farm_built, farm_round)]


def crop_figures(tile_set: TileSet) -> dict[str, list[Figure]]:
    return {
        letter: [
            Figure(("crop_earns", crop), "points", f"{letter}: points a half"),
            Figure(("crop_steps", crop), "barn_steps", f"{letter}: barn steps a half"),
            Figure(("crop_income", crop), "farm_income", f"{letter}: farm points a game"),
        ]
        for crop, letter in enumerate(tile_set.letters)
    }


def kind_figures(tile_set: TileSet) -> dict[str, list[Figure]]:
    kinds = sorted(set(map(tile_kind, tile_set.large_tiles + tile_set.small_tiles)))
    return {kind: _earnings("kind", kind, kind) for kind in kinds}


def tile_figures(tile_set: TileSet) -> dict[str, list[Figure]]:
    names = {t: tile_name(t, tile_set.letters) for t in tile_set.large_tiles + tile_set.small_tiles}
    return {name: _earnings("tile", tile, name) for tile, name in names.items()}


def _earnings(family: str, member: str | Tile, label: str) -> list[Figure]:
    return [
        Figure((f"{family}_earns", member), "points", f"{label}: points"),
        Figure((f"{family}_steps", member), "barn_steps", f"{label}: barn steps"),
    ]
