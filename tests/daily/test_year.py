"""A year of each puzzle is sound, and the week grows harder."""

from datetime import date

import pytest

from game.catalog import MODES
from game.engine.match import Match
from game.engine.search import run_to_end
from game.stars.solver import solve
from tests.support.games import SLICES, can_split, play_all, solved, triples

MONDAY = date(2027, 1, 4).toordinal()
YEAR = range(MONDAY, MONDAY + 366)


def deal(name, day):
    return Match.deal(MODES[name], "", day)


def test_every_table_has_twelve_cards_and_six_triples():
    tables = {deal("daily", day).state.table for day in YEAR}
    assert len(tables) == len(YEAR)
    assert {(len(set(table)), len(triples(table))) for table in tables} == {(12, 6)}


@pytest.mark.sweep
def test_every_endgame_splits_in_exactly_one_way():
    matches = [deal("daily-groups", day) for day in YEAR]
    assert len({match.dealt for match in matches}) == len(YEAR)
    for match in matches:
        hand = frozenset(match.state.table)
        assert sum(can_split(hand - set(group)) for group in triples(hand)) == len(hand) // 3
        play_all(match, solved(match).solution)
        assert match.state.over


@pytest.mark.sweep
def test_every_level_of_stars_can_be_cleared():
    matches = [deal("daily-stars", day) for day in YEAR]
    assert len({match.dealt for match in matches}) == len(YEAR)
    for match in matches:
        play_all(match, run_to_end(solve(match.state, SLICES)).solution)
        assert match.state.over
        assert match.state.result()["cleared"]


@pytest.mark.parametrize(
    ("name", "hardness"),
    [("daily-groups", lambda state: len(state.table)), ("daily-stars", lambda s: -len(s.pile))],
)
def test_each_day_from_monday_to_sunday_is_harder(name, hardness):
    *week, monday = (hardness(deal(name, day).state) for day in YEAR[:8])
    assert week == sorted(set(week))
    assert monday == week[0]


def test_stars_has_no_timer():
    match = deal("daily-stars", MONDAY)
    pile = match.state.pile
    match.wait(3_600_000)
    assert (match.state.pile, match.state.over) == (pile, False)
