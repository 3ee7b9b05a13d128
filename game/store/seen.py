"""What has been explained or offered to each player, so that it happens only once."""

from game.store.database import Database
from game.store.settings import PLAYER, Settings


class Seen:
    """The topics that whoever is playing has seen. Each is a row that is only ever added."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._added: set[tuple[int, str]] = set()  # In this run. The file may not have them yet.

    def __contains__(self, topic: str) -> bool:
        row = self._settings[PLAYER], topic
        query = "SELECT 1 FROM seen WHERE player = ? AND topic = ?"
        return row in self._added or bool(self._database.rows(query, row))

    def add(self, *topics: str) -> None:
        rows = [(self._settings[PLAYER], topic) for topic in topics if topic not in self]
        if rows:
            self._added.update(rows)
            insert = "INSERT OR IGNORE INTO seen VALUES (?, ?)"
            self._database.write(lambda db: db.executemany(insert, rows))
