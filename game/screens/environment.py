"""The things that differ from one run to the next, gathered so that tests can replace them."""

import random
from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import NamedTuple

from game.engine.clock import asleep_ms, awake_ms
from game.engine.rng import SEEDS
from game.listen import Listen


class Environment(NamedTuple):
    """The clocks, the date, the source of random seeds, the system's languages and the network."""

    clock: Callable[[], float] = awake_ms
    asleep: Callable[[], float] = asleep_ms
    calendar: Callable[[], datetime] = lambda: datetime.now().astimezone()
    seed: Callable[[], int] = lambda: random.randrange(SEEDS)
    languages: Sequence[str] = ()
    listen: Listen | None = None  # Where a live table listens, unless it is to find out itself.

    @property
    def today(self) -> date:
        return self.calendar().date()
