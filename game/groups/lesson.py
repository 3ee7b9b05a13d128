"""The exercises of a short lesson in the three steps of reasoning that solve an Endgame."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from game.cards.pack import PACK
from game.engine.search import run_to_end
from game.engine.state import Cards
from game.groups.puzzles import SURE, PuzzleSpec, puzzle
from game.groups.reasoning import Hand

_WITH_A_DECOY = SURE * 4 // 5


class ExerciseKind(Enum):
    """What an exercise asks for."""

    ONLY_GROUP = auto()
    STRANDED = auto()
    FORCED = auto()  # This and the next are the two halves of the third step.
    STRANDED_AT_LAST = auto()


class Exercise(NamedTuple):
    """One question of the lesson, with its cards and its answers."""

    task: ExerciseKind
    cards: Cards
    marked: Cards  # The cards that the question is about.
    gone: Cards  # The cards that the player is to imagine as taken.
    answers: list[set[int]]  # Each set of cards is a right answer.


def exercises(seed: int) -> Iterator[Exercise]:
    """Yields one exercise of each kind, and makes each only when it is needed."""
    yield _only_group(seed)
    yield from _ruling_out(12, 0, seed)
    yield from _ruling_out(15, 1, seed)


def _only_group(seed: int) -> Exercise:
    cards = _cards(9, seed)
    step = next(Hand(cards).reason())
    return Exercise(
        task=ExerciseKind.ONLY_GROUP,
        cards=cards,
        marked=(step.card,),
        gone=(),
        answers=[set(step.group)],
    )


def _ruling_out(size: int, forced: int, seed: int) -> list[Exercise]:
    """The exercises on a wrong group that strands a card after `forced` more groups."""
    hands = (_cards(size, each) for each in count(seed))
    cards, decoy, end = next(
        (cards, group, end)
        for cards in hands
        for group in Hand(cards).groups
        if (end := Hand(cards).dead_end(group)) and len(end.forced) == forced
    )
    gone = decoy + (end.forced[0] if forced else ())
    left = Hand(set(cards) - set(gone))
    stranded = [{card} for card in cards if card not in gone and not left.count(card)]
    if not forced:
        return [
            Exercise(
                task=ExerciseKind.STRANDED, cards=cards, marked=(), gone=gone, answers=stranded
            )
        ]
    after = Hand(set(cards) - set(decoy))
    lone = next(card for card in end.forced[0] if after.count(card) == 1)
    return [
        Exercise(
            task=ExerciseKind.FORCED,
            cards=cards,
            marked=(lone,),
            gone=decoy,
            answers=[set(end.forced[0])],
        ),
        Exercise(
            task=ExerciseKind.STRANDED_AT_LAST, cards=cards, marked=(), gone=gone, answers=stranded
        ),
    ]


def _cards(size: int, seed: int) -> Cards:
    return PACK.read(run_to_end(puzzle(PuzzleSpec(size, _WITH_A_DECOY), seed)))
