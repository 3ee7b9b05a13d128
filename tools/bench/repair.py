"""What a repair saves of 3,000 games, with each kind of page zeroed or the file cut short."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from game.catalog import MODES
from game.store.backup import backups_in
from game.store.database import Database
from game.store.files import FILE_NAME, PAGE_BYTES, connect
from game.store.health import doubt_mark
from tools.bench.history import fill
from tools.bench.report import Figure

GAMES = 3_000
_SHARES_LEFT = (0.1, 0.5, 0.9, 0.999)
# The tree that each page belongs to, and its kind. This table is in most builds of SQLite.
_PAGES = """SELECT CASE WHEN name IN (SELECT name FROM sqlite_master WHERE type = 'index')
            THEN 'an index' ELSE name END AS tree, pagetype, pageno FROM dbstat ORDER BY pageno"""


def repair() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        source, trial = Path(scratch, "source"), Path(scratch, "trial")
        fill(source, GAMES)
        _launch_and_quit(source)
        slowest = 0.0
        for name, offset, is_cut in _damages(source / FILE_NAME):
            for has_backup in (True, False):
                shutil.rmtree(trial, ignore_errors=True)
                shutil.copytree(source, trial)
                if not has_backup:
                    backups_in(trial)[0].unlink()
                _damage(trial / FILE_NAME, offset, is_cut=is_cut)
                began = time.perf_counter()
                Database(trial, MODES).close()
                slowest = max(slowest, time.perf_counter() - began)
                harmed = GAMES - _whole_games(trial)
                if has_backup:
                    yield Figure(f"{name}, with a backup", harmed, "games", at_most=0)
                else:
                    yield Figure(f"{name}, with no backup", harmed, "games")
        yield Figure("The slowest repair", slowest, "s")


def _launch_and_quit(folder: Path) -> None:
    database = Database(folder, MODES)
    database.close()
    database.back_up()


def _damages(path: Path) -> Iterator[tuple[str, int, bool]]:
    """For each trial: its name, where the damage is, and whether the file ends there."""
    pages: dict[str, list[int]] = {}
    with closing(connect(path)) as db:
        for tree, kind, page in db.execute(_PAGES):
            pages.setdefault(f"{tree}, {kind} page", []).append(page)
    for name, numbers in pages.items():
        yield name, (numbers[len(numbers) // 2] - 1) * PAGE_BYTES, False
    for share in _SHARES_LEFT:
        yield f"Cut to {share:.1%}", int(path.stat().st_size * share), True


def _damage(path: Path, offset: int, *, is_cut: bool) -> None:
    if is_cut:
        os.truncate(path, offset)
    else:
        with path.open("rb+") as file:
            file.seek(offset)
            file.write(bytes(PAGE_BYTES))
    doubt_mark(path).touch()  # As the check on quitting would.


def _whole_games(folder: Path) -> int:
    with closing(connect(folder / FILE_NAME)) as db:
        return int(db.execute("SELECT count(*) FROM games WHERE NOT moves_lost").fetchone()[0])
