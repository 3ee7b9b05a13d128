"""Every later version opens a file of format version 2 whole."""

import json

import pytest

from game.cards.view.style import COLOUR_CUE
from game.catalog import MODES
from game.groups.modes import GROUPS
from game.store.settings import MUSIC_VOLUME
from game.triples.variants import TRIPLES
from tests.store.sample import SECOND_FACTS, SECOND_SAMPLE, copy_sample, facts_of
from tests.support.store import Store, exported, ids, sql

GAMES = [json.loads(line) for line in SECOND_FACTS.read_text("utf-8").splitlines()]


@pytest.fixture
def store(tmp_path):
    copy_sample(tmp_path, SECOND_SAMPLE)
    with Store(tmp_path) as opened:
        yield opened
        assert not opened.database.reports


def test_it_is_of_version_two_and_has_every_mode_finished_and_unfinished():
    assert SECOND_SAMPLE.read_bytes()[60:64] == b"\0\0\0\2"
    kinds = {(game["mode"], game["over"]) for game in GAMES}
    modes_of_then = set(MODES.names) - {"third-card", "voyage", "live"}
    assert kinds == {(name, over) for name in modes_of_then for over in (False, True)}
    assert any(game["aids"] for game in GAMES) and any(game["notes"] for game in GAMES)


def test_each_game_replays(store):
    # The sample also lists the setting "shades", which no release has counted as help.
    expected = [game | {"aids": sorted(set(game["aids"]) - {"shades"})} for game in GAMES]
    assert [facts_of(store.games.load(game["id"])) for game in GAMES] == expected


def test_each_game_gets_its_origin_and_all_its_help(store, tmp_path):
    rows = sql(tmp_path, "SELECT id, fresh, origin, aids FROM games")
    assert {(fresh, origin == "new") for _id, fresh, origin, _aids in rows} <= {
        (1, True),
        (0, False),
    }
    for game_id, _fresh, _origin, aids in rows:
        assert store.games.load(game_id).match.help <= set(aids.split())


def test_the_unfinished_games_go_on(store):
    latest = {game["mode"]: game["id"] for game in GAMES if not game["over"]}
    assert {name: store.play(store.games.unfinished(MODES[name])).id for name in latest} == latest


def test_each_player_has_their_records_and_choices(store):
    first, second = store.players.all
    assert store.players.current == second == (2, "Zoë", "mouse")
    assert ids(store.records.best(TRIPLES, "")) == [5]
    assert not store.settings[COLOUR_CUE] and "lesson" in store.seen and "triples" in store.seen
    store.players.switch_to(first)
    assert ids(store.records.best(TRIPLES, "")) == [1]
    assert store.records.highscore(GROUPS, "hard").helped
    assert (store.settings[COLOUR_CUE], store.settings[MUSIC_VOLUME]) == (True, 2)


def test_the_export(tmp_path):
    copy_sample(tmp_path, SECOND_SAMPLE)
    for entry, game in zip(exported(tmp_path), GAMES, strict=True):
        assert entry["player"] == {1: "Player 1", 2: "Zoë"}[game["player"]]
        assert (entry["deal"], len(entry["moves"])) == (game["code"], game["moves"])
        assert entry.items() >= game["result"].items() and "error" not in entry
