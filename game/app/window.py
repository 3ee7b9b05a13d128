"""The window: a software surface at native pixels, and what the desktop has really made of it."""

import sys
from contextlib import suppress

import pygame
from pygame import Rect

from game.app import desktop
from game.app.placement import Placement, Size, screen_of, smallest_size
from game.art.emblem import app_icon
from game.ui.geometry import Point

_SETTLED = pygame.event.custom_type()
_SETTLE_MS = 300  # A window manager changes a window in several steps. Only the last one counts.
_SCREENS_CHANGED = 0x150  # SDL_DISPLAYEVENT, which pygame passes on without a name.
_USUAL_REFRESH_RATE = 60
_TALLEST_NOTCH = 44  # Points. A menu bar and a title bar together are taller.
_SMALLEST_TILE = (320, 240)  # On Wayland, SDL keeps its minimum even if that overflows a tile.
_STATES = (pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)
_WINDOW_CHANGES = (*_STATES, pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, _SCREENS_CHANGED)


class Window:
    """Opens where `placement` says, if that is in view. `size` is obeyed whatever the screen.

    `fullscreen` and `placement` follow the real window, as long as `handle` gets every event.
    """

    placement: Placement

    def __init__(
        self, fullscreen: bool, size: Size | None = None, placement: Placement | None = None
    ) -> None:
        self.fullscreen = fullscreen
        self._managed = False  # Whether an X11 window manager has been heard from.
        self._state = pygame.WINDOWRESTORED
        self._maximised_size: Size | None = None
        self._hand = False
        self._window = desktop.with_video(lambda: self._open(size, placement))
        # SDL on X11 believes what it was last told.
        self._told_fullscreen = fullscreen and not self._window.borderless
        self._window.set_icon(app_icon(desktop.icon_size(sys.platform)))
        self._window.show()
        self._corner = self._window.position
        self._settled = self.placement.area
        if not fullscreen:
            self._place()
        elif self._driver == "wayland":
            self._window.set_fullscreen(desktop=True)
        self._await_answer()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def focused(self) -> bool:
        """Whether keys go to this window."""
        return self._window.focused

    @property
    def refresh_rate(self) -> int:
        """Of the screen that the window is on, in hertz; 60 if the system does not say."""
        index = self._screens.index(screen_of(self._area, self._screens))
        rates = pygame.display.get_desktop_refresh_rates()
        rate = rates[index] if index < len(rates) else 0
        return rate if rate > 1 else _USUAL_REFRESH_RATE  # On Windows, 1 means "the default".

    def present(self) -> None:
        self._window.flip()
        if self._window.borderless:
            # Should the desktop end fullscreen, only the frame pushing the window aside will tell.
            corner, self._window.borderless = self._corner, False
            self._enter_fullscreen()
            pygame.event.clear(pygame.WINDOWMOVED)  # SDL may report the push, and not the way back.
            self._corner = corner

    def resize(self, size: Size) -> None:
        self._window.size = size
        if not self.fullscreen:
            self.placement = self.placement._replace(width=size[0], height=size[1])

    def handle(self, event: pygame.Event) -> bool:
        """Takes any event. True if `fullscreen` or `placement` has changed, and has settled."""
        if event.type == _SETTLED:
            before = self.fullscreen, self.placement
            self._read_window_state()
            return before != (self.fullscreen, self.placement)
        if event.type == pygame.WINDOWTAKEFOCUS:
            self._managed = True
        elif event.type == pygame.WINDOWMOVED:
            self._corner = event.x, event.y
        elif event.type in _STATES:
            self._state = event.type
        elif event.type == _SCREENS_CHANGED:
            self._screens_stale = True
        if event.type in _WINDOW_CHANGES:
            pygame.time.set_timer(_SETTLED, _SETTLE_MS, loops=1)
        return False

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Asks for it. If the desktop refuses, `fullscreen` says so: at once, or by `handle`."""
        if fullscreen == self.fullscreen:
            return
        if fullscreen:
            self._note_place()
            self._enter_fullscreen()
        else:
            if not self._told_fullscreen:  # SDL leaves only a fullscreen that it knows of.
                self._tell_sdl(fullscreen=True)
            self._leave_fullscreen()

    def to_pixels(self, position: Point) -> Point:
        """On a Retina screen the mouse is in points and the surface in pixels."""
        density = self.surface.width / max(1, self._window.size[0])
        return position[0] * density, position[1] * density

    def show_hand(self, hand: bool) -> None:
        if hand != self._hand:
            self._hand = hand
            cursor = pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
            with suppress(pygame.error):  # Some drivers have no system cursors.
                pygame.mouse.set_cursor(cursor)

    def close(self) -> None:
        pygame.time.set_timer(_SETTLED, 0)
        self._window.destroy()

    @property
    def _area(self) -> Rect:
        """While SDL believes in fullscreen, only its events tell where the window really is."""
        corner = self._corner if self._told_fullscreen else self._window.position
        return Rect(corner, self._window.size)

    def _open(self, size: Size | None, placement: Placement | None) -> pygame.Window:
        self._driver = pygame.display.get_driver()
        self._screens, self._screens_stale = desktop.screens(), False
        placement = (placement or Placement.usual(self._screens[0])).fitted(self._screens)
        screen = screen_of(placement.area, self._screens)
        self.placement = Placement(0, 0, *size).centred(screen) if size else placement
        # On Wayland, taking the surface makes the window anew, which loses fullscreen. On X11,
        # SDL sleeps for 100 ms on entering it, so a bare window shows the first frame before that.
        covers = self.fullscreen and self._driver != "wayland"
        bare = covers and self._driver == "x11"
        area = screen if covers else self.placement.area
        window = pygame.Window(
            "Threefold",
            area.size,
            area.topleft,
            fullscreen_desktop=covers and not bare,
            borderless=bare,
            hidden=True,
            resizable=True,
            allow_high_dpi=True,
        )
        try:
            window.get_surface()  # Pictures take their pixel format from it.
        except pygame.error:
            window.destroy()
            raise
        return window

    def _enter_fullscreen(self) -> None:
        if self._driver == "x11" and not self._managed:
            # Nobody else will enlarge the window, and SDL would report it enlarged all the same.
            screen = screen_of(self._area, self._screens)
            self._window.position, self._window.size = screen.topleft, screen.size
        self._corner = self._window.position
        if self._tell_sdl(fullscreen=True):
            self.fullscreen = True
            self._await_answer()

    def _leave_fullscreen(self) -> None:
        if self._tell_sdl(fullscreen=False):
            self.fullscreen = False
            self._place()
            self._await_answer()

    def _tell_sdl(self, *, fullscreen: bool) -> bool:
        """False if the switch is refused, as macOS does while another is under way."""
        try:
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        except pygame.error:
            return False
        self._told_fullscreen = fullscreen
        return True

    def _place(self) -> None:
        window, area = self._window, self.placement.area
        if self._driver == "wayland":  # The compositor alone places a window.
            window.minimum_size = _SMALLEST_TILE
        else:
            window.minimum_size = smallest_size(self._screens)  # X11 forgets it in fullscreen.
            if self._driver == "windows":
                # After fullscreen it may still be marked as maximised, and would not grow again.
                window.restore()
            pygame.event.pump()  # SDL allows for the frame only once it has heard of it.
            if window.size != area.size:
                window.size = area.size
            window.position = area.topleft  # On opening, X11 puts the frame's corner there.
        self._state = pygame.WINDOWRESTORED
        if self.placement.maximised:
            window.maximize()
            self._state = pygame.WINDOWMAXIMIZED  # X11 sends no event for what was asked for.

    def _await_answer(self) -> None:
        self._asked = True
        pygame.time.set_timer(_SETTLED, _SETTLE_MS, loops=1)

    def _read_window_state(self) -> None:
        if self._state == pygame.WINDOWMINIMIZED:
            return
        if self._screens_stale:
            self._follow_screens()
            return
        fullscreen = self._seems_fullscreen()
        self._settled, self._asked = self._area, False
        if self.fullscreen and not fullscreen:
            self._leave_fullscreen()  # Or SDL would go back to it after the next minimising.
        else:
            self.fullscreen = fullscreen
            self._note_place()

    def _seems_fullscreen(self) -> bool:
        """SDL 2 does not say when a window manager starts or ends fullscreen. The area shows it."""
        area, covers = self._area, self._covers_a_screen()
        if self._driver not in ("x11", "wayland", "cocoa"):
            return self.fullscreen
        if self._asked:  # Any change is a yes: the desktop may divide its screens its own way.
            return self.fullscreen and (covers or area.size != self._settled.size)
        if area == self._settled:
            return self.fullscreen
        just_maximised = self._state == pygame.WINDOWMAXIMIZED and not self.placement.maximised
        return covers and (self._driver == "cocoa" or not just_maximised)

    def _covers_a_screen(self) -> bool:
        if self._driver == "wayland":  # It keeps positions secret.
            return any(screen.size == self._window.size for screen in self._screens)
        if self._driver == "cocoa":  # Fullscreen leaves out the strip beside a camera's notch.
            area = self._area
            return any(
                (area.bottomleft, area.w) == (screen.bottomleft, screen.w)
                and 0 <= area.y - screen.y <= _TALLEST_NOTCH
                for screen in self._screens
            )
        return self._area in self._screens

    def _note_place(self) -> None:
        area, kept = self._area, self.placement
        if not self.fullscreen:
            # Back from minimised, a maximised window may say only that it is restored.
            maximised = self._state == pygame.WINDOWMAXIMIZED or area.size == self._maximised_size
            self._maximised_size = area.size if maximised else None
            kept = kept._replace(maximised=maximised)
        screen = screen_of(area, self._screens)
        if not (self.fullscreen or kept.maximised or self._covers_a_screen()):
            kept = Placement(area.x, area.y, area.w, area.h)
        elif screen != screen_of(kept.area, self._screens):
            kept = kept.centred(screen).fitted([screen])
        self.placement = kept

    def _follow_screens(self) -> None:
        """A monitor has come or gone."""
        self._screens, self._screens_stale = desktop.screens() or self._screens, False
        self._note_place()
        before, self.placement = self.placement, self.placement.fitted(self._screens)
        if self.fullscreen and not self._covers_a_screen():
            self._leave_fullscreen()
            self._enter_fullscreen()
        elif not self.fullscreen and self.placement != before:
            self._place()
        self._await_answer()
