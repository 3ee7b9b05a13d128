"""Hints for a game of Stars, and the search for the move that lost a level."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.engine.history import GameHistory
from game.engine.match import Match
from game.engine.search import BackgroundJob, TimeSlices, Verdict
from game.engine.state import Card, Move
from game.stars.pack import are_neighbours, rank_of
from game.stars.rules import PRACTICE, Stars
from game.stars.solver import solve


class LosingMove(NamedTuple):
    """The last position of a level that could be won, the move that lost it, and a way to win."""

    before: Stars
    made: Move | None  # None if the timer drew a card, or ran out.
    solution: tuple[str, ...]
    moves_back: int

    @property
    def better(self) -> Move:
        return self.before.check(self.solution[0])

    @property
    def could_be_seen(self) -> bool:
        """Whether the face-up cards alone showed that the better move gives a longer run."""
        made = _run_in_view(self.before, self.made) if self.made else 0
        return _run_in_view(self.before, self.better) > made


class Advice(NamedTuple):
    """A hint: whether the level can still be won, and with which move."""

    verdict: Verdict
    move: Move | None = None
    # If it is lost, the number of moves back to the last position that can be won.
    moves_back: int = 0


def points_by_level(history: GameHistory[Stars]) -> list[int]:
    starts = [history.opening, *(step.after for step in history.steps if step.move.verb == "next")]
    ends = [*starts[1:], history.state]
    return [end.score - start.score for start, end in zip(starts, ends, strict=True)]


def runs_of_level(history: GameHistory[Stars]) -> list[list[int]]:
    """The places that were played on the present level, run by run."""
    runs: list[list[int]] = []
    for step in history.steps:
        if step.move.verb == "play" and step.before.level == history.state.level:
            if step.after.run == 1:
                runs.append([])
            runs[-1].append(step.before.cards.index(step.move.cards[0]))
    return runs


def advise(history: GameHistory[Stars], slices: TimeSlices) -> BackgroundJob[Advice]:
    """A background job that finds a winning move, or else how far to undo."""
    answer = yield from solve(history.state, slices)
    if answer.verdict is not Verdict.LOST:
        return Advice(
            answer.verdict, history.state.check(answer.solution[0]) if answer.solution else None
        )
    losing_move = yield from find_losing_move(history, slices)
    return Advice(Verdict.LOST, moves_back=losing_move.moves_back if losing_move else 0)


def find_losing_move(
    history: GameHistory[Stars], slices: TimeSlices
) -> BackgroundJob[LosingMove | None]:
    """Searches backwards through the present level for a position that can be won."""
    for back, (before, made) in enumerate(reversed([*_moments(history)]), 1):
        if before.level < history.state.level:
            break
        before = replace(before, practice=True, over=False, events=())
        answer = yield from solve(before, slices)
        if answer.verdict is Verdict.WINNABLE and answer.solution:
            return LosingMove(before, made, answer.solution, back)
        yield
    return None


def in_practice(match: Match[Stars], losing_move: LosingMove) -> Match[Stars]:
    """A new game of the same deal, played up to just before the losing move.

    It is Practice if the mode has that.
    """
    has_practice = any(option.name == PRACTICE for option in match.mode.options)
    option = PRACTICE if has_practice and not match.state.practice else match.option
    code = match.code and match.mode.code(option, match.seed, match.versions.dealer)
    practice = Match(
        mode=match.mode,
        option=option,
        dealt=match.dealt,
        seed=match.seed,
        code=code,
        versions=match.versions,
    )
    practice.note_help(*match.help)
    levels = iter([entry.outcome for entry in match.log if entry.move == "next"])
    for _before, made in [*_moments(match.history)][: -losing_move.moves_back]:
        text = made.text if made else "draw"
        practice.play(text, outcome=next(levels) if text == "next" else "")
    return practice


def _moments(history: GameHistory[Stars]) -> Iterator[tuple[Stars, Move | None]]:
    """Yields each position with the move made in it. The move is None where the timer acted."""
    state = history.opening
    for before, move, after in [
        *((s.before, s.move, s.after) for s in history.steps),
        (history.state, None, None),
    ]:
        while len(state.pile) > len(before.pile):
            yield state, None
            state = state.play(state.check("draw"), "")
        if move or (before.over and not state.over):
            yield before, move
        state = after or before


def _run_in_view(state: Stars, move: Move) -> int:
    if move.verb != "play":
        return 0
    return _longest_run(move.cards[0], frozenset(state.face_up) - set(move.cards))


def _longest_run(top: Card, others: frozenset[Card]) -> int:
    fitting = {rank_of(card): card for card in others if are_neighbours(card, top)}
    return 1 + max((_longest_run(card, others - {card}) for card in fitting.values()), default=0)
