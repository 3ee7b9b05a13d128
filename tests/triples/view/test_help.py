"""Hint, Show triple, and the figures that they change."""

import pytest

from game.cards.pack import PACK
from tests.support.actions import key, no_triple, think
from tests.support.games import triples, triples_starting
from tests.support.screen import bordered, figure, screen_text
from tests.triples.view.tables import counted, sit_at, take_cards


@pytest.fixture
def game(launch):
    return sit_at(launch(), triples_starting(()))


def test_the_score_is_always_in_view(game):
    think(game, 8_000 - game.state.now)
    game.move_any()
    think(game, 4_000)
    game.move_any()
    shown = [figure(game, label) for label in ("Time", "Average", "Last")]
    assert shown == ["0:12", "6.00 s", "4.0 s"]
    assert (counted(game, "found"), counted(game, "to come")) == (2, 63)


def test_a_hint_says_what_to_look_for_and_its_price_is_in_the_average(game):
    think(game, 1_000 - game.state.now)
    game.click("hint")
    assert "all red" in screen_text(game)
    game.move_any()
    assert (figure(game, "Time"), figure(game, "Average")) == ("0:16", "16.00 s")


def test_hints_get_more_exact_at_the_same_price_until_they_are_free(game):
    times, cards_named = [], []
    for _ in range(5):
        game.click("hint")
        times.append(figure(game, "Time"))
        cards_named.append(screen_text(game).count("one solid red"))
    assert times == ["0:15", "0:30", "0:45", "0:45", "0:45"]
    assert cards_named == [0, 1, 2, 2, 2]
    assert "no extra cost" in screen_text(game)


def test_a_hint_that_was_paid_for_shows_even_after_a_wrong_pick(game):
    game.pick(no_triple(game.state.table))
    game.click("hint")
    assert "look for" in screen_text(game)


def test_show_triple_marks_one_in_yellow_and_the_same_one_again(game):
    game.click("reveal")
    marked = bordered(game, "yellow")
    assert tuple(sorted(marked)) in triples(game.state.table)
    game.click("reveal")
    assert bordered(game, "yellow") == marked


def test_a_shown_triple_is_not_counted_even_if_another_is_taken_first(game):
    game.click("reveal")
    marked = bordered(game, "yellow")
    take_cards(game, next(t for t in triples(game.state.table) if marked.isdisjoint(t)))
    assert (bordered(game, "yellow"), counted(game, "found")) == (marked, 1)
    game.pick(marked)
    assert bordered(game, "green") == marked
    game.click(0)
    assert (bordered(game, "yellow"), counted(game, "found")) == (set(), 1)
    assert counted(game, "to come") == 63


def test_the_mark_goes_when_one_of_its_cards_leaves(game):
    game.click("reveal")
    assert PACK.card("0000") in bordered(game, "yellow")
    take_cards(game, PACK.read("0000 0010 0020"))
    assert (bordered(game, "yellow"), counted(game, "found")) == (set(), 1)


@pytest.mark.parametrize("mode", ["daily", "train"])
def test_the_drills_have_both_kinds_of_help(launch, mode):
    game = launch(mode)
    game.click("hint")
    assert "look for" in screen_text(game)
    game.move("reveal")
    assert tuple(sorted(bordered(game, "yellow"))) in triples(game.state.table)


def test_a_slip_or_a_bounce_of_the_hint_key_costs_nothing(game):
    for pause in (80, 3_000, 400):
        key(game, "1")
        assert game.state.penalty_ms == 0
        game.wait(pause)
    key(game, "1")
    assert game.state.penalty_ms == 15_000
