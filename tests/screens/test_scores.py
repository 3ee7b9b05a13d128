"""Scores: the ten best, the history, the chart and the reset."""

import re
from dataclasses import replace
from datetime import timedelta
from functools import cache

import pytest

from game.catalog import MODES, loaders
from game.engine.match import Match
from game.engine.mode import Option
from game.groups.modes import GROUPS
from game.triples.variants import TRIPLES
from game.ui.charts import _line
from tests.screens.routes import add_game, played
from tests.support.actions import GAMES, finished_triples, played_out, start, store_games
from tests.support.games import solved, staircase
from tests.support.screen import (
    control_names,
    figure,
    numbered,
    overlaps,
    pictures,
    screen,
    screen_text,
)

ROOMS = [load() for load in loaders("view.plugin", "PLUGIN")]
LISTED = [s.mode for plugin in ROOMS for page in (*plugin.tiles, *plugin.pages) for s in page.modes]
SECONDS = (7, 3, 12, 5, 9, 4, 11, 6, 2, 10, 13, 8)


@cache
def twelve_games():
    return [finished_triples(seed, 1_000 * each) for seed, each in enumerate(SECONDS, start=90)]


@pytest.fixture
def scores(launch):
    game = launch()
    for match in twelve_games():
        game.began += timedelta(days=1)
        store_games(game, match)
    game.click("scores")
    return game


def averages(game):
    return [int(text[:-5]) for text in game.texts if re.fullmatch(r"\d+\.00 s", text)][
        : numbered(game, "game")
    ]


def groups_game(seed, seconds, *, won):
    match = Match.deal(GROUPS, "easy", seed)
    for move in solved(match).solution if won else ["discard"]:
        match.play(move, 1_000 * seconds)
    return played_out(match)


@pytest.mark.parametrize("mode", GAMES)
def test_an_empty_page_invites_a_first_game(launch, mode):
    game = launch()
    game.click("scores", ("page", mode))
    assert "reset" not in control_names(game)
    game.start("play", "new")
    assert game.session.match.mode.name == mode


def test_the_ten_best_are_listed_with_their_dates(scores):
    assert averages(scores) == sorted(SECONDS)[:10]
    assert re.search(r"2\.00 s \| [^|]+ \| 9 feb 2027", screen_text(scores))


def test_the_history_holds_every_game_newest_first(scores):
    scores.click(("list", "history"))
    first_page = averages(scores)
    scores.click("older")
    assert first_page + averages(scores) == list(SECONDS[::-1])
    scores.click(("game", 1))
    assert "7.00 s" in screen_text(scores)


def test_the_chart_shows_progress_over_time(scores):
    (chart,) = pictures(scores, _line)
    heights = chart.details[0]
    assert [seconds for _, seconds in sorted(zip(heights, SECONDS, strict=True))] == sorted(SECONDS)


def test_a_reset_asks_first(scores):
    scores.click("reset", "no")
    assert numbered(scores, "game") == 10


def test_a_reset_clears_the_highscores_for_good_and_keeps_the_history(scores, launch):
    scores.click("reset", "yes")
    assert numbered(scores, "game") == 0
    game = launch()
    assert "best" not in screen_text(game)
    game.click("scores", ("list", "history"))
    assert averages(game) == list(SECONDS[::-1][:10])
    assert pictures(game, _line)
    store_games(game, finished_triples(1, 20_000))
    game.click(("list", "best"))
    assert averages(game) == [20]


def test_stars_keeps_its_best_with_the_level_and_a_reset_of_triples_spares_it(scores):
    match, moves = staircase()
    for move in [*moves, "next"]:
        match.play(move)
    match.wait(1_000_000)
    store_games(scores, match)
    scores.click("reset", "yes", ("page", "triplestars"))
    assert f"{match.state.score:,} | level 2" in screen_text(scores)
    scores.click(("page", "megastars"))
    assert numbered(scores, "game") == 0


def test_groups_ranks_each_difficulty_by_count_then_time_with_its_streak(launch):
    game = launch()
    games = [(50, True), (10, False), (40, True), (59, True)]
    store_games(game, *(groups_game(n, time, won=won) for n, (time, won) in enumerate(games)))
    game.click("scores", ("page", "groups"))
    game.settle()
    assert re.findall(r"0:\d\d", screen_text(game)) == ["0:40", "0:50", "0:59", "0:10"]
    assert figure(game, "Won lately") == "3/4"
    assert figure(game, "Wins in a row") == "2"
    game.click(("board", ("groups", "hard", 1)))
    assert numbered(game, "game") == 0


def test_a_game_of_groups_that_is_given_up_ends_the_streak(launch):
    game = launch()
    store_games(game, groups_game(99, 50, won=True))
    start(game, "groups").move_any()
    game.click("new", "yes", "pause", "menu", "scores", ("page", "groups"))
    game.settle()
    assert (figure(game, "Won lately"), figure(game, "Wins in a row")) == ("1/2", "0")


