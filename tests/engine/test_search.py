"""Every search gives its memory back as it ends, with no help from the garbage collector."""

import gc
import weakref
from contextlib import contextmanager

import pytest

from game.catalog import MODES
from game.engine.attempt import Origin
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.search import Verdict, run_to_end
from game.groups.coach import review_groups
from game.groups.modes import GROUPS
from game.groups.ordered import OrderedSearch
from game.stars.modes import TRIPLE_STARS
from game.stars.proof import PeaksSearch
from game.stars.solver import StarsSearch
from game.stars.view.demo import StarsDemo
from tests.support.games import any_move, solved

DEALS = [
    (mode.name, option.name) for mode in MODES if mode.is_solvable for option in mode.options[:4]
]


@contextmanager
def collector_off():
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextmanager
def leaving_no_cycles():
    with collector_off():
        yield
        assert gc.collect() == 0


def ordered_search():
    state = Match.deal(GROUPS, "hard", 1).state
    return OrderedSearch(state.table, state.deck)


SEARCHES = {
    "ordered": ordered_search,
    "peaks": lambda: PeaksSearch(Match.deal(TRIPLE_STARS, "", 1).state),
    "stars": lambda: StarsSearch(Match.deal(TRIPLE_STARS, "", 1).state),
}


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize(("positions", "verdict"), [(5, "unknown"), (10**6, "winnable")])
def test_a_search_is_freed_when_it_answers_or_gives_up(name, positions, verdict):
    with leaving_no_cycles():
        search = SEARCHES[name]()
        search.SLICE = positions
        job, alive = search.run(2), weakref.ref(search)
        del search
        assert run_to_end(job).verdict is Verdict(verdict)
        assert alive() is None


@pytest.mark.parametrize("name", SEARCHES)
def test_a_search_is_freed_when_it_is_dropped_half_way(name):
    with leaving_no_cycles():
        search = SEARCHES[name]()
        search.SLICE = 5
        job, alive = search.run(100), weakref.ref(search)
        del search
        next(job)
        assert alive() is not None
        del job
        assert alive() is None


def test_a_search_is_freed_when_its_screen_is_closed(launch, monkeypatch):
    def searches():
        return sum(type(thing) is StarsSearch for thing in gc.get_objects())

    monkeypatch.setattr(StarsSearch, "SLICE", 1)  # Too few ever to finish.
    game, match = launch(), Match.deal(TRIPLE_STARS, "", 1)
    match.play("draw")
    with collector_off():
        game.services.stack.push(
            StarsDemo(game.services, game.services.games.begin(match, Origin.NEW))
        )
        game.wait(100)
        assert searches() == 1
        game.click("back")
        assert searches() == 0


@pytest.mark.parametrize(("name", "option"), DEALS)
@pytest.mark.sweep
def test_dealing_hinting_solving_and_reviewing_leave_nothing_behind(name, option):
    rng = SeededRandom(1)
    with leaving_no_cycles():
        match = Match.deal(MODES[name], option, 1)
        solved(match)
        if match.mode is GROUPS:
            match.play("hint")
        while not match.state.over and len(match.steps) < 30:
            match.play(any_move(match, rng))
        solved(match)
        if match.mode is GROUPS:
            run_to_end(review_groups(match.history, 20))
