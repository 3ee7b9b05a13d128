"""Leaving, resuming, ending and losing a game of Stars, and learning from the loss."""

import pytest

from game.engine.attempt import Reward
from game.engine.match import Match
from game.engine.search import run_to_end
from game.stars.coach import find_losing_move
from game.stars.layout_files import mega_layouts
from game.stars.modes import TRIPLE_STARS
from tests.support.actions import continue_game, launch_at, lose_stars, start, think, win
from tests.support.games import SLICES, play_all, staircase
from tests.support.screen import bordered, cards, control_names, screen, screen_text


@pytest.fixture
def game(launch):
    """A ranked game with a score."""
    game = start(launch(), "triplestars")
    while not game.state.score:
        game.move_any()
    return game


def highscore(game):
    best = game.services.records.highscore(TRIPLE_STARS, "")
    return best and best.figures["score"]


@pytest.mark.parametrize(
    "clicks",
    [("pause", "end"), ("new", "yes"), ("pause", "menu", "triplestars", "new", "yes")],
    ids=["End game", "New", "New from the menu"],
)
def test_ending_a_game_keeps_its_score(game, clicks):
    score = game.state.score
    game.click(*clicks)
    game.settle()
    assert highscore(game) == score


def test_practice_opens_beside_a_ranked_game(game):
    score = game.state.score
    game.click("pause", "menu")
    start(game, "triplestars", "practice")
    assert game.state.practice
    game.click("draw", "pause", "menu", "triplestars", "timed", "continue")
    assert (
        game.state.score,
        game.state.practice,
        game.session.game.attempt.earns(Reward.RECORD),
    ) == (score, False, True)


def free_ms(game):
    """How much of the next three seconds the clock leaves out."""
    before = game.state.now
    game.wait(3_000)
    return 3_000 - (game.state.now - before)


def by_pause(game, launch):
    game.click("pause", "resume")
    return game


def by_menu(game, launch):
    game.click("pause", "menu")
    return continue_game(game, "triplestars")


def by_restart(game, launch):
    return continue_game(launch(), "triplestars")


@pytest.mark.parametrize("again", [by_pause, by_menu, by_restart])
def test_it_counts_in_for_two_seconds_once_between_moves(game, launch, again):
    game = again(game, launch)
    assert 2_000 <= free_ms(game) <= 2_000 + game.frame_ms
    game = again(game, launch)
    assert free_ms(game) == 0
    game.click("draw")
    assert free_ms(again(game, launch)) >= 2_000


def test_leaving_during_the_count_in_uses_it_up_and_a_move_ends_it(game):
    game.click("pause", "resume", "pause", "resume")
    assert free_ms(game) == 0
    game.click("draw", "pause", "resume", "draw")
    assert free_ms(game) == 0


@pytest.mark.parametrize("short", [1, 2, 3])
def test_a_loss_by_one_or_two_cards_turns_them_over_and_says_so(launch, short):
    match, moves = staircase()
    dealt = match.dealt.replace("1.5,0 4.5,0 7.5,0", "4.5,-2 4.5,-1 4.5,0")  # A pile of three.
    match = Match(TRIPLE_STARS, "", dealt)
    play_all(match, ["draw"] * 23 + ["wild AD", *moves[:-short]])
    game = launch_at(launch, match)
    while not game.state.over:
        game.wait(500, frame_ms=500)
    game.wait(1_200)
    near = short < 3
    assert (
        ("short" in screen_text(game))
        == near
        == (set(game.state.cards[:short]) <= set(cards(game)))
    )
    game.settle()
    assert (screen(game), "short" in screen_text(game)) == ("GameOver", near)


def test_a_record_that_ends_in_a_loss_is_not_headed_new_best_alone(game):
    lose_stars(game)
    assert "game over, and a new best" in screen_text(game)


@pytest.mark.parametrize("by_timer", [False, True])
def test_show_me_how_starts_at_the_last_chance_and_play_goes_on_from_it(game, by_timer):
    match = game.session.match
    if by_timer:
        think(game, 240_000)
        game.settle()
    else:
        lose_stars(game)
    losing_move, best = run_to_end(find_losing_move(match.history, SLICES)), highscore(game)
    before = losing_move.before
    game.click("review", "demo")
    game.settle()
    on_table = {card for place, card in enumerate(before.cards) if before.holds(place)}
    assert set(cards(game)) == on_table | {before.waste}
    assert bordered(game, "green") == set(losing_move.better.cards)
    assert ("timer ran out" if by_timer else "red is the move that was made") in screen_text(game)
    assert "face-up cards" in screen_text(game)
    game.click(*["step"] * len(losing_move.solution))
    assert "cleared" in screen_text(game)
    game.click("practise")
    assert (game.state.remaining, game.state.pile) == (before.remaining, before.pile)
    win(game)
    assert (game.state.cleared, game.state.rank(), highscore(game)) == (True, None, best)


def test_the_gallery_offers_every_layout_and_practice_stays_on_the_one_chosen(launch):
    game, layout = launch(), mega_layouts()[4]
    game.click("megastars", "gallery", "new")
    assert control_names(game) >= {each.name for each in mega_layouts()}
    game.start(layout.name)
    win(game)
    game.settle()
    game.click("next")
    assert (game.state.layout, game.state.level, game.state.practice) == (layout, 2, True)


def test_the_level_dealt_while_the_stars_shine_is_the_one_that_the_code_names(launch):
    game = start(launch(), "triplestars")
    game.solve(think_ms=100)
    game.settle()
    game.click("next")
    played = game.session.match
    plain = Match.deal(TRIPLE_STARS, "", played.seed)
    for entry in played.log:
        plain.play(entry.move, entry.at)
    assert (game.state.level, game.state.cards) == (2, plain.state.cards)
