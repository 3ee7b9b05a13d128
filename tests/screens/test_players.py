"""Several players at one computer."""

import pytest

from game.store.players import MOST_PLAYERS
from game.ui.cards import BACK
from tests.doing import finished_triples, go_on, key, remember
from tests.looking import offered, overlaps, said, screen


def add(game, name):
    game.click("player", "add")
    game.type(name)
    game.click("done", "close")


def names(game):
    return [player.name for player in game.shell.players.all]


@pytest.fixture
def game(launch):
    """The first player has a highscore, a game under way and a card back of their own."""
    game = launch("triples")
    game.move_any()
    remember(game, finished_triples(99, 3_000))
    game.click("pause", "menu", "settings", ("page", ("cards", 0)), ("back", "ember"), "back")
    return game


def belongings(game):
    return (
        "Best 3.00 s" in game.texts,
        "Continue" in game.texts,
        game.shell.settings[BACK] == "ember",
    )


def test_each_has_their_own_games_records_and_cards(game, launch):
    add(game, "Robin")
    assert belongings(game) == (False, False, False)
    game = launch()
    assert ("Robin" in game.texts, belongings(game)) == (True, (False, False, False))
    game.click("player", ("player", 1))
    assert belongings(game) == (True, True, True)
    assert go_on(game, "triples").state.found == 1


def test_the_first_launch_asks_for_no_name(launch):
    game = launch(new=True)
    game.click("no")
    assert (screen(game), names(game)) == ("Menu", ["Player 1"])


@pytest.mark.parametrize("name", ["Zoë O'Neil", "{name} %s", "'); DROP TABLE", "Маша", "m m"])
def test_renaming_loses_nothing_whatever_the_name_holds(game, launch, name):
    game.click("player", "edit", "owl")
    game.type(name)
    key(game, "RETURN")
    game = launch()
    assert (name in game.texts, game.shell.players.current.animal) == (True, "owl")
    assert belongings(game) == (True, True, True)


@pytest.mark.parametrize(
    ("typed", "kept", "reason"),
    [
        ("Ann三", "Ann", "can’t draw u+4e09"),
        ("Ann\u202e", "Ann", "u+202e"),
        ("x" * 17, "x" * 16, "at most 16"),
    ],
)
def test_what_cannot_be_in_a_name_is_refused_with_the_reason(game, typed, kept, reason):
    game.click("player", "add")
    game.type(typed)
    assert (reason in said(game), kept in game.texts) == (True, True)


def test_two_players_cannot_share_a_name(game):
    add(game, "Robin")
    game.click("player", "add")
    game.type("robin ")
    game.click("done")
    assert "another player has this name" in said(game)
    game.click("close")
    assert names(game) == ["Player 1", "Robin"]


def test_removing_asks_first_and_spares_the_others(game, launch):
    add(game, "Robin")
    remember(game, finished_triples(5, 2_000))
    game.click("player", "remove")
    assert "robin" in said(game)
    key(game, "RETURN")
    assert names(game) == ["Player 1", "Robin"]
    game.click("remove", "yes")
    assert "remove" not in offered(game)
    game = launch()
    assert (names(game), belongings(game)) == (["Player 1"], (True, True, True))
    add(game, "Robin")
    assert "2.00 s" not in said(game)


def test_a_full_house_fits_and_takes_no_more(game):
    for number in range(MOST_PLAYERS - 1):
        add(game, f"Guest {number}")
    game.click("player")
    assert (len(game.controls_of("player")), "add" in offered(game)) == (MOST_PLAYERS, False)
    assert overlaps(control.box for control in game.scene.controls.all) == []
