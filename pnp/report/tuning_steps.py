"""Each change that `tune` made: why, what, and one figure before and after it."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.base.messages import Message, Wording, msg, sentences
from pnp.design.aims import spread
from pnp.design.change_words import in_a_phrase
from pnp.design.tuned import Step, Tuning
from pnp.model import crop_totals
from pnp.playtest import figures
from pnp.playtest.arithmetic import ordinary_crops
from pnp.playtest.figures import Figure
from pnp.playtest.findings import Finding
from pnp.playtest.intervals import Estimate
from pnp.playtest.phrases import crop_words
from pnp.report.document import Text, cell

_FOR_AN_AIM = {
    "seats": Wording("For fairness: {change}."),
    "crops": Wording("To even the crops: {change}."),
    "length": Wording("For the length: {change}."),
    "farms": Wording("For more farms: {change}."),
    "stalls": Wording("For fewer stalls: {change}."),
    "target": Wording("For even odds: {change}."),
}
_FOR_A_FAULT = Wording("Because {gist}: {change}.")
_LATER_FARMS = ("farm_2_built", "farm_3_built", "farm_4_built")
# The names of the figures, for each aim and finding. Any other finding speaks for itself.
_SHOWN_BY = {
    **dict.fromkeys(("farms", "farms-rare"), ("farm_1_built",)),
    **dict.fromkeys(("livestock-rare", "livestock-unreachable"), ("animals",)),
    **dict.fromkeys(("stalls", "rare-stalls"), ("stalls",)),
    **dict.fromkeys(("target", "target-off"), ("target_reached",)),
    "farm-unreachable": ("farm_1_built", *_LATER_FARMS),
    "ends-early": ("blocked",),
    "luck-decides": ("luck",),
    "small-areas": ("largest_area",),
    "idle rows": _LATER_FARMS,
    "idle livestock": ("livestock_points",),
}
_GAINED = Wording("{figure}: {before} before, {after} after ({games:,} games{players}).")
_EVENED = Wording("{common} had {most} {what}, and {rare} {fewest}; now they have {now:and}.")


class _Gain(NamedTuple):
    figure: Figure
    before: Estimate
    after: Estimate
    players: int
    games: int


def step_blocks(tuning: Tuning) -> Iterator[Text]:
    for step in tuning.steps:
        reason, change = step.reason, in_a_phrase(step.without, step.changed)
        gain = _evened(step) or _measured(step, tuning)
        if isinstance(reason, str):
            words = sentences(_FOR_AN_AIM[reason](change=change), gain)
        elif gain and reason.gist:
            words = sentences(_FOR_A_FAULT(gist=reason.gist, change=change), gain)
        else:
            words = sentences(reason.message, reason.message.fix)
        yield Text(words, "note")


def length_figure(tuning: Tuning) -> Figure:
    return figures.MINUTES if tuning.aims.in_minutes else figures.TURNS


def _subject(step: Step) -> str:
    return step.reason.code if isinstance(step.reason, Finding) else step.reason


def _evened(step: Step) -> Message | None:
    """The two crops that lay furthest apart."""
    if _subject(step) not in ("crops", "uneven-crops"):
        return None
    crops, old, new = ordinary_crops(step.without), *map(crop_totals, (step.without, step.changed))
    names = {
        "halves": msg("tile squares") if step.without.shapes else msg("tile halves"),
        "symbols": msg("barn symbols"),
        "squares": msg("field squares"),
    }
    had, has = ({it: [getattr(of[n], it) for n in crops] for it in names} for of in (old, new))
    part = max(names, key=lambda it: spread(had[it]) - spread(has[it]))
    common, rare = (had[part].index(pick(had[part])) for pick in (max, min))
    return _EVENED(
        common=crop_words(step.without, crops[common]),
        most=had[part][common],
        what=names[part],
        rare=crop_words(step.without, crops[rare]),
        fewest=had[part][rare],
        now=[has[part][common], has[part][rare]],
    )


def _measured(step: Step, tuning: Tuning) -> str:
    if not (gains := list(_gains(step, tuning))):
        return ""
    gain = max(gains, key=lambda it: abs(it.after.value - it.before.value))
    before, after = (cell(it, gain.figure.share) for it in (gain.before, gain.after))
    moved = [n for n, it in step.changed.players.items() if it != step.without.players[n]]
    is_named = moved == [gain.players] or len(step.changed.players) == 1
    players = "" if is_named else msg(" with {players} players", players=gain.players)
    label = gain.figure.label
    return _GAINED(figure=label, before=before, after=after, games=gain.games, players=players)


def _gains(step: Step, tuning: Tuning) -> Iterator[_Gain]:
    for count, (old, new) in step.tallies.items():
        for figure in _figures(step, count, tuning):
            if (before := figure.estimate(old)) and (after := figure.estimate(new)):
                yield _Gain(figure, before, after, count, min(old.games, new.games))


def _figures(step: Step, count: int, tuning: Tuning) -> list[Figure]:
    """Those that could show what the step was for."""
    subject, changed = _subject(step), step.changed
    if subject in ("seats", "unfair-seat"):
        tally, wins = step.tallies[count][0], figures.wins(changed, count)
        return [max(wins, key=lambda it: abs(tally[it.key].value - 1 / len(wins)))]
    if subject in ("length", "too-short"):
        return [length_figure(tuning)]
    if subject == "idle-part" and isinstance(step.reason, Finding):
        subject = "idle " + ("rows" if "farm_rows" in step.reason.key else str(step.reason.key[0]))
    known = [
        *figures.wins(changed, count),
        *figures.farms(len(changed.players[count].farm_rows)),
        *figures.course(changed),
        *figures.quality(changed),
        *figures.each_player(step.without, changed),
    ]
    return [it for it in known if it.name in _SHOWN_BY.get(subject, ())]
