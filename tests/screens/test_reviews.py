"""The reviews on game over, which Scores opens for past games too."""

import pytest

from game.cards.pack import cards_on
from game.engine.match import Match
from game.engine.search import UNKNOWN
from game.groups.modes import GROUPS
from tests.support.actions import finished_triples, lose_stars, played_out, store_games, win
from tests.support.games import can_split, play_all, solved, staircase, take, triples
from tests.support.screen import bordered, cards, control_names, numbered, screen, screen_text


def review(launch, match):
    game = launch()
    store_games(game, match)
    game.click("scores", ("game", 0))
    game.settle()
    return game


def test_triples_has_a_bar_for_each_triple_with_its_seconds(launch):
    game = launch("triples")
    seconds = iter([3_000, 11_000, *[2_000] * 25])
    game.finish(lambda: next(seconds))
    game.click("review")
    assert numbered(game, "bar") == game.services.games.load(1).match.state.found
    game.click(("bar", 1))
    assert "table 2 took 11.0 s" in screen_text(game)


def test_a_bar_shows_its_table_what_was_taken_and_what_else_lay_there(launch):
    game = review(launch, match := finished_triples(1))
    step = max(match.steps, key=lambda step: len(triples(step.before.table)))
    others = [t for t in triples(step.before.table) if t != step.move.cards]
    game.click(("bar", step.index))
    assert cards(game) == sorted(cards_on(step.before.table))
    assert bordered(game, "green") | bordered(game, "yellow") == set()
    game.click("answer")
    assert bordered(game, "green") == set(step.move.cards)
    shown = []
    for _ in others:
        shown.append(tuple(sorted(bordered(game, "yellow"))))
        game.click("other")
    assert sorted(shown) == others


def test_a_past_game_leads_back_to_scores(launch):
    game = review(launch, finished_triples(1))
    assert "new best" not in screen_text(game)
    game.click("back")
    assert screen(game) == "ScoresScene"


def test_groups_shows_the_move_that_lost_the_27_and_one_that_would_have_kept_it(launch):
    match = Match.deal(GROUPS, "medium", 1)
    for move in solved(match).solution:
        left = frozenset(match.state.cards_left)
        groups = triples(match.state.table) if len(left) <= 21 else []
        if losing := [group for group in groups if not can_split(left - set(group))]:
            break
        match.play(move)
    match.play(take(losing[0]))
    number = match.state.found
    game = review(launch, played_out(match))
    assert f"group {number} lost it" in screen_text(game)
    assert set(losing[0]) <= set(cards(game))
    better = bordered(game, "green")
    assert tuple(sorted(better)) in groups
    assert can_split(left - better)


def test_groups_names_a_discard_that_lost_it(launch):
    match = Match.deal(GROUPS, "easy", 1)
    match.play("discard")
    assert "a discard lost it" in screen_text(review(launch, played_out(match)))


def test_groups_says_so_if_the_solver_does_not_know(launch, monkeypatch):
    def no_answer(*question):
        yield
        return UNKNOWN

    monkeypatch.setattr("game.groups.coach.first_move_to_win", no_answer)
    game = review(launch, played_out(Match.deal(GROUPS, "classic", 1)))
    assert "could not work out" in screen_text(game)


def test_stars_shows_points_by_level_and_the_longest_run(launch):
    match, moves = staircase()
    play_all(match, [*moves, "next"])
    match.wait(1_000_000)
    game = review(launch, match)
    assert "points by level" in screen_text(game)
    assert "longest run: 28" in screen_text(game)


@pytest.fixture
def lost_on_level_2(launch):
    game = launch("megastars")
    win(game)
    game.settle()
    game.click("next")
    game.settle()
    dealt = game.state.cards
    lose_stars(game)
    game.finish()
    game.start("review", "demo")
    assert set(dealt) <= set(cards(game))
    return game


def test_show_me_how_plays_out_a_win_of_the_lost_level(lost_on_level_2):
    game = lost_on_level_2
    assert "cleared" not in screen_text(game)
    game.click("auto")
    game.wait(60_000, frame_ms=250)
    assert "cleared, without" in screen_text(game)
    game.click("back")
    assert screen(game) == "ReviewScene"


def test_show_me_how_can_be_followed_a_move_at_a_time(lost_on_level_2):
    game = lost_on_level_2
    game.click("step")
    game.wait(500)
    before = cards(game)
    game.wait(2_000)
    assert cards(game) == before
    while "step" in control_names(game):
        game.click("step")
    assert "cleared, without" in screen_text(game)
