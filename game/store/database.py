"""The connection that the game uses. Whatever goes wrong, play goes on and the player is told."""

import errno
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.registry import ModeRegistry
from game.store import backup, files, health, opening, schema
from game.store.checks import ChangedValue
from game.store.files import FAILURES
from game.store.health import Condition
from game.store.repair import Repair

T = TypeVar("T")

_LAUNCH_WAIT_MS = 400  # For another program's lock.
_BRIEF_WAIT_MS = 10  # A lock that has outlasted one full wait must not stall every move.
_OPEN_ATTEMPTS = 10
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_WINDOWS_FILE_IN_USE = (32, 33)


class DatabaseState(Enum):
    """Where reads and writes go."""

    SAVING = auto()  # Both go to the file.
    REFUSED = auto()  # Reads go to the file. It has refused a write, so writes wait.
    OUT_OF_REACH = auto()  # Reads go to a copy in memory, and writes wait.
    AWAITING_REPAIR = auto()  # The same, but the file is damaged and its repair has failed.
    NEWER = auto()  # A later release wrote the file. Both go to an empty database in memory.


class Trouble(Enum):
    """Something that the player has to be told. All but the last are reasons for not saving."""

    LOCKED = auto()
    FULL = auto()
    NO_ACCESS = auto()
    NEWER = auto()
    UNREADABLE_GAME = auto()


class _Write(NamedTuple, Generic[T]):
    change: Callable[[sqlite3.Connection], T]
    on_commit: Callable[[T], object] | None
    is_synced: bool


