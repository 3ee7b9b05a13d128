"""Whenever faces can be read in a ranked game, time runs."""

import pytest

from game.catalog import MODES
from game.stars.rules import Stars
from tests.screens.routes import take_up
from tests.support.actions import EVERY_MODE, key
from tests.support.screen import cards, screen

COUNT_IN_MS = 2_000
FRAME_MS = 100


def free_look(game, ms):
    """How long faces show, within this time, while the clock stands still."""
    free = 0
    for _ in range(ms // FRAME_MS):
        shown, before = cards(game), game.state.now
        game.send(after=FRAME_MS)
        free += (FRAME_MS - (game.state.now - before)) * bool(shown)
    return free


def allowance(game):
    return COUNT_IN_MS if isinstance(game.state, Stars) and game.state.timer_runs else 0


@pytest.mark.parametrize("mode", EVERY_MODE)
@pytest.mark.sweep
def test_from_the_deal_and_through_pause_menu_and_continue(launch, mode):
    game = launch()
    game.services.launcher.deal(MODES[mode], MODES[mode].default_option)
    while screen(game) != "PlayScene":
        game.send()
    assert free_look(game, 1_200) <= FRAME_MS
    free = 0
    for way in ("pause", "menu", "relaunch") * 2:
        key(game, "ESCAPE")
        assert cards(game) == []
        if way == "pause":
            key(game, "ESCAPE")
        else:
            game.click("menu")
            game = take_up(launch() if way == "relaunch" else game, mode)
        free += free_look(game, 600)
    assert free <= allowance(game)


@pytest.mark.parametrize("mode", ["triplestars", "megastars"])
def test_stars_counts_in_once_between_moves(launch, mode):
    game = launch(mode)
    for _ in range(2):
        game.move_any()
        looks = []
        for _ in range(2):
            game.click("pause", "menu", mode, "continue")
            looks.append(free_look(game, 2_200))
        assert looks == pytest.approx([COUNT_IN_MS, 0], abs=1)


@pytest.mark.parametrize("mode", EVERY_MODE)
def test_a_long_stall_is_charged_even_just_after_a_pause(launch, mode):
    game = launch(mode)
    before = game.state.now
    game.click("pause", "resume")
    free = allowance(game)
    game.send(after=8_000)
    assert (screen(game), game.state.now - before) == (
        "PlayScene",
        pytest.approx(8_000 - free, abs=1),
    )
