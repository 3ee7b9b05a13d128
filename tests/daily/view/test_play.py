"""The daily puzzle and its streak."""

import pytest

from game.catalog import MODES
from tests.daily.view.visits import enter_code, leave, open_puzzle, solve
from tests.support.actions import key, think
from tests.support.games import take, triples
from tests.support.screen import cards, figure, screen, screen_text


def test_twelve_cards_hold_six_triples_and_depend_on_the_date_alone(on_day):
    game = open_puzzle(on_day(0, hours=-11))
    table = game.state.table
    assert (len(set(table)), len(triples(table))) == (12, 6)
    game.services.games.abandon(
        game.session.game
    )  # So that it is dealt again, as for someone else.
    assert open_puzzle(on_day(0, hours=11, seed=77)).state.table == table
    assert open_puzzle(on_day(1)).state.table != table


def test_the_cards_stay_and_found_triples_line_up_beside_them(launch):
    game = open_puzzle(launch())
    table = game.state.table
    first, second, *_ = triples(table)
    game.move(take(first))
    game.move(take(second))
    game.settle()
    assert cards(game) == sorted(table + first + second)
    assert figure(game, "Found") == "2/6"


def test_a_repeat_is_pointed_out(launch):
    game = open_puzzle(launch())
    triple = triples(game.state.table)[0]
    game.pick(triple)
    game.pick(triple[::-1])
    assert "already" in screen_text(game)
    assert figure(game, "Found") == "1/6"


def test_the_time_of_the_first_attempt_is_kept(launch):
    game = solve(launch(), ms_a_move=5_000)
    assert "0:30" in game.texts
    game.start("review", "replay")
    game.finish(lambda: 1_000)
    assert "only a first attempt" in screen_text(game)
    assert "six triples | 0:30" in screen_text(game)
    game = open_puzzle(launch())
    assert (screen(game), game.texts.count("0:30")) == ("GameOver", 2)


def test_leaving_does_not_buy_a_fresh_clock(launch):
    game = open_puzzle(launch())
    think(game, 20_000 - game.state.now)
    assert "0:26" in solve(launch()).texts


def test_f2_does_not_buy_one_either(launch):
    game = open_puzzle(launch())
    game.move_any()
    key(game, "F2")
    assert figure(game, "Found") == "1/6"


def test_a_shown_triple_keeps_the_streak_but_sets_no_time(launch):
    game = open_puzzle(launch())
    game.click("reveal")
    game.finish()
    assert "sets no time" in screen_text(game)
    assert game.services.records.best(MODES["daily"], "") == []
    game.click("menu")
    assert "1 day running" in screen_text(game)


def test_the_streak_grows_day_by_day_and_a_missed_day_ends_it(on_day):
    assert "running" not in screen_text(on_day(0))
    for day in range(3):
        game = solve(on_day(day))
    assert "3 days running" in screen_text(game)
    assert "3 days running" in screen_text(on_day(3))
    assert "running" not in screen_text(on_day(4))
    assert "1 day running" in screen_text(solve(on_day(4)))


def test_a_puzzle_finished_after_midnight_counts_for_its_own_day(on_day):
    game = solve(on_day(0, hours=11.999), ms_a_move=3_000)
    game.click("menu")
    assert "1 day running" in screen_text(game)
    assert figure(open_puzzle(game), "Found") == "0/6"


@pytest.mark.parametrize(("clicks", "found"), [((), "1/6"), (("later",), "0/6")])
def test_yesterdays_unfinished_puzzle_is_offered_before_todays(on_day, clicks, found):
    open_puzzle(on_day(0)).move_any()
    assert figure(open_puzzle(on_day(1), "daily", *clicks), "Found") == found


def test_yesterdays_unfinished_puzzle_still_keeps_the_streak(on_day):
    open_puzzle(on_day(0)).move_any()
    assert "1 day running" in screen_text(solve(on_day(1)))


def test_todays_puzzle_counts_when_it_is_reached_by_its_code(launch):
    game = enter_code(launch())
    game.finish(lambda: 3_000)
    assert "six triples | 0:18" in screen_text(game)


def test_a_first_attempt_sets_no_time_once_the_puzzle_was_solved_by_its_code(launch):
    game = enter_code(leave(open_puzzle(launch())))
    game.finish(lambda: 500)
    game.click("calendar")
    assert "six triples | solved" in screen_text(game)
    game.click("daily")
    assert screen(game) == "GameOver"
    assert game.services.records.best(MODES["daily"], "") == []


def test_nor_once_it_was_only_looked_at_by_its_code(launch):
    game = open_puzzle(launch())
    game.move_any()
    solve(leave(enter_code(leave(game))))
    assert "six triples | solved" in screen_text(game)
    assert "1 day running" in screen_text(game)
    assert game.services.records.best(MODES["daily"], "") == []


def test_a_look_at_tomorrows_puzzle_does_not_cost_the_streak(on_day):
    game = solve(on_day(0))
    game.click("menu")
    leave(enter_code(game, days_ahead=1))
    assert "2 days running" in screen_text(solve(on_day(1)))


def test_a_puzzle_solved_ahead_of_its_day_counts_only_when_solved_on_it(on_day):
    enter_code(on_day(0), days_ahead=1).finish()
    game = on_day(1)
    assert "running" not in screen_text(game)
    assert "1 day running" in screen_text(solve(game))


def test_a_replay_that_was_left_does_not_hide_the_result(launch):
    game = solve(launch(), ms_a_move=5_000)
    game.start("review", "replay")
    game.move_any()
    open_puzzle(leave(game))
    assert (screen(game), "0:30" in game.texts) == ("GameOver", True)


def test_playing_on_in_lost_stars_leaves_the_first_attempt_s_result(launch):
    game = open_puzzle(launch(), "daily-stars")
    while game.state.pile:
        game.click("draw")
    game.finish()
    game.start("review", "demo")
    game.start("practise")
    match = game.session.match
    game.solve()
    game.finish()
    assert match.state.cleared
    assert "only a first attempt" in screen_text(game)
