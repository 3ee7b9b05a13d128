"""An evening at the table, with the host's clicks and scripted phones."""

import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from game.catalog import MODES
from game.cli import main
from game.net.addresses import best_first
from game.net.scripted_phone import ScriptedPhone
from game.triples.history import recent_takes
from tests.live.tables import a_match, no_match, open_table, phone_of, pick, start_round
from tests.support.actions import leave_window
from tests.support.bot import new_bot
from tests.support.screen import control_names, screen, screen_text
from tests.support.store import exported
from tools.task import ROOT


def is_listening(url):
    parts = urlsplit(url)
    with socket.socket() as probe:
        return probe.connect_ex((parts.hostname, parts.port)) == 0


def test_the_firewall_is_explained_once_and_before_anything_listens(launch):
    driver = launch()
    driver.click("duel", "phones", "open")
    assert "may ask" in screen_text(driver) and driver.services.open_table is None
    driver.click("yes")
    first = driver.services.open_table.url
    assert is_listening(first)
    driver.click("back")
    assert not is_listening(first)
    driver.click("duel", "phones", "open")
    assert driver.services.open_table.url[-6:] != first[-6:]


def test_help_comes_only_if_nobody_has_joined_for_half_a_minute(host):
    host.think(29_000)
    assert "address" not in control_names(host)
    host.think(2_000)
    host.click("address")
    assert "no other address" in screen_text(host)
    phone_of(host, "Ada")
    assert "address" not in control_names(host)


def test_another_address_takes_the_place_of_the_first(host, monkeypatch):
    network = host.services.open_table.network
    monkeypatch.setattr(network, "_addresses", lambda: ["127.0.0.1"])
    first, network._address = network.url, "an address that has gone"
    host.think(31_000)
    host.click("address")
    assert not is_listening(first) and "token" in phone_of(host).join("Ada")


def test_only_private_addresses_are_chosen():
    found = ["127.0.0.1", "172.17.0.1", "203.0.113.9", "169.254.3.3", "10.1.1.1", "192.168.0.7"]
    assert best_first([*found, "100.64.0.1"]) == ["192.168.0.7", "10.1.1.1", "172.17.0.1"]


def test_with_no_network_the_game_says_what_to_do(launch, monkeypatch):
    driver = launch()
    driver.services.environment = driver.services.environment._replace(listen=None)
    monkeypatch.setattr("game.triples.view.live.network.private_addresses", list)
    assert "join the phones’ wi-fi" in screen_text(open_table(driver))
    assert driver.services.open_table is None


def test_eight_seats_with_names_and_animals_that_differ(host):
    names = ["Sam", " sam ", "ＳＡＭ", "李明", "<b>x</b>", "Zoë", "\u202eAda"]  # noqa: RUF001
    first, *_others = [phone_of(host, name) for name in names]
    host.click("sit")
    assert phone_of(host).join("Nine") == {"error": "full"}
    players = first.look()["players"]
    assert [each["name"] for each in players][:3] == ["Sam", "sam 2", "ＳＡＭ 3"]  # noqa: RUF001
    assert len({each["animal"] for each in players}) == 8 and players[6]["name"] == "Ada"
    assert {"<b>x</b>", "李明", "Zoë"} <= set(host.texts)


@pytest.mark.parametrize("name", ["", " \u200b ", "x" * 17, "a\0b", "\ud800", 7, None])
def test_a_bad_name_gets_no_seat(host, name):
    assert phone_of(host).join(name) == {"error": "badName"}


def test_a_removed_guest_can_do_nothing_and_the_next_may_start(host):
    first, second = phone_of(host, "Ada"), phone_of(host, "Ben")
    second.send("start")
    host.send()
    assert screen(host) == "Lobby" and not second.look()["leads"]
    host.click(("guest", 0), "yes")
    assert first.send("start") == first.send("poll") == {"error": "gone"}
    assert second.look()["leads"] and not second.look()["canStart"]


def test_nobody_sees_or_picks_a_card_during_the_countdown_or_a_pause(host):
    ada, _ben = phone_of(host, "Ada"), phone_of(host, "Ben")
    host.click("start")
    for phase in ("countdown", "paused", "countdown"):
        seen = pick(host, ada, a_match(host.state))
        assert (seen["phase"], seen["table"], host.state.found) == (phase, [], 0)
        host.click("resume" if phase == "paused" else "pause")
    host.click("resume")
    host.wait(3_300)
    leave_window(host)
    assert pick(host, ada, a_match(host.state))["players"][0]["score"] == 1


