from datetime import date

import pytest

from game.cards.pack import PACK
from game.daily.triples import DAILY
from game.engine.match import Match
from game.engine.state import RuleError
from game.triples.kinds import KINDS
from game.triples.modes import TRAIN
from tests.support.games import play_all, take, triples

DAY = date(2027, 1, 31).toordinal()


@pytest.fixture
def daily():
    return Match.deal(DAILY, "", DAY)


def test_each_day_has_its_own_twelve_cards_with_exactly_six_triples():
    tables = [Match.deal(DAILY, "", DAY + days).state.table for days in range(60)]
    assert {(len(set(table)), len(triples(table))) for table in tables} == {(12, 6)}
    assert len(set(map(frozenset, tables))) == 60


def test_the_daily_cards_stay_until_the_sixth_triple_ends_it(daily):
    table = daily.state.table
    for count, triple in enumerate(triples(table), 1):
        daily.play(take(triple), 1_000 * count)
        assert (daily.state.table, daily.state.found) == (table, count)
        assert daily.state.over == (count == 6)
    assert daily.state.rank()[0] == 6_000


def test_a_repeat_is_pointed_out_in_any_order(daily):
    triple = triples(daily.state.table)[0]
    daily.play(take(triple))
    with pytest.raises(RuleError, match="already"):
        daily.play(take(triple[::-1]))


def test_daily_hints_and_shown_triples_pass_over_those_found(daily):
    *found, last = triples(daily.state.table)
    play_all(daily, [*map(take, found), "hint", "reveal"])
    assert set(daily.state.hint.cards) == set(daily.state.shown) == set(last)


@pytest.mark.parametrize(("help_asked", "ranked"), [("hint", True), ("reveal", False)])
def test_a_shown_triple_finishes_the_day_but_sets_no_time(daily, help_asked, ranked):
    play_all(daily, [help_asked, *map(take, triples(daily.state.table))])
    assert daily.state.over
    assert (daily.state.rank() is not None) == ranked


@pytest.mark.parametrize("kind", KINDS)
def test_a_round_is_ten_fresh_tables_each_with_one_triple_of_the_kind(kind):
    match, tables = Match.deal(TRAIN, kind, 5), set()
    for number in range(1, 11):
        state = match.state
        (triple,) = triples(state.table)
        a, b = PACK.write(triple[:2]).split()
        differs = [x != y for x, y in zip(a, b, strict=True)]
        properties = zip(("number", "colour", "filling", "form"), differs, strict=True)
        assert kind in [f"differ{sum(differs)}", *(name for name, yes in properties if yes)]
        assert (state.table_number, len(set(state.table))) == (number, 12)
        tables.add(frozenset(state.table))
        match.play(take(triple))
    assert (len(tables), match.state.found, match.state.over) == (10, 10, True)


def test_a_shown_triple_moves_training_on_without_counting():
    match = Match.deal(TRAIN, "colour", 1)
    match.play("reveal")
    match.play(take(match.state.shown))
    assert (match.state.table_number, match.state.found, match.state.shown) == (2, 0, None)


@pytest.mark.parametrize("kind", KINDS)
def test_a_first_hint_says_more_than_the_kind_being_trained(kind):
    match = Match.deal(TRAIN, kind, 1)
    match.play("hint")
    assert match.state.hint.exactness == (2 if kind == "differ4" else 1)
