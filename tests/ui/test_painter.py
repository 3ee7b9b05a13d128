"""Repainting only what changed gives the same pixels as repainting everything."""

import pygame
import pytest

from game.engine.rng import SeededRandom
from game.ui.painter import Painter
from tests.support.actions import fifteen, key, leave_window, no_triple, open_match
from tests.support.games import staircase
from tests.support.screen import in_pixels, moving, pixels, places, same


def checking_every_frame(game):
    """Compares each frame with one painted from nothing. Returns whether each was in motion."""
    frames, app = [], game.app

    def frame(events):
        app.advance(events)
        repainted = pixels(game)
        app._backdrop.forget()
        app.window.surface.fill("magenta")
        assert same(pixels(game), repainted), f"frame {len(frames)} of {type(game.scene).__name__}"
        frames.append(moving(game))

    game.run_frame, game.frame_ms, game.click_ms = frame, 70, 70
    return frames


def test_triples_in_motion(launch):
    game = open_match(launch(), fifteen())
    frames = checking_every_frame(game)
    game.pick(no_triple(game.state.table))
    game.click("reveal")
    game.move_any()
    game.wait(350)
    key(game, "TAB")
    game.click("pause", "menu", "settings", "show_keys")
    assert set(frames) == {True, False}


def test_stars_with_sparks_and_flying_points(launch):
    match, moves = staircase()
    game = open_match(launch(), match)
    frames = checking_every_frame(game)
    for move in moves[:6]:
        game.move(move)
    game.click("wild", "draw", 18)
    game.wait(500)
    assert frames.count(True) > 20


def test_layers_that_come_go_fade_repeat_and_change_order():
    rng, background = SeededRandom(1), pygame.Surface((60, 60))
    pictures = [pygame.Surface((10 + 4 * n, 26 - 3 * n), pygame.SRCALPHA) for n in range(5)]
    for n, picture in enumerate(pictures):
        picture.fill((50 * n, 255 - 60 * n, 90, 160))
    pool = [
        (rng.choice(pictures), rng.below(70) - 10, rng.below(70) - 10, alpha)
        for alpha in (255, 120) * 6
    ]
    painter, screen, whole, layers = Painter(background), background.copy(), background.copy(), []
    for _ in range(1_000):
        layers = layers.copy()
        if layers and rng.below(len(layers) + 6) >= 6:
            moved = layers.pop(rng.below(len(layers)))
        else:
            moved = rng.choice(pool)
        if rng.below(3):
            layers.insert(rng.below(len(layers) + 1), moved)
        layers = layers[-9:]
        painter.paint(screen, layers)
        Painter(background).paint(whole, layers)
        assert same(screen, whole)


@pytest.mark.parametrize("way", [["scores"], ["settings"], ["triples", "new", "pause"]], ids=str)
def test_a_still_screen_is_left_alone_and_lets_the_loop_sleep(launch, way):
    game = launch()
    game.start(*way)
    assert game.app.paint()
    game.wait(3_000, frame_ms=1_000)
    assert not game.app.paint()
    assert game.app.canvas.next_change_ms > 1_000


@pytest.mark.parametrize("mode", ["triples", "groups"])
def test_a_running_clock_repaints_nothing_near_the_cards(launch, mode):
    game = launch(mode)
    first, *others = (in_pixels(game, box) for box in places(game).values())
    table, screen = first.unionall(others), game.app.window.surface
    game.app.paint()
    screen.fill("magenta", table)
    marked = screen.subsurface(table).copy()
    for _ in range(3):
        assert 0 < game.app.canvas.next_change_ms <= 1_000
        game.send(after=game.app.canvas.next_change_ms)
        assert game.app.paint()
    assert same(screen.subsurface(table), marked)


def test_a_window_that_was_covered_is_painted_afresh(launch):
    game = launch()
    before = pixels(game)
    game.app.window.surface.fill("magenta")
    game.send(pygame.Event(pygame.WINDOWEXPOSED))
    assert same(pixels(game), before)


def test_a_click_shows_in_the_very_next_frame(launch):
    game = launch("triples")
    game.hover(0)
    before = pixels(game)
    game.app.frame([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=game.position(0), button=1)])
    assert not same(before, game.app.window.surface)


def test_motion_is_the_same_at_any_frame_rate(launch):
    def after_150_ms(frame_ms):
        game = launch("triples")
        game.move_any()
        game.wait(150, frame_ms)
        assert moving(game)
        return {card: in_pixels(game, box) for card, box in places(game).items()}

    assert after_150_ms(7) == after_150_ms(75)


def test_the_menu_lives_and_rests_when_the_window_is_not_in_front(launch):
    game = launch()

    def stirs():
        before = pixels(game)
        game.wait(500)
        return not same(before, pixels(game)), game.app.canvas.next_change_ms < 1_000

    assert stirs() == (True, True)
    leave_window(game)
    assert stirs() == (False, False)
    game.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert stirs() == (True, True)
    game.start("settings", "reduced_motion", "back")
    assert stirs() == (False, False)


def test_one_scene_fades_into_the_next(launch):
    game = launch()
    menu = pixels(game)
    game.click("settings")
    game.wait(70)
    between = pixels(game)
    game.wait(90)
    ends = [pygame.transform.average_color(each)[:3] for each in (menu, between, pixels(game))]
    assert len(set(ends)) == 3
    assert all(min(a, c) <= b <= max(a, c) for a, b, c in zip(*ends, strict=True))


@pytest.mark.parametrize("way", ["menu", "settings", "how"])
@pytest.mark.parametrize("painted", [True, False], ids=["frame by frame", "all in one frame"])
def test_a_crossfade_never_shows_the_faces_of_a_paused_game(launch, way, painted):
    def on_leaving(seed):
        game = launch("triples", seed=seed)
        game.app.paint()
        game.run_frame = game.app.frame if painted else game.app.advance
        game.click("pause", way)
        game.wait(30)
        return pixels(game)

    assert same(on_leaving(1), on_leaving(2))
