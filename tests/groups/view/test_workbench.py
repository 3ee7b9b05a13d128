"""Counts, pencil marks, the cards to come and Rewind; and why a game was lost."""

from collections import Counter
from copy import copy
from functools import cache

import pytest

from game.engine.attempt import Origin
from game.engine.match import Match
from game.engine.search import Verdict, run_to_end
from game.groups.coach import review_groups
from game.groups.modes import ENDGAME, GROUPS
from tests.support.actions import launch_at, played_out, start, win
from tests.support.games import SLICES, play_all, solved, take, triples
from tests.support.screen import bordered, cards, control_names, faces, places, screen_text


@cache
def _on_the_way(difficulty, found):
    for seed in range(2, 99):
        match = Match.deal(GROUPS, difficulty, seed)
        while match.state.groups and match.state.found < found:
            kept = solved(match).solution if difficulty == "hard" else ()
            play_all(match, kept[:found] or [take(match.state.groups[0])])
        if match.state.found == found and match.state.groups:
            return match
    raise AssertionError("no deal gets that far")


def on_the_way(difficulty, found):
    return copy(_on_the_way(difficulty, found))


def counts_due(left, crossed=()):
    groups = [group for group in triples(left) if group not in crossed]
    return Counter(str(sum(card in group for group in groups)) for card in left)


def numbers(game):
    return Counter(text for text in game.texts if text.isdigit())


@pytest.fixture
def game(launch):
    return launch_at(launch, Match.deal(ENDGAME, "15", 1))


def test_counts_are_off_at_first_and_stay_help_once_they_have_been_on(game, launch):
    assert (numbers(game), game.session.game.helped) == ({}, False)
    game.click(0)
    assert bordered(game, "green") == set()
    game.click("counts")
    dealt = game.state.dealt
    assert numbers(game) == counts_due(dealt)
    partners = {card for group in triples(dealt) if dealt[0] in group for card in group}
    assert bordered(game, "green") == partners - {dealt[0]}
    game.click("counts", 0)
    game.pick(game.state.solution[0])
    game = continued(launch, "endgame", ("size", "15"))
    assert (game.session.game.helped, len(game.session.match.log)) == (True, 1)


def continued(launch, *choices):
    game = launch()
    game.start("groups", *choices, "continue")
    return game


def test_pencil_marks_are_saved_but_are_neither_moves_nor_help_and_the_counts_follow(game, launch):
    dealt, right = game.state.dealt, game.state.solution[0]
    other = triples(set(dealt) - set(right))[0]
    game.click("pencil")
    game.pick(right)
    game.click("cross")
    game.pick(other)
    game = continued(launch, "endgame", ("size", "15"))
    assert (game.session.match.log, game.session.game.helped) == ([], False)
    assert game.texts.count("A") == 3
    game.click("counts")
    assert numbers(game) == counts_due(set(dealt) - set(right), [other])
    game.click(("crossed", other), "pencil")
    game.pick(right)
    assert numbers(game) == counts_due(dealt)


def test_a_pause_hides_the_counts_and_the_cards_to_come(launch):
    game = launch_at(launch, on_the_way("medium", 16))
    game.click("counts", "pause")
    assert cards(game) == []


@pytest.mark.parametrize("difficulty", ["easy", "medium", "classic"])
def test_the_cards_to_come_show_with_a_notice_and_give_no_order_away(launch, difficulty):
    game = launch_at(launch, on_the_way(difficulty, 15))
    assert set(cards(game)).isdisjoint(game.state.deck)
    assert "pencil" not in control_names(game)
    game.move_any()
    game.settle()
    deck = game.state.deck
    assert ("planning starts" in screen_text(game)) == (difficulty != "classic")
    assert (
        "planning starts" in screen_text(game)
        or "few enough" in screen_text(game)
        or not game.state.groups
    )
    where = places(game)
    assert sorted(deck, key=lambda card: (where[card].y, where[card].x)) == sorted(deck) != [*deck]
    assert [f.details[0] for f in faces(game) if f.details[0] in deck] == sorted(deck)


