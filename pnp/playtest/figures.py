"""The figures that reports show, and what each is called."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.base.messages import Wording, msg
from pnp.base.names import known_name
from pnp.base.runs import TURN_SECONDS
from pnp.kernel.figure_keys import FigureKey, tile_kind
from pnp.model import Tile, TileSet, tile_name
from pnp.model.ruleset import TEAM_NUMERALS
from pnp.model.scoring import SOURCES, sources_of
from pnp.playtest.intervals import Estimate
from pnp.playtest.minutes import minutes_of
from pnp.playtest.phrases import crop_words
from pnp.playtest.tally import Tally

_FOR_A_HALF = Wording("{crop}: points a half"), Wording("{crop}: barn steps a half")
_FOR_A_SQUARE = Wording("{crop}: points a square"), Wording("{crop}: barn steps a square")
_CROP_INCOME = Wording("{crop}: farm points a game")
_PLAIN_KINDS = {"small": msg("small"), "double": msg("double"), "mixed": msg("mixed")}

_ORDINALS = (
    msg("first"),
    msg("second"),
    msg("third"),
    msg("fourth"),
    msg("fifth"),
    msg("sixth"),
    msg("seventh"),
    msg("eighth"),
)


class Figure(NamedTuple):
    key: FigureKey
    name: str  # in JSON
    label: str
    share: bool = False  # a share of games or players, not a mean
    short: str = ""  # beside a bar of a chart
    signed: bool = False  # it may be below zero
    scale: float = 1  # of a mean that is the kernel's figure in another unit

    def estimate(self, tally: Tally, claims: int = 1) -> Estimate | None:
        """None if no game showed it."""
        ratio = tally[self.key]
        if not ratio.games:
            return None
        if self.share:
            return ratio.share(claims)
        if self.signed:
            return ratio.signed_mean(claims)
        mean = ratio.mean(claims).times(self.scale)
        return mean if self.key[0] == "seat_lead" else mean._replace(low=max(0.0, mean.low))


def _plain(name: str, label: str, share: bool = False, short: str = "") -> Figure:
    return Figure((name,), name, label, share, short)


TURNS = _plain("turns", msg("Turns in a game"))
STALLS = _plain("stalls", msg("Stalled games"), share=True)
BLOCKED = _plain("blocked", msg("Blocked games"), share=True)
_COURSE = (
    TURNS,
    _plain("choices", msg("Placements on offer")),
    _plain("passes", msg("Passes in a game")),
    STALLS,
    BLOCKED,
    _plain("tallest_stack", msg("Tallest stack")),
)
_RACE = (
    _plain("lead_changes", msg("Lead changes")),
    _plain("comebacks", msg("Comeback wins"), share=True),
    _plain("ties", msg("Shared wins"), share=True),
    _plain("winning_score", msg("Winning score")),
    _plain("margin", msg("Winning margin")),
)
_SUM = _plain("winning_score", msg("Sum of the scores"))
TARGET_REACHED = Figure(
    ("seat_wins", 0), "target_reached", msg("Target reached"), share=True, short=msg("target")
)
_PIECES = (
    _plain("animals", msg("Animals taken")),
    _plain("small_tiles", msg("Small tiles placed")),
    _plain("shims", msg("Shims used")),
)
LUCK = _plain("luck", msg("Games that luck decides"), share=True, short=msg("luck"))
SKILL = _plain("skill", msg("Better player's wins"), share=True, short=msg("skill"))
DECIDED = _plain("decided", msg("Rounds until it is decided"), share=True)
CHOICE_GAP = _plain("choice_gap", msg("Worth of a choice"))
LARGEST_AREA = _plain("largest_area", msg("Largest area"))
MINUTES = Figure(TURNS.key, "minutes", msg("Minutes for a game"), scale=minutes_of(1))
# One sentence for each figure of `quality`.
MEANINGS = {
    LUCK: msg(
        "Luck decides a game if dealing the animals' hidden values anew, with the same moves, "
        "changes the result."
    ),
    SKILL: msg(
        "The better player is greedy, against a hasty player who weighs only 20 placements a "
        "turn; 50% means that skill does not pay."
    ),
    DECIDED: msg(
        "A game is decided after the share of its rounds that pass before the winner leads for "
        "good, counting what is only scored later."
    ),
    CHOICE_GAP: msg(
        "A choice is worth the points by which the best placement beats an average one, as "
        "greedy weighs them."
    ),
    LARGEST_AREA: msg("The largest area is the most squares that one area ever has in a game."),
    MINUTES: msg("The minutes assume {seconds} seconds for a turn.", seconds=TURN_SECONDS),
}
_MAY_BE_NEGATIVE = ("score", "winning_score", "livestock_points", "goal_points")
_OF_THE_BARN = {
    "luck",
    "animals",
    "farm_built",
    "farm_round",
    "crop_income",
    "kind_steps",
    "tile_steps",
}
_FROM_THE_BARN = (("points", "farms"), ("points", "livestock"))


def _with_signs(figures: Iterable[Figure], tile_sets: Sequence[TileSet]) -> list[Figure]:
    values = [value for it in tile_sets for kind in it.livestock for value in kind.values]
    values += [goal.points for it in tile_sets for goal in it.goals]
    signed = _MAY_BE_NEGATIVE if min(values, default=0) < 0 else ()
    return [it._replace(signed=True) if it.name in signed else it for it in figures]


def points(*tile_sets: TileSet) -> list[Figure]:
    """A player's points from each source that one of the sets has."""
    sources = (it for it in SOURCES if any(it in sources_of(each) for each in tile_sets))
    figures = (Figure(("points", it.key), it.figure, it.label, short=it.short) for it in sources)
    return _with_signs(figures, tile_sets)


