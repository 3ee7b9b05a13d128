"""The services that all scenes share."""

from collections.abc import Callable
from pathlib import Path

from game.engine.registry import ModeRegistry
from game.engine.state import State
from game.screens.environment import Environment
from game.screens.launcher import Launcher
from game.screens.notices import Notices
from game.screens.open_table import OpenTable
from game.screens.scene import Scene
from game.screens.stack import SceneStack
from game.store.database import Database
from game.store.game_rows import Game
from game.store.games import Games
from game.store.players import Players
from game.store.records import Records
from game.store.seen import Seen
from game.store.settings import Settings
from game.ui.sound import Sound


class Services:
    """Holds the store, the settings, the sound, the scene stack and the launcher."""

    def __init__(
        self,
        folder: Path,
        environment: Environment,
        modes: ModeRegistry,
        screen_for: Callable[[Game[State]], Scene],
    ) -> None:
        self.environment = environment
        self.modes = modes
        self.database = Database(folder, modes)
        self.settings = Settings(self.database)
        self.players = Players(self.database, self.settings)
        self.seen = Seen(self.database, self.settings)
        self.games = Games(self.database, self.settings, modes, environment.calendar)
        self.records = Records(self.database, self.settings)
        self.sound = Sound()
        self.notices = Notices(environment.clock, self.database)
        self.stack = SceneStack()
        self.open_table: OpenTable | None = None
        self.launcher = Launcher(
            games=self.games,
            stack=self.stack,
            environment=environment,
            notices=self.notices,
            screen_for=screen_for,
        )

    def close(self) -> None:
        try:
            if self.open_table:
                self.open_table.close()
            if self.stack.scenes:
                self.stack.top.leave()
        finally:
            self.database.close()
