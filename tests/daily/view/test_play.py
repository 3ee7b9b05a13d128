"""The daily puzzle and its streak."""

import re
from datetime import timedelta

import pytest

from game.catalog import MODES
from game.engine.attempt import Origin
from game.engine.challenge import message_for
from tests.daily.view.visits import enter_code, leave, open_puzzle, solve
from tests.support.actions import key, think
from tests.support.games import take, triples
from tests.support.screen import cards, figure, screen, screen_text
from tests.support.store import TODAY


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
    assert "only the first attempt" in screen_text(game)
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
    assert "forfeits the day’s time" in game.texts
    game.click("reveal", "no")
    assert not game.session.game.helped
    game.click("reveal", "yes")
    game.move_any()
    game.click("reveal")
    assert screen(game) == "PlayScene"  # It asks only once.
    game.finish()
    assert "a triple was shown. this game sets no record" in screen_text(game)
    assert game.services.records.best(MODES["daily"], "") == []
    game.click("menu")
    assert "1-day streak" in screen_text(game)


def test_the_streak_grows_day_by_day_and_a_missed_day_ends_it(on_day):
    assert "-day streak" not in screen_text(on_day(0))
    for day in range(3):
        game = solve(on_day(day))
    assert "3-day streak" in screen_text(game)
    assert "3-day streak" in screen_text(on_day(3))
    assert "-day streak" not in screen_text(on_day(4))
    assert "1-day streak" in screen_text(solve(on_day(4)))


def test_a_puzzle_finished_after_midnight_counts_for_its_own_day(on_day):
    game = solve(on_day(0, hours=11.999), ms_a_move=3_000)
    game.click("menu")
    assert "1-day streak" in screen_text(game)
    assert figure(open_puzzle(game), "Found") == "0/6"


@pytest.mark.parametrize(("clicks", "found"), [((), "1/6"), (("later",), "0/6")])
def test_yesterdays_unfinished_puzzle_is_offered_before_todays(on_day, clicks, found):
    open_puzzle(on_day(0)).move_any()
    assert figure(open_puzzle(on_day(1), "daily", *clicks), "Found") == found


def test_yesterdays_unfinished_puzzle_still_keeps_the_streak(on_day):
    open_puzzle(on_day(0)).move_any()
    assert "1-day streak" in screen_text(solve(on_day(1)))


def test_todays_puzzle_counts_when_it_is_reached_by_its_code(launch):
    game = enter_code(launch())
    game.finish(lambda: 3_000)
    assert "six triples | 0:18" in screen_text(game)


@pytest.mark.parametrize("moves", [0, 1])
def test_a_challenge_for_a_puzzle_that_was_begun_continues_the_first_attempt(
    launch, clipboard, moves
):
    game = open_puzzle(launch())
    first = game.session.game
    friend = first.match.again()
    while not friend.state.over:
        friend.play(friend.state.moves()[0], friend.state.now + 9_000)
    for _ in range(moves):
        game.move_any()
    clipboard.append(message_for(friend, "Robin"))
    leave(game).click("code", "paste")
    assert "your attempt at this puzzle goes on" in screen_text(game)
    game.start("play")
    assert (game.session.game.id, game.state.found) == (first.id, moves)
    assert "robin" in screen_text(game)
    game.finish(lambda: 500)
    assert "You won the race!" in game.texts
    assert [record.id for record in game.services.records.best(MODES["daily"], "")] == [first.id]


def test_the_code_of_tomorrows_puzzle_says_when_it_opens_and_spoils_nothing(on_day):
    game = enter_code(on_day(0), days_ahead=1)
    assert (screen(game), "This puzzle opens on 1 Feb 2027." in game.texts) == ("CodeEntry", True)
    game = solve(on_day(1))
    assert len(game.services.records.best(MODES["daily"], "")) == 1


def test_a_puzzle_solved_ahead_of_its_day_counts_only_when_solved_on_it(launch, on_day):
    game = launch(deal=MODES["daily"].code("", TODAY + 1))
    assert "opens on 1 feb 2027. you are seeing it early" in screen_text(game)
    game.finish()
    assert "late" not in screen_text(game)
    game = on_day(1)
    assert "-day streak" not in screen_text(game)
    assert "1-day streak" in screen_text(solve(game))
    assert game.services.records.best(MODES["daily"], "") == []


def test_a_puzzle_begun_on_its_day_is_on_time_after_travelling_west_over_midnight(on_day):
    game = leave(open_puzzle(on_day(1, hours=-11.9)))
    game.began -= timedelta(hours=3)
    game.start("daily", "later", ("day", 1), "daily")
    game.finish()
    assert "late" not in screen_text(game)
    assert "1-day streak" in screen_text(on_day(1))


def test_the_calendar_moves_on_at_midnight(on_day):
    game = on_day(0, hours=11.99)
    game.click("daily")
    game.think(60_000)
    game.start("daily")
    assert (game.session.match.seed, game.session.game.origin) == (TODAY + 1, Origin.NEW)


def test_stars_cleared_on_a_second_try_is_shared_as_cleared(launch, clipboard):
    game = open_puzzle(launch(), "daily-stars")
    game.move_any()
    game.move("end")
    game.finish()
    game.click("menu")
    solve(game, "daily-stars").click("calendar", "share")
    assert re.search(r"★ Stars: \d+ at first, cleared later", clipboard[-1])


def test_a_replay_that_was_left_does_not_hide_the_result(launch):
    game = solve(launch(), ms_a_move=5_000)
    game.start("review", "replay")
    game.move_any()
    open_puzzle(leave(game))
    assert (screen(game), "0:30" in game.texts) == ("GameOver", True)


def test_playing_on_in_lost_stars_earns_nothing_but_a_later_try_keeps_the_streak(launch):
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
    assert "with help | you were shown how to win" in screen_text(game)
    assert "-day streak" not in screen_text(game)
    game.click("menu")
    assert "1-day streak" in screen_text(solve(game, "daily-stars"))


def test_the_code_of_a_past_day_continues_the_attempt_at_it(on_day):
    game = open_puzzle(on_day(0), "daily", ("day", 30))
    game.move_any()
    assert enter_code(leave(game), days_ahead=-1).state.found == 1


def test_playing_on_that_was_left_gives_way_to_a_try_that_counts(launch):
    game = open_puzzle(launch(), "daily-stars")
    while game.state.pile:
        game.click("draw")
    game.finish()
    game.start("review", "demo")
    game.start("practise")
    assert "no result, and no streak" in screen_text(game)
    assert "1-day streak" in screen_text(solve(leave(game), "daily-stars"))
