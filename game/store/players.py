"""The people who play at this computer."""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

from game.engine.names import BadName, checked_name
from game.engine.standing import MEDAL_NAMES
from game.store.database import Database
from game.store.schema import erase_player
from game.store.settings import FIRST_PLAYER, PLAYER, PLAYER_IDS, Settings
from game.words.language import _

MOST_PLAYERS = 8
_USUAL_ANIMAL = "fox"


class Player(NamedTuple):
    id: int
    given_name: str = ""
    animal: str = _USUAL_ANIMAL

    @property
    def name(self) -> str:
        return self.given_name or _("Player {number}").format(number=self.id)


def read_players(rows: list[sqlite3.Row]) -> dict[int, Player]:
    """From rows of `players`. A damaged name or animal gives way to the usual one."""
    players = {}
    for number, name, animal in rows:
        players[number] = Player(number, "", animal if animal in MEDAL_NAMES else _USUAL_ANIMAL)
        with suppress(BadName, TypeError):
            players[number] = players[number]._replace(given_name=checked_name(name))
    return players


class Players:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._by_id = read_players(database.rows("SELECT * FROM players"))
        for number in self._owners():  # Their games outlive a row that damage has taken.
            self._by_id.setdefault(number, Player(number))
        self._by_id = self._by_id or {FIRST_PLAYER: Player(FIRST_PLAYER)}
        self._highest = max(self._by_id)  # The file may be slow to learn of it.
        if settings[PLAYER] not in self._by_id:
            settings.set_for_this_run(PLAYER, min(self._by_id))

    def __getitem__(self, number: int) -> Player:
        return self._by_id.get(number) or Player(number)

    @property
    def all(self) -> list[Player]:
        return sorted(self._by_id.values())

    @property
    def current(self) -> Player:
        return self[self._settings[PLAYER]]

    def switch_to(self, player: Player) -> None:
        self._settings.set(PLAYER, player.id)

    def newcomer(self) -> Player:
        """One who is not stored yet, with an unused number and an animal of their own."""
        used = self._database.rows("SELECT seq FROM sqlite_sequence WHERE name = 'players'")
        number = 1 + max([self._highest, *(row[0] for row in used if isinstance(row[0], int))])
        taken = [player.animal for player in self.all]
        return Player(number, animal=min(MEDAL_NAMES, key=taken.count))

    def save(self, player: Player) -> None:
        self._by_id[player.id], self._highest = player, max(self._highest, player.id)
        self._database.write(lambda db: db.execute("REPLACE INTO players VALUES (?, ?, ?)", player))

    def remove(self, player: Player) -> None:
        """With all their games. There must be another player."""
        del self._by_id[player.id]
        if self._settings[PLAYER] == player.id:
            self.switch_to(self.all[0])
        self._database.write(lambda db: erase_player(db, player.id))

    def _owners(self) -> list[int]:
        """Each by one step in an index, however many games there are."""
        owners = [0]
        query = "SELECT min(player) FROM games WHERE player > ? AND player < ?"
        while rows := self._database.rows(query, [owners[-1], PLAYER_IDS.stop]):
            if not isinstance(rows[0][0], int):
                break
            owners.append(rows[0][0])
        return owners[1:]
