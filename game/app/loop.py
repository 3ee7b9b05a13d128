"""The loop: fixed steps from an accumulator, input before the frame that shows it, then sleep."""

import math
import time
from collections.abc import Iterable

import pygame

from game.app.input import Input
from game.app.window import Window
from game.art import cache, theme
from game.art.sky import sky
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.ui.canvas import Canvas
from game.ui.geometry import Viewport
from game.ui.motion import ease_out
from game.ui.painter import Painter

STEP_MS = 1000 / 120
FRAME_MS = 1000 / 60
_LONGEST_STALL_MS = 250
_POLL_MS = 6  # pygame's own event.wait polls every millisecond, which costs 2% of a core.
_ARRIVAL_MS = 170
_VEIL = 0.74
_PICTURES_AHEAD = 2  # A frame.
_SCREEN_LOST = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


class App:
    def __init__(self, shell: Shell, window: Window, keep_placement: bool = True) -> None:
        self._keep_placement = keep_placement
        self.shell = shell
        self.window = window
        self.input = Input(shell, window)
        self._clock = shell.world.clock
        self._last_frame = self._clock()
        self._accumulator = 0.0
        self._takes_text: bool | None = None
        self._lay_out()
        self._viewed: Scene | None = None
        self.canvas = self._compose()

    def run(self) -> None:
        events: list[pygame.Event] = []
        while self.shell.running:
            began = self._clock()
            self.frame(events)
            busy = self.shell.sound.prepare() or self.shell.top.busy
            wait = max(FRAME_MS, 0 if busy else self.canvas.stale_in + 2)
            events = self._wait(began + FRAME_MS / 2, began + wait)

    def frame(self, events: Iterable[pygame.Event]) -> None:
        self.advance(events)
        if self.paint():
            self.window.present()

    def advance(self, events: Iterable[pygame.Event]) -> None:
        """Time, input and a new view of the scene: all of a frame that touches no pixel."""
        shell = self.shell
        self._step()
        shell.top.tick()
        stale = False
        for event in events:
            self._follow_window(event)
            if self.input.may_act(event):
                if stale or self._viewed is not shell.top:
                    self._compose()  # Each click meets the controls that the one before it left.
                stale = True
            elif event.type in _SCREEN_LOST:
                self._painter.forget()
            self.input.handle(event, self.viewport)
        shell.top.think_on()
        self._follow_settings()
        self.canvas = self._compose()
        self.window.show_hand(shell.top.controls.hovered is not None)
        shell.top.shown()
        if coming := shell.top.coming:
            self._rehearse(coming)

    def paint(self) -> bool:
        """True if there is something new to present."""
        return self._painter.paint(self.window.surface, self.canvas.layers)

    def _rehearse(self, scene: Scene) -> None:
        scene.think_on()
        unseen = Canvas(self.viewport, self.shell.settings, scene.controls)
        cache.draw_ahead(lambda: scene.view(unseen), _PICTURES_AHEAD)

    def _step(self) -> None:
        now = self._clock()
        self._accumulator += min(_LONGEST_STALL_MS, now - self._last_frame)
        self._last_frame = now
        scene = self.shell.top
        while self._accumulator >= STEP_MS:
            self._accumulator -= STEP_MS
            if scene is self.shell.top:  # A scene that has only just come starts from its start.
                scene.step(STEP_MS)
        self.shell.top.interpolate(self._accumulator)

    def _wait(self, earliest: float, latest: float) -> list[pygame.Event]:
        """Sleeps until an event comes or the picture is due. Mouse motion alone can wait a bit."""
        events: list[pygame.Event] = []
        while self.shell.running:
            events += pygame.event.get()
            if any(event.type != pygame.MOUSEMOTION for event in events):
                break
            left = (earliest if events else latest) - self._clock()
            if left <= 0:
                break
            time.sleep(min(_POLL_MS, left) / 1000)
        return events

    def _follow_window(self, event: pygame.Event) -> None:
        window, was_fullscreen = self.window, self.window.fullscreen
        if window.handle(event) and self._keep_placement:
            self.shell.change(placement=window.placement.to_text())
        if window.fullscreen != was_fullscreen:
            self.shell.change(fullscreen=window.fullscreen)

    def _follow_settings(self) -> None:
        shell = self.shell
        self.window.set_fullscreen(shell.settings.fullscreen)
        if self.window.surface.size != self.viewport.size or shell.language != self._language:
            self._lay_out()
        if shell.top.takes_text != self._takes_text:
            # Left on, an input method would catch the letter keys of the cards.
            self._takes_text = shell.top.takes_text
            (pygame.key.start_text_input if self._takes_text else pygame.key.stop_text_input)()

    def _lay_out(self) -> None:
        screen = self.window.surface
        cache.start_afresh(screen)
        self._language = self.shell.language
        self.viewport = Viewport(*screen.size)
        self._painter = Painter(sky(*screen.size))

    def _compose(self) -> Canvas:
        canvas = self._view()
        mouse = self.input.mouse(self.viewport)
        if self.shell.top.controls.update(canvas.controls, mouse, self.input.keyboard):
            canvas = self._view()
        return canvas

    def _view(self) -> Canvas:
        shell, scene = self.shell, self.shell.top
        canvas = Canvas(self.viewport, shell.settings, scene.controls, keyboard=self.input.keyboard)
        beneath = next((each for each in reversed(shell.stack) if not each.overlay), scene)
        if beneath is not scene:
            canvas.now, canvas.behind = math.inf, True
            beneath.view(canvas)
            canvas.veil(theme.SKY_RIM, _VEIL)
            canvas.writings.clear()
        canvas.now, canvas.behind, canvas.stale_in = scene.now, False, math.inf
        arrived = ease_out(canvas.progress(scene.arrived, _ARRIVAL_MS))
        canvas.sink = (1 - arrived) * (30 if scene.overlay else 20)
        scene.view(canvas)
        canvas.sink = 0
        shell.notices.view(canvas)
        self._viewed = scene
        return canvas
