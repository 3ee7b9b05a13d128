"""A bad page costs only what was on it, in the game and in `export`, and the player is told."""

import json
import os
import random
import shutil
import sys

import pytest

from game.catalog import MODES
from game.store import database, export, files, schema
from game.store.database import Trouble
from game.store.files import FILE_NAME
from game.store.settings import MUTED
from game.triples.modes import TRIPLES
from tests.faults.test_full_disk import no_room
from tests.store.histories import (
    PAGE,
    back_up,
    entries,
    fill,
    overwrite,
    page_with,
    root_of,
    tables,
)
from tests.store.keeping import Store, contents, exported, moves_of, sql
from tests.store.sample import copy_sample

GAMES = 40
LONG_AGO = 10**9
NEXT_VERSION = (
    "ALTER TABLE games ADD COLUMN remark TEXT NOT NULL DEFAULT 'none'",
    "CREATE TABLE medals (day INTEGER, game INTEGER REFERENCES games, worth REAL)",
    "CREATE TABLE marks (a REAL, b TEXT, c INTEGER, PRIMARY KEY (c, b)) WITHOUT ROWID",
)


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    fill(folder := tmp_path_factory.mktemp("history"), GAMES)
    return folder


@pytest.fixture
def folder(history, tmp_path):
    shutil.copyfile(history / FILE_NAME, tmp_path / FILE_NAME)
    return tmp_path


@pytest.fixture
def next_version(monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, NEXT_VERSION))
    for module in (schema, files, database, export):
        monkeypatch.setattr(module, "VERSION", len(schema.MIGRATIONS))


