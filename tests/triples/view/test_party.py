"""Two to four at one table."""

import pygame
import pytest

from game.art.animals import animal
from tests.support.actions import key
from tests.support.screen import bordered, control_names, pictures, screen, screen_text
from tests.triples.view.tables import KEYS, type_cards, wrong_cards

SEATS = ("1", "SPACE", "P")


def launch_at(game, keys):
    game.click("duel", str(len(keys)), "new")
    for name in keys:
        key(game, name)
    game.start("play")
    return game


@pytest.fixture
def game(launch):
    return launch_at(launch(), SEATS)


def score(game, seat):
    game.wait(300, frame_ms=300)
    key(game, SEATS[seat])
    game.pick(game.state.matches()[0])


def test_nobody_gets_a_key_that_the_game_or_another_player_needs(launch):
    game = launch()
    game.click("duel", "2", "new")
    for name in (*KEYS[:12], "M", "F2"):
        key(game, name)
        assert "the game needs that key" in screen_text(game)
    key(game, "P")
    key(game, "P")
    assert "another player has that key" in screen_text(game)
    assert "play" not in control_names(game)
    key(game, "1")
    assert "play" in control_names(game)
    game.click("again")
    assert "fox: press the key" in screen_text(game)
    key(game, "ESCAPE")
    assert screen(game) == "GamePanel"


@pytest.mark.parametrize("keys", [("RETURN", "TAB"), ("LSHIFT", "LEFT", "BACKSPACE", "KP_5")])
def test_any_other_key_claims_the_table(launch, keys):
    game = launch()
    game.click("duel", str(len(keys)), "new")
    strokes = [(getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name}")) for name in keys]
    for stroke in strokes:
        game.press(*stroke)
    game.start("play")
    for stroke in strokes:
        game.press(*stroke)
        game.pick(game.state.matches()[0])
    assert game.state.scores == (1,) * len(keys)


def test_cards_answer_only_to_a_claim_and_the_first_claim_holds(game):
    game.pick(game.state.matches()[0])
    assert (game.state.scores, bordered(game, "red")) == ((0, 0, 0), set())
    key(game, "SPACE")
    key(game, "1")
    assert "owl: pick your three cards" in screen_text(game)
    type_cards(game, game.state.matches()[0])
    assert game.state.scores == (0, 1, 0)
    assert "press your key" in screen_text(game)


def test_a_wrong_pick_is_explained_and_costs_a_point(game):
    key(game, "P")
    game.pick(wrong_cards(game))
    assert (game.state.scores, game.state.claim) == ((0, 0, -1), None)
    assert {"Not a triple", "That costs a point.", "−1"} <= set(game.texts)


def test_a_claim_lasts_five_seconds_and_leaves_no_selection(game):
    key(game, "1")
    game.pick(game.state.matches()[0][:2])
    game.think(4_999)
    assert game.state.claim == 0
    game.wait(1)
    assert (game.state.scores, bordered(game, "red")) == ((-1, 0, 0), set())


def test_continue_keeps_the_scores_and_the_keys(game, launch):
    score(game, 2)
    game = launch()
    game.click("duel", "3", "continue")
    score(game, 1)
    assert game.state.scores == (0, 1, 1)


def test_the_winner_stands_highest_and_a_rematch_keeps_the_keys(game):
    score(game, 0)
    while not game.state.over:
        score(game, 2)
    game.finish()
    assert "hare wins" in screen_text(game)
    heads = sorted(pictures(game, animal), key=lambda head: head.box.y)
    assert [head.details[0] for head in heads] == ["hare", "fox", "owl"]
    game.start("again")
    score(game, 1)
    assert game.state.scores == (0, 1, 0)


def test_equal_scores_are_a_draw(launch):
    game = launch_at(launch(), SEATS[:2])
    while not game.state.over:
        ahead = int(game.state.scores[1] > game.state.scores[0])
        if game.state.scores[0] == game.state.scores[1] and ends_the_game(game):
            key(game, SEATS[ahead])
            game.think(5_000)  # So that the last triple only makes up for it.
            score(game, ahead)
        else:
            score(game, 1 - ahead if game.state.lead else 0)
    game.finish()
    assert "a draw" in screen_text(game)


def ends_the_game(game):
    return game.state.without(game.state.matches()[0]).over


def test_a_claim_that_runs_out_says_why_it_costs_a_point(game):
    key(game, SEATS[0])
    game.think(5_100)
    assert game.state.scores == (-1, 0, 0) and "too late" in screen_text(game)
    key(game, SEATS[1])
    assert "too late" not in screen_text(game)
