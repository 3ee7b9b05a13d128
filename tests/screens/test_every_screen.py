"""What must hold on every screen. One tour looks at them all, and notes what is amiss."""

from collections import defaultdict
from unittest.mock import patch

import pygame
import pytest

from game.app.launch import LaunchOptions
from game.smoke.driver import Driver
from game.smoke.tour import tour
from game.store.settings import SMALLEST_WINDOW
from tests.support.actions import key
from tests.support.screen import control_names, moving, overlaps, screen

pytestmark = pytest.mark.sweep

# The keyboard has its own way to these: typing, the plus and minus of a volume, and a digit.
BY_OTHER_KEYS = {"key", "effects_volume", "music_volume", "wild"}
NOWHERE = (0, 0)


def mouse(game, kind, position):
    game.send(pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT))


def needs_focus(name):
    series, member = name if isinstance(name, tuple) else (name, None)
    if series == "covered":  # A click there only says why the card can't be played.
        return False
    if str(series).startswith("claim"):  # Each seat has its own key.
        return False
    return series not in BY_OTHER_KEYS or (series != "key" and member in ("+", "-"))


def try_the_keyboard(game):
    if screen(game) == "SeatingScene":  # Any key, Tab too, is taken for a player's own.
        return
    mouse(game, pygame.MOUSEMOTION, NOWHERE)
    plain, reached = game.app.canvas, set()
    for _ in game.scene.controls.all:
        key(game, "TAB")
        reached.add(name := game.scene.controls.focused)
        if game.app.canvas.layers == plain.layers:
            yield "focus", name
    yield from (("reach", name) for name in control_names(game) - reached if needs_focus(name))


def try_the_mouse(game, cursors):
    mouse(game, pygame.MOUSEMOTION, NOWHERE)
    if cursors[-1] != pygame.SYSTEM_CURSOR_ARROW:
        yield "hand", "the background"
    for control in game.scene.controls.all:
        game.hover(control.name)
        if cursors[-1] != pygame.SYSTEM_CURSOR_HAND:
            yield "hand", control.name
        if game.scene.controls.hovered != control.name:
            yield "hit", control.name


def changes_when_drawn(game):
    def all_there_is():
        canvas, database = game.app._view(), game.services.database
        games = [
            each.session.state for each in game.services.stack.scenes if hasattr(each, "session")
        ]
        controls = [(control.name, control.box) for control in canvas.controls]
        written = database.rows("SELECT total_changes()")[0][0]
        layers = [(picture.size, *place) for picture, *place in canvas.layers]
        return layers, controls, games, written, game.scene, game.scene.time.busy

    with patch.object(game.services.sound, "play") as play:
        return all_there_is() != all_there_is() or play.called


@pytest.fixture(scope="module")
def amiss(tmp_path_factory):
    found, cursors = defaultdict(list), [pygame.SYSTEM_CURSOR_ARROW]
    game = Driver(
        LaunchOptions(tmp_path_factory.mktemp("tour"), windowed=True, size=SMALLEST_WINDOW)
    )
    game.run_frame = game.app.advance
    with patch.object(pygame.mouse, "set_cursor", cursors.append):
        for stop in tour(game):
            controls = game.scene.controls.all
            if len(control_names(game)) != len(controls) or overlaps(
                c.box.inset(1) for c in controls
            ):
                found["hit"].append(stop)
            if not controls and not stop.endswith("-end"):
                found["reach"].append(stop)
            found["drawing"] += [stop] * changes_when_drawn(game)
            if not moving(game):
                game.app.paint()
                game.send()
                found["repaint"] += [stop] * game.app.paint()
            for fault, name in (*try_the_keyboard(game), *try_the_mouse(game, cursors)):
                found[fault].append((stop, name))
    game.close()
    return found


def test_every_control_can_be_reached_by_keyboard(amiss):
    assert amiss["reach"] == []


def test_the_focus_is_visible(amiss):
    assert amiss["focus"] == []


def test_every_control_has_a_place_of_its_own_for_the_mouse(amiss):
    assert amiss["hit"] == []


def test_the_cursor_is_a_hand_on_all_that_can_be_clicked_and_nowhere_else(amiss):
    assert amiss["hand"] == []


def test_a_still_screen_is_not_repainted(amiss):
    assert amiss["repaint"] == []


def test_drawing_only_reads(amiss):
    assert amiss["drawing"] == []
