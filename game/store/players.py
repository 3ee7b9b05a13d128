"""The people who play at this computer."""

import sqlite3
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.engine.names import BadName, checked_name
from game.engine.standing import ANIMAL_NAMES
from game.i18n.language import _
from game.store.checks import ChangedValue, has_every_owner, is_player_sound
from game.store.database import Database
from game.store.settings import FIRST_PLAYER, PLAYER, Settings

MOST_PLAYERS = 8


class Player(NamedTuple):
    """Someone with games, stars and settings of their own."""

    id: int
    given_name: str = ""
    animal: str = "fox"

    @property
    def name(self) -> str:
        return self.given_name or _("Player {number}").format(number=self.id)


def player_from(row: sqlite3.Row) -> Player:
    """A stored name that is not allowed, such as an invisible one, gives way to the usual name."""
    name = ""
    with suppress(BadName):
        name = checked_name(row["name"])
    return Player(row["id"], name, row["animal"])


class Players:
    """The list of players, and which of them is playing."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._by_id: dict[int, Player] = {}
        self._unsaved: dict[int, Player | None] = {}  # None stands for a player who is removed.
        self.reload()
        # Whoever is playing goes on, even if a file that was out of reach names someone else.
        settings.set_for_this_run(PLAYER, self.current.id)
        database.on_reopen.append(self.reload)

    def __getitem__(self, player_id: int) -> Player:
        return self._by_id.get(player_id) or Player(player_id)

    @property
    def all(self) -> list[Player]:
        return sorted(self._by_id.values())

    @property
    def current(self) -> Player:
        return self[self._settings[PLAYER]]

    def reload(self) -> None:
        """Reads the list again, since another copy of the program may have changed it."""
        rows = self._database.read(_read_players) or []
        players = {row["id"]: player_from(row) for row in rows} | self._unsaved
        self._by_id = {player.id: player for player in players.values() if player}
        if not self._by_id:
            self._by_id = {FIRST_PLAYER: Player(FIRST_PLAYER)}
        if self._settings[PLAYER] not in self._by_id:
            self._settings.set_for_this_run(PLAYER, min(self._by_id))

    def switch_to(self, player: Player) -> None:
        self._settings.set(PLAYER, player.id)

    def newcomer(self) -> Player:
        """A suggestion for a new player: the number that is next, and an animal of their own."""
        rows = self._database.rows("SELECT seq FROM sqlite_sequence WHERE name = 'players'")
        used = [row["seq"] for row in rows if isinstance(row["seq"], int)]
        taken = [player.animal for player in self.all]
        return Player(1 + max([*used, *self._by_id]), animal=min(ANIMAL_NAMES, key=taken.count))

    def add(self, name: str, animal: str) -> Player | None:
        """None if the file can't be written to. Only the file can give out an unused id."""
        insert = "INSERT INTO players (name, animal) VALUES (?, ?)"
        player_id = self._database.write_now(
            lambda db: db.execute(insert, [name, animal]).lastrowid
        )
        self.reload()
        return self[player_id] if player_id else None

    def update(self, player: Player) -> None:
        """Stores a player's new name or animal."""
        self._by_id[player.id] = self._unsaved[player.id] = player
        self._database.write(
            lambda db: db.execute("REPLACE INTO players VALUES (?, ?, ?)", player),
            on_commit=lambda _cursor: self._unsaved.pop(player.id, None),
        )

    def remove(self, player: Player) -> None:
        """Erases a player and all that is theirs. There must be another player."""
        del self._by_id[player.id]
        self._unsaved[player.id] = None
        if self._settings[PLAYER] == player.id:
            self.switch_to(self.all[0])
        self._database.erase(partial(_erase_player, player.id))


def _read_players(db: sqlite3.Connection) -> list[sqlite3.Row]:
    with db:
        db.execute("BEGIN")
        rows = db.execute("SELECT * FROM players").fetchall()
        if not (all(map(is_player_sound, rows)) and has_every_owner(db)):
            raise ChangedValue("the list of players is not as it was written")
    return rows


def _erase_player(player_id: int, db: sqlite3.Connection) -> None:
    for statement in (
        "DELETE FROM moves WHERE game IN (SELECT id FROM games WHERE player = ?)",
        "DELETE FROM games WHERE player = ?",
        "DELETE FROM stars WHERE player = ?",
        "DELETE FROM seen WHERE player = ?",
        "DELETE FROM choices WHERE player = ?",
        "DELETE FROM players WHERE id = ?",
    ):
        db.execute(statement, [player_id])