def each_player(*tile_sets: TileSet) -> list[Figure]:
    return _with_signs([_plain("score", msg("Score")), *points(*tile_sets), *_PIECES], tile_sets)


def course(*tile_sets: TileSet, players: int | None = None) -> list[Figure]:
    """How a game goes. Blocks, and a race at so many `players`, are for sets that have them."""
    blocks = any(tile_set.rules.stall == "score" for tile_set in tile_sets)
    alone = players and all(it.rules.sides(players) == 1 for it in tile_sets)
    figures = (*_COURSE, *([_SUM] if alone else _RACE))
    return _with_signs((it for it in figures if blocks or it is not BLOCKED), tile_sets)


def quality(*tile_sets: TileSet, players: int | None = None) -> list[Figure]:
    """How good a game is. Nobody takes the lead where so many `players` have no rivals."""
    alone = players and all(it.rules.sides(players) == 1 for it in tile_sets)
    return [figure for figure in MEANINGS if not (alone and figure is DECIDED)]


def can_happen(figure: Figure, *tile_sets: TileSet) -> bool:
    """JSON has every figure, but people need no interval for what the rules exclude."""
    if figure.key[0] in _OF_THE_BARN or figure.key in _FROM_THE_BARN:
        return any(it.columns for it in tile_sets)
    if figure.key[0] == "crop_steps":
        return any(figure.key[1] in it.columns for it in tile_sets)
    return figure is not STALLS or any(it.rules.stall == "void" for it in tile_sets)


def seat_name(seat: int, players: int) -> str:
    return msg("last") if seat == players - 1 else _ORDINALS[seat]


def side_name(side: int, sides: int, players: int) -> str:
    if sides < players:
        return msg("team {number}", number=TEAM_NUMERALS[side])
    return msg("the {ordinal} seat", ordinal=seat_name(side, players))


def wins(tile_set: TileSet, players: int) -> list[Figure]:
    """Of each seat or team, or else how often the target is reached."""
    sides = tile_set.rules.sides(players)
    if sides == 1:
        return [TARGET_REACHED]
    return list(map(_team_wins if sides < players else seat_wins, range(sides)))


def _team_wins(team: int) -> Figure:
    number = TEAM_NUMERALS[team]
    label, short = msg("Team {number} wins", number=number), msg("team {number}", number=number)
    return Figure(("seat_wins", team), f"team_{team + 1}_wins", label, share=True, short=short)


def seat_wins(seat: int) -> Figure:
    label = msg("{ordinal:capital} seat wins", ordinal=_ORDINALS[seat])
    short = msg("{ordinal} seat", ordinal=_ORDINALS[seat])
    return Figure(("seat_wins", seat), f"seat_{seat}_wins", label, share=True, short=short)


