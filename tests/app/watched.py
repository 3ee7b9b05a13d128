"""The real game, which says what it believes of its window whenever that changes.

    python -m tests.app.watched [ARGUMENTS OF THE GAME]

Each line of its input is the name of a key to press. At the end of the input it quits.
"""

import json
import sys
import threading

import pygame

from game.app.loop import App
from game.cli import main
from game.store.settings import FULLSCREEN


def beliefs(app):
    window, viewport = app.window, app.viewport
    corners = [
        viewport.to_window(corner)
        for x, y, w, h in (control.box for control in app.canvas.controls)
        for corner in ((x, y), (x + w, y + h))
    ]
    return {
        "fullscreen": window.fullscreen,
        "setting": app.services.settings[FULLSCREEN],
        "placement": window.placement.to_text(),
        "size": viewport.size,
        "reach": [max(numbers) for numbers in zip(*corners, strict=True)],
        "focused": window.focused,
        "refresh_rate": window.refresh_rate,
        "waiting": window._asked,
    }


def _press_keys():
    for name in sys.stdin:
        key = getattr(pygame, f"K_{name.strip()}")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, scancode=0, mod=0))
    pygame.event.post(pygame.Event(pygame.QUIT))


def _watch():
    real_frame, said = App.frame, []

    def frame(app, events):
        real_frame(app, events)
        if not said:
            threading.Thread(target=_press_keys, daemon=True).start()
        if said[-1:] != [now := beliefs(app)]:
            said.append(now)
            print(json.dumps(now), flush=True)

    App.frame = frame


if __name__ == "__main__":
    _watch()
    sys.exit(main(sys.argv[1:]))
