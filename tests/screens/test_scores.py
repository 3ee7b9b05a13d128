"""Scores: the ten best, the history, the chart and the reset."""

import re
from datetime import timedelta
from functools import cache

import pytest

from game.engine.match import Match
from game.groups.modes import GROUPS
from tests.doing import GAMES, finished_triples, played_out, remember, start
from tests.looking import numbered, offered, pictures, said
from tests.playing import solved, staircase

SECONDS = (7, 3, 12, 5, 9, 4, 11, 6, 2, 10, 13, 8)


@cache
def twelve_games():
    return [finished_triples(seed, 1_000 * each) for seed, each in enumerate(SECONDS, start=90)]


@pytest.fixture
def scores(launch):
    game = launch()
    for match in twelve_games():
        game.start += timedelta(days=1)
        remember(game, match)
    game.click("scores")
    return game


def averages(game):
    return [int(text[:-4]) for text in game.texts if re.fullmatch(r"\d+\.0 s", text)]


def groups_game(seed, seconds, *, won):
    match = Match.deal(GROUPS, "easy", seed)
    for move in solved(match).solution if won else ["discard"]:
        match.play(move, 1_000 * seconds)
    return played_out(match)


@pytest.mark.parametrize("mode", GAMES)
def test_an_empty_page_invites_a_first_game(launch, mode):
    game = launch()
    game.click("scores", ("tab", mode))
    assert "reset" not in offered(game)
    game.click("play", "new")
    assert game.scene.match.mode.name == mode


def test_the_ten_best_are_listed_with_their_dates(scores):
    assert averages(scores) == sorted(SECONDS)[:10]
    assert re.search(r"2\.0 s \| [^|]+ \| 9 feb 2027", said(scores))


def test_the_history_holds_every_game_newest_first(scores):
    scores.click(("tab", True))
    first_page = averages(scores)
    scores.click("older")
    assert first_page + averages(scores) == list(SECONDS[::-1])
    scores.click(("game", 1))
    assert "7.0 s" in scores.texts


def test_the_chart_shows_progress_over_time(scores):
    (chart,) = pictures(scores, "_line")
    (heights,) = chart.details
    assert [seconds for _, seconds in sorted(zip(heights, SECONDS, strict=True))] == sorted(SECONDS)


def test_a_reset_asks_first(scores):
    scores.click("reset", "no")
    assert numbered(scores, "game") == 10


def test_a_reset_clears_the_highscores_for_good_and_keeps_the_history(scores, launch):
    scores.click("reset", "yes")
    assert numbered(scores, "game") == 0
    game = launch()
    assert said(game).count("no highscore") == len(GAMES)
    game.click("scores", ("tab", True))
    assert averages(game) == list(SECONDS[::-1][:10])
    assert pictures(game, "_line")
    remember(game, finished_triples(1, 20_000))
    game.click(("tab", False))
    assert averages(game) == [20]


def test_stars_keeps_its_best_with_the_level_and_a_reset_of_triples_spares_it(scores):
    match, moves = staircase()
    for move in [*moves, "next"]:
        match.play(move)
    match.wait(1_000_000)
    remember(scores, match)
    scores.click("reset", "yes", ("tab", "triplestars"))
    assert f"{match.state.score:,} | level 2" in said(scores)
    scores.click(("tab", "megastars"))
    assert numbered(scores, "game") == 0


def test_groups_ranks_each_difficulty_by_count_then_time_with_its_streak(launch):
    game = launch()
    played = [(50, True), (10, False), (40, True), (59, True)]
    remember(game, *(groups_game(n, time, won=won) for n, (time, won) in enumerate(played)))
    game.click("scores", ("tab", "groups"))
    assert re.findall(r"0:\d\d", said(game)) == ["0:40", "0:50", "0:59", "0:10"]
    assert "3 of 4 games" in said(game)
    assert "streak: 2" in said(game)
    game.click(("tab", "hard"))
    assert numbered(game, "game") == 0


def test_a_game_of_groups_that_is_given_up_ends_the_streak(launch):
    game = launch()
    remember(game, groups_game(99, 50, won=True))
    start(game, "groups").play_any()
    game.click("new", "yes", "pause", "menu", "scores", ("tab", "groups"))
    assert "1 of 2 games. current streak: 0" in said(game)


def test_the_chart_of_a_long_history_goes_back_to_the_first_game(launch):
    game = launch()
    remember(game, finished_triples(0, 90_000))
    game.start += timedelta(days=1)
    remember(game, *(finished_triples(seed) for seed in range(1, 70)))
    game.click("scores")
    (heights,) = pictures(game, "_line")[0].details
    assert (len(heights), heights[0] > heights[1]) == (35, True)
    assert {"2 games per dot", "31 Jan 2027", "1 Feb 2027"} <= set(game.texts)
