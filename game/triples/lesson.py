"""The lesson that teaches the rule of a triple in nine steps, with new examples each time."""

from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from game.cards.pack import THIRD, VALUES, Property, mismatches, triples_in
from game.engine.rng import SeededRandom
from game.engine.state import Card, Cards
from game.triples.dealer import lone_triple_table
from game.triples.kinds import TripleKind


class LessonTask(Enum):
    """What a step of the lesson asks the player to do."""

    COMPLETE = auto()  # Pick the card that completes a pair.
    WHY = auto()  # Name the property in which three cards fail.
    FIND = auto()  # Find the triple.


class LessonStep(NamedTuple):
    """The description of one step, from which its examples are made."""

    task: LessonTask
    in_play: tuple[Property, ...]  # The properties that vary among the cards.
    differ: int  # The number of properties in which the triple differs.
    size: int = 3
    tests: Property | None = None  # The property that decides the answer. None allows any.


# After this many mistakes and hints, Junior is suggested as the first game.
_MISTAKES_FOR_JUNIOR = 3
_ALL = tuple(Property)
STEPS = (
    LessonStep(LessonTask.COMPLETE, (Property.COLOUR,), 1),
    LessonStep(LessonTask.COMPLETE, (Property.COLOUR, Property.FORM), 2, tests=Property.FORM),
    LessonStep(LessonTask.WHY, (Property.NUMBER, Property.COLOUR, Property.FORM), 2),
    LessonStep(LessonTask.COMPLETE, _ALL, 2, tests=Property.FILLING),
    LessonStep(LessonTask.COMPLETE, _ALL, 4),
    LessonStep(LessonTask.WHY, _ALL, 3),
    LessonStep(LessonTask.FIND, _ALL, 1, size=6),
    LessonStep(LessonTask.FIND, _ALL, 3, size=9),
    LessonStep(LessonTask.FIND, _ALL, 2, size=12),
)


class Example(NamedTuple):
    """The cards of one question."""

    given: Cards  # The pair to complete, or the three that fail.
    offered: Cards  # The cards to pick from.

    @property
    def answer(self) -> Cards:
        """The offered cards that make the triple."""
        if self.given:
            return (THIRD[self.given[0]][self.given[1]],)
        return triples_in(self.offered)[0]

    def fails_in(self, prop: Property) -> bool:
        return any(mismatch.property is prop for mismatch in mismatches(self.given))


class Lesson:
    """A player's progress through the lesson, and their answer to the present question."""

    def __init__(self, rng: SeededRandom) -> None:
        self._rng = rng
        self._mistakes = 0
        self._go_to_step(0)

    def _go_to_step(self, number: int) -> None:
        self.number = number
        self.example = example(STEPS[number], self._rng)
        self.picked: Cards = ()
        self.hinted: Cards = ()
        self.judged: Cards = ()
        self.blamed: Property | None = None
        self.right: bool | None = None

    @property
    def step(self) -> LessonStep:
        return STEPS[self.number]

    @property
    def finished(self) -> bool:
        return bool(self.right) and self.number == len(STEPS) - 1

    @property
    def can_hint(self) -> bool:
        return len(self.hinted) < 2

    @property
    def struggled(self) -> bool:
        return self._mistakes >= _MISTAKES_FOR_JUNIOR

    def pick(self, card: Card) -> None:
        if card in self.picked:
            self.picked = tuple(other for other in self.picked if other != card)
        else:
            self.picked += (card,)
            if len(cards := self.example.given + self.picked) == 3:
                self._judge(cards, right=not mismatches(cards))

    def deselect(self) -> None:
        if self.right is None:
            self.picked = ()

    def blame(self, prop: Property) -> None:
        self.blamed = prop
        self._judge(self.example.given, right=self.example.fails_in(prop))

    def hint(self) -> None:
        self.hinted = self.example.answer[: len(self.hinted) + 1]
        self._mistakes += 1

    def go_on(self) -> None:
        """Goes to the next step, or after a mistake to another example of this one."""
        self._go_to_step(self.number + 1 if self.right else self.number)

    def _judge(self, cards: Cards, *, right: bool) -> None:
        self.judged, self.right = cards, right
        if not right:
            self._mistakes += 1


def example(step: LessonStep, rng: SeededRandom) -> Example:
    """Makes a new question for a step."""
    if step.task is LessonTask.FIND:
        return Example((), lone_triple_table(TripleKind(differ=step.differ), step.size, rng))
    a, b, c = _triple(step, rng)
    tested = step.in_play if step.tests is None else (step.tests,)
    near_misses = [_with_value_shifted(c, prop, by) for prop, by in product(tested, (1, 2))]
    if step.task is LessonTask.WHY:
        return Example((a, b, rng.choice([m for m in near_misses if m not in (a, b)])), ())
    while True:
        offered = (c, *rng.sample(near_misses, 2))
        # With one property there are only three cards, so the wrong ones must repeat the pair.
        if len(step.in_play) == 1 or not {a, b} & set(offered):
            return Example((a, b), tuple(rng.shuffled(offered)))


def _triple(step: LessonStep, rng: SeededRandom) -> Cards:
    a = rng.below(len(VALUES))
    if Property.FILLING not in step.in_play:
        # Solid cards are the easiest to read.
        a = _with_value_shifted(a, Property.FILLING, -VALUES[a][Property.FILLING])
    b = a
    for prop in rng.sample(step.in_play, step.differ):
        b = _with_value_shifted(b, prop, 1 + rng.below(2))
    return a, b, THIRD[a][b]


def _with_value_shifted(card: Card, prop: Property, by: int) -> Card:
    values = list(VALUES[card])
    values[prop] = (values[prop] + by) % 3
    return VALUES.index(tuple(values))
