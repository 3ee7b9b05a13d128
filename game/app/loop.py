"""The main loop. Each frame advances time, handles input, describes the scene and paints it."""

import math
import time
from collections.abc import Iterable

import pygame

from game.app.backdrop import Backdrop
from game.app.input import Input
from game.app.window import Window
from game.art import cache
from game.art.theme import Gap, theme_under
from game.i18n.language import use_language
from game.screens.scene import Scene, scenery_of
from game.screens.services import Services
from game.store.settings import (
    EFFECTS_VOLUME,
    FULLSCREEN,
    LANGUAGE,
    LOUDEST,
    MUSIC_VOLUME,
    MUTED,
    PLACEMENT,
    REDUCED_MOTION,
)
from game.ui.canvas import Canvas
from game.ui.devices import current_device
from game.ui.geometry import Viewport
from game.ui.motion import ease_out, overshoot
from game.ui.sparks import keep_sparks_off_text

STEP_MS = 1000 / 120

JOBS_SHARE = 0.6  # The share of a frame that background jobs may take.
_MOST_FRAMES_PER_SECOND = 144
_LONGEST_STALL_MS = 250
# How long to sleep between looks for events: soon after one, later on, and while the window is
# behind others. pygame's own `event.wait` looks every millisecond, which costs 2% of a core.
_POLL_MS, _POLL_QUIET_MS, _POLL_BEHIND_MS = 6, 16, 30
_QUIET_AFTER_MS = 2_000
_ARRIVAL_MS = 200
# While a new scene fades in, each frame spends only so long on drawing pictures that are not cached
# yet.
_DRAWING_MS, _DRAWING_FOR_MS = 5, 190
_VEIL = 0.62
_KEY_REPEAT_MS = (400, 45)
_SCREEN_LOST = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


