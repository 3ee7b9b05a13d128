"""The stars that a player must not earn, and how goals stand on the way."""

import re

import pytest

from game.art.icons import icon
from game.engine.help import Help
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.journey import progress
from game.journey.modes import JOURNEY
from game.journey.paths import stages_of
from tests.journey.visits import earned, is_open, reach, win
from tests.support.actions import lose_stars, start
from tests.support.bot import new_bot
from tests.support.games import any_move, play_all, solved
from tests.support.screen import pictures, screen, screen_text

NONE, ALL = [False] * 3, [True] * 3


def failed(driver):
    match = driver.session.match
    return [goal.failed for goal in JOURNEY.goals(match.history)]


def crosses(driver):
    return sum("cross" in each.details for each in pictures(driver, icon))


def test_a_locked_stage_can_be_played_by_code_but_earns_and_opens_nothing(launch):
    driver = launch()
    driver.click("code")
    driver.type("ZJS27-10000-001GB")
    assert "still locked" in screen_text(driver)
    driver.start("play")
    assert "earns no stars" in screen_text(driver)
    win(driver)
    assert "Stage won!" in driver.texts and "not come this far" in screen_text(driver)
    driver.start("again")
    win(driver)
    driver.click("map")
    assert (driver.services.games.stars(JOURNEY), is_open(driver, "stars-3")) == (set(), False)


@pytest.mark.parametrize(("stage", "stars"), [("stars-2", ALL), ("stars-3", NONE)])
def test_the_last_open_stage_earns_by_code_and_the_first_locked_one_does_not(launch, stage, stars):
    driver = launch(deal=JOURNEY.code(stage, 1))
    assert ("still locked" in screen_text(driver)) == (stars == NONE)
    win(driver)
    assert earned(driver, stage) == stars


def test_playing_on_after_show_me_how_earns_nothing_but_a_retry_does(launch):
    driver = reach(launch(), "stars-5")
    lose_stars(driver)
    driver.finish()
    driver.start("review", "demo")
    assert "earns nothing" in driver.texts
    driver.start("practise")
    win(driver)
    assert "with help | you were shown how to win" in screen_text(driver)
    assert earned(driver, "stars-5") == NONE
    driver.start("again")
    win(driver)
    assert earned(driver, "stars-5") == ALL


@pytest.mark.parametrize("uses_hints", [True, False])
def test_help_carries_over_an_undo_from_the_review_and_the_undo_counts(launch, uses_hints):
    driver = reach(launch(), "groups-22")
    if uses_hints:
        driver.click("hints", "yes", "hints")
    driver.move("discard")
    driver.finish()
    driver.start("review")
    driver.start("undo")
    assert (Help.HINTS in driver.session.match.help) == uses_hints
    win(driver)
    assert earned(driver, "groups-22") == [True, False, False]


def test_a_known_deal_earns_nothing_on_a_path_that_deals_afresh(launch):
    driver = reach(launch(), "triples-6")
    driver.move("hint")
    driver.think(200_000)
    win(driver)
    driver.start("review", "replay")
    win(driver)
    assert "you have seen this deal before" in screen_text(driver)
    assert earned(driver, "triples-6") == [True, False, False]


@pytest.mark.parametrize(
    ("stage", "control", "stars"),
    [
        ("groups-9", "counts", [True, False, True]),
        ("groups-9", "hint", [True, False, True]),
        ("groups-15", "rewind", [True, False, True]),
        ("triples-1", "reveal", [True, False, True]),
        ("triples-1", "hint", [True, False, True]),
    ],
)
def test_help_shows_its_price_asks_once_and_costs_the_star(launch, stage, control, stars):
    driver = reach(launch(), stage)
    driver.move(solved(driver.session.match).solution[0])
    assert re.search(r"costs (up to )?\d star", screen_text(driver))
    crosses_before = crosses(driver)
    driver.click(control, "no")
    assert (driver.session.game.helped, crosses(driver)) == (False, crosses_before)
    driver.start(control, "yes")
    assert failed(driver) == [not star for star in stars]
    assert crosses(driver) == crosses_before + stars.count(False)
    driver.start(control)
    assert screen(driver) == "PlayScene"
    win(driver)
    assert earned(driver, stage) == stars


