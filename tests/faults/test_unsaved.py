"""What can't be saved is named, tried again, and never dropped without a question."""

import pygame
import pytest

from game.triples.variants import TRIPLES
from tests.faults.test_full_disk import no_room
from tests.support.actions import play_to_the_end, win
from tests.support.screen import control_names, screen, screen_text
from tests.support.store import Store, exported

QUITS = {
    "window": lambda driver: driver.send(pygame.Event(pygame.QUIT)),
    "pause": lambda driver: driver.click("pause", "quit"),
    "menu": lambda driver: driver.click("pause", "menu", "quit"),
}


def test_game_over_tries_again_by_itself(tmp_path, launch):
    driver = launch("junior")
    with no_room():
        play_to_the_end(driver)
    driver.finish()
    assert exported(tmp_path)[0]["over"] and "unsaved" not in control_names(driver)


def test_game_over_says_what_is_unsaved_and_offers_to_try_again(tmp_path, launch):
    driver = launch("journey")
    with no_room():
        win(driver)
        driver.finish()
        driver.click("unsaved", "retry")
        texts = screen_text(driver)
    assert "1 game · 3 stars" in texts and "disk is full" in texts and "still can’t" in texts
    driver.click("retry")
    assert screen(driver) == "GameOver" and "unsaved" not in control_names(driver)
    assert exported(tmp_path)[0]["over"]


@pytest.mark.parametrize("way", QUITS)
def test_quit_asks_and_goes_once_all_is_saved(tmp_path, launch, way):
    driver = launch("triples")
    with no_room():
        driver.move_any()
        QUITS[way](driver)
    assert driver.services.stack.running and "1 game" in screen_text(driver)
    driver.click("retry")
    assert not driver.services.stack.running and exported(tmp_path)[0]["found"] == 1


@pytest.mark.parametrize("insist", [QUITS["window"], lambda driver: driver.click("quit")])
def test_the_player_can_quit_anyway(launch, insist):
    driver = launch("triples")
    with no_room():
        driver.move_any()
        QUITS["window"](driver)
        insist(driver)
    assert not driver.services.stack.running


@pytest.mark.parametrize("way", QUITS)
def test_with_nothing_unsaved_quit_asks_nothing(launch, way):
    driver = launch("triples")
    driver.move_any()
    QUITS[way](driver)
    assert not driver.services.stack.running


def test_each_commit_that_ends_a_game_or_earns_a_star_waits_for_the_disk(tmp_path):
    with Store(tmp_path) as store:
        statements = []
        store.database._connection.set_trace_callback(statements.append)
        store.win_stage("stars-1")  # Its run earns a star in mid-game.
        store.finish(store.begin(TRIPLES))
    commits = " ".join(statements).split("PRAGMA synchronous = ")[1:]
    synced = [commit for commit in commits if commit.startswith("FULL")]
    assert all(
        commit in synced for commit in commits if "INTO stars" in commit or "over = 1" in commit
    )
    assert 3 <= len(synced) < len(commits) / 4
