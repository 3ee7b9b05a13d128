"""The whole tour, and a whole game of every mode, by gamepad alone and by touch alone."""

import re
from contextlib import closing

import pygame
import pytest

from game.app.fingers import FINGER_EVENTS
from game.app.gamepads import PAD_PRESS
from game.app.launch import LaunchOptions
from game.catalog import MODES
from game.smoke.driver import Driver
from game.smoke.hands import FingerHand, PadHand, ways_from_the_focus
from game.smoke.tour import tour
from game.store.settings import REDUCED_MOTION
from game.ui.actions import pad_button_for
from game.ui.devices import Device, PadButton, use_device
from tests.i18n.legible import misfits
from tests.support.games import solved
from tests.support.screen import screen
from tests.support.store import TODAY
from tools.monkey import scene_classes

STEAM_DECK = (1280, 800)
HANDS = {"pad": PadHand, "touch": FingerHand}
_OTHER_DEVICES = {
    "pad": r"(?i:\bclick|\btap\b|keyboard|\byour key\b)|\b(F\d+|Esc|Ctrl|Space|Backspace)\b",
    "touch": r"(?i:\bclick|keyboard|\byour key\b)|\b(F\d+|Esc|Ctrl|Space|[LR][BT])\b",
}
_OWN_EVENTS = {"pad": {PAD_PRESS}, "touch": set(FINGER_EVENTS)}
every_hand = pytest.mark.parametrize("hand", HANDS)


def take_up(driver, hand):
    """From now on, any event of another device fails the test."""

    def frame(events):
        assert {event.type for event in events} <= {pygame.WINDOWSIZECHANGED, *_OWN_EVENTS[hand]}
        driver.app.advance(events)

    driver.hand, driver.run_frame = HANDS[hand](driver), frame
    if hand == "pad":
        driver.hand.press(PadButton.UP)
    else:
        use_device(Device.TOUCH)
        driver.send()
    return driver


def faults_on_screen(driver, hand):
    controls, viewport = driver.scene.controls, driver.app.viewport
    yield from (("prompt", text) for text in driver.texts if re.search(_OTHER_DEVICES[hand], text))
    if hand == "touch":
        sizes = {each.name: min(viewport.size_of(each.box)) for each in controls.all}
        yield from (("size", name, size) for name, size in sizes.items() if size < 44)
        if controls.hovered or controls.pressed or driver.app.canvas.shows_focus:
            yield "highlight", controls.hovered
        return
    focused = controls.focused
    for start in [each.name for each in controls.all if each.takes_focus]:
        controls.focused = start
        ways = ways_from_the_focus(controls)
        for control in controls.all:
            series = control.name[0] if isinstance(control.name, tuple) else None
            is_a_volume_bar = str(series).endswith("volume") and isinstance(control.name[1], int)
            # While one seat of a duel holds the table, a click on a seat does nothing either.
            is_a_seat_that_waits = str(control.name).startswith("claim") and (
                driver.state.claim is not None
            )
            is_excused = is_a_volume_bar or is_a_seat_that_waits
            if not (control.name in ways or pad_button_for(control.action) or is_excused):
                yield "reach", control.name
    controls.focused = focused


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "de"])
@every_hand
def test_every_screen_is_reached_and_suits_the_device(tmp_path, hand, language):
    with closing(
        Driver(LaunchOptions(tmp_path, windowed=True, size=STEAM_DECK), 1, language)
    ) as driver:
        driver.services.settings.set(REDUCED_MOTION, True)
        faults, screens = {}, set()
        for stop in tour(take_up(driver, hand)):
            driver.send()
            screens.add(type(driver.scene))
            found = faults_on_screen(driver, hand) if language == "en" else ()
            faults |= dict.fromkeys([*found, *misfits(driver.app.canvas)], stop)
        assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())
        # These two need a fault of the disk, and seven unfinished games.
        assert {each.__name__ for each in scene_classes() - screens} == {
            "UnsavedDialog",
            "UnfinishedGames",
        }
        driver.wait(600)
        driver.click("quit")
        assert not driver.services.stack.running


def extremes():
    """Each mode's first and last option, and every stage, whose tables all differ."""
    for mode in MODES:
        options = mode.options if mode.gives_stars else (mode.options[0], mode.options[-1])
        yield from dict.fromkeys((mode.name, option.name) for option in options)


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "option"), list(extremes()))
@every_hand
def test_a_whole_game(launch, hand, name, option):
    driver = take_up(launch(deal=MODES[name].code(option, TODAY), size=STEAM_DECK), hand)
    driver.send(after=6_000)  # Any notice has gone by then.
    match, faults = driver.session.match, set(faults_on_screen(driver, hand))
    for move in (
        solved(match).solution
        if match.mode.is_solvable and not hasattr(match.state, "rules")
        else ()
    ):
        driver.move(move)
        if hand == "touch":
            faults |= set(faults_on_screen(driver, hand))
    driver.finish(lambda: 900)
    assert not faults
    assert any(entry.move.startswith(("take", "play", "pick")) for entry in match.log)
    assert not any(entry.move.startswith("miss") for entry in match.log) or hasattr(
        match.state, "scores"
    )
    driver.click("menu")
    assert screen(driver) == "Menu"