def test_on_hard_they_lie_in_the_threes_in_which_they_will_come(launch):
    game = launch_at(launch, on_the_way("hard", 16))
    deck, where = game.state.deck, places(game)
    assert sorted(deck, key=lambda card: (where[card].y, where[card].x)) == [*deck]
    assert set(Counter(where[card].y for card in deck).values()) == {3}


def test_a_group_with_cards_to_come_is_pencilled_and_not_taken(launch):
    game = launch_at(launch, on_the_way("medium", 16))
    state = game.state
    group = next(g for g in triples(state.cards_left) if len(set(g) & set(state.deck)) == 1)
    game.click(*(("coming", c) if c in state.deck else state.table.index(c) for c in group))
    assert (game.texts.count("A"), game.state.found, game.session.game.helped) == (3, 16, False)


def careless(difficulty, seed):
    match = Match.deal(GROUPS, difficulty, seed)
    while match.state.groups:
        match.play(take(match.state.groups[0]))
    return match


def test_at_a_dead_end_on_hard_undo_is_lit_and_rewind_finds_the_last_chance(launch):
    match = next(m for seed in range(20) if not (m := careless("hard", seed)).state.over)
    moves, game = [entry.move for entry in match.log], launch_at(launch, match)
    assert (game.control("undo").default, game.control("discard").default) == (True, False)
    game.click("rewind")
    game.settle()
    assert "last position that can be won" in screen_text(game)
    assert (solved(match).verdict, game.session.game.helped) == (Verdict.WINNABLE, True)
    found = match.state.found
    game.click("rewind" if found else "all")
    game.settle()
    assert match.state.found == found
    match.play(moves[found])
    assert solved(match).verdict is Verdict.LOST


def test_once_27_is_lost_nothing_says_that_there_is_a_way(launch):
    game = launch_at(launch, on_the_way("medium", 16))
    while solved(game.session.match).verdict is Verdict.WINNABLE:
        game.pick(game.state.groups[-1])
    game.click("hint")
    assert "left over" in screen_text(game)
    assert "start from" not in screen_text(game)
    assert "safe" not in screen_text(game)


@pytest.mark.parametrize("help_", [None, "hints", "hint"])
def test_the_ending_marks_a_game_with_help(launch, help_):
    game = start(launch(), "groups", "hard")
    game.click(*[help_] * bool(help_))
    play_all(game.session.match, solved(game.session.match).solution[:-1])
    game.session.save()
    game = continued(launch)
    win(game)
    game.settle()
    assert screen_text(game).count("help") == (1 if help_ else 0)


def test_the_tile_shows_a_highscore_of_another_difficulty(launch):
    game = launch()
    game.services.games.begin(match := played_out(on_the_way("medium", 16)), Origin.NEW)
    assert f"{match.state.found} of 27" in screen_text(launch())


def lost_game(difficulty, wanted):
    for seed in range(60):
        match = played_out(careless(difficulty, seed))
        review = run_to_end(review_groups(match.history, SLICES))
        if review.step and wanted(review):
            return match, review
    raise AssertionError("no game was lost like that")


def review_of(launch, match):
    game = launch_at(launch, match.reopened(-1))
    game.move(match.log[-1].move)
    game.finish()
    game.click("review")
    game.settle()
    return game


def test_the_review_shows_the_forced_groups_and_the_card_that_they_strand(launch):
    match, review = lost_game("medium", lambda review: review.reason and review.reason.forced)
    game = review_of(launch, match)
    assert f"group {review.step.after.found} lost it" in screen_text(game)
    assert review.reason.stranded in bordered(game, "yellow")
    forced = [card for group in review.reason.forced for card in group]
    table = [card for card in review.step.before.table if card is not None]
    assert cards(game) == sorted([*table, *forced, review.reason.stranded])


@pytest.mark.parametrize("dead_table", [True, False])
def test_it_says_that_there_is_no_short_reason_only_when_there_is_none(launch, dead_table):
    match, _ = lost_game("hard", lambda r: not r.reason and dead_table != bool(r.step.after.groups))
    words = screen_text(review_of(launch, match))
    assert ("no group on the table" in words) == dead_table != ("no short reason" in words)
