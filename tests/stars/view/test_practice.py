"""Practice: Stars with no timer and no highscore, and with undo and a hint."""

import pytest

from game.stars.modes import TRIPLE_STARS
from tests.support.actions import play_to_the_end, start, think
from tests.support.screen import bordered, control_names, figure, screen_text


@pytest.fixture
def game(launch):
    return start(launch(), "triplestars", "practice")


def ask_for_a_hint(game):
    game.click("hint")
    while game.scene.time.busy:
        game.send(after=20)


@pytest.mark.parametrize("mode", ["triplestars", "megastars"])
def test_practice_has_no_timer(launch, mode):
    game = start(launch(), mode, "practice")
    pile = game.state.pile
    think(game, 60_000)
    assert game.state.pile == pile
    assert "200" not in game.texts


def test_only_practice_has_undo_and_a_hint(launch):
    game = launch("triplestars")
    game.click("draw")
    assert control_names(game).isdisjoint({"undo", "hint"})


def test_undo_takes_back_plays_draws_and_the_wildcard(game):
    opening = game.state
    for _ in range(5):
        game.move_any()
    game.click("draw", "wild")
    game.click(
        game.state.cards.index(next(c for c in game.state.in_reach if c not in game.state.playable))
    )
    assert not game.state.wild
    game.click(*["undo"] * 7)
    assert game.state == opening
    assert (figure(game, "Score"), "undo" in control_names(game)) == ("0", False)


def test_following_the_hints_clears_the_level(game):
    while not game.state.cleared:
        ask_for_a_hint(game)
        if "drawing" in screen_text(game):
            game.click("draw")
        else:
            (card,) = bordered(game, "green")
            game.click(game.state.cards.index(card))
    assert game.state.wild


def test_the_hint_says_when_there_is_no_winning_move(game):
    game.click(*["draw"] * 23)
    ask_for_a_hint(game)
    assert "undo " in screen_text(game)
    assert bordered(game, "green") == set()


def test_practice_sets_no_highscore(game):
    play_to_the_end(game)
    assert (score := game.state.score)
    game.finish()
    assert f"{score:,}" in game.texts
    assert "no highscore" in screen_text(game)
    assert game.services.records.highscore(TRIPLE_STARS, "") is None
    assert game.services.records.highscore(TRIPLE_STARS, "practice") is None


def test_undo_reaches_back_from_game_over(game):
    game.finish()
    game.click("review", "undo")
    game.settle()
    assert (game.state.over, game.state.practice, "undo" in control_names(game)) == (
        False,
        True,
        True,
    )