def seat_lead(seat: int) -> Figure:
    label = msg("{ordinal:capital} seat's lead", ordinal=_ORDINALS[seat])
    return Figure(("seat_lead", seat), f"seat_{seat}_lead", label)


def bot_wins(bot: str, has_rivals: bool = True) -> Figure:
    """Without rivals, it is a share of the games that this bot played."""
    label = msg("{bot} wins", bot=bot) if has_rivals else msg("{bot} reaches the target", bot=bot)
    return Figure(("bot_wins", bot), f"{bot}_wins", label, share=True)


def farm_built(farm: int) -> Figure:
    label = msg("Build a {ordinal} farm", ordinal=_ORDINALS[farm])
    short = msg("{ordinal} farm", ordinal=_ORDINALS[farm])
    return Figure(("farm_built", farm), f"farm_{farm + 1}_built", label, share=True, short=short)


def farm_round(farm: int) -> Figure:
    label = msg("Round of {ordinal} farm", ordinal=_ORDINALS[farm])
    return Figure(("farm_round", farm), f"farm_{farm + 1}_round", label)


def farms(count: int) -> list[Figure]:
    return [figure(farm) for farm in range(count) for figure in (farm_built, farm_round)]


def goal_figures(tile_set: TileSet) -> list[Figure]:
    """For each goal, a player's points from it, and the share of players who get any."""
    figures = []
    for place, goal in enumerate(tile_set.goals):
        name = known_name(goal.name) or f"{goal.kind}: {goal.counts}"
        if not goal.name and goal.crop is not None:
            name = msg("{goal}, crop: {crop}", goal=name, crop=_crop_label(tile_set, goal.crop))
        label = msg("Goal {number} ({name})", number=place + 1, name=name)
        earns, scored = msg("{goal}: points", goal=label), msg("{goal}: scored by", goal=label)
        figures += [
            Figure(
                ("goal_points", place), f"goal_{place + 1}_points", earns, signed=goal.points < 0
            ),
            Figure(("goal_scored", place), f"goal_{place + 1}_scored", scored, share=True),
        ]
    return figures


def _crop_label(tile_set: TileSet, crop: int) -> str:
    """Its name, with its letter if the name does not tell it from the others."""
    name = tile_set.crops[crop].name
    is_enough = name and sum(it.name == name for it in tile_set.crops) == 1
    return known_name(name) if is_enough else crop_words(tile_set, crop)


def crop_figures(tile_set: TileSet) -> dict[str, list[Figure]]:
    earns, steps = _FOR_A_SQUARE if tile_set.shapes else _FOR_A_HALF
    names = [_crop_label(tile_set, crop) for crop in range(len(tile_set.crops))]
    return {
        tile_set.letters[crop]: [
            Figure(("crop_earns", crop), "points", earns(crop=name)),
            Figure(("crop_steps", crop), "barn_steps", steps(crop=name)),
            Figure(("crop_income", crop), "farm_income", _CROP_INCOME(crop=name)),
        ]
        for crop, name in enumerate(names)
    }


def kind_figures(tile_set: TileSet) -> dict[str, list[Figure]]:
    kinds = sorted(set(map(tile_kind, tile_set.large_tiles + tile_set.small_tiles)))
    return {kind: _earnings("kind", kind, _kind_label(tile_set, *kind.split())) for kind in kinds}


def _kind_label(tile_set: TileSet, shape: str, symbols: str) -> str:
    if not tile_set.columns:
        return _PLAIN_KINDS.get(shape, shape)
    if shape == "small":
        return msg("small {symbols}", symbols=symbols)
    if shape == "double":
        return msg("double {symbols}", symbols=symbols)
    return msg("mixed {symbols}", symbols=symbols) if shape == "mixed" else f"{shape} {symbols}"


def tile_figures(tile_set: TileSet) -> dict[str, list[Figure]]:
    names = {t: tile_name(t, tile_set.letters) for t in tile_set.large_tiles + tile_set.small_tiles}
    return {name: _earnings("tile", tile, name) for tile, name in names.items()}


def _earnings(family: str, member: str | Tile, label: str) -> list[Figure]:
    return [
        Figure((f"{family}_earns", member), "points", msg("{tile}: points", tile=label)),
        Figure((f"{family}_steps", member), "barn_steps", msg("{tile}: barn steps", tile=label)),
    ]
