"""Several people at one computer."""

import pytest

from game.cards.view.style import COLOUR_CUE
from game.daily.triples import DAILY
from game.engine.attempt import Reward
from game.store.players import Player
from game.store.settings import MUTED
from game.triples.variants import TRIPLES
from tests.store.histories import tables
from tests.support.store import TODAY, Store, exported, ids, sql

ODD_NAMES = [
    "';DROP TABLE x--",
    '"\\',
    "{name} {0} %s",
    "<b>&amp;",
    "../../a",
    "007",
    "1e9",
    "さくら",
]


@pytest.fixture
def store(tmp_path):
    """Two players, each with a finished and an unfinished game. The second is playing."""
    with Store(tmp_path) as opened:
        opened.clear(1, 200)
        opened.begin(seed=2, moves=1)
        opened.settings.set(COLOUR_CUE, True)
        opened.join("Robin")
        opened.clear(3, 100)
        opened.begin(seed=4, moves=1)
        yield opened
        assert not opened.database.reports


def belongings(store):
    best, left = store.records.best(TRIPLES, ""), store.games.all_unfinished(TRIPLES)
    assert store.records.latest(TRIPLES, [""], 9) == best
    return ids(best), ids(left), store.settings[COLOUR_CUE]


def test_each_has_their_own_games_records_and_choices_after_a_restart(store, tmp_path):
    store.settings.set(MUTED, True)
    with Store(tmp_path) as later:
        assert later.players.current.name == "Robin"
        assert belongings(later) == ([3], [4], False)
        later.players.switch_to(later.players[1])
        assert belongings(later) == ([1], [2], True)
        assert later.settings[MUTED]


def test_everyone_can_be_listed_together_and_a_reset_is_one_player_s(store):
    together = store.records.best(TRIPLES, "", players=[1, 2])
    assert [(record.id, record.player) for record in together] == [(3, 2), (1, 1)]
    store.records.reset(TRIPLES, "", 1)
    assert ids(store.records.best(TRIPLES, "", players=[1, 2])) == [1]


def test_nobody_spoils_another_s_daily(store):
    store.begin(DAILY, seed=TODAY, moves=1)
    store.players.switch_to(store.players[1])
    assert store.games.unfinished(DAILY, seed=TODAY) is None
    assert store.clear(TODAY, 100, DAILY).attempt.earns(Reward.RECORD)
    store.players.switch_to(store.players[2])
    assert store.records.of_seeds(DAILY, range(TODAY, TODAY + 1)) == []
    assert store.games.unfinished(DAILY, seed=TODAY).attempt.earns(Reward.RECORD)


@pytest.mark.parametrize("name", ODD_NAMES)
def test_renaming_loses_nothing_and_a_name_is_only_text(store, tmp_path, name):
    store.players.update(Player(2, name, "owl"))
    with Store(tmp_path) as later:
        assert later.players.current == (2, name, "owl")
        assert belongings(later) == ([3], [4], False)
    assert [game["player"] for game in exported(tmp_path)] == ["Player 1"] * 2 + [name] * 2


@pytest.mark.parametrize(("gone", "left"), [(1, ([3], [4], False)), (2, ([1], [2], True))])
def test_removing_one_takes_all_of_theirs_and_nothing_else(store, tmp_path, gone, left):
    store.players.remove(store.players[gone])
    with Store(tmp_path) as later:
        assert [player.id for player in later.players.all] == [3 - gone]
        assert belongings(store) == belongings(later) == left
    stored = tables(tmp_path)
    assert {row[0] for row in stored["games"]} == {row[0] for row in stored["moves"]}
    assert len(stored["games"]) == 2 and all(row[0] != gone for row in stored["choices"])


def test_no_id_is_used_again(store, tmp_path):
    store.players.remove(store.players.current)
    with Store(tmp_path) as later:
        assert later.join("Robin").id == 3
        assert belongings(later) == ([], [], False)
        assert later.begin(seed=4).id == 5


@pytest.mark.parametrize("junk", [b"\xff", "", "\x07", "x" * 99])
def test_a_damaged_name_or_animal_gives_way_to_the_usual_one(store, tmp_path, junk):
    sql(tmp_path, "UPDATE players SET name = ?, animal = ?", junk, junk)
    with Store(tmp_path) as later:
        assert (later.players.current.name, later.players.current.animal) == ("Player 2", "fox")
