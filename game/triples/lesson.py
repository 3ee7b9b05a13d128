"""The lesson: nine steps from one property to a full table, each with endless fresh examples."""

from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from game.cards.pack import THIRD, VALUES, Property, faults, triples_in
from game.engine.chance import Chance
from game.engine.state import Card, Cards
from game.triples.dealer import lone_triple_table
from game.triples.kinds import Kind


class Task(Enum):
    COMPLETE = auto()  # Pick the card that completes a pair.
    WHY = auto()  # Name the property in which three cards fail.
    FIND = auto()  # Find the triple.


class LessonStep(NamedTuple):
    task: Task
    in_play: tuple[Property, ...]  # The properties that vary among the cards.
    differ: int  # In how many of them the triple differs.
    size: int = 3


_ALL = tuple(Property)
STEPS = (
    LessonStep(Task.COMPLETE, (Property.COLOUR,), 1),
    LessonStep(Task.COMPLETE, (Property.COLOUR, Property.FORM), 1),
    LessonStep(Task.WHY, (Property.NUMBER, Property.COLOUR, Property.FORM), 2),
    LessonStep(Task.COMPLETE, _ALL, 2),
    LessonStep(Task.COMPLETE, _ALL, 4),
    LessonStep(Task.WHY, _ALL, 3),
    LessonStep(Task.FIND, _ALL, 1, size=6),
    LessonStep(Task.FIND, _ALL, 3, size=9),
    LessonStep(Task.FIND, _ALL, 2, size=12),
)


class Example(NamedTuple):
    given: Cards  # The pair to complete, or the three that fail.
    offered: Cards  # The cards to pick from.

    @property
    def triple(self) -> Cards:
        return triples_in(self.given + self.offered)[0]

    def fails_in(self, prop: Property) -> bool:
        return any(fault.property is prop for fault in faults(self.given))


def example(step: LessonStep, chance: Chance) -> Example:
    if step.task is Task.FIND:
        return Example((), lone_triple_table(Kind(differ=step.differ), step.size, chance))
    a, b, c = _triple(step, chance)
    near_misses = [_changed(c, prop, by) for prop, by in product(step.in_play, (1, 2))]
    if step.task is Task.WHY:
        return Example((a, b, chance.choice([m for m in near_misses if m not in (a, b)])), ())
    while True:
        offered = (c, *chance.sample(near_misses, 2))
        # With one property there are only three cards, so the wrong ones must repeat the pair.
        if len(step.in_play) == 1 or not {a, b} & set(offered):
            return Example((a, b), tuple(chance.shuffled(offered)))


def _triple(step: LessonStep, chance: Chance) -> Cards:
    a = chance.below(len(VALUES))
    if Property.FILLING not in step.in_play:
        a = _changed(a, Property.FILLING, -VALUES[a][Property.FILLING])  # Solid reads best.
    b = a
    for prop in chance.sample(step.in_play, step.differ):
        b = _changed(b, prop, 1 + chance.below(2))
    return a, b, THIRD[a][b]


def _changed(card: Card, prop: Property, by: int) -> Card:
    values = list(VALUES[card])
    values[prop] = (values[prop] + by) % 3
    return VALUES.index(tuple(values))
