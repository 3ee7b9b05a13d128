"""What a stranger on the same Wi-Fi can and can't do."""

import socket
from contextlib import ExitStack, suppress

import pytest

from game.net import limits
from tests.live.tables import a_match, phone_of, pick, start_round


def raw(driver, line, *headers, body=""):
    """The answer to a request that is written by hand. Unless it has a Host, it gets ours."""
    host = driver.services.open_table.network.site.host
    if not any(header.startswith("Host") for header in headers):
        headers = (f"Host: {host}", *headers)
    lines = [f"{line} HTTP/1.1", *headers, "Connection: close", f"Content-Length: {len(body)}"]
    return phone_of(driver).exchange("\r\n".join([*lines, "", body]).encode()).decode("latin-1")


def status(answer):
    return int(answer.split()[1])


def test_the_page_comes_with_a_strict_policy(host):
    answer = raw(host, "GET /")
    assert status(answer) == 200 and "default-src 'none'" in answer and "nosniff" in answer
    assert "unsafe" not in answer and host.services.open_table.network.site.key not in answer


@pytest.mark.parametrize(
    "path",
    ["/../main.py", "/%2e%2e/layouts.toml", "/index.html", "/api/", "/symbols/", "/api/poll"],
)
def test_only_the_listed_files_are_served(host, path):
    assert status(raw(host, f"GET {path}")) == 404


@pytest.mark.parametrize(
    "header", ["Host: table.test", "Host: 127.0.0.1", "Origin: null", "Origin: http://table.test"]
)
def test_another_host_or_origin_is_refused(host, header):
    body = f'{{"key": "{phone_of(host).key}", "name": "Eve"}}'
    answer = raw(host, "POST /api/join", header, "Content-Type: application/json", body=body)
    assert status(answer) == 403 and not host.services.open_table.evening.guests


@pytest.mark.parametrize(
    ("kind", "body", "expected"),
    [
        ("text/plain", "{}", 415),
        ("application/json", "{", 400),
        ("application/json", "[" * 1_000, 400),
        ("application/json", "[]", 400),
        ("application/json", '{"key": ["\\u00e9"]}', 403),
    ],
    ids=["a form", "cut short", "deep", "a list", "an odd key"],
)
def test_a_malformed_request_is_refused(host, kind, body, expected):
    assert status(raw(host, "POST /api/join", f"Content-Type: {kind}", body=body)) == expected


def test_what_is_too_large_or_no_request_at_all_is_refused_unread(host):
    phone = phone_of(host)
    assert (
        status(phone.exchange(b"POST / HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n").decode())
        == 413
    )
    assert status(phone.exchange(b"GET / HTTP/1.1\r\nX: ".ljust(8_192, b"x")).decode()) == 431
    assert status(phone.exchange(b"\x16\x03\x01 no\r\n\r\n").decode()) == 400


def test_a_key_may_be_typed_loosely(host):
    phone = phone_of(host)
    phone.key = f" {phone.key[:3].lower()}-\u00a0{phone.key[3:]}\n"
    assert "token" in phone.join("Ada")


def test_wrong_keys_are_slowed_down_and_the_seated_play_on(host):
    ada, _ben = start_round(host, "Ada", "Ben")
    stranger = phone_of(host)
    stranger.key = "AAAAAA"
    errors = [stranger.join("Eve")["error"] for _ in range(12)]
    assert errors[:5] == ["wrongKey"] * 5 and errors.count("busy") >= 5
    assert pick(host, ada, a_match(host.state))["players"][0]["score"] == 1


def test_a_guest_acts_only_for_their_own_seat(host):
    ada, ben = start_round(host, "Ada", "Ben")
    cards, stranger = a_match(host.state), phone_of(host)
    for stranger.token in ("", ada.token[:-1], "None"):
        assert stranger.send("pick", cards=cards) == {"error": "gone"}
    for odd in (
        None,
        "0000",
        [1, 2, 3],
        [[]],
        cards[:2],
        [cards[0]] * 3,
        [*cards[:2], f"{cards[2]} by 1"],
    ):
        pick(host, ben, odd)
    assert not host.session.match.log
    ben.send("pick", cards=cards, seat=0, by=1)
    host.send()
    assert host.state.scores == (0, 1) and ada.token not in str(ben.look())


def test_stalled_connections_shut_nobody_out(host):
    ada, _ben = start_round(host, "Ada", "Ben")
    server = host.services.open_table.network._server
    with ExitStack() as stalled:
        for _ in range(3 * limits.MOST_CONNECTIONS):
            connection = stalled.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            with suppress(OSError):
                connection.sendall(b"POST /api/join HTTP/1.1\r\n")
        assert pick(host, ada, a_match(host.state))["players"][0]["score"] == 1
        assert "token" in phone_of(host).join("Cy")
        assert len(server._server.active_channels) <= limits.MOST_CONNECTIONS


def test_a_flood_is_refused_and_the_others_play_on(host, monkeypatch):
    ada, ben = start_round(host, "Ada", "Ben")
    rates = host.services.open_table.network.site._limits
    for rate in (rates.by_seat, rates.by_address):  # Their allowances don't grow back meanwhile.
        monkeypatch.setattr(rate, "_per_second", 0)
    monkeypatch.setattr(ben, "_meanwhile", None)  # The game's loop takes none of these meanwhile.
    answers = [ben.send("choose") for _ in range(130)]
    assert answers[0] == {} and answers[-1] == {"error": "busy"}
    assert pick(host, ada, a_match(host.state))["players"][0]["score"] == 1
    assert [status(raw(host, "GET /gone")) for _ in range(610)][-1] == 429
    assert pick(host, ada, a_match(host.state))["players"][0]["score"] == 2


def test_abandoned_polls_do_not_use_up_the_threads(host):
    ada, ben = start_round(host, "Ada", "Ben")
    site = host.services.open_table.network.site
    port = host.services.open_table.network._server.port
    ben.look()
    body = f'{{"after": {ben.version}}}'
    request = (
        f"POST /api/poll HTTP/1.1\r\nHost: {site.host}\r\nContent-Type: application/json\r\n"
        f"X-Token: {ben.token}\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    )
    with ExitStack() as polls:
        for _ in range(40):
            polls.enter_context(socket.create_connection(("127.0.0.1", port))).sendall(
                request.encode()
            )
        assert pick(host, ada, a_match(host.state))["players"][0]["score"] == 1
