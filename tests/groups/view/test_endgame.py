"""Playing an Endgame, and the lesson in its three steps."""

import pygame
import pytest

from game.art.icons import icon
from game.art.ornaments import folded_star
from game.groups.modes import ENDGAME
from tests.support.actions import key, start, think, win
from tests.support.games import take, triples
from tests.support.screen import (
    bordered,
    control_names,
    figure,
    numbered,
    pictures,
    screen,
    screen_text,
)


def endgame(launch, size=12, seed=1):
    return start(launch(seed=seed), "groups", "endgame", ("size", str(size)))


def decoys(game):
    return [group for group in triples(game.state.table) if group not in game.state.solution]


def stranded(table):
    return {card for card in table if card is not None} - {c for g in triples(table) for c in g}


def test_it_ranks_by_time_within_its_size_and_unaided_games_first(launch):
    game = endgame(launch)
    game.click("hint")
    win(game)
    game.settle()
    assert "you had help" in screen_text(game)
    game.start("again")
    win(game, think_ms=10_000)
    game.settle()
    assert "you had help" not in screen_text(game)
    assert "with help" not in screen_text(game).replace("one with help", "")
    assert "new best" in screen_text(game)
    assert [record.helped for record in game.services.records.best(ENDGAME, "12")] == [False, True]
    assert game.services.records.best(ENDGAME, "9") == []


def test_a_taken_group_lies_beside_the_table_and_a_click_puts_it_back(launch):
    game = endgame(launch)
    first, second = game.state.solution[:2]
    game.pick(first)
    game.pick(second)
    game.settle()
    assert (figure(game, "Found"), numbered(game, "taken")) == ("2/4", 2)
    assert not game.session.game.helped
    game.click(("taken", first))
    assert (game.state.taken, game.session.game.helped) == ((second,), True)
    game.click("undo")
    game.settle()
    assert game.state.taken == (first, second)


def test_a_dead_end_is_said_only_once_a_card_lies_in_no_group(launch):
    game, met = endgame(launch, 18), set()
    for decoy in decoys(game):
        game.pick(decoy)
        lone = stranded(game.state.table)
        assert ("in no group" in screen_text(game)) == bool(lone)
        if bool(lone) not in met:
            shown = bordered(game, "yellow")
            assert (len(shown), shown <= lone) == (bool(lone), True)
        met.add(bool(lone))
        game.click("undo")
    assert met == {True, False}


def test_hints_show_their_steps_on_the_cards_and_solve_the_puzzle(launch):
    game, shown = endgame(launch, 21), set()
    while not game.state.over:
        game.click("hint")
        step = game.state.step
        assert ("only one group" if step.takes else "strand") in screen_text(game)
        if step.technique not in shown:
            assert bordered(game, "yellow") == {step.card}
            assert bordered(game, "green" if step.takes else "pink") >= set(step.group) - {
                step.card
            }
            shown.add(step.technique)
        if step.takes:
            game.move(take(step.group))
        else:
            assert ("crossed", step.group) in control_names(game)
    assert len(shown) > 1


def test_a_hint_after_a_wrong_take_says_to_put_it_back(launch):
    game = endgame(launch)
    game.pick(decoys(game)[0])
    game.click("hint")
    assert "put it back" in screen_text(game)


def test_a_slip_of_the_finger_on_1_gives_no_hint(launch):
    game = endgame(launch)
    key(game, "1")
    assert not game.session.game.helped
    think(game, 400)
    key(game, "1")
    assert game.state.step


@pytest.mark.parametrize("size", [18, 21, 27])
def test_the_letter_keys_run_out_at_21_cards_and_arrows_and_enter_reach_every_card(launch, size):
    game = endgame(launch, size)
    keys = {game.control(place).hotkey for place in range(size)}
    assert len(keys - {None}) == (size if size < 21 else 0)
    key(game, "TAB")
    for card in game.state.solution[0]:
        x, y = game.control(place := game.state.dealt.index(card)).box.centre
        for _ in range(20):
            if (focus := game.scene.controls.focused) == place:
                break
            away = pygame.Vector2(x, y) - game.control(focus).box.centre
            across = abs(away.x) > abs(away.y)
            key(game, ("LEFT", "RIGHT")[away.x > 0] if across else ("UP", "DOWN")[away.y > 0])
        think(game, 300)
        key(game, "RETURN")
    assert game.state.found == 1


def test_the_lesson_is_played_through_and_leads_to_a_game(launch):
    game = launch()
    game.click("groups", "endgame", "steps")
    for _ in range(4):
        game.settle()
        exercise = game.scene.exercise
        right = exercise.answers[0]
        wrong = [c for c in exercise.cards if not any(c in each for each in exercise.answers)]
        game.click(*map(exercise.cards.index, wrong[: len(right)]))
        assert "next" not in control_names(game)
        assert "how many groups hold" in screen_text(game)
        game.click(*map(exercise.cards.index, right))
        game.click("next")
    assert screen(game) == "GamePanel"
    game.start("new")
    assert game.session.match.mode is ENDGAME


def test_a_replay_that_sets_no_record_still_says_that_it_is_solved(launch):
    game = endgame(launch)
    for then in (("review", "replay"), ()):
        win(game)
        game.finish()
        game.start(*then)
    assert "Solved!" in game.texts
    assert [star.details for star in pictures(game, folded_star)] == [(True,)]


def test_an_unfinished_endgame_of_another_size_is_marked_on_the_panel(launch):
    game = endgame(launch, size=15)
    game.move_any()
    game.click("pause", "menu", "groups", ("size", "9"), "easy")
    badges = [mark.box for mark in pictures(game, icon) if mark.details[0] == "play"]
    tile = pygame.FRect(game.control("endgame").box)
    assert len(tile.collidelistall([pygame.FRect(box) for box in badges])) == 1
