"""A long history slows no screen. This counts SQLite's steps; the benchmark takes the times."""

import re

import pytest

from game.groups.modes import GROUPS
from game.triples.variants import TRIPLES
from tests.store.sample import SECOND_SAMPLE, copy_sample
from tests.support.store import Store, sql, vouch_for_every_game


def test_every_query_of_the_menu_scores_and_calendar_is_a_search_in_an_index(tmp_path, launch):
    copy_sample(tmp_path, SECOND_SAMPLE)
    driver, queries = launch(), []
    driver.services.database._connection.set_trace_callback(queries.append)
    driver.click("scores")
    for page in driver.controls_of("page"):
        driver.click(("page", page))
        driver.settle()
    driver.click("back", "daily")
    indexes = set()
    for query in {each for each in queries if each.startswith("SELECT")}:
        plan = " / ".join(row[-1] for row in sql(tmp_path, f"EXPLAIN QUERY PLAN {query}"))
        assert "SCAN" not in plan.replace("SCAN players", ""), query
        # Only the games of one seed are ever sorted.
        assert "TEMP B-TREE" not in plan or "seed=?" in plan, query
        indexes.update(re.findall(r"INDEX (\w+) \(\w+=\? AND \w+=\?", plan))
    assert indexes == {"best", "finished", "progress", "attempts", "unfinished", "days", "deals"}


def steps_to_ask_everything(store):
    steps, records = [], store.records
    store.database._connection.set_progress_handler(lambda: steps.append(1), 1)
    for mode, option in ((TRIPLES, ""), (GROUPS, "classic")):
        records.best(mode, option, players=[1, 2])
        records.latest(mode, [option], 10)
        records.latest_of_new_deals(mode, option, 1, 10)
        records.latest_first_attempts(mode, 10)
        records.main_figures_of_attempts(mode, option, 10)
        records.of_seeds(mode, range(-9, 0))
        store.games.unfinished(mode, seed=-1)
    store.games.under_way()
    return len(steps)


@pytest.mark.parametrize(
    "change", ["helped = 0", "helped = 1", "fresh = 0, ranked = 0", "rules = 0", "over = 0"]
)
def test_a_heap_of_games_that_tie_or_do_not_count_takes_no_more_steps(tmp_path, change):
    with Store(tmp_path) as store:
        store.finish(store.begin())
        store.finish(store.begin(GROUPS, "classic"))
    columns = ", ".join(column[1] for column in sql(tmp_path, "PRAGMA table_info(games)")[1:])
    steps = []
    for _size in ("64 games", "2,048"):
        for _ in range(5):
            sql(tmp_path, f"INSERT INTO games ({columns}) SELECT {columns} FROM games")
        sql(tmp_path, f"UPDATE games SET code = id, {change} WHERE id > 2")
        vouch_for_every_game(tmp_path)
        with Store(tmp_path) as store:
            steps.append(steps_to_ask_everything(store))
    assert steps[1] < 1.1 * steps[0]
