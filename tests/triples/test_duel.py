"""Duel: the rivals, the table for up to four, and par."""

from functools import cache
from itertools import pairwise
from statistics import mean, pstdev

import pytest

from game.cards.pack import PACK, Took
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.triples.coach import hardness, takes_of
from game.triples.duel import opponent_in
from game.triples.modes import DUEL
from game.triples.rivals import READING_MS, RIVALS, Rival, RivalSearch, par_ms
from game.triples.variants import TRIPLES
from tests.support.bot import DECK, FIRST, new_bot, subset, takes
from tests.support.games import take, triples

MISS = "miss 0000 0001 0010"
every_rival = pytest.mark.parametrize("rival", RIVALS)


@pytest.fixture
def ask():
    return new_bot()


@cache
def left_alone(rival):
    """For each take of 25 games: the wait for it, the triples on offer, and the one taken."""
    seen = []
    for seed in range(25):
        match = Match.deal(DUEL, rival, seed)
        while not (before := match.state).over:
            took = match.wait(before.next_change)[0]
            assert isinstance(took, Took) and took.seat == 1 and len(match.state.table) == 12
            seen.append((match.state.now - before.now, triples(before.table), took.cards))
    return seen


def test_the_six_rivals():
    paces = {"mouse": 40, "hare": 22, "fox": 13, "owl": 8, "stag": 5, "wolf": 3}
    assert {name: rival.seconds for name, rival in RIVALS.items()} == paces
    assert len({rival.slow_on for rival in RIVALS.values()} - {None}) == 6


@every_rival
def test_a_rival_keeps_its_pace_with_no_fixed_delay_and_never_before_reading(rival):
    waits = [wait for wait, _, _ in left_alone(rival)]
    assert mean(waits) == pytest.approx(1_000 * RIVALS[rival].seconds, rel=0.12)
    assert pstdev(waits) > 0.4 * mean(waits)
    assert min(waits) >= READING_MS and {type(wait) for wait in waits} == {int}


@every_rival
def test_a_rival_takes_real_triples_and_sooner_where_there_are_more(rival):
    seen = left_alone(rival)
    assert all(tuple(sorted(taken)) in offer for _, offer, taken in seen)
    lone = mean(wait for wait, offer, _ in seen if len(offer) == 1)
    assert mean(wait for wait, offer, _ in seen if len(offer) > 3) < 0.75 * lone


@every_rival
def test_a_rival_is_slow_on_the_kind_that_the_game_tells(rival):
    table, own = PACK.cards, RIVALS[rival]
    for triple in triples(table)[::37]:
        usual, actual = (
            RivalSearch(each, 1).looking_at(table, [triple], 0).sightings[0].at - READING_MS
            for each in (own._replace(slow_on=None), own)
        )
        assert actual > 2 * usual if own.slow_on.holds(triple) else actual == usual


def test_a_triple_that_has_been_lying_there_has_a_head_start():
    table, old, new = PACK.cards[:12], (0, 1, 2), (3, 4, 5)
    searchers = [
        RivalSearch(RIVALS["mouse"], luck).looking_at(table, [old], 0) for luck in range(200)
    ]
    firsts = [each.looking_at(table, [old, new], 15_000).next_take.cards for each in searchers]
    assert firsts.count(old) > 130


def test_a_rival_does_not_react_to_misses(ask):
    ask(new="duel", rival="owl", deck=DECK, move=MISS)
    assert ask(at=50_000) == new_bot()(new="duel", rival="owl", deck=DECK, at=50_000)


def test_a_take_scores_at_once_and_a_miss_locks_out_for_3_seconds(ask):
    subset(ask(new="duel", deck=DECK), rival="mouse", scores=[0, 0], claim=None, locked_ms=0)
    for move in ("hint", "reveal", "claim 1", MISS.replace("miss", "take")):
        assert "error" in ask(move=move)
    subset(ask(at=100, move=MISS), locked_ms=3_000, scores=[0, 0])
    state = ask(at=3_099)
    assert state["locked_ms"] == 1
    assert all("locked" in ask(move=move)["error"] for move in (takes(state)[0], MISS))
    after = ask(at=3_100, move=takes(ask(at=3_100))[0])
    assert (after["scores"][0], after["locked_ms"]) == (1, 0)


