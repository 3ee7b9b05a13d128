"""What Groups tells a player who plans: hints, the light and the panel of all cards."""

import pytest

from game.cards.pack import PACK
from game.groups.rules import DIFFICULTIES
from tests.support.actions import groups_starting, key, launch_at, start
from tests.support.games import can_split, third, triples
from tests.support.screen import bordered, cards, faces, places, screen_text


@pytest.fixture
def game(launch):
    game = launch_at(launch, groups_starting(()))
    game.click("hints")
    return game


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_hints_start_on_only_in_easy_and_switch_for_free(launch, difficulty):
    game = start(launch(), "groups", difficulty)
    game.click(0)
    before = game.state
    assert ("this card" in screen_text(game)) == (difficulty == "easy")
    game.click("hints")
    assert ("this card" in screen_text(game)) == (difficulty != "easy")
    assert game.state == before


def test_one_card_is_told_how_many_groups_hold_it(game):
    for card in game.state.table:
        count = sum(card in group for group in triples(game.state.table))
        game.pick([card])
        assert f"{count or 'no'} group" in screen_text(game)
        game.right_click()


@pytest.mark.parametrize(
    ("pair", "name", "where"),
    [
        ("0010 0011", "one striped red square", "is on the table"),
        ("0010 0100", "one open blue circle", "still to come"),
        ("0010 0020", "one solid red circle", "gone"),
    ],
)
def test_two_cards_are_shown_their_third_and_told_where_it_is(game, pair, name, where):
    game.pick(PACK.read("0000 0001 0002"))
    game.settle()
    game.pick(pair := PACK.read(pair))
    assert name in screen_text(game)
    assert where in screen_text(game)
    on_the_found_pile = PACK.read("0000 0001 0002")
    assert cards(game) == sorted([*game.state.table, *on_the_found_pile, third(*pair)])


def test_with_hints_off_two_cards_are_told_nothing(game):
    game.click("hints", 0, 1)
    assert "need" not in screen_text(game)
    assert cards(game) == sorted(game.state.table)


def test_only_show_a_card_gives_away_where_to_start(launch):
    game = launch("groups")
    assert bordered(game, "yellow") == set()
    game.click("hint")
    (card,) = bordered(game, "yellow")
    assert any(card in group for group in triples(game.state.table))


def test_the_light_goes_out_with_a_discard_and_undo_brings_it_back(launch):
    game = launch("groups")
    game.click("discard", "yes")
    assert "Under 27" in game.texts
    game.click("undo")
    assert "27 possible" in game.texts


def test_the_light_tells_the_truth_about_every_group_late_in_a_game(launch):
    game, lights = launch("groups"), set()
    while not game.state.over:
        left = frozenset(game.state.cards_left)
        if len(left) > 21:
            game.move_any()
            continue
        safe = [group for group in triples(game.state.table) if can_split(left - set(group))]
        for group in triples(game.state.table) if game.state.deck else ():
            game.pick(group)
            lights.add(lit := "27 possible" in game.texts)
            assert lit == (group in safe)
            game.click("undo")
        game.pick(safe[0])
    assert lights == {True, False}


def test_the_panel_shows_all_81_cards_and_where_each_is(game):
    game.pick(gone := PACK.read("0000 0001 0002"))
    game.click("all")
    assert set(cards(game)) == set(PACK.cards)
    assert bordered(game, "yellow") >= set(game.state.table)
    faint = {face.details[0] for face in faces(game)[:81] if face.alpha < 0.5}
    assert faint == set(gone)
    for legend in ("on the table | 12 cards", "still to come | 66 cards", "gone | 3 cards"):
        assert legend in screen_text(game)


@pytest.mark.parametrize(
    "close", [lambda game: game.click("all"), lambda game: key(game, "ESCAPE")], ids=["All", "Esc"]
)
def test_the_panel_closes_again(game, close):
    game.click("all")
    close(game)
    assert cards(game) == sorted(game.state.table)


def test_on_hard_the_panel_shows_the_whole_order_to_come(launch):
    game = start(launch(), "groups", "hard")
    game.move_any()
    game.click("all")
    assert [face.details[0] for face in faces(game)] == [*game.state.table, *game.state.deck]
    game.click(("sheet", "all"))
    assert len(places(game)) == 81
