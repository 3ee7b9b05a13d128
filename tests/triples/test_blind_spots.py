"""Blind spots, diagnosed from simulated players."""

from bisect import bisect
from functools import cache
from itertools import accumulate

import pytest

from game.cards.pack import PACK, differing
from game.engine.rng import SeededRandom
from game.engine.search import run_to_end
from game.triples.blind_spots import blind_spot
from game.triples.coach import Take
from game.triples.kinds import KINDS
from tests.support.games import triples

TAKES_A_GAME = 24


@cache
def offers():
    """The triples that lie on each of many tables."""
    rng = SeededRandom(1)
    return [found for _ in range(3_000) if (found := triples(rng.sample(PACK.cards, 12)))]


def games(count, seed, blind_to=None, tables=None, liking=1):
    """Of a player who picks one kind a quarter as readily as any other."""
    rng = SeededRandom(seed)

    def pick(offer):
        weights = [1 if blind_to and KINDS[blind_to].holds(each) else 4 for each in offer]
        weights = [n * liking ** len(differing(t)) for t, n in zip(offer, weights, strict=True)]
        taken = offer[bisect(list(accumulate(weights)), rng.between(0, 0.999_999 * sum(weights)))]
        return Take((), taken, [each for each in offer if each != taken], 5_000, False, False)

    return [
        [pick(rng.choice(tables or offers())) for _ in range(TAKES_A_GAME)] for _ in range(count)
    ]


def diagnosis(played):
    return run_to_end(blind_spot(played))


def test_nine_in_ten_are_diagnosed_rightly_after_ten_games():
    players = list(enumerate([*KINDS] * 5))
    right = sum(diagnosis(games(10, seed, kind)) == kind for seed, kind in players)
    assert right >= 0.9 * len(players)


def test_an_even_handed_player_is_told_of_one_at_most_one_time_in_ten():
    assert sum(diagnosis(games(10, seed)) is not None for seed in range(30)) <= 3


@pytest.mark.parametrize("count", [0, 1])
def test_nothing_is_said_before_the_evidence_is_there(count):
    assert {diagnosis(games(count, seed, "colour")) for seed in range(10)} == {None}


def test_a_kind_that_was_never_on_offer_is_no_blind_spot():
    without = [offer for offer in offers() if not any(map(KINDS["differ3"].holds, offer))]
    assert diagnosis(games(20, 1, tables=without)) is None


@pytest.mark.parametrize("change", [{"guided": True}, {"others": []}], ids=["hinted", "no choice"])
def test_only_free_choices_are_evidence(change):
    played = games(20, 1, "colour")
    assert diagnosis(played) == "colour"
    assert diagnosis([[take._replace(**change) for take in game] for game in played]) is None


@pytest.mark.sweep
def test_a_liking_for_similar_cards_is_not_taken_for_a_weak_property():
    named = [diagnosis(games(20, seed, liking=0.15)) for seed in range(40)]
    assert sum(name in ("number", "colour", "filling", "form") for name in named) <= 1


@pytest.mark.parametrize("weak", ["number", "colour", "filling", "form"])
def test_a_weak_property_is_found_behind_a_liking_for_similar_cards(weak):
    assert [diagnosis(games(20, seed, weak, liking=0.15)) for seed in range(3)] == [weak] * 3
