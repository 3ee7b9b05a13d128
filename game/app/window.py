"""The window, and keeping track of what the desktop does to its size and to fullscreen."""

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
_TALLEST_NOTCH = 44  # In points. A menu bar and a title bar together are taller than this.
# The minimum size on Wayland, where a larger one would overflow a tiling desktop's tile.
_SMALLEST_TILE = (320, 240)
_STATES = (pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)
_WINDOW_CHANGES = (*_STATES, pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, _SCREENS_CHANGED)


class Window:
    """The game's window, which is painted in software at the screen's own resolution.

    It opens at `placement` if that is in view, and with `size` if one is given. Its `fullscreen`
    and `placement` follow the real window, as long as `handle` is given every event.
    """

    placement: Placement

    def __init__(
        self, fullscreen: bool, size: Size | None = None, placement: Placement | None = None
    ) -> None:
        self.fullscreen = fullscreen
        self._managed = False  # Whether an X11 window manager has sent any event.
        self._state = pygame.WINDOWRESTORED
        self._maximised_size: Size | None = None
        self._hand = False
        self._window = desktop.with_video(lambda: self._open(size, placement))
        # Whether SDL thinks that the window is fullscreen. On X11 it knows only what we last asked
        # for.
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
        """The refresh rate of the window's screen in hertz, or 60 if the system does not say."""
        index = self._screens.index(screen_of(self._area, self._screens))
        rates = pygame.display.get_desktop_refresh_rates()
        rate = rates[index] if index < len(rates) else 0
        return rate if rate > 1 else _USUAL_REFRESH_RATE  # On Windows, 1 means "the default".

    def present(self) -> None:
        self._window.flip()
        if self._window.borderless:
            # The first frame is on screen, so the borderless window of `_open` can go fullscreen.
            # Its border comes back first, because the shift by that border is our only sign if the
            # desktop ends fullscreen.
            corner, self._window.borderless = self._corner, False
            self._enter_fullscreen()
            # SDL may report that shift, but not the way back.
            pygame.event.clear(pygame.WINDOWMOVED)
            self._corner = corner

    def resize(self, size: Size) -> None:
        self._window.size = size
        if not self.fullscreen:
            self.placement = self.placement._replace(width=size[0], height=size[1])

    def handle(self, event: pygame.Event) -> bool:
        """Follows one event.

        Returns true once `fullscreen` or `placement` has changed and settled.
        """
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
        """Asks for fullscreen or a window.

        If the desktop refuses, `fullscreen` goes back, at once or in `handle`.
        """
        if fullscreen == self.fullscreen:
            return
        if fullscreen:
            self._note_place()
            self._enter_fullscreen()
        else:
            # SDL can leave fullscreen only if it thinks that the window is fullscreen.
            if not self._told_fullscreen:
                self._tell_sdl(fullscreen=True)
            self._leave_fullscreen()

    def to_pixels(self, position: Point) -> Point:
        """Converts a mouse position to pixels. They differ on a Retina screen."""
        density = self.surface.width / max(1, self._window.size[0])
        return position[0] * density, position[1] * density

    def show_hand(self, hand: bool) -> None:
        if hand != self._hand:
            self._hand = hand
            cursor = pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
            with suppress(pygame.error):  # Some drivers have no system cursors.
                pygame.mouse.set_cursor(cursor)

    def show_pointer(self, is_shown: bool) -> None:
        if is_shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(is_shown)

    def close(self) -> None:
        pygame.time.set_timer(_SETTLED, 0)
        self._window.destroy()

    @property
    def _area(self) -> Rect:
        """The window's area on the desktop.

        In fullscreen, only SDL's events give the true position.
        """
        corner = self._corner if self._told_fullscreen else self._window.position
        return Rect(corner, self._window.size)

    def _open(self, size: Size | None, placement: Placement | None) -> pygame.Window:
        self._driver = pygame.display.get_driver()
        self._screens, self._screens_stale = desktop.screens(), False
        placement = (placement or Placement.usual(self._screens[0])).fitted(self._screens)
        screen = screen_of(placement.area, self._screens)
        self.placement = Placement(0, 0, *size).centred(screen) if size else placement
        # Two systems can't open in fullscreen directly. On Wayland, getting the surface recreates
        # the window and loses fullscreen. On X11, SDL sleeps for 100 ms on entering it, so a
        # borderless window shows the first frame before that.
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
            # With no window manager, we have to enlarge the window ourselves.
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
        """Asks SDL to switch.

        Returns false if it refuses, as on macOS while another switch is under way.
        """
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
        if self._driver == "wayland":  # Only the compositor can place a window.
            window.minimum_size = _SMALLEST_TILE
        else:
            window.minimum_size = smallest_size(self._screens)  # X11 forgets it in fullscreen.
            if self._driver == "windows":
                # After fullscreen, the window may still be marked as maximised, and could not be
                # maximised again.
                window.restore()
            # SDL allows for the window's border only after it has handled the border's event.
            pygame.event.pump()
            if window.size != area.size:
                window.size = area.size
            # This is set again because X11 first puts the border's corner there.
            window.position = area.topleft
        self._state = pygame.WINDOWRESTORED
        if self.placement.maximised:
            window.maximize()
            # X11 sends no event for a change that we asked for.
            self._state = pygame.WINDOWMAXIMIZED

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
            # Otherwise SDL would go back to fullscreen after the next minimising.
            self._leave_fullscreen()
        else:
            self.fullscreen = fullscreen
            self._note_place()

    def _seems_fullscreen(self) -> bool:
        """Guesses from the window's area whether it is fullscreen.

        SDL 2 does not report a window manager's switch.
        """
        area, covers = self._area, self._covers_a_screen()
        if self._driver not in ("x11", "wayland", "cocoa"):
            return self.fullscreen
        if self._asked:  # After our own request, any change of size means that it was granted.
            return self.fullscreen and (covers or area.size != self._settled.size)
        if area == self._settled:
            return self.fullscreen
        just_maximised = self._state == pygame.WINDOWMAXIMIZED and not self.placement.maximised
        return covers and (self._driver == "cocoa" or not just_maximised)

    def _covers_a_screen(self) -> bool:
        if self._driver == "wayland":  # Wayland does not tell where a window is.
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
        """Fits the window to the screens again, after a monitor has been plugged in or removed."""
        self._screens, self._screens_stale = desktop.screens() or self._screens, False
        self._note_place()
        before, self.placement = self.placement, self.placement.fitted(self._screens)
        if self.fullscreen and not self._covers_a_screen():
            self._leave_fullscreen()
            self._enter_fullscreen()
        elif not self.fullscreen and self.placement != before:
            self._place()
        self._await_answer()
