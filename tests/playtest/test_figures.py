import pickle
from dataclasses import replace
from random import Random

import pytest

from pnp.engine.records.replay import replay
from pnp.playtest.insights import insights
from pnp.playtest.intervals import Ratio
from pnp.playtest.matches import Batch, Match
from pnp.playtest.measuring import WIN, look_closely, measure
from pnp.playtest.runner import Runner
from pnp.playtest.simulation import simulate
from pnp.playtest.tally import Tally, tally_batch
from tests.games import example, records, sample


def measured(record):
    game = replay(record).game
    return measure(game, ["x"] * len(game.hands), ["x"]) | look_closely(game)


def test_a_worked_example_gives_the_figures_counted_by_reading_it():
    found = measured(example("An equal score goes to the larger farm"))
    assert found["turns",] == (2, 1)
    assert found["tile_points",] == (3, 2)
    assert found["farm_points",] == (3, 2)
    assert found["small_tiles",] == (1, 2)
    assert found["farm_built", 0] == (1, 2)
    assert found["farm_round", 0] == (1, 1)
    assert found["crop_steps", 0] == (1, 1)
    assert found["crop_earns", 1] == (3, 2)
    assert found["crop_income", 0] == (3, 1)
    assert found["margin",] == (0, 1)
    assert (found["seat_wins", 0], found["seat_wins", 1]) == ((WIN, WIN), (0, WIN))


def test_a_shared_win_is_split():
    found = measured(example("An equal score and no farms"))
    assert found["seat_wins", 0] == found["seat_wins", 1] == (WIN // 2, WIN)
    assert found["ties",] == (1, 1)


@pytest.mark.parametrize("record", records("games"))
def test_figures_agree_with_the_records_text(record):
    found, moves, result = measured(record), record["moves"], record["result"]
    assert found["passes",][0] == sum("pass" in move for move in moves)
    assert found["shims",][0] == sum("shim" in move for move in moves)
    assert found["stalls",][0] == (result["ending"] == "stalled")
    sources = ("tile_points", "farm_points", "livestock_points")
    assert sum(found[source,][0] for source in sources) == sum(result["scores"])
    farms = sum(x for key, (x, _) in found.items() if key[0] == "farm_built")
    assert farms == sum(len(move.get("farms", [])) for move in moves)
    for family, total in (("tile_earns", "tile_points"), ("crop_income", "farm_points")):
        assert sum(x for key, (x, _) in found.items() if key[0] == family) == found[total,][0]


def test_lead_changes_and_comebacks_follow_the_scores_after_each_round():
    seen = set()
    for record in records("games"):
        if record["result"]["ending"] != "complete":
            continue
        players, moves = len(record["start"]["hands"]), record["moves"]
        ends = range(players, len(moves) + 1, players)
        rounds = [replay(record | {"moves": moves[:end]}).game.position.scores for end in ends]
        scores = [*rounds, record["result"]["scores"]]
        leaders = [s.index(max(s)) for s in scores if s.count(max(s)) == 1]
        halfway = rounds[(len(rounds) - 1) // 2]
        behind = all(halfway[seat] < max(halfway) for seat in record["result"]["winners"])
        found = measured(record)
        assert found["lead_changes",][0] == sum(map(int.__ne__, leaders, leaders[1:]))
        assert found["comebacks",][0] == behind
        seen.add(behind)
    assert seen == {True, False}


def test_sums_do_not_grow_with_the_number_of_games():
    match = Match(sample("classic"), 4, ("random",), 1)
    few, many = (tally_batch(Batch(match, range(games)))[0] for games in (100, 1000))
    assert len(pickle.dumps(many)) < 1.2 * len(pickle.dumps(few))


def codes(tile_set, games, bots=("greedy",), players=None):
    return {f.code: f for f in simulate(tile_set, Runner(), games, players, bots, 1).findings}


def test_the_steep_set_is_flagged_for_its_farms_and_its_seats():
    found = codes(sample("steep"), 400)
    assert "hardly ever" in found["farms-rare"].message
    assert "the last seat wins" in found["seat-advantage"].message
    assert "fair is 25%" in found["seat-advantage"].message


def test_a_stronger_bot_is_named_but_not_from_a_handful_of_games():
    bots = ("random", "greedy")
    assert "greedy wins" in codes(sample("classic"), 40, bots, [2])["stronger-bot"].message
    assert codes(sample("classic"), 6, bots, [2]).keys() == {"no-stalls", "few-games"}


def test_a_crop_that_covers_the_field_is_flagged():
    classic = sample("classic")
    rows = tuple(tuple(0 for _ in row) for row in classic.field.rows)
    tile_set = replace(classic, field=replace(classic.field, rows=rows))
    assert "a half of A scores" in codes(tile_set, 330, players=[2])["crop-advantage"].message


def test_fair_seats_are_seldom_called_unfair():
    rng, alarms = Random(1), 0
    for _ in range(200):
        tallies = {}
        for players in (2, 3, 4, 5):
            winners = rng.choices(range(players), k=200)
            tallies[players] = tally = Tally()
            tally.ratios["ties",] = tally.ratios["stalls",] = Ratio.of_count(0, 200)
            for seat in range(players):
                tally.ratios["seat_wins", seat] = Ratio.of_count(winners.count(seat), 200)
        alarms += any(f.code == "seat-advantage" for f in insights(sample("classic"), tallies))
    assert alarms <= 200 * 0.07
