"""Shared features, where they meet a mode that they could tell an untruth about."""

import re
from datetime import timedelta

import pytest

from game.art.animals import animal
from game.catalog import MODES
from game.engine.attempt import Origin
from game.engine.challenge import message_for
from game.engine.help import Help
from game.engine.match import Match
from game.stars.modes import TRIPLE_STARS
from game.triples.coach import tables_of
from game.triples.history import duel_record, next_rival
from game.triples.modes import DUEL
from game.triples.view.settings import QUICK_PICKING
from tests.support.actions import finished_triples, key, start, store_games
from tests.support.games import can_split, play_all, solved, triples
from tests.support.screen import (
    bordered,
    cards,
    faces,
    figure,
    in_pixels,
    pictures,
    screen_text,
)
from tests.support.store import TODAY


def duel(rival, seed, takes_while):
    """A finished duel, in which the player takes a triple whenever a condition holds."""
    match = Match.deal(DUEL, rival, seed)
    while not match.state.over:
        if takes_while(match.state):
            match.play(match.state.moves()[0], match.state.now + 700)
        else:
            match.wait(match.state.next_change)
    return match


@pytest.mark.parametrize("takes", [0, 1])
def test_starting_anew_against_a_rival_is_a_loss_but_the_menu_is_not(launch, takes):
    game = start(launch(), "duel", "wolf")
    for _ in range(takes):
        game.move_any()
    game.think(20_000)
    game.click("pause", "menu", "duel", "wolf")
    assert duel_record(game.services.records, "wolf") == (0, 0)
    game.start("continue")
    game.click("new")
    assert re.search(r"you trail \d–\d.*counts as a loss", screen_text(game))
    game.start("yes")
    game.finish(lambda: 100)
    assert "1 won, 1 lost" in screen_text(game)
    assert "next to beat" not in screen_text(game)
    game.click("menu")
    assert "Wolf beaten" in game.texts


def test_a_draw_beats_no_rival(launch):
    game = launch()
    games = (duel("mouse", seed, lambda state: state.lead <= 0) for seed in range(40))
    store_games(game, next(match for match in games if match.state.lead == 0))
    assert (duel_record(game.services.records, "mouse"), next_rival(game.services.records)) == (
        (0, 0),
        "mouse",
    )


def test_a_loss_names_the_same_next_rival_as_the_menu(launch):
    game = launch()
    store_games(game, duel("mouse", 9, lambda state: True))
    start(game, "duel", "wolf").think(400_000)
    game.finish()
    assert "next to beat: hare" in screen_text(game)
    game.click("menu")
    assert "Next: Hare" in game.texts
    game.click("duel", "wolf")
    assert re.search(r"closest loss 0–2\d", screen_text(game))


def test_the_player_never_has_the_rivals_face(launch):
    game = start(launch(), "duel", "fox")
    assert len({each.details[0] for each in pictures(game, animal)}) == 2


def test_the_review_of_a_duel_has_the_rivals_triples_and_charges_nobody_for_them():
    match = duel("mouse", 1, lambda state: state.lead < 0)
    tables = tables_of(match.history)
    assert [sum(take.seat == seat for take in tables) for seat in (0, 1)] == [*match.state.scores]
    assert {take.ms for take in tables if take.seat == 0} == {700}
    assert sum(take.ms for take in tables) == match.state.now


def test_a_duel_among_people_names_its_seats_and_is_in_no_rivals_history(launch):
    game, match = launch(), Match.deal(DUEL, "2", 1)
    while not match.state.over:
        match.play("claim 2")
        match.play(match.state.moves()[0], match.state.now + 500)
    store_games(game, match)
    game.start("scores", ("game", 0), "answer")
    assert "green: taken by owl" in screen_text(game)
    assert game.services.records.latest(DUEL, DUEL.options_in_history("fox"), 9) == []


def test_the_review_of_a_sprint_has_the_table_on_which_time_ran_out(launch):
    game = launch("sprint")
    game.move_any()
    last_table = game.state.table
    game.think(70_000)
    game.finish()
    game.start("review", ("bar", 1))
    assert "table 2: time ran out" in screen_text(game)
    assert cards(game) == sorted(last_table)


def test_another_players_review_names_them_and_does_not_speak_of_you(launch):
    game = launch()
    store_games(game, finished_triples(1))
    players = game.services.players
    players.switch_to(players.add("Robin", "owl"))
    game.start("scores", ("game", 0))
    assert game.texts[1].startswith("Player 1 ·")
    assert not re.search(r"\byour|\byou took", screen_text(game))


def test_a_challenger_with_the_players_own_name_is_told_apart_and_help_is_declared(
    launch, clipboard
):
    friend = finished_triples(1, 9_000)
    friend.note_help(Help.HINT)
    clipboard.append(message_for(friend, "Player 1", is_replay=True))
    game = launch()
    game.click("code", "paste")
    assert "a challenge from player 1 (challenger), with help, on a replay" in screen_text(game)
    game.start("play")
    game.finish()
    assert "ahead of player 1 (challenger)" in screen_text(game)
    assert "played it, with help, on a replay" in screen_text(game)


