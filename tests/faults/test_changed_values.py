"""A value that has changed in a sound page is noticed, mended, and kept out of the backups."""

import pygame
import pytest

from game.catalog import MODES
from game.store.backup import backups_in
from game.store.files import FILE_NAME
from game.store.schema import VERSION, columns_in
from game.store.settings import LANGUAGE, MUSIC_VOLUME, MUTED, PLAYER
from game.triples.variants import TRIPLES
from tests.store.histories import back_up, repair_of, tables
from tests.store.sample import SAMPLE, SECOND_SAMPLE, copy_sample
from tests.support.store import Store, exported, sql

pytestmark = pytest.mark.sweep

DEEP = "[" * 5_000
JUNK = ("junk", b"\xff\x00", -1, 0.5, 1e999, 2**62, "", "[]", DEEP, '{"found": NaN}')
COLUMNS = columns_in(VERSION)["games"][1:]


def change_bytes(folder, old, new):
    data = (folder / FILE_NAME).read_bytes()
    assert data.count(old) == 1
    (folder / FILE_NAME).write_bytes(data.replace(old, new))


@pytest.mark.parametrize("backed_up", [False, True])
def test_a_changed_digit_of_a_best_time_is_never_shown(tmp_path, backed_up):
    with Store(tmp_path) as store:
        store.clear(seed=1, pace_ms=9_020)
    if backed_up:
        back_up(tmp_path)
    games = exported(tmp_path)
    change_bytes(tmp_path, b'"average_ms": 9020', b'"average_ms": 1020')
    assert exported(tmp_path, status=1) == games
    with Store(tmp_path) as store:
        assert store.records.highscore(TRIPLES, "").figures["average_ms"] == 9_020
        assert "No game is missing" in store.told
    assert exported(tmp_path) == games


def test_a_digit_that_changed_under_the_last_release_is_mended_by_the_migration(tmp_path):
    copy_sample(tmp_path, SECOND_SAMPLE)
    games = exported(tmp_path)
    change_bytes(tmp_path, b'"average_ms": 4000', b'"average_ms": 1000')
    assert not repair_of(tmp_path).losses.lost
    assert exported(tmp_path) == games


@pytest.mark.parametrize(
    "damage",
    [
        *(f"UPDATE games SET {column} = 7 WHERE id = 2" for column in COLUMNS),
        "UPDATE moves SET at = at + 1 WHERE game = 1",
        "UPDATE moves SET move = x'ff00' WHERE game = 2 AND number = 1",
        "DELETE FROM moves WHERE game = 2 AND number = 2",
        "UPDATE stars SET level = 5 WHERE goal = 2",
        "UPDATE players SET animal = 'fax'",
        "UPDATE settings SET value = 'trve'",
    ],
)
def test_it_stays_out_of_the_backup_and_is_mended_from_there(tmp_path, damage):
    with Store(tmp_path) as store:
        store.clear(seed=1, pace_ms=500)
        store.begin(seed=2, moves=3)
        store.win_stage("groups-1")
        store.settings.set(MUTED, True)
    stored, backup = tables(tmp_path), back_up(tmp_path).read_bytes()
    sql(tmp_path, damage)
    exported(tmp_path, status=1)
    repair_of(tmp_path)
    assert tables(tmp_path) == stored
    assert backup in [path.read_bytes() for path in backups_in(tmp_path) if path.exists()]


def test_without_a_backup_a_game_with_changed_moves_keeps_its_score_and_is_marked(tmp_path):
    with Store(tmp_path) as store:
        store.clear(seed=1, pace_ms=500)
        sound = store.begin(seed=2, moves=3)
        store.begin(seed=3, moves=3)
    sql(tmp_path, "UPDATE moves SET at = at + 1 WHERE game != 2")
    with Store(tmp_path) as store:
        assert store.games.unfinished(TRIPLES).match.log == sound.match.log
        assert "1 game is lost" in store.told and "1 game keeps its score" in store.told
        assert store.records.highscore(TRIPLES, "").figures["average_ms"] == 500
        assert store.games.load(1) is None and "can’t be reviewed" in store.told
    assert ["error" in game for game in exported(tmp_path, status=1)] == [True, False]
    back_up(tmp_path)
    with Store(tmp_path) as store:
        assert not store.told


