"""The last good copy of the database, and the full check that a copy must pass to become it."""

import sqlite3
import time
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from game.store import files, schema
from game.store.files import FAILURES, Condition
from game.store.pages import read_pages

_A_DAY = 24 * 60 * 60


def path_for(path: Path) -> Path:
    """Where a database's backup is."""
    return path.with_stem(f"{path.stem}-backup")


def day_of(backup: Path) -> date:
    """The local date on which it was made."""
    return datetime.fromtimestamp(backup.stat().st_mtime).astimezone().date()


def is_newer(backup: Path) -> bool:
    """Whether a newer version made it. Such a one is neither read nor replaced."""
    with read_pages(backup) as pages:
        return pages.version > schema.VERSION


def renew(path: Path) -> None:
    """Backs a database up, unless that was done within a day. It reads all of the file.

    Damage that this finds is left to the next launch, which can tell the player of it.
    """
    backup = path_for(path)
    try:
        if not _is_due(backup) or not files.has_content(path):
            return
        if files.examine(path) is not Condition.USABLE:
            return
        with files.draft_of(backup) as draft:
            _copy(path, draft)
            if is_sound(draft):
                files.flush(draft)
                draft.replace(backup)
            else:
                doubt_mark(path).touch()
    except (
        OSError,
        *FAILURES,
    ) as error:  # The earlier backup stays, and the next quit tries again.
        if files.is_damage(error):
            with suppress(OSError):
                doubt_mark(path).touch()


def doubt_mark(path: Path) -> Path:
    """While this file is there, the database gets the full check before it is opened."""
    return path.with_suffix(".check")


def is_sound(path: Path) -> bool:
    """The full check, of every page."""
    try:
        with closing(files.connect(path, "mode=rw")) as db:
            if not (schema.is_ours(db) and is_intact(db)):
                return False
    except FAILURES as error:
        if files.is_damage(error):
            return False
        raise
    with read_pages(path) as pages:
        return not pages.any_blank()


def is_intact(db: sqlite3.Connection) -> bool:
    """SQLite's own check, which may also raise."""
    return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")


def _copy(path: Path, draft: Path) -> None:
    with closing(files.connect(path, "mode=rw")) as db, closing(files.open_draft(draft)) as copy:
        db.backup(copy)
    with closing(files.connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")  # It stays one file, even when it is read.


def _is_due(backup: Path) -> bool:
    if not backup.exists():
        return True
    # A clock that was once far ahead must not put backups off until then.
    return abs(time.time() - backup.stat().st_mtime) >= _A_DAY and not is_newer(backup)
