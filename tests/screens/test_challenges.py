"""A challenge: copied on game over, pasted, raced, and sent back."""

import pytest

from game.catalog import MODES
from game.engine.attempt import Reward
from game.engine.challenge import find_challenge, message_for
from game.engine.match import Match
from tests.screens.routes import played
from tests.support.actions import continue_game, finished_triples, key, open_match, think
from tests.support.screen import screen, screen_text

FRIEND = finished_triples(99, 4_000)
MESSAGE = message_for(FRIEND, "Robin")


def accept(game, clipboard, message):
    clipboard.append(message)
    game.click("code", "paste")
    assert "a challenge from robin" in screen_text(game)
    game.start("play")
    return game


def test_game_over_copies_the_game_the_result_and_the_name(launch, clipboard):
    game = launch("junior")
    game.finish(lambda: 2_000)
    game.click("challenge")
    assert "clipboard" in screen_text(game)
    assert "Junior" in clipboard[-1]
    assert any(text.endswith(" s") and text in clipboard[-1] for text in game.texts)
    challenge = find_challenge(clipboard[-1])
    assert (challenge.name, str(challenge.code)) == (
        "Player 1",
        game.services.games.load(1).match.code,
    )


@pytest.mark.parametrize(
    "name", ["triples", "junior", "sprint", "chain", "ultra", "triplestars", "megastars"]
)
def test_it_starts_that_deal_against_the_friends_ghost(launch, clipboard, name):
    friend = played(MODES[name], 5, 4_000)
    game = accept(launch(), clipboard, message_for(friend, "Robin"))
    assert (game.session.match.dealt, game.session.game.attempt.earns(Reward.RECORD)) == (
        friend.dealt,
        False,
    )
    think(game, 12_000)
    assert "behind robin" in screen_text(game)


@pytest.mark.parametrize(
    ("ms", "words"),
    [
        (3_000, ("you won the race", "1.00 s ahead of robin")),
        (4_500, ("you lost the race", "0.50 s behind robin")),
        (4_000, ("a dead heat", "level with robin")),
    ],
)
def test_the_end_says_who_won_by_how_much_and_offers_a_challenge_back(launch, clipboard, ms, words):
    game = accept(launch(), clipboard, MESSAGE)
    for number, entry in enumerate(FRIEND.log, 1):
        think(game, number * ms - game.state.now)
        game.move(entry.move)
    game.finish()
    assert [each for each in (*words, "challenge back") if each not in screen_text(game)] == []
    game.click("challenge")
    back = find_challenge(clipboard[-1])
    assert (str(back.code), back.name, back.rank[0]) == (FRIEND.code, "Player 1", ms)


def test_a_chats_quoting_and_line_breaks_do_no_harm(launch, clipboard):
    lines = [line[at : at + 30] for line in MESSAGE.split("\n") for at in range(0, len(line), 30)]
    game = accept(launch(), clipboard, "".join(f"> {line}\r\n" for line in lines))
    assert game.session.match.code == FRIEND.code


def test_the_ghost_is_still_there_after_a_relaunch_but_not_in_the_next_game(launch, clipboard):
    accept(launch(), clipboard, MESSAGE).move_any()
    game = continue_game(launch(), "triples")
    assert "robin" in screen_text(game)
    key(game, "F2")
    assert "robin" not in screen_text(game)


def test_a_damaged_challenge_is_refused_with_the_cause(launch, clipboard):
    game = launch()
    clipboard.append(MESSAGE[:-12] + MESSAGE[-9:])
    game.click("code", "paste")
    assert "damaged" in screen_text(game)
    game.click("play")
    assert screen(game) == "CodeEntry"


def test_erasing_in_the_box_drops_the_challenge(launch, clipboard):
    game = launch()
    clipboard.append(MESSAGE)
    game.click("code", "paste", "erase")
    game.type(FRIEND.code[-1])
    game.start("play")
    assert "robin" not in screen_text(game)


def test_a_deal_without_a_code_offers_none(launch):
    game = open_match(
        launch(), Match(MODES["junior"], "", Match.deal(MODES["junior"], "", 1).dealt)
    )
    game.finish()
    assert not game.scene.controls.named("challenge")
