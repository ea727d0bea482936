"""The rules that a set may vary, each declared once. docs/architecture.md says how to add one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pnp.base import limits
from pnp.base.messages import msg
from pnp.model.declarations import declared, rule

TEAM_NUMERALS = "I", "II", "III", "IV"  # as the kit and the reports call the teams


@dataclass(frozen=True)
class Seating:
    """The rules for one number of players: the keys under `players` in a set file."""

    remove: int = rule(
        msg("Tiles put away"),
        msg("Large tiles put away unseen."),
        high=limits.LARGE_TILES,
        in_the_deal=True,
    )
    farm_rows: tuple[int, ...] = rule(
        msg("Farm rows"),
        msg("Barn rows that each earn a farm, lowest first."),
        low=1,
        high=limits.BARN_ROWS,
        most_items=limits.FARMS,
        called=msg("a farm row"),
    )
    livestock_row: int = rule(
        msg("Animal row"),
        msg("The top barn row, which earns an animal."),
        low=1,
        high=limits.BARN_ROWS,
    )
    head_start: tuple[int, ...] = rule(
        msg("Head starts"),
        msg("The points that each seat begins with, the start player first."),
        default=(),
        high=limits.HEAD_START,
        most_items=limits.MAX_PLAYERS,
        per_seat=True,
        called=msg("a head start"),
    )
    teams: int | None = rule(
        msg("Teams"),
        msg("With one team, all play together against a target."),
        default=None,
        low=1,
        high=limits.MAX_PLAYERS,
    )
    target: int | None = rule(
        msg("Target"),
        msg("The total that one team or one player must reach."),
        default=None,
        low=-limits.TARGET,
        high=limits.TARGET,
    )

    def with_head_start(self, points: Sequence[int]) -> "Seating":
        return replace(self, head_start=tuple(points) if any(points) else ())

    def options(self, players: int = 0) -> dict[str, Any]:
        """By key, as files write them. Without `players`, a rule that is off is left out."""
        options = {}
        for spec in SEATING_RULES:
            value = getattr(self, spec.key)
            if players or value != spec.default:
                nothing = [0] * players * spec.per_seat
                options[spec.key] = (list(value) or nothing) if spec.most_items else value
        return options


@dataclass(frozen=True)
class Ruleset:
    """The rules for any number of players: the keys under `rules` in a set file."""

    hand: int = rule(
        msg("Hand"),
        msg("Large tiles in each player's hand."),
        default=3,
        low=1,
        high=limits.HAND,
        in_the_deal=True,
    )
    reserve: int = rule(
        msg("Reserve"),
        msg("Tiles shuffled with the end tile."),
        default=6,
        high=limits.LARGE_TILES,
        in_the_deal=True,
    )
    farm_scoring: str = rule(
        msg("Areas with a farm"),
        msg("What a tile scores in an area with a farm."),
        default="exclude",
        choices=("exclude", "none"),
        meanings=(msg("all but the squares of a rival's farm"), msg("no points")),
    )
    market: int = rule(
        msg("Market"),
        msg("Face-up tiles to take instead of drawing."),
        default=0,
        high=limits.MARKET,
        in_the_deal=True,
    )
    stall: str = rule(
        msg("Stalled games"),
        msg("What happens when nobody can place a tile."),
        default="void",
        choices=("void", "score"),
        meanings=(msg("nobody wins"), msg("the game is scored")),
    )
    notes: str = ""  # rules in the designer's own words, a paragraph to a line: only printed
    seatings: tuple[tuple[int, Seating], ...] = ()  # by player count, ascending

    def seating(self, players: int) -> Seating:
        return dict(self.seatings)[players]

    def head_start(self, players: int) -> tuple[int, ...]:
        return self.seating(players).head_start or (0,) * players

    def sides(self, players: int) -> int:
        """How many teams or lone players there are. Seat `s` plays for side `s % sides`."""
        return min(self.seating(players).teams or players, players)

    def with_seatings(self, seatings: Mapping[int, Seating]) -> "Ruleset":
        return replace(self, seatings=tuple(sorted(seatings.items())))

    def options(self) -> dict[str, Any]:
        """What holds for any number of players, by key."""
        return {key: value for key, value in vars(self).items() if key != "seatings"}

    def values(self, players: int) -> dict[str, Any]:
        """Every rule of a game for so many, by key."""
        return self.options() | self.seating(players).options(players)

    def unusual(self, players: int) -> dict[str, Any]:
        """The optional rules that differ from their defaults, by key."""
        held, values = vars(self) | vars(self.seating(players)), self.values(players)
        differing = (it for it in RULES if it.is_optional and held[it.key] != it.default)
        return {it.key: values[it.key] for it in differing}

    def tiles_dealt(self, players: int) -> int:
        """The large tiles that the hands, the reserve and the market take."""
        return self.reserve + self.hand * players + self.market

    def tiles_needed(self, players: int) -> int:
        """The large tiles that set-up takes, before any is left for the main pile."""
        return self.seating(players).remove + self.tiles_dealt(players)


SET_RULES, SEATING_RULES = declared(Ruleset), declared(Seating)
RULES = (*SET_RULES, *SEATING_RULES)
