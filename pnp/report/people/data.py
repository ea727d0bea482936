"""The report as JSON."""

from collections.abc import Mapping
from typing import Any

from pnp.playtest.people import LEFT_OUT, Figures, Review, Version, together
from pnp.playtest.tally import Tally
from pnp.report.document import (
    as_json,
)
from pnp.report.people import thinking
from pnp.report.people.figures import OWN, estimate
from pnp.report.simulation import count_json

_BY_CROP = ("crops", "tile_kinds", "tiles")  # two versions may mean different things by these


def review_json(review: Review) -> dict[str, Any]:
    """`players` is for all versions together."""
    counts = {count for it in review.versions for count in it.figures}
    players = _players_json(
        {n: together(it.figures[n] for it in review.versions if n in it.figures) for n in counts}
    )
    if review.versions[1:]:
        for each in (side for it in players.values() for side in (it, it["bots"])):
            each |= {key: {} for key in _BY_CROP}
    return {
        "games": review.games,
        "bots": [review.bot],
        "seed": review.seed,
        "left_out": {key: review.left_out.get(key, 0) for key in LEFT_OUT},
        "players": players,
        "versions": [_version_json(it) for it in review.versions],
    }


def _players_json(by_count: Mapping[int, Figures]) -> dict[str, Any]:
    def side(count: int, tally: Tally) -> dict[str, Any]:
        found = count_json(by_count[count].tile_set, count, tally, ())
        found["figures"] |= {it.name: as_json(estimate(it, tally), it.share) for it in OWN}
        return found

    return {
        str(count): side(count, it.people) | {"bots": side(count, it.bots)}
        for count, it in sorted(by_count.items())
    }


def _version_json(version: Version) -> dict[str, Any]:
    typical = thinking.typical_times(version.games)
    return {
        "set": version.name,
        "version": version.version or None,
        "games": len(version.games),
        "players": _players_json(version.figures),
        "thinking": {key: it._asdict() for key, it in typical.items()},
        "comments": [
            {"file": game.file, "game": game.number, "text": text}
            for game in version.games
            for text in game.comments
        ],
    }
