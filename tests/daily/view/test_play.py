"""The daily puzzle and its streak."""

from datetime import timedelta

import pytest

from game.daily.triples import DAILY
from tests.doing import start, think
from tests.looking import cards, figure, said, screen
from tests.playing import triples


@pytest.fixture
def on_day(launch):
    """Starts the game some days on, at the menu."""

    def begin(days, hours=0, seed=1):
        game = launch(seed=seed)
        game.start += timedelta(days=days, hours=hours)
        game.click("settings", "back")
        return game

    return begin


def solve(game, ms_a_triple=1_000):
    start(game, "daily").finish(lambda: ms_a_triple)
    return game


def test_twelve_cards_hold_six_triples_and_depend_on_the_date_alone(on_day):
    game = start(on_day(0, hours=-11), "daily")
    table = game.state.table
    assert (len(set(table)), len(triples(table))) == (12, 6)
    game.shell.games.abandon(game.scene.game)  # So that it is dealt again, as for someone else.
    assert start(on_day(0, hours=11, seed=77), "daily").state.table == table
    assert start(on_day(1), "daily").state.table != table


def test_the_cards_stay_and_found_triples_line_up_beside_them(launch):
    game = start(launch(), "daily")
    table = game.state.table
    first, second, *_ = triples(table)
    game.take(first)
    game.take(second)
    game.settle()
    assert cards(game) == sorted(table + first + second)
    assert figure(game, "Found") == "2/6"


def test_a_repeat_is_pointed_out(launch):
    game = start(launch(), "daily")
    triple = triples(game.state.table)[0]
    game.take(triple)
    game.take(triple[::-1])
    assert "already" in said(game)
    assert figure(game, "Found") == "1/6"


def test_the_time_of_the_first_attempt_is_kept(launch):
    game = solve(launch(), 5_000)
    assert figure(game, "Time") == "0:30"
    game.click("replay")
    game.finish(lambda: 1_000)
    assert figure(game, "First attempt") == "0:30"
    game = launch()
    game.click("daily")
    assert (screen(game), figure(game, "Time")) == ("GameOver", "0:30")


def test_leaving_does_not_buy_a_fresh_clock(launch):
    think(start(launch(), "daily"), 20_000)
    assert figure(solve(launch()), "Time") == "0:26"


def test_a_shown_triple_keeps_the_streak_but_sets_no_time(launch):
    game = start(launch(), "daily")
    game.click("reveal")
    game.finish()
    assert figure(game, "Time") == "–"
    game.click("menu")
    assert "1 day running" in said(game)


def test_the_streak_grows_day_by_day_and_a_missed_day_ends_it(on_day):
    assert "running" not in said(on_day(0))
    for day in range(3):
        game = solve(on_day(day))
    assert "3 | days running" in said(game)
    assert "3 days running" in said(on_day(3))
    assert "running" not in said(on_day(4))
    assert "1 | day running" in said(solve(on_day(4)))


def test_a_puzzle_finished_after_midnight_counts_for_its_own_day(on_day):
    game = start(on_day(0, hours=11.999), "daily")
    game.finish(lambda: 3_000)
    game.click("menu")
    assert "1 day running" in said(game)
    assert figure(start(game, "daily"), "Found") == "0/6"


@pytest.mark.parametrize(("answer", "found"), [("yes", "1/6"), ("no", "0/6")])
def test_yesterdays_unfinished_puzzle_is_offered_before_todays(on_day, answer, found):
    start(on_day(0), "daily").play_any()
    assert figure(start(on_day(1), "daily", answer), "Found") == found


def test_todays_puzzle_counts_when_it_is_reached_by_its_code(on_day):
    game = on_day(0)
    game.click("code")
    game.type(DAILY.code("", game.shell.today.toordinal()))
    game.click("play")
    game.finish(lambda: 3_000)
    assert game.texts.count(figure(game, "Time")) == 2  # Also beneath its day of the week.
