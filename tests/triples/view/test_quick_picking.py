"""Quick picking, and how soon the next cards and the next game come."""

import re

import pytest

from game.catalog import MODES
from game.store.settings import REDUCED_MOTION
from game.triples.view.settings import HIDE_CLOCK, QUICK_PICKING
from tests.support.actions import EVERY_MODE, key, no_triple, play_to_the_end
from tests.support.games import take, triples
from tests.support.screen import bordered, control_names, faces, figure, screen, screen_text

QUICK_MODES = ["junior", "sprint", "chain", "train", "daily", "groups", "endgame"]


def place_of(game, card):
    return game.state.table.index(card)


@pytest.mark.parametrize("mode", [*QUICK_MODES, "duel", "triples"])
def test_a_selection_is_neutral_and_esc_clears_it_before_it_pauses(launch, mode):
    game = launch(mode)
    game.services.settings.set(QUICK_PICKING, mode == "triples")
    game.click(0)
    assert (bordered(game, "blue"), bordered(game, "red")) == ({game.state.table[0]}, set())
    key(game, "ESCAPE")
    assert (screen(game), bordered(game, "blue")) == ("PlayScene", set())
    key(game, "ESCAPE")
    assert screen(game) == "Pause"


@pytest.mark.parametrize("mode", QUICK_MODES)
def test_a_wrong_pick_flashes_says_why_and_clears_itself(launch, mode):
    game = launch(mode)
    game.services.settings.set(REDUCED_MOTION, True)
    game.pick(wrong := no_triple(game.state.table))
    assert bordered(game, "red") == set(wrong) and re.search(
        "not a (triple|group)", screen_text(game)
    )
    game.wait(700)
    game.click(place_of(game, wrong[0]))
    assert (bordered(game, "blue"), bordered(game, "red")) == ({wrong[0]}, set())
    assert getattr(game.state, "misses", 0) == (mode == "sprint")


@pytest.mark.parametrize("mode", ["junior", "sprint", "train", "daily", "groups", "duel"])
@pytest.mark.parametrize(("after_ms", "selects"), [(150, False), (500, True)])
def test_a_fourth_click_from_habit_selects_nothing_but_is_heard(
    launch, heard, mode, after_ms, selects
):
    game = launch(mode)
    places = [place_of(game, card) for card in triples(game.state.table)[0]]
    game.click(*places)
    game.wait(after_ms)
    game.click(places[-1])
    assert (game.state.found, bool(game.frame.table.actions())) == (1, selects)
    assert heard[-1] == ("select" if selects else "tick")


@pytest.mark.parametrize("mode", ["triples", "train", "groups"])
def test_new_cards_lie_still_after_150_ms_and_nothing_that_leaves_covers_a_card(launch, mode):
    game = launch(mode)
    gone = triples(game.state.table)[0]
    game.move(take(gone))
    table = [card for card in game.state.table if card not in gone]
    game.wait(150, frame_ms=10)
    drawn = [(each.details[0], each.box) for each in faces(game)]
    assert all((card, game.control(place_of(game, card)).box) in drawn for card in table)
    order = [card for card, _box in drawn]
    flying = [at for at, card in enumerate(order) if card in gone and card not in game.state.table]
    in_play = [
        at
        for at, (card, box) in enumerate(drawn)
        if card in table and box == game.control(place_of(game, card)).box
    ]
    assert flying and max(flying) < min(in_play)


def test_a_click_on_a_card_that_the_rival_has_just_replaced_is_shown(launch):
    game = launch("duel")
    place = place_of(game, game.state.rival_search.next_take.cards[0])
    game.think(game.state.next_change - game.state.now + 1)
    game.click(place)
    assert "only just come" in screen_text(game) and not game.frame.table.actions()
    game.wait(600)
    game.click(place)
    assert "only just come" not in screen_text(game) and game.frame.table.actions()


@pytest.mark.parametrize("mode", [name for name in EVERY_MODE if "daily" not in name])
@pytest.mark.sweep
def test_play_again_is_there_within_a_second_and_a_late_click_starts_nothing(launch, mode):
    game = launch(mode)
    spots = [
        game.position(name)
        for name in control_names(game)
        if isinstance(name, int) or name == "draw"
    ]
    while not game.state.over:
        game.think(3_000)
        if not game.state.over:
            game.move_any()
    finished = game.session.game
    for spot in spots:
        game.click_at(spot)
    game.wait(950, frame_ms=50)
    assert "again" in control_names(game) and game.services.games.unfinished(MODES[mode]) is None
    game.start("again")
    assert (screen(game), game.session.game is finished) == ("PlayScene", False)


def test_classic_triples_explains_its_fourth_click_until_it_has_been_made(launch):
    game = launch("triples", new=True)
    for is_first in (True, False):
        game.pick(triples(game.state.table)[0])
        assert ("in classic triples" in screen_text(game)) == is_first
        game.click(0)


@pytest.mark.parametrize("mode", ["triples", "train", "daily"])
def test_a_hidden_clock_is_kept_and_shown_at_the_end(launch, mode):
    game = launch(mode)
    game.services.settings.set(HIDE_CLOCK, True)
    game.think(7_000)
    game.move_any()
    assert not re.search(r"\d:\d\d|\d\.\d+ s", screen_text(game))
    play_to_the_end(game)
    assert figure(game, "Time") == "0:07"
