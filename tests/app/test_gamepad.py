"""Playing by gamepad, with a device that SDL takes for a real one."""

import pygame
import pytest
from pygame import CONTROLLER_AXIS_LEFTX as STICK_X
from pygame import CONTROLLER_BUTTON_A as A
from pygame import CONTROLLER_BUTTON_B as B
from pygame import CONTROLLER_BUTTON_DPAD_DOWN as DOWN
from pygame import CONTROLLER_BUTTON_DPAD_RIGHT as RIGHT
from pygame import CONTROLLER_BUTTON_START as START
from pygame._sdl2 import controller

from game.smoke.hands import PadHand, pad_events, ways_from_the_focus
from game.triples.lesson import STEPS
from game.triples.view.tour import answer_lesson
from game.ui.devices import Device, PadButton, current_device
from tests.support.actions import finished_triples, leave_window, start, store_games
from tests.support.games import solved
from tests.support.screen import screen, screen_text
from tests.support.virtual_pad import VirtualPad


@pytest.fixture
def plug_in():
    def plug(game):
        game.app.input.gamepads.start()
        return VirtualPad(game)

    yield plug
    controller.quit()
    pygame.joystick.quit()
    pygame.event.clear()


def with_pad(game):
    game.hand = PadHand(game)
    game.hand.press(PadButton.UP)
    return game


def focus(game):
    return game.scene.controls.focused


def test_from_the_menu_to_a_card_and_back(launch, plug_in):
    launch()
    game = launch(new=True)  # Nothing has been clicked in this run.
    pad = plug_in(game)
    assert game.app.canvas.shows_focus
    pad.press(A, A, RIGHT, DOWN, A)
    assert (screen(game), game.frame.table._picker.board.selected) == (
        "PlayScene",
        (game.state.table[4],),
    )
    pad.press(B)
    assert (screen(game), game.frame.table._picker.board.selected) == ("PlayScene", ())
    pad.press(START)
    assert screen(game) == "Pause"
    pad.press(START)
    assert screen(game) == "PlayScene"


def test_a_held_direction_repeats_until_it_is_let_go(launch, plug_in):
    game = launch("triples")
    pad = plug_in(game)
    pad.tilt(STICK_X, 1)
    pad.frame(after=300)
    assert focus(game) == 3
    pad.frame(after=60)
    assert focus(game) == 6
    pad.tilt(STICK_X, 0)
    pad.frame(after=1_000)
    assert focus(game) == 6


def test_a_stick_that_is_stuck_does_not_fight_the_mouse(launch, plug_in):
    game = launch("triples")
    pad = plug_in(game)
    pad.tilt(STICK_X, 1)
    game.send(pygame.Event(pygame.MOUSEMOTION, pos=(0, 0)))
    pad.frame(after=1_000)
    assert current_device() is Device.MOUSE


def test_a_stick_that_drifts_or_trembles_starts_no_frame(launch, plug_in):
    pad = plug_in(launch("triples"))
    assert not any(pad.tilt(STICK_X, share) for share in (0.1, 0.25, -0.3, 0.2))
    assert sum(len(pad.tilt(STICK_X, share)) for share in (0.62, 0.58, 0.63, 0.5, 0.7)) == 1


@pytest.mark.parametrize("is_in_use", [True, False])
def test_losing_a_pad_pauses_only_if_it_is_in_use_and_it_can_come_back(launch, plug_in, is_in_use):
    game = launch("triples")
    pad = plug_in(game)
    pad.press(RIGHT)
    if not is_in_use:
        game.click(0)
    pad.unplug()
    assert screen(game) == ("Pause" if is_in_use else "PlayScene")
    VirtualPad(game).press(START)
    assert screen(game) == ("PlayScene" if is_in_use else "Pause")


def test_a_pad_does_nothing_while_another_window_is_in_front(launch):
    game = with_pad(launch())
    leave_window(game)
    game.hand.press(PadButton.A)
    assert screen(game) == "Menu"


def test_support_starts_only_while_no_clock_runs(launch, monkeypatch):
    started = []
    monkeypatch.setattr(controller, "init", lambda: started.append(screen(game)))
    game = launch("triples")
    game.app.between_frames()
    game.click("pause")
    for _ in range(2):
        game.wait(600)
        game.app.between_frames()
    assert started == ["Pause"]


