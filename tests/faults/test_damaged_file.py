"""A database that is garbage, cut short or damaged inside is set aside, and never overwritten."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

from game.catalog import MODES
from game.store.export import export
from game.store.files import FILE_NAME
from game.triples.variants import TRIPLES
from tests.store.histories import overwrite, root_of
from tests.store.sample import SAMPLE
from tests.support.store import Store, contents, exported, moves_of, sql

WHOLE = SAMPLE.read_bytes()
PAGE = 4096
ASIDE = "threefold-damaged-1.sqlite3"


def patched(at, data):
    return WHOLE[:at] + data + WHOLE[at + len(data) :]


DAMAGE = {
    "garbage": random.Random(1).randbytes(20_000),
    "text": b"my saved games\n",
    "zeros": bytes(len(WHOLE)),
    "one byte": WHOLE[:1],
    "half a header": WHOLE[:50],
    "only a header": WHOLE[:100],
    "one page": WHOLE[:PAGE],
    "cut between pages": WHOLE[:-PAGE],
    "cut within a page": WHOLE[:-1],
    "garbage after the header": patched(100, random.Random(2).randbytes(PAGE)),
    "an unknown file format": patched(18, b"\x09"),
    "an unknown schema format": patched(47, b"\x09"),
    "a negative version": patched(60, b"\xff"),
    "a schema that is not UTF-8": WHOLE.replace(b"CREATE TABLE moves", b"CREATE \xff\xfeBLE moves"),
    "a column's name": WHOLE.replace(b"clock_ms INTEGER", b"clock_mz INTEGER"),
    "a column too many": WHOLE.replace(b"clock_ms INTEGER", b"clock_ms,INTEGER"),
}
NOTHING_LEFT = ("garbage", "text", "zeros", "one byte", "half a header", "only a header")
HOPELESS = (*NOTHING_LEFT, "one page", "garbage after the header")


@pytest.mark.parametrize("damage", DAMAGE)
def test_it_is_set_aside_as_it_was_and_saving_goes_on(tmp_path, damage):
    (tmp_path / FILE_NAME).write_bytes(DAMAGE[damage])
    with Store(tmp_path) as store:
        game = store.begin(moves=2)
        [repair] = store.repairs
        assert repair.kept_as == tmp_path / ASIDE
        assert ("no backup" in store.told) == (damage in NOTHING_LEFT)
    assert (tmp_path / ASIDE).read_bytes() == DAMAGE[damage]
    *rescued, new = exported(tmp_path, status=1 if repair.losses.without_moves else 0)
    assert new["moves"] == moves_of(game) and bool(rescued) == (damage not in HOPELESS)


@pytest.mark.parametrize("damage", DAMAGE)
def test_export_names_it_and_leaves_it(tmp_path, capsys, damage):
    (tmp_path / FILE_NAME).write_bytes(DAMAGE[damage])
    assert export(tmp_path, MODES) == 1
    output, errors = capsys.readouterr()
    assert FILE_NAME in errors and "damaged" in errors
    assert bool(output and json.loads(output)["games"]) == (damage not in HOPELESS)
    assert contents(tmp_path)[FILE_NAME] == DAMAGE[damage]


def test_the_player_is_told_its_new_name(tmp_path, launch):
    (tmp_path / FILE_NAME).write_bytes(DAMAGE["garbage"])
    assert any(ASIDE in text for text in launch().texts)


def test_one_that_was_set_aside_earlier_is_kept(tmp_path):
    for garbage in (b"first", b"second", b"third"):
        (tmp_path / FILE_NAME).write_bytes(garbage)
        with Store(tmp_path):
            pass
    kept = [path.read_bytes() for path in sorted(tmp_path.glob("*damaged*"))]
    assert kept == [b"first", b"second", b"third"]


@pytest.mark.parametrize("left", [b"", b"garbage", None])
def test_its_log_goes_with_it(tmp_path, left):
    if left is not None:
        (tmp_path / FILE_NAME).write_bytes(left)
    (tmp_path / f"{FILE_NAME}-wal").write_bytes(b"the latest moves")
    with Store(tmp_path) as store:
        assert "no backup" in store.told
    assert contents(tmp_path)[f"{ASIDE}-wal"] == b"the latest moves"


def test_an_empty_file_is_a_new_one(tmp_path):
    (tmp_path / FILE_NAME).touch()
    with Store(tmp_path) as store:
        store.begin()
        assert not store.database.reports


def test_another_program_s_database_is_set_aside(tmp_path):
    sql(tmp_path, "CREATE TABLE recipes (name)")
    with Store(tmp_path) as store:
        assert "no backup" in store.told
    with closing(sqlite3.connect(tmp_path / ASIDE)) as connection:
        assert connection.execute("SELECT name FROM sqlite_master").fetchall() == [("recipes",)]


def test_damage_found_in_mid_game_does_not_cost_that_game(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(WHOLE)
    with Store(tmp_path):  # Or the migration would meet the damage.
        pass
    overwrite(tmp_path, root_of(tmp_path, "moves"), b"\xa5" * PAGE)
    with Store(tmp_path) as store:
        game = store.begin(seed=99)
        assert not store.database.reports
        store.play(game, 3)
        assert store.repairs
    assert exported(tmp_path)[-1]["moves"] == moves_of(game)
    assert b"\xa5" * PAGE in (tmp_path / ASIDE).read_bytes()


@pytest.mark.parametrize("page", range(len(WHOLE) // PAGE))
def test_noise_in_any_page_stops_nothing(tmp_path, page):
    rng = random.Random(page)
    at = page * PAGE + rng.choice((0, 8, PAGE - 200))
    (tmp_path / FILE_NAME).write_bytes(patched(at, rng.randbytes(200)))
    with Store(tmp_path) as store:
        for mode in MODES:
            store.games.unfinished(mode)
            for record in store.records.latest(mode, [each.name for each in mode.options], 10):
                store.games.load(record.id)
        game = store.begin(seed=99, moves=2)
        assert store.database.saving
        assert store.games.unfinished(TRIPLES, seed=99).match.log == game.match.log
