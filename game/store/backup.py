"""The two backups. Only a copy that has passed the full check becomes one."""

import filecmp
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from game.store import files, health, schema
from game.store.checks import ChangedValue
from game.store.health import Condition


def backups_in(folder: Path) -> list[Path]:
    """The newest comes first. Either may be missing."""
    names = "threefold-backup.sqlite3", "threefold-backup-2.sqlite3"
    return [files.real_path(folder / name) for name in names]


def day_of(backup: Path) -> date:
    """The local date on which a backup was made."""
    return datetime.fromtimestamp(backup.stat().st_mtime).astimezone().date()


def renew(path: Path, folder: Path, wait_ms: int) -> None:
    """Makes a new backup of a database, and keeps the last one as the older generation.

    If the database is damaged, it raises an error for which `files.is_damage` holds, and both
    backups stay. A backup that a later release made is never replaced.
    """
    newest, older = backups_in(folder)
    with files.draft_of(newest) as draft:
        with (
            closing(files.connect(path, "mode=rw", wait_ms)) as db,
            closing(files.connect_to_draft(draft)) as copy,
        ):
            files.copy_database(db, copy)
        with closing(files.connect_to_draft(draft)) as copy:  # This also ends its use of a log.
            if not health.is_sound(copy):
                raise ChangedValue("the file has failed the full check")
        if _is_from_a_later_release(newest):
            return
        if newest.exists() and filecmp.cmp(draft, newest, shallow=False):
            os.utime(newest)
            return
        files.sync(draft)
        if newest.exists() and not _is_from_a_later_release(older):
            files.rename(newest, older)
        files.rename(draft, newest)


def erase_from_backups(folder: Path, erase: Callable[[sqlite3.Connection], object]) -> None:
    """Repeats in both backups what a player has erased, so that no repair brings it back.

    A backup that is too damaged to be changed is deleted.
    """
    for backup in backups_in(folder):
        if not backup.exists() or _is_from_a_later_release(backup):
            continue
        status = backup.stat()
        try:
            with closing(files.connect(backup, "mode=rw")) as db:
                schema.migrate(db)
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    erase(db)
        except files.FAILURES as error:
            if not files.is_damage(error) and health.examine(backup) is not Condition.DAMAGED:
                raise
            backup.unlink()
        else:
            os.utime(backup, ns=(status.st_atime_ns, status.st_mtime_ns))  # This is its date.


def _is_from_a_later_release(backup: Path) -> bool:
    return health.examine(backup) is Condition.NEWER
