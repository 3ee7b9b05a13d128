"""Every later version opens a file of format version 3 whole."""

import json

import pytest

from game.cards.view.style import COLOUR_CUE
from game.catalog import MODES
from game.store.settings import LANGUAGE
from tests.store.sample import THIRD_FACTS, THIRD_SAMPLE, copy_sample, facts_of
from tests.support.store import Store, whole_export

GAMES = [json.loads(line) for line in THIRD_FACTS.read_text("utf-8").splitlines()]


@pytest.fixture
def store(tmp_path):
    copy_sample(tmp_path, THIRD_SAMPLE)
    with Store(tmp_path) as opened:
        yield opened
        assert not opened.database.reports


def test_it_is_of_version_three_and_has_every_mode_finished_and_unfinished():
    assert THIRD_SAMPLE.read_bytes()[60:64] == b"\0\0\0\3"
    kinds = {(game["mode"], game["over"]) for game in GAMES}
    assert kinds == {(name, over) for name in MODES.names for over in (False, True)}


def test_each_game_replays(store):
    assert [facts_of(store.games.load(game["id"])) for game in GAMES] == GAMES


def test_the_unfinished_games_go_on(store):
    latest = {game["mode"]: game["id"] for game in GAMES if not game["over"]}
    assert {name: store.play(store.games.unfinished(MODES[name])).id for name in latest} == latest


def test_each_player_has_their_stars_and_choices(store, tmp_path):
    assert whole_export(tmp_path)["players"] == [
        {"name": "Player 1", "journey_stars": 3, "voyage_stars": 6},
        {"name": "李明", "journey_stars": 0, "voyage_stars": 0},
    ]
    assert store.settings[LANGUAGE] == "pt_BR" and not store.settings[COLOUR_CUE]
    store.players.switch_to(store.players.all[0])
    assert store.settings[COLOUR_CUE] and "lesson" in store.seen
