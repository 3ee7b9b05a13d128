"""A game of Stars looked back on."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.search import Thinking, Verdict
from game.engine.state import Card, Move, Step, Story
from game.stars.pack import are_neighbours, rank_of
from game.stars.rules import Stars
from game.stars.solver import solve


class Slip(NamedTuple):
    """The last position of a level that could be won, and what lost it."""

    before: Stars
    made: Move | None  # None if the timer drew a card, or ran out.
    solution: tuple[str, ...]
    index: int  # Of the first move in the log that came after this position.
    moves_back: int

    @property
    def better(self) -> Move:
        return self.before.check(self.solution[0])

    @property
    def could_be_seen(self) -> bool:
        """Whether the face-up cards alone gave the better move a longer run than the one made."""
        made = _run_in_view(self.before, self.made) if self.made else 0
        return _run_in_view(self.before, self.better) > made


def points_by_level(story: Story[Stars]) -> list[int]:
    starts = [story.opening, *(step.after for step in story.steps if step.move.verb == "next")]
    ends = [*starts[1:], story.state]
    return [end.score - start.score for start, end in zip(starts, ends, strict=True)]


def runs_of_level(story: Story[Stars]) -> list[list[int]]:
    """The places that were played on the present level, run by run."""
    runs: list[list[int]] = []
    for step in _level_so_far(story)[1]:
        if step.move.verb == "play":
            if step.after.run == 1 or not runs:
                runs.append([])
            runs[-1].append(step.before.cards.index(step.move.cards[0]))
    return runs


def last_chance(story: Story[Stars], log_length: int, slices: int) -> Thinking[Slip | None]:
    """Walks back through the present level. None if no position of it proves winnable."""
    state, steps = _level_so_far(story)
    moments: list[tuple[Stars, Move | None, int]] = []
    for step in steps:
        moments += [(each, None, step.index) for each in _drawn_by_timer(state, step.before)]
        moments.append((step.before, step.move, step.index))
        state = step.after
    moments += [(each, None, log_length) for each in _drawn_by_timer(state, story.state)]
    if story.state.over and not state.over:
        moments.append((replace(story.state, over=False), None, log_length))
    for back, (before, made, index) in enumerate(reversed(moments), 1):
        before = replace(before, practice=True, events=())
        answer = yield from solve(before, slices)
        if answer.verdict is Verdict.WINNABLE and answer.solution:
            return Slip(before, made, answer.solution, index, back)
        yield
    return None


def _level_so_far(story: Story[Stars]) -> tuple[Stars, list[Step[Stars]]]:
    start, steps = story.opening, []
    for step in story.steps:
        start, steps = (step.after, []) if step.move.verb == "next" else (start, [*steps, step])
    return start, steps


def _drawn_by_timer(state: Stars, later: Stars) -> list[Stars]:
    """The position before each card that the timer drew between two moments."""
    positions = []
    while len(state.pile) > len(later.pile):
        positions.append(state)
        state = state.play(state.check("draw"), "")
    return positions


def _run_in_view(state: Stars, move: Move) -> int:
    if move.verb != "play":
        return 0
    return _longest_run(move.cards[0], frozenset(state.face_up) - set(move.cards))


def _longest_run(top: Card, others: frozenset[Card]) -> int:
    fitting = {rank_of(card): card for card in others if are_neighbours(card, top)}
    return 1 + max((_longest_run(card, others - {card}) for card in fitting.values()), default=0)
