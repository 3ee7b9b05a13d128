"""No selection survives New, a discard, undo or resume."""

import pytest

from tests.support.actions import continue_game
from tests.support.screen import bordered


def selected(game):
    return bordered(game, "red") | bordered(game, "blue")


def select_two(game):
    game.wait(400)
    game.click(0, 4)
    assert len(selected(game)) == 2


def assert_a_clean_start(game):
    assert selected(game) == set()
    game.click(7)
    assert selected(game) == {game.state.table[7]}


@pytest.mark.parametrize(
    ("mode", "clicks"),
    [
        ("triples", "new yes"),
        ("triples", "pause resume"),
        ("triples", "pause menu triples continue"),
        ("groups", "new yes"),
        ("groups", "discard yes"),
        ("groups", "undo"),
        ("groups", "pause resume"),
        ("chain", "pause resume"),
        ("ultra", "new yes"),
        ("duel", "pause resume"),
        ("daily", "pause resume"),
        ("train", "new yes"),
    ],
)
def test_the_selection_is_gone(launch, mode, clicks):
    game = launch(mode)
    game.move_any()
    select_two(game)
    game.click(*clicks.split())
    assert_a_clean_start(game)


def test_it_is_gone_after_a_discard_that_does_not_ask(launch):
    game = launch("groups")
    game.click("discard", "yes")
    select_two(game)
    game.click("discard")
    assert_a_clean_start(game)


@pytest.mark.parametrize("mode", ["triples", "groups"])
def test_it_is_gone_after_a_relaunch(launch, mode):
    select_two(launch(mode))
    assert_a_clean_start(continue_game(launch(), mode))
