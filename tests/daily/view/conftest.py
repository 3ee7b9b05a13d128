"""The game on another day."""

from datetime import timedelta

import pytest


@pytest.fixture
def on_day(launch):
    """Starts the game some days after Sunday 31 January 2027, at the menu."""

    def begin(days, hours=0, seed=1):
        game = launch(seed=seed)
        game.began += timedelta(days=days, hours=hours)
        game.send()
        return game

    return begin