class Database:
    """The stored file. A write that it refuses waits in memory, and is tried again."""

    def __init__(self, folder: Path, modes: ModeRegistry) -> None:
        self.folder = folder
        self.state = DatabaseState.SAVING
        self.why_not_saving: Trouble | None = None
        self.reports: list[Trouble | Repair] = []  # Whoever tells the player empties it.
        # Called when another file, or the same one after a fault, has taken the place of the last.
        self.on_reopen: list[Callable[[], object]] = []
        self._modes = modes
        self._waiting: deque[_Write[Any]] = deque()
        self._is_writing = False
        self._erasures: list[Callable[[sqlite3.Connection], object]] = []  # Not yet in the backups.
        self._file: files.FileIdentity | None = None  # The one that was last opened, or tried.
        self._connection = files.connect_to_memory()
        self._reopen(_LAUNCH_WAIT_MS)

    @property
    def path(self) -> Path:
        return opening.data_file(self.folder)

    @property
    def saving(self) -> bool:
        return self.state is DatabaseState.SAVING

    @property
    def has_unsaved(self) -> bool:
        return bool(self._waiting)

    def read(self, reader: Callable[[sqlite3.Connection], T]) -> T | None:
        """Runs a function that reads. If it meets damage, it runs again after a repair."""
        for _attempt in range(2):
            try:
                return reader(self._connection)
            except FAILURES as error:
                if not self._repair_after(error):
                    break
        return None

    def rows(
        self,
        query: str,
        values: Sequence[Any] = (),
        check: Callable[[sqlite3.Row], bool] | None = None,
    ) -> list[sqlite3.Row]:
        """The rows of a query. One that fails the check is damage, and starts a repair."""

        def fetch(db: sqlite3.Connection) -> list[sqlite3.Row]:
            rows = db.execute(query, values).fetchall()
            if check and not all(map(check, rows)):
                raise ChangedValue("a row is not as it was written")
            return rows

        return self.read(fetch) or []

    def write(
        self,
        change: Callable[[sqlite3.Connection], T],
        on_commit: Callable[[T], object] | None = None,
        *,
        is_synced: bool = True,
    ) -> None:
        """Runs a change as one transaction: now, or else once the file takes it.

        Unless it is synced, a commit does not wait for the disk. It then outlives a crash of the
        program, but a power cut can take it until the next synced commit.
        """
        self._waiting.append(_Write(change, on_commit, is_synced))
        self.catch_up()

    def write_now(self, change: Callable[[sqlite3.Connection], T]) -> T | None:
        """Like `write`, for a change that can't wait. Returns its result, or None if refused."""
        results: list[T] = []
        self.write(change, results.append)
        self._waiting = deque(write for write in self._waiting if write.change is not change)
        return results[0] if results else None

    def erase(self, change: Callable[[sqlite3.Connection], object]) -> None:
        """Like `write`, for what a player erases. It is erased from the backups too."""

        def on_commit(_result: object) -> None:
            if self.state is not DatabaseState.NEWER:
                self._erasures.append(change)
                self._erase_from_backups()

        self.write(change, on_commit)

    def catch_up(self) -> None:
        """Makes the changes that are waiting, oldest first, until the file refuses one."""
        if self._is_writing or not self._waiting:
            return
        self._is_writing = True
        try:
            if self.state is DatabaseState.OUT_OF_REACH:
                self._open(_BRIEF_WAIT_MS)
            elif self._is_connected and self._has_file_changed():
                self._reopen(files.WAIT_MS)
            while self._waiting and self._commit(self._waiting[0]):
                self._waiting.popleft()
            # While a save waits, its game may end or earn a star.
            self._waiting = deque(write._replace(is_synced=True) for write in self._waiting)
        finally:
            self._is_writing = False

    def try_again(self) -> None:
        """Tries all that has failed, even a repair, which is too slow to try at every move."""
        if self.state in (DatabaseState.OUT_OF_REACH, DatabaseState.AWAITING_REPAIR):
            self._open(_BRIEF_WAIT_MS)
        self.catch_up()

    def checkpoint(self) -> None:
        """Moves the log into the file. That takes a moment, so call it between games."""
        self.rows("PRAGMA wal_checkpoint(PASSIVE)")

    def report(self, trouble: Trouble) -> None:
        if trouble not in self.reports:
            self.reports.append(trouble)

    def close(self) -> None:
        try:
            if self._waiting:
                self.try_again()
        finally:
            with suppress(sqlite3.Error):
                self._connection.close()

    def back_up(self) -> None:
        """Renews the backup. It checks the whole file, so call it after `close`.

        Damage that it finds is left to the next launch, which can tell the player of it.
        """
        if not self._is_connected:
            return
        try:
            self._erase_from_backups()
            backup.renew(self.path, self.folder, files.WAIT_MS)
        except (OSError, *FAILURES) as error:  # The backups stay, and the next quit tries again.
            if files.is_damage(error):
                with suppress(OSError):
                    health.doubt_mark(self.path).touch()

    @property
    def _is_connected(self) -> bool:
        return self.state in (DatabaseState.SAVING, DatabaseState.REFUSED)

    def _has_file_changed(self) -> bool:
        """Whether the file has been moved or deleted, or upgraded by a later release."""
        if files.identity(self.path) != self._file:
            return True
        wait_ms = files.WAIT_MS if self.saving else _BRIEF_WAIT_MS
        with suppress(*FAILURES):
            self._connection.execute(f"PRAGMA busy_timeout = {wait_ms}")
            return schema.version_of(self._connection) != schema.VERSION
        return False

    def _commit(self, write: _Write[Any]) -> bool:
        for _attempt in range(2):
            if self.state in (DatabaseState.OUT_OF_REACH, DatabaseState.AWAITING_REPAIR):
                return False
            db = self._connection
            try:
                db.execute(f"PRAGMA synchronous = {'FULL' if write.is_synced else 'NORMAL'}")
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    result = write.change(db)
            except FAILURES as error:
                if not self._repair_after(error):
                    self._stop_saving(DatabaseState.REFUSED, _trouble_for(error))
                    return False
            else:
                if self.state is DatabaseState.REFUSED:
                    self.state, self.why_not_saving = DatabaseState.SAVING, None
                if write.on_commit:
                    write.on_commit(result)
                return True
        return False

    def _repair_after(self, error: Exception) -> bool:
        """Repairs the file if this error shows damage, and says whether it tried to."""
        if not (self._is_connected and files.is_damage(error)):
            return False
        self.state = DatabaseState.AWAITING_REPAIR
        self._reopen(files.WAIT_MS)
        return True

    def _reopen(self, wait_ms: int) -> None:
        with suppress(sqlite3.Error):
            self._connection.close()
        if not self._open(wait_ms):
            self._connection = opening.copy_for_reading(self.folder, self._modes)

    def _open(self, wait_ms: int) -> bool:
        """Connects to the file, or learns that it is a later release's. False if neither."""
        deadline = time.monotonic() + wait_ms / 1000
        known_damaged = self._file if self.state is DatabaseState.AWAITING_REPAIR else None
        for _attempt in range(_OPEN_ATTEMPTS):
            self._file = files.identity(self.path)
            try:
                connection = opening.open_for_writing(
                    self.folder,
                    self._modes,
                    wait_ms=wait_ms,
                    known_damaged=known_damaged,
                    on_repair=self.reports.append,
                )
            except opening.NewerVersion:
                self._stop_saving(DatabaseState.NEWER, Trouble.NEWER)
                self._use(schema.empty_database(schema.VERSION))
                return True
            except (OSError, *FAILURES) as error:
                trouble = _trouble_for(error)
                if files.is_damage(error) and known_damaged != self._file:
                    known_damaged = self._file
                    continue
                # Two copies that create the file at once are refused without SQLite's own wait,
                # and one may move the file while the other looks at it.
                has_raced = trouble is Trouble.LOCKED or files.identity(self.path) != self._file
                if not (has_raced and time.monotonic() < deadline):
                    break
                time.sleep(0.05)
            else:
                self.state, self.why_not_saving = DatabaseState.SAVING, None
                self._file = files.identity(self.path)
                self._use(connection)
                return True
        if known_damaged or (trouble is not Trouble.LOCKED and self._looks_damaged()):
            self._stop_saving(DatabaseState.AWAITING_REPAIR, trouble)
        else:
            self._stop_saving(DatabaseState.OUT_OF_REACH, trouble)
        return False

    def _looks_damaged(self) -> bool:
        with suppress(OSError, *FAILURES):
            return health.examine(self.path, _BRIEF_WAIT_MS) is Condition.DAMAGED
        return False

    def _use(self, connection: sqlite3.Connection) -> None:
        self._connection.close()
        self._connection = connection
        for listener in self.on_reopen:
            listener()

    def _stop_saving(self, state: DatabaseState, trouble: Trouble) -> None:
        if trouble is not self.why_not_saving:
            self.report(trouble)
        self.state, self.why_not_saving = state, trouble

    def _erase_from_backups(self) -> None:
        with suppress(OSError, *FAILURES):  # It is tried again on quit.
            while self._erasures:
                backup.erase_from_backups(self.folder, self._erasures[0])
                del self._erasures[0]


def _trouble_for(error: Exception) -> Trouble:
    code, number = files.error_code(error), getattr(error, "errno", None)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) or number == errno.EBUSY:
        return Trouble.LOCKED
    if getattr(error, "winerror", None) in _WINDOWS_FILE_IN_USE:
        return Trouble.LOCKED
    # SQLite reports a quota or a limit on a file's size as an error of the disk.
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR) or number in _NO_ROOM:
        return Trouble.FULL
    return Trouble.NO_ACCESS
