"""What the games of a changed set showed, in words."""

from collections.abc import Sequence

from pnp.base.messages import Message, Wording, msg
from pnp.playtest import faults
from pnp.playtest.findings import Finding
from pnp.playtest.phrases import share_words
from pnp.playtest.samples import JAM
from pnp.playtest.verdict import Verdict

_LACKS_NOW = {
    "too-short": Wording("the rounds in a game were {figures} ({games:,} games of {bots:commas})"),
    "farms-rare": Wording(
        "the share who built a farm was {figures} ({games:,} games of {bots:commas})"
    ),
    "livestock-rare": Wording(
        "someone took an animal in {figures} ({games:,} games of {bots:commas})"
    ),
}
_SHARES_NOW = {
    "luck-decides": ("luck", Wording("luck decided {figures} ({games:,} games of greedy)")),
    "small-areas": (
        "small_areas",
        Wording("areas stayed that small in {figures} ({games:,} games of greedy)"),
    ),
}
_GONE_NOW = Wording("this is mended, and {complete:,} of {games:,} games were complete")
_BLOCKED_NOW = Wording("all of {games:,} games were scored, and {blocked:,} of them ended blocked")


def result_words(
    finding: Finding, trial: Verdict, own: faults.Tallies, bots: Sequence[str]
) -> Message:
    """`own` are the games of the `bots` that showed the finding."""
    code = finding.code
    if code in faults.LACKS:
        tallies = {count: own[count] for count in finding.players}
        figures, games = (
            faults.lack_figures(code, tallies),
            min(it.games for it in tallies.values()),
        )
        return _LACKS_NOW[code](figures=figures, games=games, bots=bots)
    if code in _SHARES_NOW:
        (figure, wording), greedy = _SHARES_NOW[code], faults.greedy_tallies(trial.samples)
        shares = {count: share_words(greedy[count][figure].share()) for count in finding.players}
        games = min(greedy[count].games for count in shares)
        return wording(figures=faults.for_each_count(shares), games=games)
    jam = code == "can-be-jammed"
    samples = [sample for sample in trial.samples if (sample.lineup == JAM) == jam]
    games, stuck = sum(it.games for it in samples), sum(it.stuck for it in samples)
    if code not in faults.STUCK:
        return _GONE_NOW(complete=games - stuck, games=games)
    if trial.tile_set.rules.stall == "score":
        return _BLOCKED_NOW(blocked=stuck, games=games)
    if jam:
        return msg("none of {games:,} jam games stalled", games=games)
    return msg("none of {games:,} games stalled", games=games)
