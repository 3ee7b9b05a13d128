"""One unreadable game or setting does not cost the others, and stops no screen."""

import pygame
import pytest

from game.catalog import MODES
from game.engine.mode import GAMES
from game.groups.modes import GROUPS
from game.screens.game_over import GameOver
from game.store.database import Trouble
from game.store.settings import Settings, load_settings, save_settings
from game.triples.modes import TRIPLES
from tests.store.keeping import Store, exported, sql
from tests.store.sample import copy_sample

DEEP = "[" * 5_000
JUNK = ("junk", b"\xff\x00", -1, 0.5, 1e999, 2**62, "")
RESULTS = (
    "[]",
    "{}",
    DEEP,
    '{"found": "many", "score": [], "time_ms": {}}',
    '{"found": NaN, "score": Infinity, "average_ms": -Infinity}',
    '{"found": 1e308, "score": 1e308, "average_ms": 1e308, "time_ms": 1e308}',
    '{"found": -5, "score": -5, "average_ms": -5, "time_ms": -5}',
    '{"found": null, "score": null, "average_ms": null, "time_ms": null}',
    '{"found": 9e15, "score": 9e15, "average_ms": 9e15, "time_ms": 9e15}',
)
COLUMNS = (
    "mode option rules code seed started fresh ranked played abandoned over moves clock_ms "
    "rank_major rank_minor result checksum dealt"
)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET seed = 'text' WHERE id = 2",
        "UPDATE games SET dealt = replace(dealt, '0000', '0001') WHERE id = 2",
        "UPDATE games SET rules = 2 WHERE id = 2",
        "UPDATE games SET started = 'yesterday' WHERE id = 2",
        "UPDATE games SET moves = 99 WHERE id = 2",
        "UPDATE moves SET move = 'dance' WHERE game = 2 AND number = 1",
        "UPDATE moves SET move = x'ff00' WHERE game = 2 AND number = 1",
        "UPDATE moves SET move = cast(x'ff00' AS TEXT) WHERE game = 2 AND number = 1",
        "UPDATE moves SET at = 9e999 WHERE game = 2 AND number = 2",
        "DELETE FROM moves WHERE game = 2 AND number = 2",
    ],
)
def test_the_game_before_it_is_continued_and_the_player_is_told_once(tmp_path, damage):
    with Store(tmp_path) as store:
        sound = store.begin(seed=1, moves=3)
        store.begin(seed=2, moves=3)
    sql(tmp_path, damage)
    before = sql(tmp_path, "SELECT * FROM games")
    with Store(tmp_path) as store:
        assert store.games.unfinished(TRIPLES).match.log == sound.match.log
        assert store.troubles == [Trouble.UNREADABLE_GAME]
        store.database.reports.clear()
        store.games.unfinished(TRIPLES)
        assert not store.troubles
    assert sql(tmp_path, "SELECT * FROM games") == before
    assert "error" not in exported(tmp_path)[0]


def test_export_marks_the_damaged_game(tmp_path):
    copy_sample(tmp_path)
    whole = exported(tmp_path)
    sql(tmp_path, "UPDATE moves SET at = at + 1 WHERE game = 1")
    damaged, *others = exported(tmp_path)
    assert "error" in damaged and others == whole[1:]


def test_moves_left_by_a_deleted_game_do_not_block_the_next(tmp_path):
    with Store(tmp_path) as store:
        store.begin(moves=2)
    sql(tmp_path, "DELETE FROM games")
    with Store(tmp_path) as store:
        store.begin(seed=2, moves=1)
        assert not store.troubles


@pytest.mark.parametrize(
    ("column", "values"),
    [*((column, JUNK) for column in COLUMNS.split()), ("result", RESULTS)],
    ids=[*COLUMNS.split(), "figures"],
)
def test_junk_in_a_column_stops_no_screen(tmp_path, launch, column, values):
    """Each value goes into a copy of every game, beside the sound one."""
    copy_sample(tmp_path)
    sound = exported(tmp_path)
    names = ", ".join(COLUMNS.split())
    for number, value in enumerate(values, 1):
        first = 100 * number
        sql(tmp_path, f"INSERT INTO games SELECT id + ?, {names} FROM games WHERE id < 100", first)
        moves = "SELECT game + ?, number, at, move, outcome FROM moves WHERE game < 100"
        sql(tmp_path, f"INSERT INTO moves {moves}", first)
        sql(tmp_path, f"UPDATE games SET {column} = ? WHERE id > ?", value, first)
    assert exported(tmp_path)[: len(sound)] == sound

    driver = launch()
    shell = driver.shell
    driver.click("scores")
    for mode in GAMES:
        board = [("tab", "easy")] if mode is GROUPS else []
        driver.click(("tab", mode.name), *board, ("tab", False), ("tab", True))
    driver.click(("game", 0))
    if isinstance(driver.scene, GameOver):
        driver.press(pygame.K_ESCAPE)
    for (game_id,) in sql(tmp_path, "SELECT id FROM games WHERE id % 100 = 2"):
        if game := shell.games.load(game_id):
            shell.play(game)
            driver.wait(100)
    for mode in MODES.values():
        assert shell.games.unfinished(mode)
    assert shell.database.saving


@pytest.mark.parametrize("name", Settings._fields)
def test_a_bad_setting_costs_only_itself(tmp_path, name):
    chosen = Settings(language="de", muted=True, music_volume=2, seen=frozenset({"lesson"}))
    wanted = chosen._replace(**{name: Settings._field_defaults[name]})
    with Store(tmp_path) as store:
        save_settings(store.database, chosen._asdict())
        for value in ("{", "", "null", "1.5", "-1", "11", "[1]", "[[]]", "{}", DEEP, b"\xff"):
            sql(tmp_path, "UPDATE settings SET value = ? WHERE name = ?", value, name)
            assert load_settings(store.database) == wanted, value


def test_settings_with_words_that_mean_nothing_stop_no_screen(tmp_path, launch):
    launch()
    for name in ("language", "difficulty", "unheard_of"):
        sql(tmp_path, "REPLACE INTO settings VALUES (?, '\"../klingon\"')", name)
    for name in ("hints", "practice"):
        sql(tmp_path, "REPLACE INTO settings VALUES (?, '[\"klingon\"]')", name)
    driver = launch()
    driver.click("settings")
    driver.press(pygame.K_ESCAPE)
    driver.click("groups", "new")
    assert driver.state.difficulty == "easy"
