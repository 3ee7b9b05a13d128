"""Endgame's puzzles, rules and hints, checked against a plain exact search."""

from functools import cache
from itertools import pairwise

import pytest

from game.cards.pack import PACK, cards_on
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.search import Verdict
from game.engine.state import RuleError
from game.groups.endgame import SIZES
from game.groups.lesson import ExerciseKind, exercises
from game.groups.marks import Marks
from game.groups.modes import ENDGAME, MODES
from game.groups.reasoning import Technique
from tests.support.games import can_split, play_all, solved, take, triples

SEEDS = range(5)


@cache
def _dealt(size, seed):
    return Match.deal(ENDGAME, str(size), seed)


def puzzles(size):
    return [_dealt(size, seed).again() for seed in SEEDS]


def holding(card, groups):
    return [group for group in groups if card in group]


def right_groups(cards):
    return [group for group in triples(cards) if can_split(frozenset(cards) - set(group))]


def decoys(match):
    return [g for g in triples(match.state.table) if g not in match.state.solution]


@cache
def careless_chance(cards):
    chances = [careless_chance(cards - set(group)) for group in triples(cards)]
    return sum(chances) / len(chances) if chances else float(not cards)


@pytest.mark.parametrize("size", SIZES)
def test_a_puzzle_splits_in_one_way_and_has_decoys(size):
    for match in puzzles(size):
        right = right_groups(match.state.dealt)
        assert len(set(match.state.dealt)) == 3 * len(right) == size
        assert sorted(match.state.solution) == right
        assert decoys(match)


@pytest.mark.parametrize(("size", "most"), [(12, 0.5), (21, 0.05)])
def test_a_careless_player_seldom_solves_one(size, most):
    assert all(careless_chance(frozenset(match.state.dealt)) < most for match in puzzles(size))


@pytest.mark.parametrize("size", [21, 24, 27])
def test_from_21_cards_the_first_step_is_not_enough(size):
    for match in puzzles(size):
        left = set(match.state.dealt)
        while only := [g for card in left if len(g := holding(card, triples(left))) == 1]:
            left -= set(only[0][0])
        assert left


@pytest.mark.parametrize("size", SIZES)
def test_following_nothing_but_hints_solves_it_and_each_is_sound_for_the_reason_given(size):
    for match in puzzles(size):
        ruled_out = set()
        while not match.state.over:
            match.play("hint")
            step, left = match.state.step, frozenset(cards_on(match.state.table))
            still_open = set(triples(left)) - ruled_out
            assert step.group in still_open
            assert step.takes == can_split(left - set(step.group))
            if step.takes:
                assert holding(step.card, still_open) == [step.group]
                match.play(take(step.group))
                continue
            assert bool(step.forced) == (step.technique is Technique.FOLLOW_THROUGH)
            for taken, forced in pairwise([step.group, *step.forced, None]):
                still_open = {group for group in still_open if set(group).isdisjoint(taken)}
                left -= set(taken)
                assert not forced or any(holding(c, still_open) == [forced] for c in forced)
            assert step.card in left
            assert not holding(step.card, still_open)
            ruled_out.add(step.group)
        assert bool(match.help)


def test_each_further_hint_gives_the_next_step_with_no_take_between():
    match, steps = puzzles(21)[0], []
    for _ in range(40):
        match.play("hint")
        steps.append(ENDGAME.bot_fields("", match.state)["step"])
    named = {take(PACK.read(" ".join(step["take"]))) for step in steps if "take" in step}
    assert any("avoid" in step for step in steps)
    play_all(match, named)
    assert match.state.over


@pytest.mark.parametrize("size", [12, 21])
def test_hints_lead_home_after_any_muddle(size):
    for seed, match in enumerate(puzzles(size)):
        rng = SeededRandom(seed)
        for _ in range(12):
            moves = match.state.moves() + ["undo"] * match.can_undo
            if not match.state.over:
                match.play(rng.choice(moves))
        for _ in range(60):
            if match.state.over:
                break
            match.play("hint")
            step = match.state.step
            assert step.takes == (step.group in match.state.solution)
            if step.takes or step.group in match.state.taken:
                match.play(f"{'take' if step.takes else 'back'} {PACK.write(step.group)}")
        assert match.state.over


def test_any_taken_group_can_be_put_back_and_that_is_help():
    match = puzzles(12)[0]
    first, second, third, _ = match.state.solution
    play_all(match, [take(first), take(second)])
    assert not bool(match.help)
    with pytest.raises(RuleError, match="not been taken"):
        match.play(f"back {PACK.write(third)}")
    match.play(f"back {PACK.write(first[::-1])}")
    assert (match.state.taken, bool(match.help)) == ((second,), True)
    assert match.state.table == tuple(None if c in second else c for c in match.state.dealt)


def test_a_decoy_loses_but_never_ends_the_game():
    match = puzzles(12)[0]
    match.play(take(decoys(match)[0]))
    assert solved(match).verdict is Verdict.LOST
    while groups := triples(match.state.table):
        match.play(take(groups[0]))
    assert not match.state.over
    assert match.state.stranded in match.state.table


def test_the_lessons_answers_are_true_of_its_cards():
    for seed in range(10):
        lesson = list(exercises(seed))
        assert [exercise.task for exercise in lesson] == list(ExerciseKind)
        for _task, cards, marked, gone, answers in lesson:
            left = set(cards) - set(gone)
            if marked:
                assert answers == [set(group) for group in holding(marked[0], triples(left))]
                assert len(answers) == 1
            else:
                assert answers == [
                    {c} for c in cards if c in left and not holding(c, triples(left))
                ]
                assert answers


@pytest.mark.parametrize("notes", [None, 7, [[]], [["0000 0001 0011"], []], [[3], []], [["x"], []]])
def test_pencil_marks_that_cannot_be_read_are_dropped(notes):
    assert Marks.read(notes) == Marks()


def test_each_of_six_medal_thresholds_is_harder_than_the_one_before():
    for option in (option for mode in MODES for option in mode.options):
        assert len(option.medal_thresholds) == 6
        assert all(harder < easier for easier, harder in pairwise(option.medal_thresholds))
