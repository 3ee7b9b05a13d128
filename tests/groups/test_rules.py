import pytest

from game.cards.pack import PACK, cards_on
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.state import RuleError
from game.groups.modes import GROUPS
from game.groups.rules import DIFFICULTIES, Location
from tests.support.games import NO_TRIPLE, any_move, deck_starting, play_all, take, triples

IN_ORDER = [take(range(first, first + 3)) for first in range(0, 81, 3)]


def classic(first=()):
    return Match(GROUPS, "classic", deck_starting(first))


def test_a_group_is_replaced_in_place():
    match = classic()
    match.play(take((8, 0, 4)))
    assert match.state.table == (12, 1, 2, 3, 13, 5, 6, 7, 14, 9, 10, 11)


def test_a_table_without_a_group_stays_at_twelve_and_the_game_goes_on():
    state = classic(NO_TRIPLE).state
    assert (state.table, state.groups, state.over) == (NO_TRIPLE[:12], [], False)


def test_27_groups_use_up_the_deck_and_end_the_game():
    match = classic()
    play_all(match, IN_ORDER)
    assert (match.state.found, match.state.over, match.state.table) == (27, True, (None,) * 12)


def test_a_discard_throws_three_cards_away_for_good():
    match = classic()
    match.play("discard")
    state = match.state
    assert (state.discarded, state.found, state.deck) == (3, 0, tuple(range(15, 81)))
    assert {12, 13, 14} <= set(state.table)
    assert sum(state.where(card) is Location.GONE for card in range(12)) == 3


def test_there_is_no_discard_once_the_deck_is_empty():
    match = classic()
    play_all(match, IN_ORDER[:23])
    with pytest.raises(RuleError, match="deck is empty"):
        match.play("discard")


@pytest.mark.parametrize(
    ("pair", "needs", "where"),
    [((3, 4), 5, Location.TABLE), ((3, 9), 24, Location.DECK), ((3, 6), 0, Location.GONE)],
)
def test_a_hint_for_two_cards_is_free_and_finds_the_third(pair, needs, where):
    match = classic()
    play_all(match, [take((0, 1, 2)), f"hint {PACK.write(pair)}"])
    state = match.state
    assert (state.hint.needs, state.where(needs), state.result()["time_ms"]) == (needs, where, 0)


@pytest.mark.parametrize("move", ["hint 0000", "hint 0000 2222", "hint 0000 0000", "reveal"])
def test_a_hint_needs_no_card_or_two_from_the_table(move):
    with pytest.raises(RuleError):
        classic().play(move)


def test_the_groups_holding_a_card_are_counted():
    state = classic().state
    assert [state.groups_holding(card) for card in (0, 9, 80)] == [4, 1, 0]


@pytest.mark.parametrize("difficulty", ["medium", "classic"])
def test_only_easy_and_hard_have_undo(difficulty):
    match = Match.deal(GROUPS, difficulty, 1)
    match.play("discard")
    with pytest.raises(RuleError, match="no undo"):
        match.play("undo")


def test_more_groups_rank_first_and_then_less_time():
    match = classic()
    match.play(IN_ORDER[0])
    one = match.state
    match.play(IN_ORDER[1], 9_000)
    assert match.state.rank() < one.at(1).rank() < one.at(2).rank()


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_careless_games_keep_every_card_and_end_only_when_nothing_is_left(difficulty):
    for seed in range(4):
        match, rng = Match.deal(GROUPS, difficulty, seed), SeededRandom(seed, 1)
        while not match.state.over:
            before = match.state
            match.play(move := any_move(match, rng))
            state = match.state
            left = cards_on(state.table) + state.deck
            assert len(state.table) == 12
            assert (
                len(left)
                == len(set(left))
                == (33 if difficulty == "short" else 81) - 3 * state.found - state.discarded
            )
            assert move == "undo" or set(left) <= set(before.cards_left)
            assert state.over == (not state.deck and not triples(state.table))