def test_the_chart_of_a_long_history_goes_back_to_the_first_game(launch):
    game = launch()
    store_games(game, finished_triples(0, 90_000))
    game.began += timedelta(days=1)
    store_games(game, *(finished_triples(seed) for seed in range(1, 70)))
    game.click("scores")
    heights = pictures(game, _line)[0].details[0]
    assert (len(heights), heights[0] > heights[1]) == (35, True)
    assert {"2 games per dot", "31 Jan 2027", "1 Feb 2027"} <= set(game.texts)


def test_the_mean_of_the_last_five(scores):
    assert figure(scores, "Last five") == f"{sum(SECONDS[-5:]) / 5:.2f} s"


@pytest.mark.parametrize("mode", LISTED, ids=lambda mode: mode.name)
def test_scores_opens_on_the_game_that_was_played_last(launch, mode):
    game = launch()
    store_games(game, finished_triples(1))
    store_games(game, match := played(mode, 740_000, 2_000))
    game.click("scores", ("game", 0))
    assert match.code.lower() in screen_text(game)


def test_any_number_of_modes_can_be_reached(launch, monkeypatch):
    modes = [
        replace(TRIPLES, name=f"v{n}", title=f"Variant {n}", options=[Option("", f"ZZ{n:02}")])
        for n in range(30)
    ]
    add_game(monkeypatch, modes)
    game = launch()
    store_games(game, played(modes[17], 1, 3_000))
    game.click("scores")
    assert (averages(game), "Variant 17" in game.texts) == ([3], True)
    seen = set()
    for _ in modes:
        assert overlaps(control.box.inset(1) for control in game.scene.controls.all) == []
        assert all(drawn_text.fits for drawn_text in game.app.canvas.texts)
        seen.update(board.mode for board in game.controls_of("board"))
        game.click(("board", "next"))
    assert seen == {mode.name for mode in modes}


def test_highscores_under_earlier_rules_keep_a_list_of_their_own(launch, monkeypatch):
    mode = replace(TRIPLES, name="v", options=[Option("", "ZZ00")])
    add_game(monkeypatch, [mode])
    store_games(launch(), played(mode, 1, 3_000))
    add_game(monkeypatch, [mode := replace(mode, rules_version=2)])
    game = launch()
    game.click("scores", ("list", "best"))
    assert (averages(game), "rules 1" in screen_text(game)) == ([3], True)
    store_games(game, played(mode, 2, 5_000))
    game.click(("board", ("v", "", 2)))
    assert averages(game) == [5]
    game.click(("board", ("v", "", 1)), ("game", 0))
    assert "3.00 s" in screen_text(game)


def as_robin(game):
    game.click("player", "add")
    game.type("Robin")
    game.click("done", "close")


def test_everyone_is_listed_together_and_scores_opens_there_for_a_newcomer(launch):
    game = launch()
    store_games(game, *(played(MODES["junior"], ms, ms) for ms in (3_000, 7_000)))
    game.click("scores")
    assert ("list", "everyone") not in control_names(game)
    game.click("back")
    as_robin(game)
    game.click("scores")
    assert averages(game) == [3, 7]
    store_games(game, played(MODES["junior"], 1, 5_000))
    game.click(("list", "best"))
    assert averages(game) == [5]
    game.click(("list", "everyone"))
    assert re.findall("player 1|robin", screen_text(game)) == ["player 1", "robin", "player 1"]
    assert "reset" not in control_names(game)
    game.click(("list", "best"), "reset", "yes", ("list", "everyone"))
    assert averages(game) == [3, 7]


def test_another_players_daily_is_not_given_away(launch):
    game = launch()
    today = game.services.environment.today.toordinal()
    store_games(game, played(MODES["daily"], today, 3_000))
    as_robin(game)
    game.click("scores", ("game", 0))
    assert (screen(game), "play it first" in screen_text(game)) == ("ScoresScene", True)
    store_games(game, played(MODES["daily"], today, 5_000))
    game.click(("game", 0))
    assert screen(game) == "ReviewScene"


@pytest.mark.parametrize("tab", ["best", "history"])
def test_every_list_marks_help_and_groups_ranks_an_unaided_game_first(launch, tab):
    game, helped = launch(), Match.deal(GROUPS, "easy", 1)
    for move in ["hint", *solved(helped).solution]:
        helped.play(move, 10_000)
    store_games(game, helped, groups_game(2, 50, won=True))
    game.click("scores", ("list", tab))
    assert re.findall(r"0:\d\d|with help", screen_text(game)) == ["0:50", "0:10", "with help"]
    game.click(("game", 1))
    assert "with help" in screen_text(game)


def test_a_game_finished_days_later_has_one_date(launch):
    game = launch("junior")
    game.move_any()
    game.began += timedelta(days=3)
    game.finish()
    for way in (["review"], ["back", "menu", "scores"], [("game", 0)]):
        game.click(*way)
        assert set(re.findall(r"\d+ \w+ 2027", screen_text(game))) == {"3 feb 2027"}
