"""From a newcomer's first games to the progress page, its drills and the reviews."""

import re
from datetime import timedelta

import pytest

from game.cards.palettes import FAMILIAR
from game.cards.texts import card_name
from game.cards.view.faces import face
from game.engine.attempt import Origin
from game.engine.match import Match
from game.triples.kinds import KINDS
from game.triples.variants import TRIPLES
from tests.support.actions import (
    continue_game,
    finished_triples,
    key,
    no_triple,
    start,
    store_games,
)
from tests.support.games import take, third
from tests.support.screen import (
    bordered,
    cards,
    control_names,
    crossed,
    pictures,
    screen_text,
)
from tests.support.store import exported


def test_the_menu_marks_one_place_to_start_until_a_game_is_finished(launch):
    game = launch()
    assert (game.texts.count("Start here"), "New" in game.texts) == (1, False)
    store_games(game, finished_triples(1))
    assert "Start here" not in launch().texts


def test_a_new_player_gets_a_short_duel_which_counts_as_a_whole_one_does(launch):
    game = launch(new=True)
    game.click("no")
    start(game, "duel").finish()
    assert "7–0" in game.texts and "1 won, 0 lost" in screen_text(game)
    game.start("again")
    assert game.session.match.option == "hare to 7"
    game.think(20_000)
    game.click("pause", "menu", "duel", ("short", False), "new")
    assert "counts as a loss" in screen_text(game)


def test_a_duel_that_is_decided_offers_to_end(launch):
    game = start(launch(), "duel", "wolf")
    while "end" not in control_names(game):
        game.think(1_000)
    assert (game.state.scores, "wolf can’t be caught" in screen_text(game)) == ((0, 14), True)
    game.click("end")
    game.finish()
    assert "0 won, 1 lost" in screen_text(game)


def test_familiar_cards_are_offered_once_and_the_words_follow_them(launch):
    game = launch("triples", new=True)
    game.finish()
    game.click("offer", ("shapes", FAMILIAR), ("palette", FAMILIAR))
    assert "easier for colour-blind" in screen_text(game)
    game.start("done", "again")
    styles = {each.details[1] for each in pictures(game, face)}
    assert [(style.palette, style.familiar_shapes) for style in styles] == [(FAMILIAR, True)]
    names = " ".join(card_name(card, *styles) for card in range(81))
    assert {"purple", "diamonds", "waves", "ovals"} <= set(names.split()) and "blue" not in names
    game.finish()
    assert "offer" not in control_names(game)


def store_career(game, paces_ms):
    for seed, pace_ms in enumerate(paces_ms):
        store_games(game, finished_triples(seed, pace_ms))
        game.began += timedelta(days=2)
    game.began -= timedelta(days=2)


def test_progress_is_reached_from_train_scores_and_game_over(launch):
    game = launch("triples")
    game.finish()
    for way in (("progress",), ("menu", "scores", "progress"), ("back", "train", "progress")):
        game.start(*way)
        assert "9 more games" in screen_text(game)
        game.click("back")


def test_progress_counts_only_new_deals_and_tables_without_help(launch):
    game = launch()
    store_career(game, range(9_000, 5_000, -250))
    game.services.games.begin(finished_triples(99, 100), Origin.CODE)
    helped = Match.deal(TRIPLES, "", 98)
    while not helped.state.over:
        helped.play("hint")
        helped.play(helped.state.moves()[0], helped.state.now + 50_000)
    store_games(game, helped)
    game.start("train", "progress")
    assert re.search(r"\| 3\.\d s faster over your last 16 games", screen_text(game))
    assert "Average time · This week" in game.texts and "5.2 s" in game.texts
    assert "counted from your next game" in screen_text(game)


