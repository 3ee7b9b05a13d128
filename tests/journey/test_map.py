"""The Journey by mouse: the map, stages of each kind, stars and rewards."""

import pytest

from game.art.ornaments import folded_star
from game.art.theme import Height
from game.engine.match import Match
from game.journey import progress
from game.journey.modes import JOURNEY
from game.journey.paths import stage_of, stages_of
from game.journey.view.plugin import PATH_VIEWS
from game.stars.goals import RunGoal
from game.stars.view import twists
from game.stars.view.twists import TwistMark
from game.stars.wildcard import is_useful
from tests.journey.visits import choose, earned, is_open, reach, win
from tests.support.actions import give_stars, key, lose_stars
from tests.support.games import fits, solved
from tests.support.screen import control_names, pictures, screen, screen_text


def lit(driver):
    """The goals' stars, in the header."""
    stars = pictures(driver, folded_star)
    return [star.details[0] for star in stars if star.box.y < Height.ROW + Height.LINE][-3:]


@pytest.mark.parametrize(
    "stage_id",
    [
        *(f"triples-{number}" for number in (1, 7, 9, 11, 14, 17, 26)),
        *(f"groups-{number}" for number in (1, 15, 18, 27)),
        *(f"stars-{number}" for number in (1, 11, 21, 27)),
    ],
)
@pytest.mark.sweep
def test_clicks_win_three_stars(launch, stage_id):
    driver = reach(launch(), stage_id)
    goals = JOURNEY.goals(driver.session.match.history)
    assert {goal.progress or goal.text for goal in goals} <= {*driver.texts}
    win(driver)
    assert screen(driver) == "GameOver"
    assert earned(driver, stage_id) == [True] * 3


def test_two_stages_ahead_are_open_and_each_path_goes_its_own_way(launch):
    driver = launch()
    driver.click("journey")
    assert [is_open(driver, f"groups-{n}") for n in (1, 2, 3)] == [True, True, False]
    assert "play" not in control_names(driver)
    driver.start("groups-2", "play")
    win(driver)
    driver.click("map")
    assert driver.scene.stage.id == "groups-3"
    assert [is_open(driver, f"groups-{n}") for n in (1, 3, 4, 5)] == [True, True, True, False]
    assert not is_open(driver, "stars-3")


def test_stars_of_different_tries_add_up_and_are_kept(launch):
    driver = reach(launch(), "triples-1")
    first = driver.session.match.dealt
    driver.move("hint")
    win(driver)
    assert earned(driver, "triples-1") == [True, False, True]
    driver.start("again")
    assert driver.session.match.dealt != first
    driver.think(160_000)
    win(driver)
    assert earned(driver, "triples-1") == [True] * 3
    assert "3 of 243 stars" in screen_text(launch())


def test_retry_is_one_click_and_a_loss_opens_nothing(launch):
    driver = reach(launch(), "stars-6")
    dealt = driver.session.match.dealt
    lose_stars(driver)
    driver.finish()
    assert progress.open_up_to(driver.services.games.stars(JOURNEY), "stars") == 7
    driver.click("again")
    assert (driver.state.over, driver.session.match.dealt) == (False, dealt)


def test_a_goal_lights_in_play_and_its_star_is_kept_at_once(launch, heard):
    driver = reach(launch(), "stars-4")
    run = next(g.figure for g in stage_of("stars-4").extra_goals() if isinstance(g, RunGoal))
    for move in solved(driver.session.match).solution:
        assert lit(driver)[1] == (driver.state.longest_run >= run)
        if driver.state.longest_run >= run:
            break
        driver.move(move)
    assert not driver.state.over
    assert "star" in heard
    assert earned(launch(), "stars-4")[:2] == [False, True]


@pytest.mark.parametrize("stage_id", ["stars-10", "stars-14"])
def test_the_key_and_its_locks_show_while_they_are_covered(launch, stage_id):
    icons = [each.details for each in pictures(reach(launch(), stage_id), twists._emblem)]
    assert sum(TwistMark.KEY in details for details in icons) == 1
    assert sum(TwistMark.LOCK in details for details in icons) == len(stage_of(stage_id).locked)


def test_the_wildcard_is_not_aimed_at_a_locked_card():
    state = Match.deal(JOURNEY, "stars-10", 1).state
    free = [card for card in state.face_up if not state.is_locked(state.cards.index(card))]
    useful = [card for card in range(13) if is_useful(state, card)]
    assert useful == [card for card in range(13) if any(fits(card, other) for other in free)]
    assert useful != [c for c in range(13) if any(fits(c, other) for other in state.face_up)]


def test_the_switch_for_hints_costs_the_star_for_no_hint(launch):
    driver = reach(launch(), "groups-15")
    driver.click("hints", "yes")
    win(driver)
    assert earned(driver, "groups-15") == [True, False, True]


@pytest.mark.parametrize("path", PATH_VIEWS)
def test_a_finished_constellation_unlocks_its_reward(launch, path):
    setting, reward = PATH_VIEWS[path].constellations[0].reward

    def can_choose(driver):
        driver.click("settings", ("page", ("cards", 0)))
        for _ in range(10):
            if (setting.name, reward) not in control_names(driver):
                driver.click((setting.name, "next"))
        driver.click((setting.name, reward), "back")
        return driver.services.settings[setting] == reward

    driver = launch()
    assert not can_choose(driver)
    win(reach(driver, f"{path}-9"))
    assert "is complete" in screen_text(driver)
    driver.click("map", "back")
    assert can_choose(driver)


def test_a_lost_stage_can_be_played_on_from_its_last_chance(launch):
    driver = reach(launch(), "stars-6")
    lose_stars(driver)
    driver.finish()
    driver.start("review", "demo")
    driver.start("practise")
    match = driver.session.match
    assert (match.option, match.state.over) == ("stars-6", False)
    win(driver)
    assert match.state.cleared


def test_f2_asks_before_it_ends_a_stage(launch):
    driver = reach(launch(), "groups-2")
    driver.move_any()
    key(driver, "F2")
    assert screen(driver) == "Question"


def test_any_unfinished_stage_has_a_badge_and_the_map_opens_on_it(launch):
    driver = launch()
    give_stars(driver, [stage.star(0) for stage in stages_of("groups")[:5]])
    driver.click("journey")
    choose(driver, "groups-2")
    driver.start("play")
    driver.move_any()
    driver.click("pause", "menu", "journey", ("path", "stars"), "back")
    assert "Continue" in driver.texts
    driver.click("journey", "play")
    assert (driver.session.match.option, driver.state.found) == ("groups-2", 1)
