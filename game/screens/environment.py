"""All that differs from one run to the next. Tests bring their own."""

import random
from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import NamedTuple

from game.engine.clock import asleep_ms, awake_ms
from game.engine.rng import SEEDS


class Environment(NamedTuple):
    clock: Callable[[], float] = awake_ms
    asleep: Callable[[], float] = asleep_ms
    calendar: Callable[[], datetime] = lambda: datetime.now().astimezone()
    seed: Callable[[], int] = lambda: random.randrange(SEEDS)
    languages: Sequence[str] = ()

    @property
    def today(self) -> date:
        return self.calendar().date()
