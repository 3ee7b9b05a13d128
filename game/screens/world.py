"""All that differs from one run to the next. Tests bring their own."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from game.engine.chance import SEEDS
from game.engine.clock import asleep_ms, awake_ms


@dataclass(frozen=True)
class World:
    clock: Callable[[], float] = awake_ms
    asleep: Callable[[], float] = asleep_ms
    calendar: Callable[[], datetime] = lambda: datetime.now().astimezone()
    seed: Callable[[], int] = lambda: random.randrange(SEEDS)
    languages: Sequence[str] = ()

    @property
    def today(self) -> date:
        return self.calendar().date()