def test_best_level_leaves_out_replays_and_goes_with_a_reset(launch):
    game = launch()
    for seed, levels, origin in ((1, 1, Origin.NEW), (2, 2, Origin.CODE)):
        match = Match.deal(TRIPLE_STARS, "", seed)
        for _ in range(levels):
            play_all(match, [*solved(match).solution, "next"])
        match.play("end")
        game.services.games.begin(match, origin)
    game.start("scores")
    assert figure(game, "Best level") == "2"
    game.start("reset", "yes")
    assert "best level" not in screen_text(game)


def test_a_hint_in_practice_leaves_a_mark(launch):
    game = start(launch(), "triplestars", "practice")
    assert "counts as help" in game.texts
    game.start("hint")
    while not game.state.over:
        game.move("draw" if game.state.pile else game.state.moves()[0])
    game.finish()
    assert "with help" in screen_text(game)


def test_hints_that_were_left_on_count_only_once_they_tell_something(launch):
    game = start(launch(), "groups", "hard")
    game.click("hints", "new")
    game.settle()
    assert not game.session.game.helped
    game.click(0)
    assert game.session.game.helped


def test_counts_are_explained_and_stay_on_in_their_own_game(launch):
    game = launch("daily-groups")
    game.click("counts")
    game.move_any()
    game = launch()
    game.start("daily", "daily-groups")
    assert "each number says how many groups" in screen_text(game)


def test_press_again_stays_inside_its_button(launch):
    game = launch("triples")
    key(game, "1")
    [request] = [each for each in game.app.canvas.texts if each.text == "Press again"]
    picture, x, y, _alpha = request.layer
    assert in_pixels(game, game.control("hint").box).contains((x, y), picture.size)


@pytest.mark.parametrize("at_once", [False, True])
def test_the_rules_follow_quick_picking(launch, at_once):
    game = launch("triples")
    game.services.settings.set(QUICK_PICKING, at_once)
    game.click("pause", "how")
    assert ("turn green" in screen_text(game)) != at_once


@pytest.mark.parametrize(
    ("mode", "option"),
    [
        ("daily-stars", ""),
        ("triplestars", ""),
        ("triplestars", "practice"),
        *(("journey", f"stars-{number}") for number in range(1, 7)),
    ],
)
def test_how_to_play_explains_the_timer_only_where_there_is_one(launch, mode, option):
    game = launch(deal=MODES[mode].code(option, TODAY))
    game.click("pause", "how")
    assert ("beat the timer" in screen_text(game)) == game.state.is_timed


def test_the_picture_of_decoys_has_a_decoy(launch):
    game = launch("endgame")
    game.click("pause", "how")
    across = game.app.canvas.stage.w
    shown = [each.details[0] for each in faces(game) if 0.5 < each.box.x / across < 0.74]
    decoy = bordered(game, "pink")
    assert len(shown) == 9 and can_split(frozenset(shown))
    assert tuple(sorted(decoy)) in triples(shown) and not can_split(frozenset(shown) - decoy)


@pytest.mark.parametrize("mode", ["triples", "junior", "sprint", "duel", "train", "daily"])
def test_the_cards_that_a_rules_picture_marks_green_are_a_triple(launch, mode):
    game = launch(mode)
    game.click("pause", "how")
    assert len(triples(marked := bordered(game, "green"))) == 1 and len(marked) == 3


def test_the_daily_endgames_list_shows_the_size_that_it_is_sorted_by(launch):
    game, mode = launch(), MODES["daily-groups"]
    for days_ago, ms in ((6, 1_000), (0, 9_000)):
        match = Match.deal(mode, "", TODAY - days_ago)
        for move in solved(match).solution:
            match.play(move, ms)
        store_games(game, match)
    game.start("scores")
    assert [text for text in game.texts if "cards in" in text] == [
        "27 cards in 0:09",
        "9 cards in 0:01",
        "27 cards in 0:09",  # The highscore, in large letters.
    ]
    assert "larger puzzles come first" in screen_text(game)


def test_going_on_to_the_next_rival_continues_a_duel_that_was_left(launch):
    game = start(launch(), "duel", "hare")
    game.think(200_000)
    left = game.session.game.id
    game.click("pause", "menu")
    start(game, "duel", "mouse").finish()
    game.start("again")
    assert game.session.game.id == left


def test_another_players_review_does_not_give_away_an_attempt_that_is_under_way(launch):
    game = launch("daily")
    game.finish()
    game.click("menu")
    players = game.services.players
    players.switch_to(players.add("Robin", "owl"))
    game.services.games.begin(Match.deal(MODES["daily"], "", TODAY), Origin.NEW)
    game.began += timedelta(days=1)
    game.start("scores", ("game", 0))
    assert "would give the puzzle away" in screen_text(game)


def test_a_lead_of_one_triple_beats_a_rival(launch):
    game = launch()
    games = (duel("mouse", seed, lambda state: state.lead <= 0) for seed in range(40))
    store_games(game, next(match for match in games if match.state.lead == 1))
    assert duel_record(game.services.records, "mouse") == (1, 0)