def test_in_stars_the_focus_stays_among_the_uncovered_cards_and_the_rest_have_buttons(launch):
    game = with_pad(start(launch(), "triplestars", "practice"))
    for button, verb in (
        (PadButton.X, "draw"),
        (PadButton.LEFT_TRIGGER, "undo"),
    ):
        game.hand.press(button)
        assert game.session.match.log[-1].move.startswith(verb)
    game.hand.press(PadButton.RIGHT_TRIGGER)
    assert "choose the card" in screen_text(game)
    game.hand.press(PadButton.B)
    game.hand.press(PadButton.Y)
    game.settle()
    assert "leads to a win" in screen_text(game)
    for move in solved(game.session.match).solution[:-1]:
        game.move(move)
        uncovered = set(game.state.layout.uncovered(game.state.remaining))
        assert set(ways_from_the_focus(game.scene.controls)) == uncovered


@pytest.mark.parametrize("mode", ["triples", "triplestars"])
def test_where_the_focus_lands_does_not_depend_on_the_cards(launch, mode):
    assert len({focus(with_pad(launch(mode, seed=seed))) for seed in range(6)}) == 1


def test_after_a_take_in_an_endgame_the_focus_is_on_a_card(launch):
    game = with_pad(launch("endgame"))
    for _ in range(3):
        game.move_any()
        game.settle()
        assert game.state.table[focus(game)] is not None


def test_the_shoulder_buttons_turn_the_tabs_and_the_months(launch):
    game = with_pad(launch())
    game.click("journey")
    game.hand.press(PadButton.LEFT_SHOULDER)
    assert (game.scene.stage.path, {"LB", "RB"} <= set(game.texts)) == ("stars", True)
    game.hand.press(PadButton.RIGHT_SHOULDER)
    assert game.scene.stage.path == "triples"
    game.hand.press(PadButton.B)
    game.click("daily")
    game.hand.press(PadButton.LEFT_SHOULDER)
    assert "December 2026" in game.texts


def test_a_name_and_a_code_are_entered_without_a_keyboard(launch):
    game = with_pad(launch())
    game.click("player", "add")
    game.type("jo mcx")
    game.hand.press(PadButton.X)
    game.click("shift")
    game.type("coy")
    game.click("done", "close", "code")
    assert game.services.players.current.name == "Jo McCoy"
    game.type("T1000-0001C")
    game.wait(300)
    game.hand.press(PadButton.A)
    game.start("done")  # The new player is shown the rules first.
    assert game.session.match.code == "T1000-0001C"


def test_prompts_follow_the_device_that_was_used_last(launch):
    game = with_pad(launch("triplestars"))
    game.click("pause", "how")
    assert "x draws, rt stops the wildcard and start pauses" in screen_text(game)
    game.send(pygame.Event(pygame.MOUSEMOTION, pos=(5, 5), rel=(0, 0)))
    assert "x draws" in screen_text(game)
    game.send(pygame.Event(pygame.MOUSEMOTION, pos=(9, 5), rel=(4, 0)))
    assert "a right click or space draws" in screen_text(game)


def test_the_focus_goes_to_a_card_when_its_button_has_gone(launch):
    game = with_pad(launch("endgame"))
    game.move_any()
    game.click("undo")
    assert (game.state.found, isinstance(focus(game), int)) == (0, True)


def test_the_lesson_never_leaves_the_focus_on_menu(launch):
    game = with_pad(launch())
    game.click("learn")
    for _ in STEPS[:-1]:
        answer_lesson(game, rightly=True)
        game.click("next")
        assert focus(game) != "menu"


def test_paging_to_the_end_leaves_the_focus_on_the_other_paging_button(launch):
    game = with_pad(launch())
    store_games(game, *map(finished_triples, range(12)))
    game.click("scores", ("list", "history"), "older")
    assert focus(game) == "newer"


def test_one_press_on_a_priced_button_buys_nothing(launch):
    game = with_pad(launch("triples"))
    game.hover("hint")
    game.hand.press(PadButton.A)
    assert (game.session.match.log, "Press again" in game.texts) == ([], True)


def test_pressing_on_after_the_end_starts_no_game(launch):
    game = with_pad(launch("sprint"))
    game.think(59_900)
    for _ in range(20):
        game.send(*pad_events(PadButton.A), after=300)
    assert screen(game) == "GameOver"
