"""The mode `live`, as a bot plays it."""

import pytest

from game.catalog import MODES
from game.engine.match import Match
from tests.support.bot import new_bot, subset, takes


def test_a_take_scores_for_its_seat():
    ask = new_bot()
    state = ask(new="live", seed=1, players=3)
    subset(state, scores=[0, 0, 0], locked_ms=[0, 0, 0], variant="triples", players=3)
    subset(ask(move=f" {takes(state)[0].upper()}  BY 3 "), scores=[0, 0, 1], found=1)


def test_a_miss_locks_only_its_seat_out_for_three_seconds():
    ask = new_bot()
    state = ask(new="live", seed=1)
    wrong = " ".join(state["table"][:3])
    subset(ask(at=1_000, move=f"miss {wrong} by 1"), scores=[0, 0], locked_ms=[3_000, 0])
    assert "locked" in ask(at=3_999, move=f"{takes(state)[0]} by 1")["error"]
    state = ask(at=3_999, move=f"{takes(state)[0]} by 2")
    subset(ask(at=4_000, move=f"{takes(state)[0]} by 1"), scores=[1, 1], locked_ms=[0, 0])


@pytest.mark.parametrize("ending", ["", " by", " by 0", " by 3", " by 1 by 2", " by ¹"])
def test_a_move_must_name_a_seat(ending):
    ask = new_bot()
    assert "error" in ask(move=takes(ask(new="live", seed=1))[0] + ending)


@pytest.mark.parametrize(
    ("variant", "places", "size"), [("triples", 12, 3), ("junior", 9, 3), ("ultra", 12, 4)]
)
def test_cards_that_stay_never_move(variant, places, size):
    for seed in range(10):
        match = Match.deal(MODES["live"], f"{variant} 8", seed)
        while not (before := match.state).over:
            match.play(move := before.moves()[0])
            assert len(move.split()) == size + 3 and len(match.state.table) == places
            stayed = set(before.table) & set(match.state.table) - {None}
            assert all(before.table.index(card) == match.state.table.index(card) for card in stayed)


@pytest.mark.parametrize("wish", [{"players": 1}, {"players": 9}, {"variant": "sprint"}])
def test_there_are_two_to_eight_players_and_three_variants(wish):
    assert "no choice" in new_bot()(new="live", **wish)["error"]
