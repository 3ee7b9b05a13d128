"""Playing on a touch screen."""

import re
from functools import partial

import pygame
import pytest
from pygame import FINGERDOWN as DOWN
from pygame import FINGERMOTION as MOTION
from pygame import FINGERUP as UP

from game.journey.modes import JOURNEY
from game.journey.paths import stages_of
from game.smoke.hands import FingerHand, finger_event
from game.store.settings import MUSIC_VOLUME
from tests.support.actions import finished_triples, store_games
from tests.support.screen import cards, screen, screen_text


def at(game, kind, name, finger=0, dy=0):
    x, y = game.control(name).box.centre
    return finger_event(kind, (x, y + dy), game.app.viewport, finger)


def by_touch(game):
    game.hand = FingerHand(game)
    return game


def test_three_fingers_take_a_triple_at_once_and_the_first_one_s_click_is_not_counted(launch):
    game = launch("sprint")
    places = [game.state.table.index(card) for card in game.state.matches()[0]]
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=game.position(places[0]), button=1, touch=True)
    game.send(click, *(at(game, DOWN, place, finger=place) for place in places))
    game.send(*(at(game, UP, place, finger=place) for place in places))
    game.settle()
    assert (game.state.found, game.state.misses, game.frame.table.actions()) == (1, 0, {})


def test_a_button_acts_when_the_finger_lifts_and_leaves_no_highlight(launch):
    game = by_touch(launch())
    game.click("player", "close")
    plain = game.app.canvas.controls
    game.send(at(game, DOWN, "scores"))
    assert (screen(game), game.scene.controls.hovered) == ("Menu", "scores")
    game.send(at(game, MOTION, "scores", dy=200), at(game, UP, "scores", dy=200))
    assert (screen(game), game.scene.controls.hovered, game.scene.controls.pressed) == (
        "Menu",
        None,
        None,
    )
    assert [each.name for each in plain] == [each.name for each in game.app.canvas.controls]
    assert {"Scores", "Settings", "Quit"} <= set(game.texts)


def test_a_double_tap_does_not_hit_what_its_first_half_has_opened(launch):
    game = launch()
    events = [at(game, kind, "groups") for kind in (DOWN, UP)]
    game.send(*events)
    chosen = game.scene.chosen
    game.send(*events, after=100)
    assert (screen(game), game.scene.chosen) == ("GamePanel", chosen)


def test_a_resting_finger_and_a_trackpad_start_no_frame(launch):
    game = launch("triples")
    game.send(at(game, DOWN, 0))
    trembling = [at(game, MOTION, 0, dy=dy) for dy in (1, -1, 2, 0)]
    trackpad = pygame.Event(DOWN, touch_id=-1, finger_id=1, x=0.5, y=0.5)
    assert game.app.input.sift([*trembling, trackpad, pygame.Event(pygame.MULTIGESTURE)]) == []


def test_a_face_down_card_turns_up_at_the_first_tap_and_is_picked_at_the_second(launch):
    stage = next(stage for stage in stages_of("triples") if getattr(stage, "veiled", False))
    game = by_touch(launch(deal=JOURNEY.code(stage.id, 1)))
    game.click(0, 1)
    assert (cards(game), game.frame.table.actions()) == ([game.state.table[1]], {})
    game.click(1, 2)
    assert cards(game) == sorted(game.state.table[1:3])


@pytest.mark.parametrize("by_wheel", [False, True])
def test_a_long_history_can_be_dragged_and_the_drag_opens_no_game(launch, by_wheel):
    game = launch()
    store_games(game, *(finished_triples(seed, 1_000 * seed) for seed in range(1, 15)))
    game.start("scores", ("list", "history"))

    def top_row():
        return next(text for text in game.texts if re.fullmatch(r"\d+\.00 s", text))

    def drag(rows):
        if by_wheel:
            game.hover(("game", 5))
            game.send(*[pygame.Event(pygame.MOUSEWHEEL, y=-1 if rows > 0 else 1)] * abs(rows))
            return
        dy = -1.01 * rows * game.control(("game", 5)).box.h
        game.send(
            at(game, DOWN, ("game", 5)),
            at(game, MOTION, ("game", 5), dy=dy),
            at(game, UP, ("game", 5), dy=dy),
            after=400,
        )

    for rows, top in ((3, "11.00 s"), (5, "10.00 s"), (-9, "14.00 s")):
        drag(rows)
        assert (screen(game), top_row()) == ("ScoresScene", top)


def test_a_finger_slides_along_a_volume_and_along_a_chart(launch):
    game = by_touch(launch())
    store_games(game, finished_triples(1))

    def slide(name, share):
        box = game.control(name).box
        points = box.centre, (box.x + share * box.w, box.y), (box.x + share * box.w, box.y)
        game.send(
            *map(partial(finger_event, viewport=game.app.viewport), (DOWN, MOTION, UP), points),
            after=400,
        )

    game.click("settings")
    slide("music_volume", 0.25)
    assert game.services.settings[MUSIC_VOLUME] == 3
    game.start("back", "scores", ("game", 0))
    slide("bar", 0.06)
    assert "table 2 took" in screen_text(game)


def test_two_fingers_on_one_control_count_once(launch):
    game = launch("triplestars")
    game.send(at(game, DOWN, "draw", finger=1, dy=-50), at(game, DOWN, "draw", finger=2, dy=50))
    assert len(game.session.match.log) == 1
