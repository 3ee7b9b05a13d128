"""The stack of scenes, and what they all share: the store, the settings, sound and the world."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.engine.chance import SEEDS
from game.engine.clock import real_time_ms
from game.engine.match import Match
from game.engine.mode import DAILY, Mode
from game.screens.notices import Notices
from game.screens.scene import Scene
from game.store.database import Database
from game.store.games import Game, Games
from game.store.records import Records
from game.store.settings import LOUDEST, load_settings, save_settings
from game.ui.sound import Sound
from game.words.language import use_language

if TYPE_CHECKING:
    from game.screens.presentation import GameProfile, Profile


@dataclass(frozen=True)
class World:
    """All that differs from one run to the next. Tests bring their own."""

    clock: Callable[[], float] = real_time_ms
    calendar: Callable[[], datetime] = lambda: datetime.now().astimezone()
    seed: Callable[[], int] = lambda: random.randrange(SEEDS)
    languages: Sequence[str] = ()


class Shell:
    def __init__(
        self,
        folder: Path,
        world: World,
        games: Sequence["GameProfile[Any]"],
        drills: Sequence["Profile[Any]"],
    ) -> None:
        self.world = world
        self.game_profiles = games
        self._profiles = {profile.mode.name: profile for profile in (*games, *drills)}
        self.database = Database(folder)
        self.games = Games(self.database, world.calendar)
        self.records = Records(self.database)
        self.settings = load_settings(self.database)
        self.sound = Sound()
        self.sound.music("calm")
        self.notices = Notices(world.clock, self.database)
        self.stack: list[Scene] = []
        self.running = True
        self._apply_settings()

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def today(self) -> date:
        return self.world.calendar().date()

    def show(self, stack: list[Scene]) -> None:
        if self.stack:
            self.top.leave()
        for closed in set(self.stack) - set(stack):
            closed.stop_thinking()  # A scene lingers in reference cycles; its search must not.
        self.stack = stack
        self.top.arrived = self.top.now
        self.top.controls.pressed = None
        self.top.enter()

    def push(self, scene: Scene) -> None:
        self.show([*self.stack, scene])

    def pop(self) -> None:
        self.show(self.stack[:-1])

    def replace(self, scene: Scene) -> None:
        self.show([*self.stack[:-1], scene])

    def home(self) -> None:
        self.show(self.stack[:1])

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        try:
            if self.stack:
                self.top.leave()
        finally:
            self.database.close()

    def profile(self, mode: Mode[Any]) -> "Profile[Any]":
        return self._profiles[mode.name]

    def deal(self, mode: Mode[Any], option: str) -> None:
        """Starts a game of a fresh deal."""
        self.begin(Match.deal(mode, option, self.world.seed()), fresh=True)

    def begin_by_code(self, match: Match[Any]) -> None:
        """A code sets no record, unless it names today's puzzle, which everyone gets anyway."""
        self.begin(match, fresh=match.code == DAILY.code("", self.today.toordinal()))

    def begin(self, match: Match[Any], *, fresh: bool) -> None:
        self.play(self.games.begin(match, fresh=fresh))

    def play(self, game: Game[Any]) -> None:
        self.show([self.stack[0], self.profile(game.match.mode).scene(self, game)])

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        save_settings(self.database, changes)
        self._apply_settings()

    def toggle(self, name: str, member: str | None = None) -> None:
        """Flips a switch, or one member of a set of them."""
        value = getattr(self.settings, name)
        self.change(**{name: not value if member is None else value ^ {member}})

    def mark_seen(self, introduction: str) -> None:
        self.change(seen=self.settings.seen | {introduction})

    def _apply_settings(self) -> None:
        self.language = use_language([self.settings.language, *self.world.languages])
        effects, music = self.settings.effects_volume, self.settings.music_volume
        self.sound.set_volumes(effects / LOUDEST, music / LOUDEST, self.settings.muted)
