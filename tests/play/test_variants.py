"""Variants on the page. The Python referee says what it must show."""

from dataclasses import replace

from pnp.engine.game import Game
from pnp.engine.goals import goal_counts
from pnp.engine.records.replay import replay
from pnp.model.scoring import SOURCES, ladder
from tests.browser import PHONE, is_too_wide
from tests.games import records, sample
from tests.play.driver import key
from tests.play.positions import assert_shows, before, bots_game, crop_names, cut
from tests.play.test_layout import assert_in_view

MIXED = sample("mixed-variants")
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


def short(players, **seating):
    return MIXED.with_players({players: replace(MIXED.players[players], **seating)})


def breakdown(table):
    cells = "(all) => all.map((row) => [...row.cells].slice(1).map((it) => Number(it.textContent)))"
    return table.page.locator(".breakdown tbody tr").evaluate_all(cells)


def points_of(game, seats):
    """A row of the result: each source, and the total."""
    earned = [(game.position.points[it], game.end_points[it]) for it in seats]
    row = [sum(now[it.key] + late[it.key] for now, late in earned) for it in SOURCES]
    return [*row, sum(game.outcome().scores[it] for it in seats)]


def test_one_person_plays_every_variant_by_touch_and_the_record_is_the_referees(table):
    tile_set = short(1, remove=24)
    record = bots_game(tile_set, 1)
    assert any("as" in move for move in record["moves"])
    whole = replay(record).record
    playing = table(tile_set, size=PHONE)
    assert playing.texts(".sides") == ["You win if your score reaches 150."]
    playing.start()
    game = Game(whole.setup, whole.deal)
    assert_shows(playing, game, crop_names(tile_set))
    for move in whole.moves:
        playing.play(game, move)
    assert_shows(playing, game, crop_names(tile_set))
    (score,) = game.outcome().scores
    said = f"You win! {score} reaches" if score >= 150 else f"{score} misses"
    assert playing.texts("dialog h2") == [f"{said} the target of 150"]
    assert playing.count(".ladder .reached") == sum(score >= it for it in ladder(150))
    downloaded = playing.download()
    assert all(downloaded[it] == record[it] for it in ("start", "moves", "result", "set"))


def test_the_result_adds_up_every_source_for_each_team(table):
    games = (bots_game(MIXED, 4, seed=seed) for seed in range(1, 20))
    record = next(it for it in games if len(it["result"]["winners"]) == 2)
    game = replay(record).game
    playing = table(MIXED, size=SMALL_PHONE).go_on_from(record)
    playing.click("result")
    winners = game.outcome().winners
    losers = [seat for seat in range(4) if seat not in winners]
    rows = [winners[:1], winners[1:], winners, losers[:1], losers[1:], losers]
    assert breakdown(playing) == [points_of(game, seats) for seats in rows]
    team, points = ["I", "II"][winners[0]], points_of(game, winners)[-1]
    assert playing.texts("dialog h2") == [f"Team {team} wins with {points} points"]
    assert playing.page.evaluate(
        "(it => it.scrollWidth <= it.clientWidth)(document.querySelector('dialog .body'))"
    )
    counts = [goal_counts(game.position, goal) for goal in MIXED.goals]
    assert [it.split(" has ")[1] for it in playing.texts("dialog .standings .spoken")] == [
        f"{count}, for {points} point{'s' * (abs(points) != 1)}."
        for goal, have in zip(MIXED.goals, counts, strict=True)
        for count, points in zip(have, goal.awards(have), strict=True)
    ]


def test_a_wild_starts_as_its_best_crop_and_climbs_only_where_there_is_a_column(table):
    def is_wild_domino(turn):
        return turn.move.named is not None and len(turn.move.tile) == 2

    record, game, move = before(bots_game(MIXED, 4), is_wild_domino)
    playing = table(MIXED, size=SMALL_PHONE).go_on_from(record)
    playing.click("reveal")
    assert_in_view(playing, [".cell", ".dock button", ".standing", ".footer button"])
    playing.lay(game, move)
    points = [game.position.victory_points(move._replace(named=it), move.at[1]) for it in range(4)]
    assert playing.texts(".naming b") == list(map(str, points))
    assert playing.texts('.naming [aria-pressed="true"] b') == [str(max(points))]
    assert_in_view(playing, [".cell", ".dock button", ".prompt"])
    playing.click("as-0", "barn-1")
    assert playing.texts(".naming b") == ["↑1", "↑1", "↑1", str(points[3])]
    playing.click("as-3")
    assert playing.texts(f"{key('barn-1')}:disabled") == ["No column"]


def test_a_farm_site_says_what_its_crop_is_worth(table):
    crops = tuple(replace(it, points=2 + number) for number, it in enumerate(MIXED.crops))
    tile_set = replace(MIXED, crops=crops)
    record, game, move = before(bots_game(tile_set, 2), lambda it: it.move.farms)
    playing = table(tile_set).go_on_from(record)
    playing.click("reveal")
    playing.choose(game, move)
    playing.click("go")
    board = game.position.board_after(move)
    pays = [len(board.area(it)) * crops[board.crops[it]].points for it in board.farm_sites()]
    assert list(map(int, playing.texts(".tag.site text"))) == pays


def test_a_record_of_another_variant_is_refused(table):
    changes = [
        ("other crops", {"crop_points": {"G": 2}}),
        ("another field", {"bonuses": []}),
        ("other rules", {"goals": []}),
        ("other rules", {"teams": 4}),
    ]
    record, first = cut(bots_game(MIXED, 4), 0), table(MIXED)
    for words, start in changes:
        first.open_file(record | {"start": record["start"] | start})
        first.page.wait_for_function(
            "(it) => document.querySelector('.opener .refused').textContent.includes(it)", arg=words
        )
        assert not first.count("dialog")


def test_records_of_a_separate_implementation_are_watched_to_their_results(watch):
    legal = [it for it in records("variants") if "illegal" not in it["result"]]
    chosen = [it for it in legal if {"wild", "goals", "hills"} <= it["start"].keys()][:4]
    chosen += [it for it in legal if it.get("note", "").startswith(("Together", "Alone"))]
    watching = watch(chosen, size=PHONE)
    for number, record in enumerate(chosen):
        watching.page.select_option(key("games"), index=number)
        watching.click("last")
        assert watching.scores == record["result"]["scores"]
        assert not is_too_wide(watching.page)
    assert "3 misses the target of 4" in watching.prompt


def test_a_watched_game_keeps_its_water_and_the_name_of_its_wild(watch):
    watching = watch([bots_game(MIXED, 2)])
    assert watching.count('.field use[href$="-water"]') == 1
    assert "Scarecrow" in watching.labels('[data-square="2,3"]')[0]
