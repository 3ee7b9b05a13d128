"""A bad page costs only what was on it, in the game and in `export`, and the player is told."""

import json
import random
import shutil
import sys
from pathlib import Path

import pytest

from game.catalog import MODES
from game.store import files
from game.store.database import Trouble
from game.store.export import export
from game.store.files import FILE_NAME
from game.store.settings import MUTED
from game.triples.variants import TRIPLES
from tests.faults.test_full_disk import no_room
from tests.store.histories import (
    PAGE,
    back_up,
    entries,
    fill,
    overwrite,
    page_with,
    repair_of,
    root_of,
    tables,
)
from tests.store.sample import SAMPLE, SECOND_SAMPLE, copy_sample
from tests.support.store import Store, contents, exported, moves_of, sql

pytestmark = pytest.mark.sweep

GAMES = 42
TABLE_BRANCH, INDEX_BRANCH = 5, 2  # Kinds of page. `moves` is stored as an index is.


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    fill(folder := tmp_path_factory.mktemp("history"), GAMES - 2)
    return folder


@pytest.fixture
def folder(history, tmp_path):
    shutil.copyfile(history / FILE_NAME, tmp_path / FILE_NAME)
    return tmp_path


def each_page(source, scratch):
    """A copy of a folder for each of its file's pages that holds anything."""
    data = (source / FILE_NAME).read_bytes()
    for page in range(1, len(data) // PAGE + 1):
        if any(data[(page - 1) * PAGE + 8 : page * PAGE]):
            yield page, shutil.copytree(source, scratch / str(page))


def without_names(games):
    return [game | {"player": None} for game in games]


def test_without_a_backup_a_leaf_costs_only_its_own_games(history, tmp_path, capsys):
    stored, games = tables(history), without_names(exported(history))
    whole = (history / FILE_NAME).read_bytes()
    kinds = set()
    for page, folder in each_page(history, tmp_path):
        data = whole[(page - 1) * PAGE : page * PAGE]
        kinds.add(kind := data[0])
        overwrite(folder, page)
        before = contents(folder)
        assert export(folder, MODES) == 1, page
        output, warning = capsys.readouterr()
        assert contents(folder) == before

        losses = repair_of(folder).losses
        after = exported(folder, status=1 if losses.without_moves else 0)
        assert json.loads(output)["games"] == after
        marked = sum("error" in game for game in after)
        assert (len(losses.lost), len(losses.without_moves)) == (GAMES - len(after), marked), page
        assert f"without their moves: {marked}" in warning
        after = without_names(after)
        assert len(entries(after) & entries(games)) == len(after) - marked
        if kind not in (0, TABLE_BRANCH, INDEX_BRANCH):
            for game in games:
                traces = (game["deal"], *(move["move"] for move in game["moves"]))
                assert game in after or any(trace.encode() in data for trace in traces), page
        left = tables(folder)
        assert left["stars"] == stored["stars"], page
        settings_are_whole = all(left[name] == stored[name] for name in ("settings", "players"))
        assert settings_are_whole or losses.settings_may_be_lost, page
    assert kinds >= {0, 2, 5, 10, 13}  # Overflow pages, and both branches and leaves.


def test_with_a_backup_no_page_costs_anything(folder, tmp_path_factory):
    back_up(folder)
    stored = tables(folder)
    for page, copy in each_page(folder, tmp_path_factory.mktemp("pages")):
        overwrite(copy, page)
        losses = repair_of(copy).losses
        assert not (losses.lost or losses.without_moves or losses.may_be_more), page
        assert tables(copy) == stored, page


@pytest.mark.parametrize("backed_up", [False, True])
@pytest.mark.parametrize("share", [0.1, 0.35, 0.6, 0.85, 0.999])
def test_a_file_that_was_cut_short_keeps_what_is_left(folder, backed_up, share):
    games = exported(folder)
    if backed_up:
        back_up(folder)
    data = (folder / FILE_NAME).read_bytes()
    (folder / FILE_NAME).write_bytes(data[: int(len(data) * share)])
    losses = repair_of(folder).losses
    after = exported(folder, status=1 if losses.without_moves else 0)
    assert len(losses.lost) == GAMES - len(after)
    if backed_up:
        assert after == games
    elif share > 0.5:
        assert len(entries(after) & entries(games)) >= GAMES * (share - 0.5)


def test_noise_in_any_page_leaves_a_sound_file(history, tmp_path):
    for page, folder in each_page(history, tmp_path):
        rng = random.Random(page)
        data = bytearray((folder / FILE_NAME).read_bytes()[(page - 1) * PAGE : page * PAGE])
        for _ in range(30):
            data[rng.randrange(100 if page == 1 else 0, rng.choice((140, PAGE)))] ^= 0x55
        overwrite(folder, page, data)
        back_up(folder)
        with Store(folder) as store:
            assert store.database.saving, page
        store.database.back_up()
        assert tables(folder)["players"] and not (folder / "threefold.check").exists(), page


def test_games_since_the_backup_join_those_that_only_it_has(folder):
    back_up(folder)
    fill(folder, 20, first_seed=100)
    games = exported(folder)
    overwrite(folder, page_with(folder, sql(folder, "SELECT dealt FROM games")[0][0]))
    assert not repair_of(folder).losses.lost
    assert exported(folder) == games


@pytest.mark.parametrize("tree", ["games", "choices", "players"])
def test_a_removed_player_stays_removed_even_if_the_backup_still_has_them(folder, tree):
    backup = back_up(folder)
    with_the_player = backup.read_bytes()
    with Store(folder) as store:
        store.players.remove(store.players.current)
    if tree != "players":  # With the list of players gone too, nothing could tell.
        backup.write_bytes(with_the_player)
    stored = tables(folder)
    overwrite(folder, root_of(folder, tree))
    assert not repair_of(folder).losses.lost
    assert tables(folder) == stored


def test_opening_scores_shows_the_rescued_games_at_once(folder, launch):
    sql(folder, "DELETE FROM settings WHERE name = 'language'")
    driver = launch()
    driver.click("scores")
    scores = set(driver.texts)
    driver = launch()
    back_up(folder)
    driver.services.database.checkpoint()
    overwrite(folder, root_of(folder, "games"))
    driver.services.database.rows("PRAGMA shrink_memory")
    driver.click("scores")
    [notice] = set(driver.texts) - scores
    assert "No game is missing" in notice and "threefold-damaged-1.sqlite3" in notice
    assert scores <= set(driver.texts)
    assert not launch(new=True).scene.overlay  # Nobody asks "New here?".


def test_the_player_is_told_how_many_were_lost(folder, launch):
    sql(folder, "DELETE FROM settings")
    overwrite(folder, page_with(folder, sql(folder, "SELECT dealt FROM games")[0][0]))
    texts = launch().texts
    lost = GAMES - len(exported(folder))
    assert lost > 1 and any(f"repaired. {lost} games are lost" in text for text in texts)


@pytest.mark.parametrize("backed_up", [False, True])
@pytest.mark.parametrize("moves", [0, 2])
def test_the_game_under_way_outlives_any_page(tmp_path, backed_up, moves):
    with Store(source := tmp_path / "source") as store:
        store.begin(seed=2, moves=2)
    if backed_up:
        back_up(source)
    for page, folder in each_page(source, tmp_path):
        with Store(folder) as store:
            game = store.play(store.games.unfinished(TRIPLES), 3)
            store.database.checkpoint()
            overwrite(folder, page)
            store.database.rows("PRAGMA shrink_memory")
            store.games.load(1)
            store.games.save(store.play(game, moves))
            assert store.database.saving and "is lost" not in store.told
        back_up(folder)
        with Store(folder):
            assert [each["moves"] for each in exported(folder)] == [moves_of(game)], page


@pytest.mark.parametrize("damage", ["first page", "cut short"])
def test_moves_that_are_only_in_the_log_are_rescued(folder, tmp_path_factory, damage):
    back_up(folder)
    killed = tmp_path_factory.mktemp("killed") / "data"
    with Store(folder) as store:
        store.begin(seed=99, moves=3)
        shutil.copytree(folder, killed, ignore=shutil.ignore_patterns("*-shm"))
    if damage == "first page":
        overwrite(killed, 1)
    else:
        (killed / FILE_NAME).write_bytes((killed / FILE_NAME).read_bytes()[: -3 * PAGE])
    assert not repair_of(killed).losses.lost
    assert tables(killed) == tables(folder)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't limit a file's size")
def test_with_no_room_to_repair_it_stays_in_place_and_the_backup_is_in_view(folder):
    games = exported(folder)
    back_up(folder)
    overwrite(folder, 1)
    damaged = (folder / FILE_NAME).read_bytes()
    with no_room(20_000):
        store = Store(folder)
        game = store.begin(seed=99, moves=2)
    with store:
        assert store.troubles == [Trouble.FULL]
        assert store.settings[MUTED]
        assert (folder / FILE_NAME).read_bytes() == damaged and not list(folder.glob("*.part*"))
    *old, new = exported(folder)
    assert old == games and new["moves"] == moves_of(game)


@pytest.mark.parametrize("sample", [SAMPLE, SECOND_SAMPLE], ids=["1", "2"])
@pytest.mark.parametrize("tree", [None, "deals"])
def test_a_damaged_file_of_an_earlier_version_is_rescued_and_migrated(tmp_path, sample, tree):
    for name in ("sound", "damaged"):
        copy_sample(tmp_path / name, sample)
    overwrite(tmp_path / "damaged", root_of(tmp_path / "damaged", tree) if tree else 1)
    back_up(tmp_path / "sound")
    assert not repair_of(tmp_path / "damaged").losses.lost
    # The sample's stage was won without a window, and so earns its stars only in a repair.
    assert tables(tmp_path / "damaged") | {"stars": set()} == tables(tmp_path / "sound")


def refuse_renames(monkeypatch, is_refused):
    """As a virus scanner does on Windows, while it reads a file."""
    real = Path.replace

    def replace(source, target):
        if is_refused(source, target):
            raise PermissionError(13, "it is in use", str(source))
        return real(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)


@pytest.mark.parametrize("refused", range(3))
def test_a_rename_that_is_refused_once_is_tried_again(folder, monkeypatch, refused):
    games, renames = exported(folder), iter(range(99))
    overwrite(folder, 1)
    refuse_renames(monkeypatch, lambda source, target: next(renames) == refused)
    with Store(folder) as store:
        assert store.database.saving and "repaired" in store.told
    assert exported(folder) == games


@pytest.mark.parametrize("can_undo", [True, False])
def test_a_repair_that_can_t_be_put_in_place_is_finished_later(folder, monkeypatch, can_undo):
    games = exported(folder)
    overwrite(folder, 1)
    damaged = (folder / FILE_NAME).read_bytes()

    def is_refused(source, target):
        return target.name == FILE_NAME and ("repaired" in source.name or not can_undo)

    with monkeypatch.context() as patch:
        refuse_renames(patch, is_refused)
        with Store(folder) as store:
            game = store.begin(seed=99, moves=2)
            assert "can’t save" in store.told and len(store.records.latest(TRIPLES, [""], 9)) > 1
            assert (folder / FILE_NAME).exists() == can_undo
            assert (folder / "threefold-repaired.sqlite3").exists()
            assert exported(folder, status=1 if can_undo else 0) == games
            patch.undo()
    *old, new = exported(folder)
    assert old == games and new["moves"] == moves_of(game)
    assert [path.read_bytes() for path in folder.glob("*damaged*")] == [damaged]
