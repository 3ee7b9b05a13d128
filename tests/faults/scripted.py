"""The real command line, loop and clock, with a script that clicks between frames.

    python -m tests.faults.scripted SCRIPT [ARGUMENTS OF THE GAME]

A script is a generator that is resumed after each frame. When it ends, the window is closed.
"""

import json
import sys

import pygame

from game.app.loop import App
from game.cli import main
from game.screens.play_scene import PlayScene
from tests.faults.privileges import drop_privileges


def look(app):
    app.spreads_drawing = False  # Or a new scene may take several frames to show all its words.
    yield
    top = app.services.stack.top
    match = top.session.match if isinstance(top, PlayScene) else None
    say(
        scene=type(top).__name__,
        deal=match and match.code,
        texts=[drawn_text.text for drawn_text in app.canvas.texts],
        size=app.window.surface.size,
        fullscreen=app.window.fullscreen,
        sound=bool(pygame.mixer.get_init()),
    )
    yield


def one_take(app):
    yield from _take(app)
    yield from look(app)


def play_on(app):
    """Says each move once it has been on the screen."""
    services = app.services
    say(ready=True)
    while True:
        game = services.stack.top.session.game
        for _ in _take(app):
            yield
            if log := game.match.log:
                say(game=game.id, number=len(log) - 1, at=log[-1].at, move=log[-1].move)
        if game.match.state.over:
            services.launcher.deal(game.match.mode, "")
            yield


def crash(app):
    yield from _take(app)
    app.services.stack.top.view = lambda canvas: 1 / 0
    yield
    yield from look(app)


def _take(app):
    scene = app.services.stack.top
    moves, cards = len(scene.session.match.log), scene.session.state.matches()[0]
    for card in (*cards, cards[0]):
        centre = scene.controls.named(scene.session.state.table.index(card)).box.centre
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=app.viewport.to_window(centre), button=1))
    yield
    assert len(scene.session.match.log) == moves + 1


def say(**facts):
    print(json.dumps(facts), flush=True)


def _follow(script):
    real_frame, running = App.frame, {}

    def frame(app, events):
        real_frame(app, events)
        try:
            next(running.setdefault(app, script(app)))
            pygame.event.post(pygame.Event(pygame.USEREVENT))  # Wakes the loop.
        except StopIteration:
            pygame.event.post(pygame.Event(pygame.QUIT))

    App.frame = frame


if __name__ == "__main__":
    drop_privileges()
    _follow(globals()[sys.argv[1]])
    sys.exit(main(sys.argv[2:]))