@pytest.mark.parametrize("sample", [SAMPLE, SECOND_SAMPLE, None], ids=["1", "2", "today"])
@pytest.mark.parametrize("bit", [0, 1, 2, 3, 7, 8, 20, 31])
def test_a_flipped_bit_in_the_version_is_damage(tmp_path, sample, bit):
    copy_sample(tmp_path, sample or SECOND_SAMPLE)
    if sample is None:
        with Store(tmp_path):
            backups_in(tmp_path)[0].unlink()
    games, data = exported(tmp_path), bytearray((tmp_path / FILE_NAME).read_bytes())
    data[63 - bit // 8] ^= 1 << bit % 8
    (tmp_path / FILE_NAME).write_bytes(data)
    with Store(tmp_path) as store:
        assert store.database.saving and "No game is missing" in store.told
    assert exported(tmp_path) == games


@pytest.mark.parametrize("column", COLUMNS)
def test_junk_in_a_column_stops_no_screen(tmp_path, launch, column):
    """With no backup, a few games get each value."""
    copy_sample(tmp_path, SECOND_SAMPLE)
    with Store(tmp_path):
        backups_in(tmp_path)[0].unlink()
    for number, value in enumerate(JUNK):
        sql(
            tmp_path,
            f"UPDATE games SET {column} = ? WHERE id % ? = ?",
            value,
            len(JUNK) + 2,
            number,
        )
    exported(tmp_path, status=1)
    driver = launch()
    driver.click("scores")
    for page in driver.controls_of("page"):
        driver.click(("page", page))
    driver.press(pygame.K_ESCAPE)
    for mode in MODES:
        if game := driver.services.games.unfinished(mode):
            driver.services.launcher.play(game)
            driver.wait(100)
    driver.services.stack.home()
    driver.click("daily")
    assert driver.services.database.saving


CHOSEN = {LANGUAGE: "de", MUTED: True, MUSIC_VOLUME: 2, PLAYER: 1}


@pytest.mark.parametrize("bad", CHOSEN, ids=lambda setting: setting.name)
@pytest.mark.parametrize(
    "value",
    ["{", "", "null", "1.5", "-1", "11", "[1]", DEEP, b"\xff"],
    ids=lambda value: repr(value[:5]),
)
def test_a_bad_setting_costs_only_itself(tmp_path, bad, value):
    with Store(tmp_path) as store:
        for setting, chosen in CHOSEN.items():
            store.settings.set(setting, chosen)
    sql(tmp_path, "UPDATE settings SET value = ? WHERE name = ?", value, bad.name)
    with Store(tmp_path) as later:
        read = {setting: later.settings[setting] for setting in CHOSEN}
    assert read == CHOSEN | {bad: bad.default}


def test_settings_with_words_that_mean_nothing_stop_no_screen(tmp_path, launch):
    launch()
    for name in ("language", "placement", "unheard_of"):
        sql(tmp_path, "REPLACE INTO settings VALUES (?, '\"../klingon\"')", name)
    for name in ("difficulty", "triples_variant", "endgame_size", "palette", "back", "sky"):
        sql(tmp_path, "REPLACE INTO choices VALUES (1, ?, '\"../klingon\"')", name)
    driver = launch()
    driver.click("settings")
    driver.press(pygame.K_ESCAPE)
    driver.click("triples")
    driver.press(pygame.K_ESCAPE)
    driver.start("groups", "new")
    assert driver.session.match.option == "easy"


@pytest.mark.parametrize("backed_up", [False, True])
def test_a_changed_id_hides_nobody_s_stars(tmp_path, backed_up):
    with Store(tmp_path) as store:
        store.join("Zoë")
        store.win_stage("groups-1")
    if backed_up:
        back_up(tmp_path)
    sql(tmp_path, "UPDATE players SET id = 6 WHERE id = 2")
    exported(tmp_path, status=1)
    with Store(tmp_path) as store:
        assert store.repairs and store.star_count == 3
        if backed_up:
            assert [player.name for player in store.players.all] == ["Player 1", "Zoë"]


def test_a_game_whose_moves_were_lost_earlier_raises_no_new_alarm(tmp_path):
    with Store(tmp_path) as store:
        game = store.clear(seed=1, pace_ms=4_000)
    sql(tmp_path, "DELETE FROM moves")
    repair_of(tmp_path)
    with Store(tmp_path) as store:
        assert store.games.load(game.id) is None and store.told == ""
