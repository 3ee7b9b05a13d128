"""Three puzzles a day: the streak, the gold star, late days, the menu's mark and Share."""

import re
from datetime import date

import pytest

from game.art.icons import icon
from game.art.ornaments import folded_star
from game.catalog import MODES
from game.daily.modes import MODES as PUZZLES
from tests.daily.view.visits import leave, open_puzzle, solve
from tests.store.sample import copy_sample
from tests.support.actions import finished_triples, store_games
from tests.support.screen import control_names, pictures, screen, screen_text

NAMES = [mode.name for mode in PUZZLES]


def marks(game, day, drawer=folded_star):
    cell = game.control(("day", day)).box
    return [each.box for each in pictures(game, drawer) if cell.holds(each.box.centre)]


def test_any_one_puzzle_keeps_the_streak(on_day):
    for day, name in enumerate(NAMES, 1):
        game = solve(on_day(day), name)
        assert "solved!" in screen_text(game)
    assert "3-day streak" in screen_text(game)


def test_a_streak_from_release_one_carries_on(tmp_path, on_day):
    copy_sample(tmp_path)  # It has 31 January solved, and 1 February begun.
    game = on_day(1)
    assert "1-day streak" in screen_text(game)
    assert "2-day streak" in screen_text(solve(game, NAMES[1]))


def test_all_three_earn_a_gold_star(on_day):
    game, stars = on_day(1), []
    for name in NAMES:
        solve(game, name)
        assert ("a gold star!" in screen_text(game)) == (name == NAMES[-1])
        game.click("calendar")
        stars.append(marks(game, 1))
        game.click("back")
    assert [len(each) for each in stars] == [1, 2, 1]
    assert stars[2][0].w > stars[0][0].w
    assert "1-day streak · 3/3" in screen_text(game)


def test_a_level_that_was_not_cleared_keeps_no_streak_and_can_be_tried_again(on_day):
    game = open_puzzle(on_day(1), "daily-stars")
    game.move_any()
    game.click("pause", "end")
    game.finish()
    assert "not cleared" in screen_text(game)
    assert "-day streak" not in screen_text(game)
    game.click("calendar")
    assert "try again" in screen_text(game)
    game.click("back")
    solve(game, "daily-stars")
    assert "1-day streak" in screen_text(game)
    assert "only the first attempt" in screen_text(game)


def test_the_calendar_shows_past_results_and_offers_no_future(on_day):
    solve(on_day(1), ms_a_move=5_000)
    game = on_day(3)
    game.click("daily")
    assert (game.controls_of("day"), "later" in control_names(game)) == ([1, 2, 3], False)
    assert "0:30" not in game.texts
    game.click(("day", 1))
    assert {"1 Feb 2027", "0:30", "Result"} <= set(game.texts)
    game.click("earlier")
    assert ("January 2027" in game.texts, len(game.controls_of("day"))) == (True, 31)


@pytest.mark.parametrize("begun_on_its_day", [False, True])
def test_a_past_day_is_marked_late_and_mends_no_streak(on_day, begun_on_its_day):
    solve(on_day(1))
    if begun_on_its_day:
        leave(open_puzzle(on_day(2)))
    solve(on_day(3))
    game = solve(on_day(4), "daily", ("day", 2))
    game.click("calendar")
    assert re.search(r"six triples \| 0:0\d, late", screen_text(game))
    assert "1-day streak" in screen_text(game)
    assert (len(marks(game, 2)), len(marks(game, 2, icon))) == (0, 1)


@pytest.mark.parametrize("day", [date.min, date.max])
def test_the_first_and_the_last_day_there_is_lead_to_the_calendar(launch, day):
    game = launch(deal=MODES["daily"].code("", day.toordinal()))
    game.finish()
    game.click("calendar")
    assert screen(game) == "Calendar"


def test_the_menu_marks_a_day_as_new_until_it_is_opened_and_again_at_midnight(on_day):
    store_games(on_day(0), finished_triples(1))
    game = on_day(1, hours=11.99)
    assert "New" in game.texts
    assert "New" not in leave(open_puzzle(game)).texts
    solve(game).click("menu")
    assert "New" not in game.texts
    game.think(36_000)
    assert "New" in game.texts


def test_share_copies_the_results_and_no_card(on_day, clipboard):
    game = on_day(1)
    game.click("daily")
    assert "share" not in control_names(game)
    game.click("back")
    solve(game, ms_a_move=5_000).click("calendar", "share")
    assert clipboard[-1].splitlines() == [
        "Threefold Daily, 1 Feb 2027",
        "★ Six triples: 0:30",
        "☆ Endgame: –",
        "☆ Stars: –",
        "1-day streak",
    ]
    assert "on the clipboard" in screen_text(game)
