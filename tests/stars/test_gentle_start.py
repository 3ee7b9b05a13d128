"""The second dealer of the timed games, and its own score lists."""

from statistics import mean

import pytest

from game.engine.match import Match, Versions
from game.engine.rng import SeededRandom
from game.stars.modes import MEGA_STARS, TRIPLE_STARS
from tests.support.actions import store_games
from tests.support.games import play_all, solved
from tests.support.screen import screen_text
from tools.bench.stars_bots import greedy_choice, play_level


@pytest.mark.parametrize("mode", [TRIPLE_STARS, MEGA_STARS], ids=lambda mode: mode.name)
@pytest.mark.sweep
def test_the_greedy_bot_gets_a_fair_start(mode):
    reached = []
    for seed in range(100):
        match, rng = Match.deal(mode, "", seed), SeededRandom(seed, 0)
        while match.state.level < 4 and play_level(match, greedy_choice, rng):
            match.play("next")
        reached.append(match.state.level)
    assert mean(level > 1 for level in reached) >= 0.85
    assert mean(level == 4 for level in reached) >= 0.5


def test_an_old_game_keeps_its_list_and_its_medal(launch):
    dealt = Match.deal(TRIPLE_STARS, "", 1, dealer=1).dealt
    old = Match(TRIPLE_STARS, "", dealt, seed=1, versions=Versions(rules=1, dealer=1))
    play_all(old, [*solved(old).solution, "end"])
    driver = launch()
    store_games(driver, old)
    records = driver.services.records
    (record,) = records.best(TRIPLE_STARS, "", rules=1)
    assert not records.best(TRIPLE_STARS, "")
    assert record.attempt(TRIPLE_STARS).medal_thresholds[0] == (-15_000, 0)
    assert TRIPLE_STARS.option("").medal_thresholds[0] != (-15_000, 0)
    driver.click("scores")
    assert "old deals" in screen_text(driver) and f"{old.state.score:,}" in screen_text(driver)
