"""Looking back on Groups."""

import pytest

from game.engine.match import Match
from game.engine.search import Verdict, run_to_end
from game.groups.coach import Diagnosis, review_groups
from game.groups.modes import GROUPS
from tests.support.actions import played_out
from tests.support.games import (
    NO_TRIPLE,
    SLICES,
    deck_starting,
    play_all,
    solved,
    take,
    triples,
)


def reviewed(match, slices=SLICES):
    return run_to_end(review_groups(match.history, slices))


def verdict_after(match, moves):
    again = match.again()
    play_all(again, moves)
    return solved(again).verdict


@pytest.mark.parametrize("difficulty", ["medium", "hard"])
def test_the_move_named_lost_the_27_and_the_other_would_have_kept_it(difficulty):
    match = Match.deal(GROUPS, difficulty, 2)
    play_all(match, solved(match).solution[:16])
    diagnosis, step, better = reviewed(played_out(match))
    before = [entry.move for entry in match.log[: step.index]]
    assert diagnosis is Diagnosis.LOST_BY_A_MOVE
    assert verdict_after(match, [*before, step.move.text]) is Verdict.LOST
    assert verdict_after(match, [*before, take(better)]) is Verdict.WINNABLE


def test_neither_a_hint_nor_a_move_taken_back_is_blamed():
    match = Match.deal(GROUPS, "easy", 1)
    moves = solved(match).solution
    play_all(match, ["discard", "undo", *moves[:3], "hint", "discard"])
    step = reviewed(played_out(match)).step
    assert (step.move.verb, step.before.found) == ("discard", 3)


def test_a_won_game_has_no_move_to_blame():
    match = Match.deal(GROUPS, "easy", 1)
    play_all(match, solved(match).solution)
    assert reviewed(match) == (Diagnosis.NEVER_LOST, None, ())


def test_nor_has_a_shuffle_that_was_lost_from_the_deal():
    match = played_out(Match(GROUPS, "classic", deck_starting(NO_TRIPLE[:12])))
    assert reviewed(match) == (Diagnosis.LOST_FROM_THE_DEAL, None, ())


def test_a_solver_without_the_time_does_not_guess():
    match = Match.deal(GROUPS, "hard", 2)
    match.play("discard")
    assert reviewed(played_out(match), slices=0) == (Diagnosis.UNKNOWN, None, ())


def test_a_reason_is_a_chain_of_only_groups_that_strands_a_card():
    lengths = set()
    for seed in range(8):
        review = reviewed(played_out(Match.deal(GROUPS, "medium", seed)))
        if review.reason:
            left = set(review.step.after.cards_left)
            for group in review.reason.forced:
                assert any([g for g in triples(left) if card in g] == [group] for card in group)
                left -= set(group)
            assert review.reason.stranded in left - {card for g in triples(left) for card in g}
            lengths.add(len(review.reason.forced))
    assert len(lengths) > 1