def each_page(source, scratch):
    """A copy of a folder for each of its file's pages."""
    for page in range(1, (source / FILE_NAME).stat().st_size // PAGE + 1):
        yield page, shutil.copytree(source, scratch / str(page))


def repaired(folder):
    """Reads everything, quits with a backup due, and launches again. The games in each report."""
    with Store(folder) as first:
        for table in ("games", "moves"):
            assert first.database.rows(f"SELECT * FROM {table}")
    assert first.database.saving
    for backup in folder.glob("*backup*"):
        os.utime(backup, (LONG_AGO, LONG_AGO))
    first.database.back_up()
    with Store(folder) as second:
        reports = first.database.reports + second.database.reports
    return {report.trouble: report.games for report in reports}


def test_each_page_costs_only_its_own_rows(history, tmp_path, capsys):
    stored, games = tables(history), exported(history)
    whole = (history / FILE_NAME).read_bytes()
    kinds = set()
    for page, folder in each_page(history, tmp_path):
        kinds.add(kind := whole[(page - 1) * PAGE])
        overwrite(folder, page)
        before = contents(folder)
        assert export.export(folder, MODES) == 1, page
        output, warning = capsys.readouterr()
        assert contents(folder) == before

        told = repaired(folder)
        left, after = tables(folder), exported(folder)
        assert json.loads(output)["games"] == after
        marked = sum("error" in game for game in after)
        assert told[Trouble.RESCUED] == GAMES - len(after), page
        assert told.get(Trouble.MOVES_LOST, 0) == marked
        assert f"lost: {GAMES - len(after)}, without all their moves: {marked}" in warning
        if page == root_of(history, "players"):  # It costs the names, and not whose games they are.
            assert {game["player"] for game in after} == {"Player 1", "Player 2"}
            after = [
                game | {"player": was["player"]} for game, was in zip(after, games, strict=True)
            ]
        assert len(entries(after) & entries(games)) == len(after) - marked
        assert all(left[name] <= stored[name] for name in stored)
        assert left["sqlite_sequence"] == stored["sqlite_sequence"]
        # A game that is gone or marked had its row, or one of its moves, on that page.
        data = whole[(page - 1) * PAGE : page * PAGE]
        for game in games:
            if game not in after and kind:
                traces = (game["deal"], *(move["move"] for move in game["moves"]))
                assert any(trace.encode() in data for trace in traces), page
        if page == 1 or kind == 5:
            assert left == stored
        for name in ("settings", "choices", "players"):
            if page != root_of(history, name):
                assert len(left[name]) >= len(stored[name]) - (kind == 0 and name == "choices")
    assert kinds >= {0, 2, 5, 10, 13}  # Overflow pages, and both branches and leaves.


def test_with_a_backup_no_page_costs_anything(folder, tmp_path_factory):
    back_up(folder)
    stored = tables(folder)
    for page, copy in each_page(folder, tmp_path_factory.mktemp("pages")):
        overwrite(copy, page)
        assert repaired(copy) == {Trouble.RESCUED: 0}, page
        assert tables(copy) == stored, page


def test_noise_in_any_page_leaves_a_sound_file(history, tmp_path):
    for page, folder in each_page(history, tmp_path):
        chance = random.Random(page)
        data = bytearray((folder / FILE_NAME).read_bytes()[(page - 1) * PAGE : page * PAGE])
        for _ in range(30):
            data[chance.randrange(100 if page == 1 else 0, chance.choice((140, PAGE)))] ^= 0x55
        overwrite(folder, page, data)
        repaired(folder)
        assert len(tables(folder)["games"]) > GAMES // 2, page


def test_games_since_the_backup_join_those_that_only_it_has(folder):
    back_up(folder)
    fill(folder, 20, first_seed=100)
    games = exported(folder)
    overwrite(folder, page_with(folder, sql(folder, "SELECT dealt FROM games")[0][0]))
    assert repaired(folder) == {Trouble.RESCUED: 0}
    assert exported(folder) == games


@pytest.mark.parametrize("tree", ["games", "choices"])
def test_a_removed_player_does_not_come_back_with_the_backup(folder, tree):
    back_up(folder)
    with Store(folder) as store:
        store.players.remove(store.players.current)
    stored = tables(folder)
    overwrite(folder, root_of(folder, tree))
    assert repaired(folder) == {Trouble.RESCUED: 0}
    assert tables(folder) == stored


def test_opening_scores_shows_the_rescued_games_at_once(folder, launch):
    sql(folder, "DELETE FROM settings WHERE name = 'language'")
    driver = launch()
    driver.click("scores")
    scores = set(driver.texts)
    driver = launch()
    driver.shell.database.settle()
    overwrite(folder, root_of(folder, "games"))
    driver.shell.database.rows("PRAGMA shrink_memory")
    driver.click("scores")
    [notice] = set(driver.texts) - scores
    assert "none was lost" in notice and "threefold-damaged-1.sqlite3" in notice
    assert scores <= set(driver.texts)
    assert not launch(new=True).scene.overlay  # Nobody asks "New here?".


def test_the_player_is_told_how_many_were_lost(folder, launch):
    sql(folder, "DELETE FROM settings")
    overwrite(folder, page_with(folder, sql(folder, "SELECT dealt FROM games")[0][0]))
    texts = launch().texts
    lost = GAMES - len(exported(folder))
    assert lost and any(f"All but {lost} were rescued" in text for text in texts)


@pytest.mark.parametrize("backed_up", [False, True])
@pytest.mark.parametrize("moves", [0, 2])
def test_the_game_under_way_outlives_any_page(tmp_path, backed_up, moves):
    with Store(source := tmp_path / "source") as store:
        store.finish(store.begin(seed=1))
        store.begin(seed=2, moves=2)
    if backed_up:
        back_up(source)
    for page, folder in each_page(source, tmp_path):
        with Store(folder) as store:
            game = store.play(store.games.unfinished(TRIPLES), 3)
            store.database.settle()
            overwrite(folder, page)
            store.database.rows("PRAGMA shrink_memory")
            store.records.latest(TRIPLES, [""], 10)
            store.games.load(1)
            store.games.save(store.play(game, moves))
            assert store.database.saving
        with Store(folder) as store:
            if store.games.unfinished(TRIPLES).match.log != game.match.log:
                pytest.fail(f"page {page}")
        repaired(folder)
        stored = [each["moves"] for each in exported(folder) if each["deal"] == game.match.code]
        assert stored == [moves_of(game)], page


def test_moves_that_are_only_in_the_log_are_rescued(folder, tmp_path_factory):
    killed = tmp_path_factory.mktemp("killed") / "data"
    with Store(folder) as store:
        store.begin(seed=99, moves=3)
        shutil.copytree(folder, killed, ignore=shutil.ignore_patterns("*-shm"))
    overwrite(killed, 1)
    assert repaired(killed) == {Trouble.RESCUED: 0}
    assert tables(killed) == tables(folder)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't limit a file's size")
def test_with_no_room_to_repair_it_stays_in_place_and_in_view(folder):
    games = exported(folder)
    overwrite(folder, 1)
    damaged = (folder / FILE_NAME).read_bytes()
    with no_room(20_000):
        store = Store(folder)
        game = store.begin(seed=99, moves=2)
    with store:
        assert store.troubles == [Trouble.CANNOT_SAVE]
        assert store.settings[MUTED]
        assert (folder / FILE_NAME).read_bytes() == damaged and not list(folder.glob("*.part*"))
    *old, new = exported(folder)
    assert old == games and new["moves"] == moves_of(game)


@pytest.mark.parametrize("tree", [None, "deals"])
def test_a_damaged_file_of_the_first_version_is_rescued_and_migrated(tmp_path, next_version, tree):
    for name in ("sound", "damaged"):
        copy_sample(tmp_path / name)
    overwrite(tmp_path / "damaged", root_of(tmp_path / "damaged", tree) if tree else 1)
    assert not repaired(tmp_path / "sound")
    assert repaired(tmp_path / "damaged") == {Trouble.RESCUED: 0}
    assert tables(tmp_path / "damaged") == tables(tmp_path / "sound")


def test_damage_that_a_migration_meets_is_repaired(folder, next_version, monkeypatch):
    reading = (*NEXT_VERSION, "CREATE INDEX remarks ON games (remark)")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS[:-1], reading))
    overwrite(folder, root_of(folder, "games"))
    with Store(folder) as store:
        assert store.troubles == [Trouble.RESCUED]
    assert len(exported(folder)) == GAMES


@pytest.mark.parametrize("tree", [None, "games", "medals"])
def test_columns_and_tables_of_a_later_version_are_rescued(folder, next_version, tree):
    with Store(folder):
        pass
    sql(folder, "UPDATE games SET remark = 'close' WHERE id % 7 = 0")
    sql(folder, "INSERT INTO medals SELECT at, game, -number / 3.0 FROM moves")
    sql(folder, "INSERT INTO marks SELECT id / 2.0, code, -id << 40 FROM games")
    stored = tables(folder)
    overwrite(folder, root_of(folder, tree) if tree else 1)
    assert repaired(folder) == {Trouble.RESCUED: 0}
    assert tables(folder) == stored
