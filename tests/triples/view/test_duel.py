"""A duel with a rival."""

import pygame
import pytest

from game.art.animals import Mood, animal
from tests.support.actions import continue_game, key, start
from tests.support.games import third
from tests.support.screen import bordered, cards, control_names, pictures, screen_text
from tests.triples.view.tables import on_the_table, type_cards, wrong_cards


@pytest.fixture
def game(launch):
    return start(launch(), "duel", "mouse")


def until_the_rival_takes(game, but_for=0):
    """Returns the triple."""
    at, triple = game.state.rival_search.next_take
    game.think(at - game.state.now - but_for)
    return triple


def win(game):
    game.finish(lambda: 100)


def lose(game):
    game.move_any()
    while not game.state.over:
        until_the_rival_takes(game)
    game.finish()


def moods(game, name):
    return [each.details[1] for each in pictures(game, animal) if each.details[0] == name]


def test_the_rival_greets_and_the_game_tells_its_weakness(game):
    assert "are we starting?" in screen_text(game)
    assert "slow to see triples in which all four properties differ" in screen_text(game)
    assert control_names(game).isdisjoint({"hint", "reveal"})
    game.think(10_000)
    assert "are we starting?" not in screen_text(game)
    assert "slow to see triples in which all four properties differ" in screen_text(game)


def test_the_third_card_takes_a_triple_by_mouse_or_key(game):
    game.pick(game.state.matches()[0])
    game.wait(400)
    type_cards(game, game.state.matches()[0])
    assert game.state.scores == (2, 0)
    assert moods(game, "mouse") == [Mood.PUT_OUT]


def test_a_wrong_pick_is_explained_and_locks_the_player_out_for_three_seconds(game):
    game.pick(wrong_cards(game))
    assert "not a triple" in screen_text(game)
    assert "wait 3 s" in screen_text(game)
    game.wait(2_999, frame_ms=1_000)
    assert "wait 1 s" in screen_text(game)
    game.pick(game.state.matches()[0])
    assert game.state.scores == (0, 0)
    game.wait(1)
    game.pick(game.state.matches()[0])
    assert game.state.scores == (1, 0)


def test_neither_pause_nor_a_relaunch_shortens_a_lock_out(game, launch):
    game.pick(wrong_cards(game))
    key(game, "ESCAPE")
    game.think(5_000)
    assert "wait 3 s" in screen_text(continue_game(launch(), "duel"))


def test_the_player_sees_which_triple_the_rival_took(game):
    triple = until_the_rival_takes(game)
    assert (game.state.scores, moods(game, "mouse")) == ((0, 1), [Mood.PLEASED])
    game.wait(1_000)
    assert set(cards(game)) - set(on_the_table(game)) == set(triple)


def test_a_pick_under_way_loses_only_the_cards_that_left(game):
    triple = until_the_rival_takes(game, but_for=100)
    other = next(card for card in game.state.table if card not in triple)
    game.pick((triple[0], other))
    game.wait(100)
    assert bordered(game, "blue") == {other}


@pytest.mark.parametrize("late_ms", [0, 300, 900])
def test_a_click_for_a_card_that_the_rival_has_just_taken_is_never_punished(game, late_ms):
    triple = until_the_rival_takes(game, but_for=100)
    others = [card for card in game.state.table if card not in triple]
    at = game.position(game.state.table.index(triple[0]))
    game.pick(tuple(others[:2]))
    game.wait(late_ms)
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    game.send(*(pygame.Event(kind, pos=at, button=1) for kind in kinds), after=100)
    assert (game.state.scores, game.state.locked_ms) == ((0, 1), 0)


def test_the_third_click_may_come_in_the_very_frame_of_the_rivals_take(game):
    triple = until_the_rival_takes(game, but_for=10)
    at = game.position(game.state.table.index(triple[2]))
    game.pick(triple[:2])
    game.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1), after=20)
    assert (sum(game.state.scores), game.state.locked_ms) == (1, 0)


def test_a_card_left_over_from_a_broken_pick_does_not_cause_a_lock_out(game):
    triple = until_the_rival_takes(game, but_for=100)
    left_over = next(card for card in game.state.table if card not in triple)
    game.pick((triple[0], left_over))
    game.wait(1_000)
    a, *rest = (card for card in game.state.table if card != left_over)
    game.pick((a, next(card for card in rest if card != third(a, left_over))))
    assert game.state.locked_ms == 0
    game.pick(wrong_cards(game))
    assert game.state.locked_ms == 3_000


def test_the_rival_waits_in_pause_and_goes_on_the_same_after_continue(game, launch):
    until_the_rival_takes(game)
    game.wait(1_000)
    game.move_any()
    key(game, "ESCAPE")
    left = game.state
    game.think(300_000)
    assert (game.state, cards(game)) == (left, [])
    game = continue_game(launch(), "duel")
    assert game.state == left
    until_the_rival_takes(game)
    assert game.state.scores == (1, 2)


def test_f2_asks_before_it_ends_a_duel(game):
    game.move_any()
    key(game, "F2")
    assert "start a new game?" in screen_text(game)


def test_a_win_moves_the_suggestion_on(game, launch):
    win(game)
    for words in ("you win!", "i did enjoy the colours", "1 won, 0 lost", "next to beat: hare"):
        assert words in screen_text(game)
    game.start("again")
    assert game.session.match.option == "hare"
    game = launch(seed=50)
    assert "next: hare" in screen_text(game)
    game.click("duel")
    assert "1 won, 0 lost" in screen_text(game)
    assert "about 22 s a triple" in screen_text(game)


def test_any_rival_can_be_chosen_and_a_loss_offers_a_rematch(launch):
    game = start(launch(), "duel", "wolf")
    lose(game)
    for words in ("wolf wins", "come back hungrier", "0 won, 1 lost", "rematch"):
        assert words in screen_text(game)
    assert "new best" not in screen_text(game)
    game.start("again")
    assert (game.session.match.option, game.state.scores) == ("wolf", (0, 0))
    game.click("pause", "menu")
    assert "next: mouse" in screen_text(game)