class App:
    """The running program: the window, the input, and the loop that drives the scene on top."""

    def __init__(self, services: Services, window: Window, keep_placement: bool = True) -> None:
        self.services = services
        self.window = window
        self.input = Input(services, window)
        self._keep_placement = keep_placement
        self._clock = services.environment.clock
        self._backdrop = Backdrop(self._clock)
        self._last_frame = self._last_event = self._clock()
        self._accumulator = 0.0
        self._takes_text: bool | None = None
        self._laid_out_for: object = None
        self._viewed: Scene | None = None
        self._frame_began = time.perf_counter()
        # Whether drawing is spread over frames. Tests leave this off, to see a whole scene at once.
        self.spreads_drawing = False
        # The time in each frame for background jobs. Tests leave it at one slice, to be repeatable.
        self.job_budget_ms = 0.0
        self._follow_settings()
        self.canvas = self._describe_and_update_controls()

    def run(self) -> None:
        events: list[pygame.Event] = []
        self.spreads_drawing = True
        self._last_frame = self._clock()  # Animations start with the first frame.
        while self.services.stack.running:
            began = self._clock()
            frame_ms = 1000 / min(_MOST_FRAMES_PER_SECOND, self.window.refresh_rate)
            self.job_budget_ms = JOBS_SHARE * frame_ms
            self.frame(events)
            wait = max(frame_ms, 0 if self.between_frames() else self._next_change_ms() + 2)
            events = self._wait(began + frame_ms / 2, began + wait)

    def frame(self, events: Iterable[pygame.Event]) -> None:
        self.advance(events)
        if self.paint():
            self.window.present()

    def advance(self, events: Iterable[pygame.Event]) -> None:
        """Advances time, handles input and describes the scene. It does not paint."""
        services, stack = self.services, self.services.stack
        self._frame_began = time.perf_counter()
        self._advance_clocks()
        stack.top.tick()
        stale = False
        for event in [*events, *self.input.gamepads.repeats()]:
            self._follow_window(event)
            stale |= self.input.note_device(event)
            if self.input.may_act(event):
                if stale or self._viewed is not stack.top:
                    # Each click must meet the controls as the click before it has left them.
                    self._describe_and_update_controls()
                stale = True
            self.input.handle(event, self.viewport)
        stack.top.time.run_jobs(self.job_budget_ms)
        if services.open_table:
            services.open_table.tick()
        services.notices.tick()
        self._follow_settings()
        self.canvas = self._describe_and_update_controls()
        self.window.show_hand(stack.top.controls.hovered is not None)
        self.window.show_pointer(current_device().has_keys)

    def paint(self) -> bool:
        """Paints the frame. Returns true if there is something new to present."""
        return self._backdrop.paint(self.window.surface, self.canvas.layers)

    def between_frames(self) -> bool:
        """Does the work that no frame waits for. Returns true if another frame is needed soon."""
        scene, gamepads = self.services.stack.top, self.input.gamepads
        if not (gamepads.is_started or scene.has_running_clock or self._backdrop.fading):
            gamepads.start()
        return self.services.sound.prepare() or scene.time.busy

    def _next_change_ms(self) -> float:
        table = self.services.open_table
        for_guests = table.next_change_ms if table else math.inf
        return min(self.canvas.next_change_ms, self.input.gamepads.next_repeat_ms, for_guests)

    def _advance_clocks(self) -> None:
        now, stack = self._clock(), self.services.stack
        self._accumulator += min(_LONGEST_STALL_MS, now - self._last_frame)
        self._last_frame = now
        scene = stack.top
        while self._accumulator >= STEP_MS:
            self._accumulator -= STEP_MS
            if scene is stack.top:  # A scene that a timer has just opened starts at time zero.
                scene.time.step(STEP_MS)
        stack.top.time.interpolate(self._accumulator)

    def _wait(self, earliest: float, latest: float) -> list[pygame.Event]:
        """Sleeps until an event comes or the next frame is due, and returns the events.

        The motion of the mouse or a finger alone waits until `earliest`.
        """
        events: list[pygame.Event] = []
        poll_ms = self._poll_ms()
        while self.services.stack.running:
            events += self.input.sift(pygame.event.get())
            if any(event.type not in (pygame.MOUSEMOTION, pygame.FINGERMOTION) for event in events):
                break
            left = (earliest if events else latest) - self._clock()
            if left <= 0:
                break
            time.sleep(min(poll_ms, left) / 1000)
        if events:
            self._last_event = self._clock()
        return events

    def _poll_ms(self) -> float:
        if self.services.open_table:
            return _POLL_MS
        if not self.input.in_front:
            return _POLL_BEHIND_MS
        return _POLL_MS if self._clock() < self._last_event + _QUIET_AFTER_MS else _POLL_QUIET_MS

    def _follow_window(self, event: pygame.Event) -> None:
        window = self.window
        settings = self.services.settings
        was_fullscreen = self.window.fullscreen
        if window.handle(event) and self._keep_placement:
            settings.set(PLACEMENT, window.placement.to_text())
        if window.fullscreen != was_fullscreen:
            settings.set(FULLSCREEN, window.fullscreen)
        if event.type in _SCREEN_LOST:
            self._backdrop.forget()

    def _follow_settings(self) -> None:
        services, settings, stack = self.services, self.services.settings, self.services.stack
        self.window.set_fullscreen(settings[FULLSCREEN])
        if self.window.fullscreen != settings[FULLSCREEN]:  # The desktop has refused.
            settings.set(FULLSCREEN, self.window.fullscreen)
        volumes = settings[EFFECTS_VOLUME] / LOUDEST, settings[MUSIC_VOLUME] / LOUDEST
        services.sound.set_volumes(*volumes, settings[MUTED])
        music_intensity = stack.base.music_intensity
        services.sound.music("calm" if music_intensity is None else "driving")
        services.sound.build(music_intensity or 0)
        screen = self.window.surface
        if (screen.size, settings[LANGUAGE]) != self._laid_out_for:
            self._laid_out_for = screen.size, settings[LANGUAGE]
            use_language([settings[LANGUAGE], *services.environment.languages])
            cache.clear_cache(screen)
            self.viewport = Viewport(*screen.size)
        if stack.top.takes_text != self._takes_text:
            # Text input is on only while needed, because an input method would catch the cards'
            # letter keys.
            self._takes_text = stack.top.takes_text
            (pygame.key.start_text_input if self._takes_text else pygame.key.stop_text_input)()
            pygame.key.set_repeat(*_KEY_REPEAT_MS if self._takes_text else ())

    def _describe_and_update_controls(self) -> Canvas:
        canvas, controls = self._view(), self.services.stack.top.controls
        controls.dismissal, controls.scroll_areas = canvas.dismissal, canvas.scroll_areas
        controls.actions = canvas.actions
        if controls.update(
            canvas.controls, self.input.pointer(self.viewport), self.input.shows_focus
        ):
            canvas = self._view()
        return canvas

    def _view(self) -> Canvas:
        services, scene, base = self.services, self.services.stack.top, self.services.stack.base
        scenery = scenery_of(base, services.settings)
        fade = not services.settings[REDUCED_MOTION]
        self._backdrop.follow(base, scenery, fade=fade, covered=base is not scene)
        canvas = Canvas(self.viewport, services.settings, scene.controls, theme_under(scenery.sky))
        canvas.shows_focus, canvas.in_front = self.input.shows_focus, self.input.in_front
        arriving = scene.time.now < scene.arrived_at + _DRAWING_FOR_MS
        spreads = self.spreads_drawing and arriving and not services.settings[REDUCED_MOTION]
        deadline = self._frame_began + _DRAWING_MS / 1000 if spreads else math.inf
        if base is not scene:
            canvas.now, canvas.covered = math.inf, True
            canvas.deadline = deadline if self._backdrop.changing_scene else math.inf
            base.view(canvas)
            canvas.texts.clear()
            canvas.scroll_areas.clear()
        canvas.now, canvas.covered, canvas.next_change_ms = scene.time.now, False, math.inf
        if base is not scene:
            arrived = canvas.progress(scene.arrived_at, _ARRIVAL_MS)
            canvas.veil(_VEIL * ease_out(arrived))
            canvas.offset = (1 - overshoot(arrived)) * Gap.XL
        canvas.deadline = deadline
        scene.view(canvas)
        canvas.offset, canvas.deadline = 0, math.inf
        services.notices.view(canvas)
        keep_sparks_off_text(canvas)
        if self._backdrop.fading:
            canvas.redraw_in(0)
        self._viewed = scene
        return canvas
