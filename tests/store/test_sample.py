"""Every later version opens a file of the first release whole. These values never change."""

from datetime import date

import pytest

from game.cards.view.style import COLOUR_CUE
from game.catalog import MODES
from game.daily.days import results
from game.daily.triples import DAILY
from game.groups.modes import GROUPS
from game.groups.view.mode_views import DIFFICULTY
from game.groups.view.table import HINTS
from game.groups.view.workbench import SHADES
from game.stars.modes import MEGA_STARS
from game.stars.view.areas import FOUR_COLOURS
from game.stars.view.start_panel import PRACTISES
from game.store import settings
from game.store.schema import VERSION
from game.triples.variants import TRIPLES
from game.triples.view.settings import QUICK_PICKING
from tests.store.sample import SAMPLE, copy_sample
from tests.support.store import Store, exported, sql

# Mode, option, code, over, moves, triples found or score, time, and the table's last cards.
GAMES = [
    ("triples", "", "T1000-0001C", True, 28, 22, 49600, "1112 1021 0102"),
    ("triples", "", "T1000-0002A", False, 4, 1, 2800, "0001 2110 1022"),
    ("groups", "easy", "E1000-0003K", True, 27, 27, 10800, ""),
    ("groups", "hard", "H1000-00043", False, 6, 3, 3600, "0001 2210 2000"),
    ("triplestars", "", "S1000-0005F", True, 47, 29291, 240500, "JC 5D 4S"),
    ("triplestars", "practice", "P1000-0006B", False, 3, 0, 1500, "QH 4S 3S"),
    ("megastars", "", "X1000-0007C", True, 6, 3530, 234200, "8H 7D 2C"),
    ("megastars", "", "X1000-0008J", False, 44, 57104, 27600, "9C JC 7H"),
    ("daily", "", "D1000-PJNCY", True, 7, 6, 19900, "0011 0201 1000"),
    ("daily", "", "D1000-PJNDW", False, 2, 2, 1400, "2022 0120 2210"),
    ("train", "filling", "81000-0009H", True, 14, 9, 54800, "0000 0112 2021"),
    ("train", "differ4", "51000-000A4", False, 3, 2, 17100, "0220 1011 0201"),
    ("triples", "", "T1000-0001C", True, 28, 22, 38400, "1112 1021 0102"),
    ("groups", "medium", "M1000-000B0", False, 2, 1, 1400, "1220 2202 1100"),
]


@pytest.fixture
def store(tmp_path):
    copy_sample(tmp_path)
    with Store(tmp_path) as opened:
        yield opened
        assert not opened.database.reports


def count_of(result):
    return result.get("found", result.get("score"))


def test_it_is_of_version_one_and_is_brought_up_to_date(store, tmp_path):
    assert SAMPLE.read_bytes()[60:64] == b"\0\0\0\1"
    assert sql(tmp_path, "PRAGMA user_version") == [(VERSION,)]


@pytest.mark.parametrize(("game_id", "expected"), list(enumerate(GAMES, 1)))
def test_each_game_replays(store, game_id, expected):
    match = store.games.load(game_id).match
    result = match.state.result()
    places = filter(None, match.mode.bot_fields(match.option, match.state)["table"])
    cards = " ".join([place if isinstance(place, str) else place["card"] for place in places][-3:])
    identity = match.mode.name, match.option, match.code
    progress = match.state.over, len(match.log), count_of(result), result["time_ms"], cards
    assert (*identity, *progress) == expected


def test_the_export(tmp_path):
    copy_sample(tmp_path)
    games = exported(tmp_path)
    assert [
        (g["mode"], g["deal"], g["over"], len(g["moves"]), count_of(g), g["time_ms"]) for g in games
    ] == [(mode, *rest) for mode, _, *rest, _ in GAMES]
    assert games[5]["moves"] == [
        {"at": 500, "move": "draw"},
        {"at": 1000, "move": "undo"},
        {"at": 1500, "move": "wild 7H"},
    ]


def test_the_unfinished_games_go_on(store):
    names = ("triples", "groups", "triplestars", "megastars", "daily", "train")
    games = [store.games.unfinished(MODES[name]) for name in names]
    assert [store.play(game).id for game in games] == [2, 4, 6, 8, 10, 12]


def test_the_records(store):
    records = store.records
    assert [record.id for record in records.best(TRIPLES, "")] == [1]
    assert [record.id for record in records.latest(TRIPLES, [""], 10)] == [13, 1]
    best = records.highscore(GROUPS, "easy")
    assert (best.day, best.rank, best.figures["found"]) == (date(2027, 1, 31), (-27, 10800), 27)
    assert records.highscore(MEGA_STARS, "", rules=1).id == 7
    days = results(records, DAILY, range(1, date.max.toordinal()))
    assert {day for day in days if days[day].on_time} == {date(2027, 1, 31).toordinal()}


def test_the_settings(store):
    expected = {
        "fullscreen": False,
        "language": "en",
        "effects_volume": 3,
        "music_volume": 0,
        "muted": True,
        "colour_cue": True,
        "four_colours": True,
        "reduced_motion": True,
        "show_keys": True,
        "take_at_once": True,
        "shades": True,
        "difficulty": "hard",
        "hints easy": True,
        "hints medium": False,
        "hints hard": True,
        "practice triplestars": True,
        "practice megastars": False,
    }
    shared = [each for each in vars(settings).values() if isinstance(each, settings.Setting)]
    of_games = [
        COLOUR_CUE,
        FOUR_COLOURS,
        QUICK_PICKING,
        SHADES,
        DIFFICULTY,
        *HINTS.values(),
        *PRACTISES.values(),
    ]
    keys = {key.name: key for key in shared + of_games}
    assert {name: store.settings[keys[name]] for name in expected} == expected
    assert all(topic in store.seen for topic in ("lesson", "triples", "two-and-one"))
    assert "wildcard" not in store.seen


def test_all_of_it_is_the_first_player_s(store, tmp_path):
    assert [player.name for player in store.players.all] == ["Player 1"]
    assert {game["player"] for game in exported(tmp_path)} == {"Player 1"}
    assert store.join("Robin").id == 2
    assert not (store.games.under_way() or store.records.best(TRIPLES, ""))
    assert store.settings[settings.MUTED] and "lesson" not in store.seen


def test_help_is_judged_by_the_log(store, tmp_path):
    games = exported(tmp_path)
    verbs = [{move["move"].split()[0] for move in game["moves"]} for game in games]
    helped = [bool(each & {"hint", "reveal", "undo"}) for each in verbs]
    assert [game["with_help"] for game in games] == helped and len(set(helped)) == 2
    assert [store.games.load(id).helped for id in range(1, len(GAMES) + 1)] == helped
