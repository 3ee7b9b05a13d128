"""A mode with two versions of its rules and two of its dealer."""

import pytest

from game import bot
from game.cards.pack import PACK
from game.engine.codes import BadCode, CodeProblem
from game.engine.match import Match, Versions
from game.engine.registry import ModeRegistry
from game.engine.rng import SeededRandom
from game.triples.dealer import DeckDealer
from game.triples.matching import MatchingRules
from game.triples.rules import Triples
from game.triples.variants import TRIPLES, Variant
from tests.support.bot import new_bot


class SecondDealer(DeckDealer):
    def opening(self, option, seed):
        return PACK.write(SeededRandom(seed, 2).shuffled(PACK.cards))


class TwoVersions(Variant):
    def start(self, option, dealt, rules_version):
        return Triples.start(
            self.rules if rules_version == 1 else MatchingRules(table_size=9), dealt
        )


NEWER = TwoVersions(
    **vars(TRIPLES)
    | {"rules_version": 2, "dealers": {**TRIPLES.dealers, 2: SecondDealer(PACK.cards)}}
)
REGISTRY = ModeRegistry([lambda: [NEWER]])


def test_a_new_game_has_the_newest_of_both_and_its_code_says_so():
    match = Match.deal(NEWER, "", 1)
    assert (match.versions, match.code[:2], len(match.state.table)) == (Versions(2, 2), "T2", 9)
    assert REGISTRY.match_for(match.code).dealt == match.dealt != Match.deal(TRIPLES, "", 1).dealt


def test_an_old_code_deals_its_old_cards_under_the_newest_rules():
    match = REGISTRY.match_for("T1000-0001C")
    assert (match.dealt, match.code) == (Match.deal(TRIPLES, "", 1).dealt, "T1000-0001C")
    assert match.versions == match.again().versions == Versions(rules=2, dealer=1)


def test_the_older_program_refuses_a_newer_code():
    with pytest.raises(BadCode) as refusal:
        ModeRegistry([lambda: [TRIPLES]]).match_for(Match.deal(NEWER, "", 1).code)
    assert refusal.value.problem is CodeProblem.UNKNOWN


def test_an_old_game_goes_on_under_its_own_rules_and_is_played_again_under_the_newest():
    old = Match.deal(TRIPLES, "", 1)
    for at in (1_000, 2_000, 3_000):
        old.play(old.state.moves()[0], at)
    resumed = Match(NEWER, "", old.dealt, old.seed, old.code, old.versions)
    resumed.replay(old.log, 3_000)
    assert resumed.state == old.state
    assert resumed.reopened(1).versions == old.versions
    assert resumed.again().versions == Versions(rules=2, dealer=1)


def test_a_bot_may_ask_for_older_rules(monkeypatch):
    released = new_bot()(new="triples", seed=1)
    monkeypatch.setattr(bot, "MODES", REGISTRY)
    ask = new_bot()
    assert ask(deal="T1000-0001C", rules=1) == released
    assert len(ask(deal="T1000-0001C")["table"]) == 9
    assert "from 1 to 2" in ask(new="triples", rules=3)["error"]
