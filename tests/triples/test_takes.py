"""A game of Triples take by take, and its ghost."""

import pytest

from game.cards.pack import PACK
from game.engine.challenge import PaceSample, ghost_of
from game.triples.coach import costliest, ms_by_differences, own_par, takes_of
from tests.support.games import triples, triples_starting


@pytest.fixture
def match():
    """A plain take at 4 s, a hinted one 2 s on, and 3 s after that a shown one."""
    match = triples_starting(())
    match.code = "T1000-0001C"  # Only a game with a code has a ghost.
    match.play("take 0000 0001 0002", 4_000)
    match.play("hint", 5_000)
    match.play("take 0010 0011 0012", 6_000)
    match.play("reveal", 7_000)
    match.play(f"take {PACK.write(match.state.shown)}", 9_000)
    return match


@pytest.fixture
def takes(match):
    return takes_of(match.history)


def test_a_take_has_its_table_and_all_else_that_lay_there(takes):
    first = takes[0]
    assert (first.table, first.taken) == (PACK.cards[:12], PACK.read("0000 0001 0002"))
    assert sorted([first.taken, *first.others]) == triples(first.table)


def test_its_time_includes_the_price_of_its_hints(takes):
    assert [take.ms for take in takes] == [4_000, 17_000, 3_000]


def test_help_is_noted_on_the_take_that_had_it(takes):
    assert [(t.guided, t.shown) for t in takes] == [(False, False), (True, False), (True, True)]


def test_only_counted_triples_move_a_ghost_on(match):
    ghost = ghost_of(match, "")
    assert ghost.samples == [(4_000, 1), (21_000, 2)]
    assert [ghost.tally_at(ms) for ms in (3_999, 4_000, 21_000, 99_000)] == [0, 1, 2, 2]


@pytest.mark.parametrize(
    ("own", "now", "lead"),
    [
        ([0], 3_000, 0),
        ([0], 6_000, -2_000),
        ([0, 1_000], 2_000, 3_000),
        ([0, 1_000], 25_000, -4_000),
        ([0, 9_000], 9_000, -5_000),
        ([0, 1_000, 2_000, 3_000], 50_000, 19_000),
    ],
    ids=["level", "overdue", "ahead", "lead lost", "behind", "past the ghost's end"],
)
def test_the_lead_over_a_ghost(match, own, now, lead):
    ghost = ghost_of(match, "")
    racer = ghost._replace(samples=[PaceSample(ms, found) for found, ms in enumerate(own)][1:])
    assert racer.lead_over(ghost, now) == lead


def test_a_players_own_par_shares_out_their_whole_time(takes):
    assert sum(own_par(takes)) == pytest.approx(24_000)
    assert own_par([]) == []


def test_only_tables_that_lost_time_against_par_are_named(takes):
    assert costliest(takes, 3) == [1]


def test_times_by_kind_leave_out_triples_found_with_help(takes):
    assert ms_by_differences(takes) == {1: 4_000}
