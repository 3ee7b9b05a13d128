"""The drill Third card, and short duels, as a bot meets them."""

from collections import Counter

import pytest

from game.cards.pack import PACK
from tests.support.bot import new_bot, subset, takes
from tests.support.games import third


def answer(state):
    return PACK.names[third(*PACK.read(" ".join(state["pair"])))]


def test_the_six_give_nothing_away():
    ask, places, ranks = new_bot(), Counter(), Counter()
    state = ask(new="third-card", seed=1)
    for _ in range(1_800):
        six = state["table"]
        assert sorted(len({card[at] for card in six}) for at in range(4)) == [1, 1, 2, 3]
        assert len({*six, *state["pair"]}) == 8
        places[six.index(answer(state))] += 1
        ranks[sorted(six).index(answer(state))] += 1
        state = ask(move=f"pick {answer(state)}")
    assert all(240 < count < 360 for count in (*places.values(), *ranks.values()))


def test_a_wrong_card_costs_three_seconds_and_the_minute_ends_the_game():
    ask = new_bot()
    first = ask(new="third-card", seed=2)
    wrong = next(card for card in first["table"] if card != answer(first))
    subset(ask(at=1_000, move=f"pick {wrong}"), left_ms=56_000, found=0, pair=first["pair"])
    subset(ask(move=f"pick {answer(first)}"), found=1, over=False)
    assert "not on the table" in ask(move=f"pick {ask()['pair'][0]}")["error"]
    subset(ask(at=56_999), over=False)
    subset(ask(at=57_000), over=True, left_ms=0, found=1)


@pytest.mark.parametrize("opponent", [{"rival": "wolf"}, {"players": 2}])
def test_a_short_duel_ends_at_seven(opponent):
    ask = new_bot()
    state = ask(new="duel", first_to=7, seed=1, **opponent)
    while not state["over"]:
        if "players" in opponent:
            ask(move="claim 1")
        state = ask(move=takes(state)[0])
    subset(state, scores=[7, 0], first_to=7)
    subset(ask(deal=state["deal"]), first_to=7, **opponent)


def test_a_rival_ends_a_short_duel_too_and_no_other_length_is_taken():
    ask = new_bot()
    subset(ask(new="duel", first_to=7, at=9_000_000), scores=[0, 7], over=True, rival="mouse")
    assert "8 is no choice of first_to" in ask(new="duel", rival="fox", first_to=8)["error"]
    assert "first_to" not in ask(new="duel")


def test_a_whole_duel_can_be_ended_once_it_is_decided_and_not_before():
    ask = new_bot()
    state = ask(new="duel", seed=1)
    for _ in range(14):
        assert "not decided" in ask(move="end")["error"]
        state = ask(move=takes(state)[0])
    subset(ask(move="end"), over=True, scores=[14, 0])
