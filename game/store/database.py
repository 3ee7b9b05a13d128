"""A database that never stops the game: what goes wrong becomes a Trouble to tell the player."""

import sqlite3
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.store import backup, files
from game.store.files import FAILURES, Condition
from game.store.rescue import repair, rescue
from game.store.schema import VERSION, is_ours, migrate, version_of

T = TypeVar("T")

_OPEN_ATTEMPTS = 5
_BRIEF_WAIT_MS = 10


class Trouble(Enum):
    SET_ASIDE = auto()  # Nothing could be read, and there was no backup.
    RESCUED = auto()
    MOVES_LOST = auto()
    RESTORED = auto()
    NEWER = auto()
    CANNOT_SAVE = auto()
    UNREADABLE_GAME = auto()


class Report(NamedTuple):
    trouble: Trouble
    path: Path
    games: int = 0  # How many a rescue lost, or left without their moves.
    day: date = date.min  # That of the backup that was restored.


class _Write(NamedTuple):
    change: Callable[[sqlite3.Connection], Any]
    done: Callable[[Any], object]


class Database:
    """Without the file, reads go to a copy in memory and writes wait. A newer version's file will
    never take them, so then they go to an empty database in memory.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / files.FILE_NAME
        self.reports: list[Report] = []  # Those not yet told; the teller empties it.
        self.saving = True  # Whether the last write reached the disk.
        self._waiting: deque[_Write] = deque()
        self._file: files.Identity | None = None  # The one that the connection is to.
        self._damaged: files.Identity | None = (
            None  # One that is known to be, until it is replaced.
        )
        self._newer = False
        self._connection = files.connect(None)
        self._reopen()

    def rows(self, query: str, values: Sequence[Any] = ()) -> list[sqlite3.Row]:
        for _ in range(2):
            try:
                return self._connection.execute(query, values).fetchall()
            except FAILURES as error:
                if not self._recover(error):
                    break
        return []

    def write(
        self,
        change: Callable[[sqlite3.Connection], T],
        done: Callable[[T], object] = lambda outcome: None,
    ) -> None:
        """Runs a change as one transaction: now, or else once the disk takes it."""
        self._waiting.append(_Write(change, done))
        self.catch_up()

    def catch_up(self) -> None:
        """Makes the changes that are waiting, oldest first, until the disk refuses one."""
        if not self._waiting:
            return
        if self._file is None and not self._newer:
            if not self._damaged:  # A repair that has failed is too slow to try at every move.
                self._open()
        elif self._file and self._outdated():
            self._reopen()
        while self._waiting and self._commit(self._waiting[0]):
            self._waiting.popleft()
        if self._waiting:
            self._stop_saving()
        else:
            self.saving = not self._newer

    def report(self, trouble: Trouble, path: Path | None = None) -> None:
        if (report := Report(trouble, path or self.path)) not in self.reports:
            self.reports.append(report)

    def settle(self) -> None:
        """Moves the log into the file. It waits for the disk, so call it between games."""
        self.rows("PRAGMA wal_checkpoint(PASSIVE)")
        self._repair_again()
        self.catch_up()

    def close(self) -> None:
        try:
            if self._waiting:
                self._repair_again()
            self.catch_up()
        finally:
            self._disconnect()

    def back_up(self) -> None:
        """Renews the backup if it is due. It reads the whole file, so call it after `close`."""
        if self.saving:
            backup.renew(self.path)

    def _repair_again(self) -> None:
        if self._damaged and not self._newer:
            self._open()

    @property
    def _wait_ms(self) -> int:
        """A lock that has outlasted one full wait must not stall every move."""
        return files.WAIT_MS if self.saving else _BRIEF_WAIT_MS

    def _outdated(self) -> bool:
        """Whether the file has been moved or deleted, or upgraded by a newer version."""
        if files.identity(self.path) != self._file:
            return True
        with suppress(*FAILURES):
            self._connection.execute(f"PRAGMA busy_timeout = {self._wait_ms}")
            return version_of(self._connection) > VERSION
        return False

    def _commit(self, write: _Write) -> bool:
        for _ in range(2):
            if not (self._file or self._newer):
                break
            try:
                with self._connection:
                    self._connection.execute("BEGIN IMMEDIATE")
                    outcome = write.change(self._connection)
            except FAILURES as error:
                if not self._recover(error):
                    break
            else:
                write.done(outcome)
                return True
        return False

    def _recover(self, error: Exception) -> bool:
        """Damage deep in the file shows only when that part is read. Repairs it if so."""
        if self._file is None or not files.is_damage(error):
            return False
        self._damaged = self._file
        self._reopen()
        return True

    def _reopen(self) -> None:
        self._disconnect()
        if not self._open():
            self._stop_saving()
            self._connection = self._copy() or _empty()

    def _open(self) -> bool:
        """Takes up the file, or learns that it is a newer version's. False changes nothing."""
        for _ in range(_OPEN_ATTEMPTS):
            found = files.identity(self.path)
            try:
                self._take_up()
            except (OSError, *FAILURES) as error:
                if files.is_damage(error) and found != self._damaged:  # A migration met it.
                    self._damaged = found
                    continue
                # Two copies that create the file at once are refused without SQLite's own wait,
                # and one may move the file while the other looks at it.
                raced = files.is_busy(error) or files.identity(self.path) != found
                if not (self.saving and raced):
                    break
                time.sleep(0.05)
            else:
                return True
        return False

    def _take_up(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            condition = self._condition()
            if condition is Condition.DAMAGED or files.lock_of(self.path).exists():
                held.enter_context(files.sole_right_to_move(self.path, self._wait_ms))
                condition = self._condition()  # Another copy may have been first.
            if condition is Condition.NEWER:
                self._connection.close()
                self._connection, self._newer, self.saving = _empty(), True, False
                self.report(Trouble.NEWER)
                return
            if condition is Condition.DAMAGED:
                self._repair()
            connection = files.open_for_writing(self.path, self._wait_ms)
        self._connection.close()
        self._connection, self._file, self._damaged = connection, files.identity(self.path), None
        with suppress(OSError):
            backup.doubt_mark(self.path).unlink()

    def _condition(self) -> Condition:
        if not files.has_content(self.path):
            return Condition.DAMAGED if backup.path_for(self.path).exists() else Condition.USABLE
        if self._damaged and self._damaged == files.identity(self.path):
            return Condition.DAMAGED
        condition = files.examine(self.path, self._wait_ms)
        if condition is Condition.USABLE and backup.doubt_mark(self.path).exists():
            return Condition.USABLE if backup.is_sound(self.path) else Condition.DAMAGED
        return condition

    def _repair(self) -> None:
        self._damaged = files.identity(self.path)
        outcome, aside = repair(self.path)
        self._damaged = None
        if aside and outcome.lost is not None:
            self.reports.append(Report(Trouble.RESCUED, aside, outcome.lost))
        elif outcome.backup_day:
            self.reports.append(Report(Trouble.RESTORED, self.path, day=outcome.backup_day))
        elif aside:
            self.report(Trouble.SET_ASIDE, aside)
        if outcome.without_moves:
            self.reports.append(Report(Trouble.MOVES_LOST, self.path, outcome.without_moves))

    def _copy(self) -> sqlite3.Connection | None:
        """What was stored stays in view, as far as it can be read."""
        for read in (files.copy_to_memory, files.copy_without_log):
            with suppress(OSError, *FAILURES):
                copy = read(self.path)
                if version_of(copy) and is_ours(copy) and backup.is_intact(copy):
                    migrate(copy)
                    return copy
        with suppress(OSError, *FAILURES):
            rescue(self.path, backup.path_for(self.path), copy := files.connect(None))
            return copy
        return None

    def _disconnect(self) -> None:
        self._file = None
        with suppress(sqlite3.Error):
            self._connection.close()

    def _stop_saving(self) -> None:
        if self.saving:
            self.report(Trouble.CANNOT_SAVE)
        self.saving = False


def _empty() -> sqlite3.Connection:
    migrate(connection := files.connect(None))
    return connection
