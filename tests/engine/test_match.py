from dataclasses import replace

import pytest

from game.catalog import MODES
from game.daily.triples import DAILY
from game.engine.codes import BadCode, CodeProblem, DealCode
from game.engine.match import LogEntry, Match
from game.engine.state import Ended, RuleError
from game.groups.modes import GROUPS
from game.triples.variants import TRIPLES
from tests.support.games import NoDealer, play_all, staircase, take, triples, triples_starting


def test_a_later_level_replays_without_a_dealer():
    match, moves = staircase()
    play_all(match, [*moves, "next", "draw"])
    match.wait(20_000)
    copy = Match(replace(match.mode, dealers={1: NoDealer()}), "", match.dealt)
    copy.replay(match.log, 20_000)
    assert copy.state == match.state


@pytest.mark.parametrize(
    "code",
    [
        DealCode("0", 1, 1),
        DealCode("0000", 1, 1),
        DealCode("T", 31, 1),
        DealCode("D", 1, 0),
        DealCode("D", 1, 2**32 - 1),
    ],
    ids=str,
)
def test_a_code_of_an_unknown_game_dealer_or_day_is_refused(code):
    with pytest.raises(BadCode) as refusal:
        MODES.match_for(str(code))
    assert refusal.value.problem is CodeProblem.UNKNOWN


def test_moves_are_logged_in_one_spelling_with_their_times():
    match, _ = staircase()
    match.play("  PLAY   2s ", 300)
    match.play("Wild 10d")
    assert match.log == [LogEntry(300, "play 2S", ""), LogEntry(300, "wild TD", "")]


def test_a_refused_move_changes_nothing_time_included():
    match, moves = staircase()
    with pytest.raises(RuleError):
        match.play("play KS", 50_000)
    assert (match.state, match.log) == (match.opening, [])
    match.play(moves[0], 1_000)
    assert match.state.score == 300


def test_time_never_goes_back():
    match = triples_starting(())
    match.wait(500)
    with pytest.raises(RuleError, match="never goes back"):
        match.play("hint", 499)


def test_a_finished_game_takes_no_move_and_no_more_time():
    match = Match.deal(DAILY, "", 1)
    play_all(match, map(take, triples(match.state.table)))
    match.wait(9_000)
    assert match.state.time_ms == 0
    with pytest.raises(RuleError, match="over"):
        match.play("hint")


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_undo_goes_back_to_the_deal_past_hints_while_time_runs_on(difficulty):
    match = Match.deal(GROUPS, difficulty, 1)
    play_all(match, ["hint", take(triples(match.state.table)[0]), "hint", "discard", "hint"])
    match.play("undo", 4_000)
    assert (match.state.found, match.state.discarded) == (1, 0)
    match.play("undo", 5_000)
    assert (match.state, len(match.log)) == (match.opening.at(5_000), 7)
    match.play("hint")
    with pytest.raises(RuleError, match="nothing to undo"):
        match.play("undo")


def test_a_log_whose_outcome_does_not_fit_is_refused():
    match = Match.deal(GROUPS, "classic", 1)
    with pytest.raises(RuleError):
        match.replay([LogEntry(0, "discard", "")], 0)


def test_again_starts_the_same_deal_afresh():
    match = Match.deal(TRIPLES, "", 7)
    match.play("hint", 100)
    again = match.again()
    assert (again.state, again.code, again.log) == (match.opening, match.code, [])


def test_a_game_is_under_way_after_a_move_or_a_good_look():
    fresh, moved, watched = (triples_starting(()) for _ in range(3))
    moved.play("hint")
    watched.wait(30_000)
    assert [match.under_way for match in (fresh, moved, watched)] == [False, True, True]


def test_an_end_by_the_clock_is_told_once():
    match = Match.deal(MODES["sprint"], "", 1)
    assert [match.wait(at) for at in (59_999, 60_000, 70_000)] == [(), (Ended(),), ()]


@pytest.mark.parametrize(("move", "helped"), [("hint", True), ("undo", True), ("discard", False)])
def test_help_is_judged_by_the_log(move, helped):
    match = Match.deal(GROUPS, "hard", 1)
    play_all(match, ["discard", move])
    assert bool(match.help) == helped
