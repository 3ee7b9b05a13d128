"""What the bot makes of a line, and what it refuses."""

import json

import pytest

from tests.faults.processes import PATIENCE, ROOT, started
from tests.support.bot import DECK, FIRST, STARS_DECK, new_bot, replies


@pytest.fixture
def ask():
    return new_bot()


REFUSED = [
    (b"{", "JSON"),
    (b"{}{}", "JSON"),
    (b"\xff\xfe{\0}\0", "UTF-8"),
    (b"[" * 5_000, "JSON"),
    (b"[]", "object"),
    (b"null", "object"),
    (b'{"at": NaN}', "'at'"),
    (b'{"at": 1e999}', "'at'"),
    (b'{"at": 2000, "at": 3000}', "twice"),
    (b'{"move": "\\ud800"}', "not a move"),
    ({"moves": "hint"}, "'moves'"),
    *(({"at": at}, "'at'") for at in (999, -1, 1500.5, "2000", True, None, 2**53 + 1)),
    ({"at": 999, "move": "hint"}, "back"),
    ({"at": 2000, "move": "draw"}, "'draw'"),
    ({"at": 2000, "move": ""}, "not a move"),
    ({"at": 2000, "move": ["hint"]}, "'move'"),
    ({"at": 2000, "move": "take 0000 0001"}, "3 cards"),
    ({"at": 2000, "move": "take 0000 0000 0000"}, "twice"),
    ({"at": 2000, "move": "take 0000 0001 0003"}, "0003"),
    ({"at": 2000, "move": "take 0000 0001 0010"}, "Not a triple"),
    ({"at": 2000, "move": "take 0000 1111 2222"}, "1111"),
    ({"at": 2000, "move": "hint", "solve": True}, "'solve'"),
    ({"review": 1}, "'review'"),
    ({"new": "chess"}, "'chess'"),
    ({"new": "groups", "move": "dance"}, "'dance'"),
    ({"new": "triples", "deal": "T1000-0001C"}, "not both"),
    ({"new": "triples", "seed": 1, "deck": DECK}, "not both"),
    *(({"new": "triples", "seed": seed}, "'seed'") for seed in (-1, 2**32, "1", 0.5, False)),
    ({"seed": 1}, "'seed'"),
    ({"new": "triples", "difficulty": "easy"}, "'difficulty'"),
    ({"new": "groups", "difficulty": "brutal"}, "'brutal'"),
    ({"new": "triples", "deck": DECK[1:]}, "81"),
    ({"new": "groups", "deck": [DECK[1], *DECK[1:]]}, "twice"),
    ({"new": "triples", "deck": list(range(81))}, "'deck'"),
    ({"new": "triplestars", "deck": DECK}, "not a card"),
    ({"new": "megastars", "deck": STARS_DECK}, "'deck'"),
    *(({"new": "daily", "date": day}, "'date'") for day in ("2027-02-30", "20270131", "1/2/27")),
    ({"deal": "T1000"}, "10 characters"),
    ({"deal": "[3Fabc"}, "cut short"),
    *(({"move": move}, "not a move") for move in ("end", "claim 1", "miss 0000 0001 0010")),
    ({"rules": 1}, "'rules'"),
    *(({"new": "triples", "rules": rules}, "'rules'") for rules in (0, 99)),
    ({"at": 2000, "challenge": "Ada"}, "over"),
    ({"new": "sprint", "at": 60_000, "challenge": " "}, "name"),
    ({"new": "sprint", "at": 60_000, "challenge": "A" * 17}, "16"),
    ({"new": "sprint", "deck": DECK, "at": 60_000, "challenge": "Ada"}, "no code"),
    ({"new": "junior", "deck": DECK}, "27"),
    ({"new": "junior", "deck": DECK[:27]}, "0010"),
    ({"new": "duel", "rival": "bear"}, "'bear'"),
    *(({"new": "duel", "players": count}, "players") for count in (1, 5, "2")),
    ({"new": "duel", "rival": "fox", "players": 2}, "not both"),
    ({"new": "triples", "rival": "fox"}, "'rival'"),
    *(({"new": "endgame", "cards": count}, "cards") for count in (6, 10, 30)),
    ({"new": "megastars", "layout": "Nowhere"}, "'Nowhere'"),
    ({"new": "daily-groups", "seed": 1}, "'seed'"),
]


@pytest.mark.parametrize(("bad", "why"), REFUSED, ids=range(len(REFUSED)))
def test_an_error_says_why_and_changes_nothing(bad, why):
    start = json.dumps({"new": "triples", "deck": DECK, "at": 1_000}).encode()
    line = bad if isinstance(bad, bytes) else json.dumps(bad).encode()
    before, refusal, after = replies(b"\n".join([start, line, b'{"at": 1000}']))
    assert list(refusal) == ["error"] and why in refusal["error"]
    assert after == before


def test_there_is_no_state_before_the_first_game(ask):
    assert "no game yet" in ask()["error"]


def test_a_whole_number_may_be_written_as_a_float(ask):
    assert ask(new="triples", seed=1.0, at=2e3) == ask(new="triples", seed=1, at=2_000)


def test_a_byte_order_mark_crlf_blank_lines_and_no_last_newline():
    plain = replies(b'{"new": "triples", "seed": 1}\n{"at": 5}\n')
    assert [state["time_ms"] for state in plain] == [0, 5]
    assert replies(b'\xef\xbb\xbf{"new": "triples", "seed": 1}\r\n\r\n \t\n{"at": 5}') == plain
    assert replies(b"\xef\xbb\xbf\r\n") == []


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
@pytest.mark.parametrize("length", [65_536, 65_537, 65_551, 65_552, 1_000_000])
def test_a_line_may_have_64_kib(length, ending):
    lines = b'{"new": "triples"}', b'{"at": 5}'.ljust(length), b"{}"
    _, answer, after = replies(ending.join(lines))
    fits = length == 65_536
    assert "error" not in answer if fits else "64 KiB" in answer["error"]
    assert after["time_ms"] == (5 if fits else 0)


def test_a_process_answers_each_line_at_once_and_stores_nothing(tmp_path):
    homes = dict.fromkeys(("HOME", "APPDATA", "XDG_DATA_HOME"), tmp_path)
    environment = homes | {"PYTHONUNBUFFERED": None}
    with started(ROOT / "main.py", "bot", cwd=tmp_path, environment=environment) as bot:
        for request, found in (({"new": "triples", "deck": DECK}, 0), ({"move": FIRST}, 1)):
            bot.stdin.write(json.dumps(request).encode() + b"\r\n")
            bot.stdin.flush()
            assert json.loads(bot.stdout.readline())["found"] == found
        assert bot.communicate(timeout=PATIENCE) == (b"", b"") and bot.returncode == 0
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("before", "now", "said"), [("triples", "groups", "group"), ("groups", "triples", "triple")]
)
def test_a_wrong_pick_is_worded_by_the_game_that_it_comes_with(ask, before, now, said):
    ask(new=before, deck=DECK)
    assert f"Not a {said}" in ask(new=now, deck=DECK, move="take 0000 0001 0010")["error"]