def test_wrong_picks_are_kept_without_being_moves_and_show_in_progress_and_the_review(
    launch, tmp_path
):
    game = launch("triples")
    game.move_any()
    game.think(60_000)
    game.pick(wrong := no_triple(game.state.table))
    game.right_click()
    game = continue_game(launch(), "triples")
    game.finish()
    found = game.services.records.highscore(TRIPLES, "").figures["found"]
    assert [move["move"][:4] for move in exported(tmp_path)[0]["moves"]] == ["take"] * found
    game.start("progress")
    assert f"{round(100 / (found + 1))}%" in game.texts
    game.start("back", "review", ("bar", 0), ("slow", 1))
    assert (bordered(game, "green"), crossed(game)) == (set(), set())
    game.click("answer")
    assert (len(bordered(game, "green")), crossed(game)) == (3, set(wrong))


def test_the_blind_spot_comes_with_its_evidence(launch):
    game = launch()
    for seed in range(14):
        match = Match.deal(TRIPLES, "", seed)
        while not match.state.over:
            match.play(
                take(min(match.state.matches(), key=KINDS["colour"].holds)), match.state.now + 5_000
            )
        store_games(game, match)
    game.start("train", "progress")
    words = r"colours differ\. you could take one on \d+ tables, and did on 0\. .* \d+\. it is not"
    assert re.search(words, screen_text(game))


def test_the_slowest_tables_are_drilled_compared_and_retired(launch):
    game = launch()
    game.start("train", "slowest", "new")
    assert "needs more tables" in screen_text(game)
    game.click("close")
    store_career(game, [9_000, 8_000])
    game.start("train", "slowest", "new")
    rounds = []
    for _ in range(3):
        rounds.append({tuple(table) for table in game.session.game.notes["tables"]})
        game.finish(lambda: 1_000)
        assert re.search(
            r"then [89]\.\d s a table, now 1\.\d s.*10 of 10 at your usual pace", screen_text(game)
        )
        game.start("again")
    assert rounds[0] == rounds[1] and rounds[1].isdisjoint(rounds[2])


@pytest.mark.parametrize(("ms", "is_praised"), [(1_000, True), (20_000, False)])
def test_beating_only_ones_worst_times_is_not_praised(launch, ms, is_praised):
    game = launch()
    store_career(game, [9_000, 8_000])
    game.start("train", "slowest", "new")
    game.finish(lambda: ms)
    assert ("all solved quickly" in screen_text(game)) == is_praised


@pytest.mark.parametrize("is_right", [True, False])
def test_a_double_click_in_third_card_counts_once(launch, is_right):
    game = launch("third-card")
    state = game.state
    place = next(at for at, card in enumerate(state.table) if (card == state.answer) == is_right)
    game.click(place)
    game.wait(150)
    game.click(place)
    assert (game.state.found, game.state.misses) == (is_right, not is_right)


def test_the_review_of_third_card_keeps_the_answer_back_and_shows_a_wrong_card(launch):
    game = launch("third-card")
    state = game.state
    wrong = next(card for card in state.table if card != state.answer)
    game.click(state.table.index(wrong))
    game.think(60_000)
    game.finish()
    game.start("review")
    assert set(cards(game)) == set(state.pair)
    game.click("answer")
    assert set(cards(game)) == {*state.pair, state.answer, wrong}


def test_a_round_of_train_is_compared_with_real_games(launch):
    game = launch()
    store_career(game, [9_000, 9_000])
    start(game, "train", "differ3").finish(lambda: 2_000)
    assert re.search(
        r"this kind takes you 9\.0 s, so this was (6\.9|7\.0) s faster", screen_text(game)
    )


def test_third_card_has_keys_a_medal_and_a_list(launch):
    game = start(launch(), "train", "third-card")
    for _ in range(4):
        key(game, "QWEASD"[game.state.table.index(game.state.answer)])
        game.wait(500)
    game.think(60_000)
    game.finish()
    assert (game.scene._medal, "4 cards" in game.texts) == ("mouse", True)
    game.click("menu", "scores")
    assert "4 cards" in game.texts


def test_the_review_of_ultra_shows_the_card_that_both_pairs_need(launch):
    game = launch("ultra")
    a, b, *_other_pair = game.state.matches()[0]
    game.finish()
    game.start("review", ("bar", 0), "answer")
    assert "both need" in game.texts and third(a, b) in cards(game)
