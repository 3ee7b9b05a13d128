"""One unreadable game or setting does not cost the others, and stops no screen."""

import pygame
import pytest

from game.catalog import MODES
from game.screens.review import ReviewScene
from game.store.database import Trouble
from game.store.settings import LANGUAGE, MUSIC_VOLUME, MUTED, PLAYER, SEEN
from game.triples.modes import TRIPLES
from tests.store.keeping import Store, exported, sql
from tests.store.sample import SECOND_SAMPLE, copy_sample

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
    "rank_major rank_minor result checksum dealt dealer player helped aids notes"
)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET seed = 'text' WHERE id = 2",
        "UPDATE games SET dealt = replace(dealt, '0000', '0001') WHERE id = 2",
        "UPDATE games SET rules = 99 WHERE id = 2",
        "UPDATE games SET dealer = 99 WHERE id = 2",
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
    copy_sample(tmp_path, SECOND_SAMPLE)
    sound = exported(tmp_path)
    assert len(sound) < 100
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
    for page in driver.controls_of("page"):
        driver.click(("page", page))
        if column in ("result", "rank_major"):  # What a page works out in its own time.
            driver.settle()
    driver.click(("list", "everyone"), ("list", "history"), ("game", 0))
    if isinstance(driver.scene, ReviewScene):
        driver.press(pygame.K_ESCAPE)
    for (game_id,) in sql(tmp_path, "SELECT id FROM games WHERE id % 100 = 2"):
        if game := shell.games.load(game_id):
            shell.launcher.play(game)
            driver.wait(100)
    shell.stack.home()
    driver.click("daily")
    for (name,) in sql(tmp_path, "SELECT DISTINCT mode FROM games WHERE id < 100"):
        assert shell.games.unfinished(MODES[name])
    assert shell.database.saving


CHOSEN = {LANGUAGE: "de", MUTED: True, MUSIC_VOLUME: 2, PLAYER: 1, SEEN: frozenset({"lesson"})}


@pytest.mark.parametrize("bad", CHOSEN, ids=lambda setting: setting.name)
def test_a_bad_setting_costs_only_itself(tmp_path, bad):
    table = "choices" if bad.personal else "settings"
    with Store(tmp_path) as store:
        for setting, value in CHOSEN.items():
            store.settings.set(setting, value)
        for value in ("{", "", "null", "1.5", "-1", "11", "[1]", "[[]]", "{}", DEEP, b"\xff"):
            sql(tmp_path, f"UPDATE {table} SET value = ? WHERE name = ?", value, bad.name)
            with Store(tmp_path) as later:
                read = {setting: later.settings[setting] for setting in CHOSEN}
            assert read == CHOSEN | {bad: bad.default}, value


def test_settings_with_words_that_mean_nothing_stop_no_screen(tmp_path, launch):
    launch()
    for name in ("language", "placement", "unheard_of"):
        sql(tmp_path, "REPLACE INTO settings VALUES (?, '\"../klingon\"')", name)
    for name in ("difficulty", "triples_variant", "endgame_size", "palette", "back", "sky"):
        sql(tmp_path, "REPLACE INTO choices VALUES (1, ?, '\"../klingon\"')", name)
    for name in ("hints", "practice"):
        sql(tmp_path, "REPLACE INTO choices VALUES (1, ?, '[\"klingon\"]')", name)
    driver = launch()
    driver.click("settings")
    driver.press(pygame.K_ESCAPE)
    driver.click("triples")
    driver.press(pygame.K_ESCAPE)
    driver.start("groups", "new")
    assert driver.play.match.option == "easy"
