from dataclasses import replace

import pytest

from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.state import RuleError
from game.stars.modes import TRIPLE_STARS
from game.stars.pack import PACK
from game.stars.rules import points
from tests.support.games import any_move, play_all, staircase


def test_the_score_table_with_the_timer_at_180():
    table = """300 460 660 900 1180 1500 1860 2260 2700 3180 3700 4260 4860 5500 6180 6900 7660
               8460 9300 10180 11100 12060 13060"""
    assert [str(points(180, run)) for run in range(1, 24)] == table.split()


@pytest.mark.parametrize(("cards", "score"), [(3, 1_420), (6, 5_000), (28, 227_920)])
def test_one_run_at_a_card_a_second_totals_the_known_score(cards, score):
    match, moves = staircase()
    for second, move in enumerate(moves[:cards], 1):
        match.play(move, 1_000 * second)
    assert (match.state.score, match.state.run) == (score, cards)


def test_a_draw_ends_the_run_so_two_runs_of_three_total_2840():
    match, moves = staircase()
    for second, move in enumerate([*moves[:3], "draw", "wild 4D", *moves[3:6]], 1):
        match.play(move, 1_000 * second)
    assert (match.state.score, match.state.run) == (2_840, 3)


def test_the_deal_is_28_cards_with_the_last_ten_face_up_a_discard_and_23_to_draw():
    match = Match.deal(TRIPLE_STARS, "", 1)
    state = match.state
    assert [[y for _, y in state.layout.spots].count(row) for row in range(4)] == [3, 6, 9, 10]
    assert (state.face_up, len(state.pile)) == (list(state.cards[18:]), 23)


def test_a_card_turns_face_up_when_nothing_lies_on_it():
    match, moves = staircase()
    under = match.state.cards[17]
    match.play(moves[0])
    assert under not in match.state.face_up
    match.play(moves[1])
    assert under in match.state.face_up


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("play 3S", "not one rank"),
        ("play KS", "not face up"),
        ("play 2D", "not face up"),
        ("next", "cards are left"),
        ("undo", "has no undo"),
        ("wild", "names 1"),
    ],
)
def test_a_move_that_does_not_fit_is_refused(move, why):
    with pytest.raises(RuleError, match=why):
        staircase()[0].play(move)


@pytest.mark.parametrize(("level", "tick"), [(1, 50), (2, 46), (6, 30), (7, 26), (8, 26), (40, 26)])
def test_the_timer_loses_one_with_each_full_tick(level, tick):
    state = replace(staircase()[0].state, level=level)
    times = (0, tick - 1, tick, 200 * tick - 1)
    assert [state.at(time).timer for time in times] == [200, 200, 199, 1]


@pytest.mark.parametrize("move", ["play 2S", "draw", "wild 7H"])
def test_each_move_sets_the_timer_back(move):
    match, _ = staircase()
    match.play(move, 3_020)
    assert [match.state.at(time).timer for time in (3_069, 3_070)] == [200, 199]


def test_at_zero_a_card_is_drawn_which_ends_the_run_and_is_not_logged():
    match, moves = staircase()
    match.play(moves[0], 1_000)
    pile = match.state.pile
    match.wait(11_000)
    state = match.state
    assert (state.waste, state.pile, state.run, state.timer) == (pile[0], pile[1:], 0, 200)
    assert len(match.log) == 1


def test_an_automatic_draw_comes_before_a_move_at_the_same_time():
    match, moves = staircase()
    with pytest.raises(RuleError, match="not one rank"):
        match.play(moves[0], 10_000)
    match.play("draw", 10_000)
    assert len(match.state.pile) == 21


def test_one_long_wait_is_the_same_as_many_short_ones():
    start = state = staircase()[0].state
    for time in range(0, 35_001, 700):
        state = state.at(time)
    assert state == start.at(35_000)
    assert (len(state.pile), state.timer) == (20, 100)


