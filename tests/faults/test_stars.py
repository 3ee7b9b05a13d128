"""No fault takes away a star of the Journey."""

import json
import shutil

import pytest

from game.journey.modes import JOURNEY
from game.store.backup import backups_in
from game.store.database import Trouble
from game.store.files import FILE_NAME
from tests.faults.test_full_disk import no_room
from tests.store.histories import PAGE, back_up, overwrite, repair_of, root_of
from tests.store.sample import SECOND_SAMPLE, copy_sample
from tests.support.store import Store, sql, whole_export

# As version 2 wrote them. So many take more than a page's share, and so overflow it.
NINETY = [
    f"{path}-{n} {goal}"
    for path in ("triples", "groups", "stars")
    for n in range(1, 11)
    for goal in range(3)
]


def star_counts(folder, status=0):
    return [player["journey_stars"] for player in whole_export(folder, status)["players"]]


def win_stages(store, *numbers):
    for number in numbers:
        store.win_stage(f"groups-{number}")


def release_two_with(folder, stars):
    copy_sample(folder, SECOND_SAMPLE)
    sql(folder, "REPLACE INTO choices VALUES (1, 'journey', ?)", json.dumps(sorted(stars)))


def test_every_star_of_release_two_is_kept(tmp_path):
    release_two_with(tmp_path, NINETY)
    assert star_counts(tmp_path) == [90, 0]
    with Store(tmp_path) as store:
        store.players.switch_to(store.players[1])
        stars = store.games.stars(JOURNEY)
        assert not store.told
    assert {f"{star.path}-{star.level} {star.goal}" for star in stars} == set(NINETY)


def test_two_copies_add_up_their_stars_and_see_each_other_s(tmp_path):
    with Store(tmp_path) as one, Store(tmp_path) as other:
        win_stages(one, 1, 2, 3)
        win_stages(other, 4)
        assert one.star_count == other.star_count == 12
    assert star_counts(tmp_path) == [12]


def test_a_star_is_stored_with_the_move_that_earned_it_or_not_at_all(tmp_path):
    with Store(tmp_path) as store:
        statements = []
        store.database._connection.set_trace_callback(statements.append)
        win_stages(store, 1)
    last = " ".join(statements).split("BEGIN")[-1]
    assert last.count("INTO stars") == 3 and "INTO moves" in last and last.count("COMMIT") == 1


def test_a_star_that_waits_for_the_disk_shows_already(tmp_path):
    with Store(tmp_path) as store, no_room():
        win_stages(store, 1)
        assert store.star_count == 3
    assert star_counts(tmp_path) == [3]


def test_a_file_that_was_out_of_reach_at_launch_keeps_its_stars(tmp_path):
    with Store(tmp_path) as store:
        store.join("Robin")
        win_stages(store, 1, 2, 3, 4)
        store.players.switch_to(store.players[1])
        win_stages(store, 1, 2, 3, 4)
    (tmp_path / FILE_NAME).rename(tmp_path / "away")
    (tmp_path / FILE_NAME).mkdir()  # Even root can't read this as a file.
    with Store(tmp_path) as store:
        assert store.troubles == [Trouble.NO_ACCESS] and not store.star_count
        (tmp_path / FILE_NAME).rmdir()
        (tmp_path / "away").rename(tmp_path / FILE_NAME)
        win_stages(store, 5)
        assert store.star_count == 15 and len(store.players.all) == 2
    assert star_counts(tmp_path) == [15, 12]


@pytest.mark.parametrize("backup", ["none", "older than the stars"])
@pytest.mark.parametrize("table", ["stars", "choices"])
def test_a_zeroed_page_costs_no_star(tmp_path, table, backup):
    with Store(tmp_path) as store:
        win_stages(store, 1)
    if backup != "none":
        back_up(tmp_path)
    with Store(tmp_path) as store:
        win_stages(store, 2, 3)
    overwrite(tmp_path, root_of(tmp_path, table))
    assert star_counts(tmp_path, status=1) == [9]
    repair_of(tmp_path)
    assert star_counts(tmp_path) == [9]


def test_the_player_is_told_if_stars_may_have_gone_with_their_games(tmp_path):
    with Store(tmp_path) as store:
        win_stages(store, 1)
    for page in [root_of(tmp_path, table) for table in ("stars", "games")]:
        overwrite(tmp_path, page)
    with Store(tmp_path) as store:
        assert not store.star_count
        assert "1 game is lost" in store.told and "Stars that the damaged games" in store.told


def test_a_zeroed_overflow_page_of_release_two_s_stars_starts_a_repair(tmp_path):
    release_two_with(tmp_path, NINETY)
    shutil.copyfile(tmp_path / FILE_NAME, backups_in(tmp_path)[0])
    last_star = max(NINETY).encode() + b'"]'
    overwrite(tmp_path, (tmp_path / FILE_NAME).read_bytes().index(last_star) // PAGE + 1)
    with Store(tmp_path) as store:
        assert store.repairs
    assert star_counts(tmp_path)[0] == 90
