"""Runs the game that is being played: its clock, its moves and its saving. It draws nothing."""

import math
from collections.abc import Callable
from typing import Generic

from game.engine.attempt import Price
from game.engine.clock import PlayClock
from game.engine.help import Help
from game.engine.state import Ended, Event, Events, S_co
from game.screens.services import Services
from game.store.game_rows import Game
from game.ui.controls import Callback
from game.ui.timeline import Timeline

_SAVE_CLOCK_MS = 3_000


class GameSession(Generic[S_co]):
    """Connects a game to the real clock and to the store. Tables make their moves through it."""

    def __init__(
        self,
        services: Services,
        game: Game[S_co],
        time: Timeline,
        on_event: Callable[[Event], object],
    ) -> None:
        self.services = services
        self.game = game
        self.match = game.match
        self.time = time
        self.clock = PlayClock(
            services.environment.clock, services.environment.asleep, game.match.state.now
        )
        self.seen_at = self.state.now  # The game's time in the frame that the player is looking at.
        self._on_event = on_event
        goals = self.match.mode.goals(self.match.history)
        owned = services.games.achievements(self.match.mode)
        self.owned_stars = {goal.star for goal in goals if goal.star in owned}
        self._saved_at = self.clock.elapsed
        self._held_until = 0.0
        self._count_in_ends = math.inf  # The real time at which a count-in ends.

    @property
    def state(self) -> S_co:
        return self.match.state

    @property
    def is_new(self) -> bool:
        return not (self.match.log or self.state.now)

    @property
    def held_ms(self) -> float:
        """How much longer the clock is held."""
        return max(0, self._held_until - self.time.now)

    def if_playing(self, callback: Callback, allowed: object = True) -> Callback | None:
        return callback if allowed and not self.game.is_over else None

    def move(self, text: str, outcome: str | None = None) -> None:
        """Makes a move that the table knows to be allowed, and saves it before it is shown."""
        self._held_until, self._count_in_ends = 0, math.inf
        events = self.match.play(text, self.clock.elapsed, outcome)
        self.game.awaits_undo = self.state.is_dead_end
        if self.game.awaits_undo:
            events = tuple(event for event in events if not isinstance(event, Ended))
        self._handle_events(events, moved=True)

    def give_up(self) -> None:
        """Ends the game as it stands. At a dead end, that takes no move."""
        if self.game.awaits_undo:
            self.game.awaits_undo = False
            self._handle_events((Ended(),))
        else:
            self.move(self.match.mode.closing_move or "")

    def hold_clock(self, ms: float) -> None:
        """Stops the clock for a while. A move starts it again early."""
        self.stop()
        self._held_until, self._count_in_ends = self.time.now + ms, math.inf

    def count_in(self, ms: float) -> None:
        """Holds the clock while the cards are in view.

        It goes by real time, so a stall gives no extra look.
        """
        self.hold_clock(ms)
        self._count_in_ends = self.services.environment.clock() + ms

    def note_help(self, kind: Help) -> None:
        """Records that the player has used a kind of help that is no move."""
        if kind not in self.match.help and not self.game.is_over:
            self.match.note_help(kind)
            self.save()

    def price_of(self, kind: Help, penalty_ms: int = 0) -> Price:
        """What some help would cost the player now."""
        return self.game.attempt.price_of(kind, self.match.history, self.owned_stars, penalty_ms)

    def tick(self) -> bool:
        """Brings the game up to the present time. Returns false if the machine has slept."""
        self.seen_at = self.state.now
        if (late := self.services.environment.clock() - self._count_in_ends) >= 0:
            self._held_until, self._count_in_ends = 0, math.inf
            self.clock.start(ago=late)
        awake = self.clock.tick()
        self._handle_events(self.match.wait(self.clock.elapsed), restart_clock=awake)
        return awake

    def start(self) -> None:
        if self.state.is_idle or self.held_ms:
            self.clock.stop()
        else:
            self.clock.start()

    def stop(self) -> None:
        self.clock.stop()
        self._count_in_ends = math.inf
        if not (self.state.over or self.game.abandoned):
            self._handle_events(self.match.wait(self.clock.elapsed), restart_clock=False)
            self.save(is_synced=True)

    def save(self, *, is_synced: bool = False) -> None:
        self._saved_at = self.clock.elapsed
        self.services.games.save(self.game, is_synced=is_synced)

    def _handle_events(
        self, events: Events, moved: bool = False, restart_clock: bool = True
    ) -> None:
        overdue = not self.state.over and self.clock.elapsed - self._saved_at >= _SAVE_CLOCK_MS
        if events or moved or overdue:
            self.save()
        for event in events:
            self._on_event(event)
        if restart_clock:
            self.start()
