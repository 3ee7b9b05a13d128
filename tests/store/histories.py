"""A file with many games, and ways to damage it and to compare what is left."""

import json
import random
import sqlite3
from contextlib import closing

from game.groups.modes import GROUPS
from game.stars.modes import TRIPLE_STARS
from game.store.backup import backups_in
from game.store.files import FILE_NAME
from game.store.settings import LANGUAGE, MUTED
from game.triples.modes import TRAIN
from game.triples.variants import TRIPLES
from tests.support.store import Store, sql

PAGE = 4096
_MODES = ((TRIPLES, ""), (GROUPS, "classic"), (TRIPLE_STARS, "practice"), (TRAIN, "form"))


def fill(folder, games, first_seed=1):
    """Seeded games of two players, most of them finished, and stars. A value overflows a page."""
    rng = random.Random(first_seed)
    with Store(folder) as store:
        for seed in range(first_seed, first_seed + games):
            if seed == first_seed + games // 2:
                store.seen.add("lesson")
                store.join(f"Player of {seed}")
            mode, option = _MODES[seed % len(_MODES)]
            store.begin(mode, option, seed, moves=rng.choice((3, 40, 40)))
        store.seen.add(*(f"introduction {number}" for number in range(400)))
        store.win_stage("groups-1", seed=first_seed)
        padded = store.begin(seed=first_seed + games, moves=1)
        padded.notes["remark"] = "long " * 2_000
        store.games.save(padded)
        store.settings.set(MUTED, True)
        store.settings.set(LANGUAGE, "de")


def back_up(folder):
    """Renews the backup as a clean quit does, and returns its path."""
    with Store(folder) as store:
        pass
    store.database.back_up()
    return backups_in(folder)[0]


def overwrite(folder, page, data=bytes(PAGE)):
    """Overwrites one page in place, as a failing disk would. Pages count from 1."""
    with (folder / FILE_NAME).open("rb+") as file:
        file.seek((page - 1) * PAGE)
        file.write(data)


def root_of(folder, name):
    return sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def page_with(folder, text):
    """The last page that has this text."""
    return (folder / FILE_NAME).read_bytes().rindex(text.encode()) // PAGE + 1


def tables(folder):
    """Every row of every table, as SQLite reads them."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: set(db.execute(f"SELECT * FROM {name}")) for (name,) in names}


def repair_of(folder):
    """Launches, quits and launches again, which finds any damage.

    Returns the one repair that was made.
    """
    with Store(folder) as first:
        pass
    first.database.back_up()
    with Store(folder) as second:
        assert second.database.saving
    [repair] = first.repairs + second.repairs
    return repair


def entries(games):
    """Exported games, in a form that sets can hold."""
    return {json.dumps(game) for game in games}