@pytest.mark.parametrize(
    ("choice", "switch", "stage"),
    [("hard", "hints", "groups-15"), ("endgame", "counts", "groups-9")],
)
def test_a_stage_starts_with_help_off(launch, choice, switch, stage):
    driver = start(launch(), "groups", choice)
    driver.click(switch, "pause", "menu")
    win(reach(driver, stage))
    assert earned(driver, stage) == ALL and "with help" not in screen_text(driver)


@pytest.mark.parametrize(("ms", "is_met"), [(90_999, True), (91_000, False)])
def test_a_time_goal_goes_by_the_clock_as_it_is_shown(ms, is_met):
    match = Match.deal(JOURNEY, "groups-1", 1)
    match.wait(ms)
    assert JOURNEY.goals(match.history)[2].failed != is_met
    play_all(match, solved(match).solution)
    assert JOURNEY.goals(match.history)[2][:3] == ("Within 1:30", is_met, not is_met)


@pytest.mark.parametrize("stage", [option.name for option in JOURNEY.options])
@pytest.mark.sweep
def test_a_goal_that_has_failed_is_never_met_and_none_stays_open_at_the_end(stage):
    rng, best = SeededRandom(7), Match.deal(JOURNEY, stage, 1)
    careless, has_failed = best.again(), set()
    for move in solved(best).solution:
        assert not any(goal.failed for goal in JOURNEY.goals(best.history))
        best.play(move)
    for turn in range(2_000):
        careless.wait(careless.state.now + rng.below(6_000))
        if not careless.state.over and (moves := careless.state.moves()):
            careless.play(any_move(careless, rng) if turn < 100 else moves[0])
        goals = JOURNEY.goals(careless.history)
        if careless.log and careless.log[-1].move == "undo":
            has_failed = set()
        assert has_failed <= (has_failed := {goal.text for goal in goals if goal.failed})
        if careless.state.over:
            break
    assert all(goal.met != goal.failed for goal in goals)


def test_goals_fail_as_soon_as_the_cards_that_are_left_are_too_few():
    ask = new_bot()
    ask(new="journey", stage="triples-9", seed=1)
    goals = (ask(at=at) for at in range(0, 900_000, 5_000))
    first = next(reply for reply in goals if reply["goals"][2]["failed"])
    left = (first["deck"] + sum(map(bool, first["table"]))) // 3
    assert not first["over"] and 1 <= first["lead"] + left < 3
    assert [goal["failed"] for goal in first["goals"]] == [False, False, True]


def test_a_constellation_takes_all_nine_wins_and_is_announced_once(launch):
    driver = launch()
    stages = stages_of("stars")[:9]
    for missing in stages:
        assert not progress.is_finished({s.star(0) for s in stages if s is not missing}, "stars", 0)
    win(reach(driver, "stars-9"))
    assert "the peak is complete" in screen_text(driver)
    driver.start("again")
    while not driver.state.over:
        driver.move("draw" if driver.state.pile else driver.state.moves()[-2])
    driver.finish()
    assert "Not this time" in driver.texts
    assert "complete" not in screen_text(driver)
    driver.start("again")
    win(driver)
    assert "complete" not in screen_text(driver)


def test_a_try_that_can_earn_nothing_gives_way_once_its_stage_is_open(launch):
    driver = launch(deal=JOURNEY.code("groups-3", 1))
    driver.move_any()
    driver.click("pause", "menu")
    win(reach(driver, "groups-3"))
    assert earned(driver, "groups-3") == ALL


def test_a_restart_of_a_fixed_stage_is_a_replay_keeps_its_ghost_and_shows_no_best(
    launch, clipboard
):
    driver = reach(launch(), "groups-9")
    driver.move_any()
    driver.start("new", "yes")
    win(driver)
    driver.click("challenge")
    assert "on a replay" in clipboard[-1]
    driver.start("again")
    assert "best" not in screen_text(driver)
    driver = launch(deal=clipboard[-1])
    win(driver)
    driver.start("again")
    assert "(challenger)" in screen_text(driver)


def test_the_map_opens_after_the_furthest_win_and_at_the_end_on_a_star_to_earn():
    stages = stages_of("groups")
    every_star = {stage.star(goal) for stage in stages for goal in range(3)}
    histories = {stages[3].star(0)}, every_star - {stages[6].star(2)}, every_star
    assert [progress.next_up(stars, "groups").number for stars in histories] == [5, 7, 27]