def test_a_rival_s_take_comes_before_a_move_at_the_same_time(ask):
    at, cards = Match.deal(DUEL, "fox", 1).state.rival_search.next_take
    subset(ask(new="duel", rival="fox", seed=1, at=at - 1), scores=[0, 0])
    assert "not on the table" in ask(at=at, move=take(cards))["error"]
    subset(ask(at=at), scores=[0, 1], locked_ms=0)


def test_a_duel_can_be_lost_by_the_clock_alone_and_still_has_a_rank():
    match = Match.deal(DUEL, "wolf", 1)
    match.wait(2**53)
    state = match.state
    assert state.over and state.now < 200_000 and not match.log
    assert state.rank()[0] == state.scores[1] == -state.lead > 20


def test_a_claim_gives_one_seat_the_table(ask):
    subset(ask(new="duel", players=3, deck=DECK, at=90_000), scores=[0, 0, 0], claim=None)
    for move in (FIRST, MISS, "claim", "claim 0", "claim 4", "claim 1 2", "claim x"):
        assert "error" in ask(move=move)
    subset(ask(move=" CLAIM  3"), claim=3)
    assert "seat 3" in ask(move="claim 1")["error"]
    subset(ask(at=94_999, move=FIRST), scores=[0, 0, 1], claim=None)


def test_a_wrong_or_late_pick_costs_a_point_and_frees_the_table(ask):
    ask(new="duel", players=2, deck=DECK, move="claim 1")
    subset(ask(move=MISS), scores=[-1, 0], claim=None, locked_ms=0)
    ask(at=1_000, move="claim 2")
    assert "error" in ask(at=6_000, move=FIRST)
    subset(ask(at=6_000), scores=[-1, -1], claim=None)
    subset(ask(at=60_000), scores=[-1, -1], table=DECK[:12])


def test_a_party_sets_no_record():
    assert Match.deal(DUEL, "4", 1).state.rank() is None
    assert {opponent_in(option) for option in DUEL.ranked_options} == set(RIVALS)


@cache
def games_of_triples():
    games = []
    for seed in range(60):
        match, rng = Match.deal(TRIPLES, "", seed), SeededRandom(seed, 1)
        while not match.state.over:
            match.play(take(rng.choice(triples(match.state.table))))
        games.append(takes_of(match.history))
    return games


def test_par_is_10_seconds_on_a_usual_table_and_falls_with_more_triples():
    every = [each for game in games_of_triples() for each in game]
    assert mean(each.par_ms for each in every) == pytest.approx(10_000, rel=0.05)
    by_count = [mean(t.par_ms for t in every if len(t.others) == more) for more in range(5)]
    assert all(one > other for one, other in pairwise(by_count))


def test_some_deals_are_called_easier_and_some_harder_but_not_most():
    verdicts = [hardness(game) for game in games_of_triples()]
    assert verdicts.count(0) > 25 and min(verdicts.count(1), verdicts.count(-1)) > 3


def test_par_is_the_mean_time_of_the_rivals_own_search():
    table = Match.deal(TRIPLES, "", 1).state.table
    offer, steady = triples(table), Rival("par", 10, 15_400)
    times = [
        RivalSearch(steady, luck).looking_at(table, offer, 0).next_take.at for luck in range(999)
    ]
    assert par_ms(table, offer) == pytest.approx(mean(times), rel=0.08)


def test_a_bot_s_par_adds_up_the_tables_played_whatever_time_they_took(ask):
    state, total = ask(new="triples", seed=1, review=True), 0
    assert state["par_ms"] == 0
    for at in (1_000, 90_000, 90_001):
        table = PACK.read(" ".join(state["table"]))
        total += par_ms(table, triples(table))
        state = ask(at=at, move=takes(state)[0], review=True)
        assert state["par_ms"] == round(total)