def test_a_late_pick_is_free_and_a_wrong_one_is_explained_in_the_phones_language(host):
    ada, ben = phone_of(host, "Ada"), phone_of(host)
    ben.language = "tlh, de-AT;q=0.8, en;q=0.5"
    ben.join("Ben")
    host.click("start")
    host.wait(3_300)
    cards = a_match(host.state)
    pick(host, ben, cards)
    late = pick(host, ada, cards)
    assert (late["message"], late["canPick"]) == ("Ben was quicker.", True)
    wrong = pick(host, ben, no_match(host.state))
    assert wrong["message"].startswith("Kein Trio. ") and not wrong["canPick"]
    assert pick(host, ben, a_match(host.state))["players"][1]["score"] == 1
    assert "wrong pick" in screen_text(host)
    host.wait(3_000)
    assert ben.look()["canPick"]


def test_the_host_plays_with_the_mouse_and_a_tie_is_shared(host):
    host.click("sit")
    (ada,) = start_round(host, "Ada")
    host.move_any()
    pick(host, ada, a_match(host.state))
    host.click("pause", "end")
    host.finish()
    assert "a shared win" in screen_text(host) and ada.look()["headline"] == "1st"
    assert [guest.wins for guest in host.services.open_table.evening.guests] == [1, 1]
    host.click("again")
    assert host.state.scores == (0, 0)


def test_a_round_is_stored_with_its_seats_and_counts_for_nothing_else(host, tmp_path):
    ada, ben = start_round(host, "Ada", "Ben")
    pick(host, ben, a_match(host.state))
    pick(host, ada, no_match(host.state))
    url = host.services.open_table.url
    host.click("pause", "menu")
    assert not is_listening(url)
    (stored,), ask = exported(tmp_path), new_bot()
    assert [move["move"][-4:] for move in stored["moves"]] == ["by 2", "by 1", "end"]
    ask(deal=stored["deal"])
    assert [ask(**move) for move in stored["moves"]][-1]["scores"] == [0, 1]
    assert not list(recent_takes(host.services.games, host.services.records, MODES["triples"]))
    host.start("scores", ("page", "live"), ("game", 0), "answer")
    assert "ben" in screen_text(host)


def test_missing_files_get_a_message(launch, monkeypatch):
    monkeypatch.setattr("game.triples.view.live.page_files._PAGE", ROOT / "gone")
    assert "files are missing" in screen_text(open_table(launch()))


def run_game(*arguments):
    command = [sys.executable, ROOT / "main.py", "--size", "960x540", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_the_flags_open_a_lobby_and_a_port_in_use_is_named(tmp_path):
    with run_game("--host", "--listen", "127.0.0.1:0", "--data-dir", tmp_path / "one") as first:
        try:
            url = first.stdout.readline().strip()
            assert "token" in ScriptedPhone(url).join("Ada")
            second = run_game("--host", "--listen", urlsplit(url).netloc, "--data-dir", tmp_path)
            said, complaint = second.communicate(timeout=60)
        finally:
            first.terminate()
    assert (second.returncode, said) == (1, "") and "is in use" in complaint


@pytest.mark.parametrize(
    "arguments",
    [
        "--listen 127.0.0.1",
        *(f"--host --listen {each}" for each in ("0.0.0.0", "x", "127.0.0.1:70000")),
    ],
)
def test_a_bad_place_to_listen_is_refused(arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    assert stop.value.code == 2 and "--listen" in capsys.readouterr().err


def test_a_launch_loads_nothing_of_the_network(tmp_path):
    script = (
        "import sys, pathlib; from game.app.launch import *;"
        f"open_app(LaunchOptions(pathlib.Path({str(tmp_path)!r}), windowed=True), Environment());"
        "print({'waitress', 'qrcode', 'ifaddr', 'socket', 'game.net'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "set()\n"


def test_a_round_in_which_nothing_was_found_has_no_winner_and_the_menu_asks_first(host):
    ada, _ben = start_round(host, "Ada", "Ben")
    host.click("pause", "end")
    host.finish()
    assert (ada.look()["headline"], ada.look()["message"]) == ("", "The round is over.")
    assert host.services.open_table.evening.rounds_played == 0
    host.click("menu", "no")
    assert host.services.open_table
    host.click("menu", "yes")
    assert host.services.open_table is None


@pytest.mark.parametrize(("typed", "shown"), [("Zoë 🎉", "Zoë"), ("مريم 2", "Fox"), ("007", "007")])
def test_the_big_screen_draws_what_it_can_of_a_name(host, typed, shown):
    phone = phone_of(host, typed)
    host.send()
    assert shown in host.texts and phone.look()["players"][0]["name"] == typed
