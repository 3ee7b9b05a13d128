"""A mode gains new rules and a new dealer, and its stored games lose nothing."""

import pytest

from game.engine.attempt import Origin, Reward
from game.engine.match import Versions
from game.engine.registry import ModeRegistry
from game.groups.dealer import GroupsDealer
from game.groups.modes import GROUPS, GroupsMode
from tests.support.store import Store, ids


class SecondDealer(GroupsDealer):
    def opening(self, option, seed):
        return super().opening(option, seed + 99)

    def outcome(self, option, state, move, seed):
        return super().outcome(option, state, move, seed + 99)


class TwoVersions(GroupsMode):
    def start(self, option, dealt, rules_version):
        cards = dealt if rules_version == 1 else " ".join(dealt.split()[::-1])
        return super().start(option, cards, rules_version)


LATER = TwoVersions(
    **vars(GROUPS) | {"rules_version": 2, "dealers": {**GROUPS.dealers, 2: SecondDealer()}}
)
REGISTRY = ModeRegistry([lambda: [LATER]])


@pytest.fixture
def old(tmp_path):
    """A finished and an unfinished game from before."""
    with Store(tmp_path) as store:
        return store.finish(store.begin(GROUPS, "classic")), store.begin(GROUPS, "easy", moves=2)


@pytest.fixture
def store(tmp_path, old):
    with Store(tmp_path, REGISTRY) as opened:
        yield opened
        assert not opened.database.reports


def test_an_old_game_goes_on_under_its_own_rules_and_dealer(store, old, tmp_path):
    assert store.games.load(1).match.state == old[0].match.state
    continued = store.finish(store.games.unfinished(LATER))
    with Store(tmp_path / "never upgraded") as other:
        assert continued.match.log == other.finish(old[1]).match.log
    assert ids(store.records.best(LATER, "easy", rules=1)) == [2]


def test_each_version_of_the_rules_has_its_list_and_history_has_both(store):
    new = store.finish(store.begin(LATER, "classic"))
    assert new.attempt.earns(Reward.RECORD) and store.games.load(new.id).match.versions == Versions(
        2, 2
    )
    assert [ids(store.records.best(LATER, "classic", rules=each)) for each in (1, 2)] == [[1], [3]]
    assert ids(store.records.latest(LATER, ["classic"], 9)) == [3, 1]
    store.records.reset(LATER, "classic", 2)
    assert [ids(store.records.best(LATER, "classic", rules=each)) for each in (1, 2)] == [[1], []]


def test_an_old_code_is_stored_with_its_old_dealer(store, old):
    game = store.play(store.games.begin(REGISTRY.match_for(old[0].match.code), Origin.CODE), 2)
    again = store.games.load(game.id).match
    assert (again.versions, again.dealt) == (Versions(2, 1), old[0].match.dealt)
    assert again.state == game.match.state