def test_the_game_ends_when_the_timer_runs_out_on_an_empty_pile():
    state = staircase()[0].state
    assert not state.at(239_999).over
    end = state.at(2**53)
    assert (end.over, end.timer, end.result()["time_ms"]) == (True, 0, 240_000)


def test_an_empty_pile_ends_the_game_only_with_no_play_and_no_wildcard():
    match, _ = staircase()
    play_all(match, ["draw"] * 23)
    with pytest.raises(RuleError, match="empty"):
        match.play("draw")
    assert (match.state.playable, match.state.over) == ([], False)
    state = match.state
    assert not state.play(state.check("wild AD"), "").over
    assert state.play(state.check("wild KD"), "").over


def test_the_wildcard_scores_nothing_keeps_the_run_and_works_once():
    match, moves = staircase()
    play_all(match, [moves[0], "wild 7H"])
    state = match.state
    assert (state.score, state.run, len(state.pile)) == (320, 1, 23)
    assert (state.waste, state.wild) == (PACK.card("7H"), False)
    with pytest.raises(RuleError, match="spent"):
        match.play("wild 7H")


@pytest.mark.parametrize(
    ("first", "bonus"),
    [([], 28_000), (["wild AD"], 23_000), (["draw"] * 23 + ["wild AD"], 0)],
)
def test_clearing_adds_1000_a_card_to_draw_and_5000_for_an_unused_wildcard(first, bonus):
    match, moves = staircase()
    play_all(match, first + moves)
    assert match.state.score == sum(points(200, run) for run in range(1, 29)) + bonus
    assert (match.state.cleared, match.state.over) == (True, False)


def test_the_timer_rests_until_the_next_level_which_keeps_only_the_score():
    match, moves = staircase()
    play_all(match, ["wild AD", *moves])
    cleared = match.state
    with pytest.raises(RuleError, match="cleared"):
        match.play("draw")
    match.play("next", 1_000_000)
    state = match.state
    assert (state.level, state.score, state.run, state.wild) == (2, cleared.score, 0, True)
    assert (state.timer, len(state.pile), state.at(1_000_046).timer) == (200, 23, 199)
    assert state.cards != cleared.cards


def test_what_the_next_card_would_score_is_what_it_scores():
    match, moves = staircase()
    match.wait(1_234)
    promised = match.state.next_points
    match.play(moves[0])
    assert match.state.score == promised == 296


def test_practice_has_no_timer_and_no_highscore():
    match, moves = staircase("practice")
    match.play(moves[0], 1_000_000)
    assert (len(match.state.pile), match.state.over, match.state.rank()) == (23, False, None)


def test_practice_undoes_plays_draws_and_the_wildcard_back_to_the_deal():
    match, moves = staircase("practice")
    states = []
    for move in (moves[0], "draw", "wild 7H"):
        states.append(match.state)
        match.play(move)
    for state in reversed(states):
        match.play("undo")
        assert match.state == state
    with pytest.raises(RuleError, match="nothing to undo"):
        match.play("undo")


def test_practice_goes_on_to_the_next_level_and_undo_stays_within_it():
    match, moves = staircase("practice")
    play_all(match, [*moves, "next", "draw", "undo"])
    with pytest.raises(RuleError, match="nothing to undo"):
        match.play("undo")
    assert (match.state.level, match.state.practice) == (2, True)


def test_careless_games_neither_lose_nor_double_a_card():
    for seed in range(10):
        match, rng, discards = Match.deal(TRIPLE_STARS, "", seed), SeededRandom(seed, 1), []
        discards.append(match.state.waste)
        while not (match.state.over or match.state.cleared):
            match.play(move := any_move(match, rng))
            state = match.state
            discards += [] if move.startswith("wild") else [state.waste]
            table = [card for place, card in enumerate(state.cards) if state.remaining >> place & 1]
            assert sorted([*table, *state.pile, *discards]) == list(range(52))
