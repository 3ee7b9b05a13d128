"""Triples by mouse: selecting, taking, and being told why not."""

import pygame
import pytest

from game.cards.pack import PACK
from tests.support.actions import SHAPES
from tests.support.games import triples_starting
from tests.support.screen import bordered, screen_text
from tests.triples.view.tables import counted, on_the_table, sit_at, take_cards

TRIPLE = PACK.read("0000 0001 0002")
WRONG = PACK.read("0000 0001 0010")
OTHER = PACK.card("0100")


@pytest.fixture
def game(launch):
    return sit_at(launch(), triples_starting(()))


def test_a_click_selects_a_card_and_another_deselects_it(game):
    game.pick(TRIPLE[:2])
    assert bordered(game, "red") == set(TRIPLE[:2])
    game.pick(TRIPLE[:1])
    assert bordered(game, "red") == {TRIPLE[1]}


@pytest.mark.parametrize("picked", [TRIPLE[:2], TRIPLE, WRONG])
def test_a_right_click_deselects_all(game, picked):
    game.pick(picked)
    game.right_click()
    assert bordered(game, "red") | bordered(game, "green") == set()
    assert counted(game, "found") == 0


def test_a_triple_turns_green_and_waits(game):
    game.pick(TRIPLE)
    assert (bordered(game, "green"), bordered(game, "red")) == (set(TRIPLE), set())
    assert counted(game, "found") == 0


@pytest.mark.parametrize("clicked", [TRIPLE[0], OTHER])
def test_the_next_click_on_any_card_takes_it_and_selects_nothing(game, clicked):
    game.pick([*TRIPLE, clicked])
    assert bordered(game, "red") | bordered(game, "green") == set()
    assert (counted(game, "found"), counted(game, "to come")) == (1, 66)
    assert not set(TRIPLE) & set(on_the_table(game))


def test_take_at_once_spares_that_click(game):
    game.click("pause", "settings", "take_at_once", "back", "resume")
    game.pick(TRIPLE)
    assert counted(game, "found") == 1


def test_a_taken_triple_is_replaced_in_place(game):
    before = on_the_table(game)
    take_cards(game, TRIPLE)
    game.settle()
    after = on_the_table(game)
    assert set(after.values()) == set(before.values())
    assert all(after[card] == box for card, box in before.items() if card not in TRIPLE)


def test_a_wrong_pick_stays_red_and_costs_nothing(game):
    before = game.state
    game.pick(WRONG)
    assert game.state == before
    assert bordered(game, "red") == set(WRONG)


def test_a_fourth_card_drops_a_wrong_pick_and_is_selected(game):
    game.pick([*WRONG, OTHER])
    assert bordered(game, "red") == {OTHER}
    assert "not a triple" not in screen_text(game)


@pytest.mark.parametrize("shape", ["smallest", "4:3"])
@pytest.mark.parametrize(
    ("picked", "reasons"),
    [
        ("0000 1001 2102", ["colour", "two are red, one is green"]),
        ("0010 0121 0222", ["shading", "two are open, one is striped"]),
        ("0000 1000 2002", ["shape", "two have ovals, one has rectangles"]),
        ("1111 1100 2201", ["2 symbols", "green, one is blue", "solid, one is striped", "ovals"]),
    ],
)
def test_each_property_that_fails_is_explained(launch, shape, picked, reasons):
    picked = PACK.read(picked)
    game = sit_at(launch(size=SHAPES[shape]), triples_starting(picked))
    game.pick(picked)
    assert [reason for reason in reasons if reason not in screen_text(game)] == []


def test_a_card_answers_as_the_button_goes_down(game):
    game.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=game.position(0), button=1))
    assert bordered(game, "red") == {game.state.table[0]}


def test_a_card_still_in_flight_takes_a_click(game):
    take_cards(game, TRIPLE)
    game.click(0)
    assert bordered(game, "red") == {game.state.table[0]}


def test_clicks_that_arrive_in_one_frame_all_land(game):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    points = [game.position(place) for place in (0, 1, 2, 0, 3, 4, 5, 0)]
    game.send(*(pygame.Event(kind, pos=at, button=1) for at in points for kind in kinds))
    assert counted(game, "found") == 2
