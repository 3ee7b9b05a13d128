"""Playing Stars: cards, the pile, the wildcard, runs and levels."""

from itertools import pairwise

import pygame
import pytest

from game.art import theme
from game.engine.match import Match
from game.stars.mega import mega_layouts
from game.stars.modes import TRIPLE_STARS
from game.stars.pack import PACK
from game.stars.rules import Level
from tests.doing import SHAPES, key, think, win
from tests.looking import (
    bordered,
    cards,
    figure,
    in_pixels,
    offered,
    overlaps,
    pictures,
    places,
    said,
    screen,
    sparks,
)
from tests.playing import RANKS, fits, solved, staircase

MOVES = staircase()[1]


@pytest.fixture
def game(launch):
    return launch(deal=staircase()[0])


def number(game, label):
    return int(figure(game, label).replace(",", ""))


def wildcard(game):
    box = game.control("wild").box
    return next(p.details[0] for p in pictures(game, "playing_face") if box.holds(p.box.centre))


def test_three_peaks_lie_with_only_their_last_row_face_up(launch):
    game = launch("triplestars")
    state = game.state
    assert cards(game) == sorted([*state.cards[18:], state.waste, wildcard(game)])
    assert {name for name in offered(game) if isinstance(name, int)} == set(range(18, 28))
    assert [number(game, label) for label in ("Level", "Score", "Run")] == [1, 0, 0]
    assert "23" in game.texts


def test_a_card_turns_up_when_nothing_lies_on_it(game):
    game.play(MOVES[0])
    assert 17 not in offered(game)
    game.play(MOVES[1])
    game.wait(400)
    assert 17 in offered(game)
    assert game.state.cards[17] in cards(game)


def test_a_card_scores_what_was_promised(game):
    for run, move in enumerate(MOVES[:4], start=1):
        think(game, 1_000)
        score, promised = number(game, "Score"), number(game, "Next card")
        assert promised == game.state.timer + (100 + 20 * run) * run
        game.play(move)
        assert (number(game, "Score"), number(game, "Run")) == (score + promised, run)


def test_a_card_that_does_not_fit_shakes_and_costs_nothing(game):
    game.play(MOVES[0])
    game.wait(1_000)
    before, card = game.state, game.state.cards[20]
    assert not fits(card, before.waste)
    rest = places(game)[card]
    game.click(20)
    assert game.state == before
    game.wait(25)
    assert places(game)[card] != rest
    game.wait(500)
    assert places(game)[card] == rest


@pytest.mark.parametrize(
    "draw",
    [lambda game: game.click("draw"), lambda game: game.right_click()],
    ids=["pile", "right"],
)
def test_a_draw_turns_the_next_card_and_ends_the_run(game, draw):
    game.play(MOVES[0])
    coming = game.state.pile[0]
    draw(game)
    game.wait(400)
    assert (game.state.waste, number(game, "Run")) == (coming, 0)
    assert coming in cards(game)
    assert "22" in game.texts


def test_there_is_no_second_pass(game):
    pile = game.position("draw")
    game.click(*["draw"] * 23)
    before = game.state
    game.click_at(pile)
    game.right_click()
    assert game.state == before


def test_the_wildcard_goes_through_all_52_cards_in_order_five_a_second(launch):
    game, seen = launch(deal=staircase("practice")[0]), []
    for _ in range(53):
        seen.append(PACK.names[wildcard(game)])
        game.wait(200, frame_ms=200)
    assert len(set(seen)) == 52
    for card, following in pairwise(seen):
        assert card[0] + following[0] in RANKS + "A"
        assert (card[1] == following[1]) == (card[0] != "K")


@pytest.mark.parametrize("late_ms", [0, 210, 450])
def test_the_wildcard_stops_at_the_card_last_drawn_on_screen(game, late_ms):
    game.wait(1_100)
    seen, where = wildcard(game), game.position("wild")
    game.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=where, button=1), after=late_ms)
    assert game.state.waste == seen


def test_the_one_wildcard_scores_nothing_and_keeps_the_run(game):
    game.play(MOVES[0])
    score = number(game, "Score")
    game.click("wild")
    assert (number(game, "Score"), number(game, "Run")) == (score, 1)
    assert "wild" not in offered(game)


def test_ten_clicks_a_second_all_land_even_on_cards_still_turning(launch):
    game, turning, face_up = launch("triplestars"), 0, set(PACK.cards)
    for move in solved(game.scene.match).solution:
        turning += any(card not in face_up for card in game.state.check(move).cards)
        face_up = set(game.state.face_up)
        game.play(move)
        game.wait(100)
    assert game.state.cleared
    assert turning > 0


def test_points_fly_from_the_card_to_the_score(game):
    def flyer():
        return [w.layer for w in game.app.canvas.writings if w.text == f"+{promised}"][-1]

    promised, card = figure(game, "Next card"), in_pixels(game, game.control(27).box)
    game.click(27)
    picture, x, y, _ = flyer()
    assert card.collidepoint(picture.get_rect(topleft=(x, y)).center)
    game.wait(500)
    assert flyer()[2] < y


def test_the_run_counter_grows_and_bursts_at_5_10_and_20(game):
    bursts, heights = [], []
    for run, move in enumerate(MOVES[:22], start=1):
        game.play(move)
        game.wait(100)
        bursts += [run] * bool(sparks(game))
        game.wait(1_500, frame_ms=250)
        counter = game.app.canvas.writings[game.texts.index("RUN") + 1]
        heights.append(counter.layer[0].height)
    assert bursts == [5, 10, 20]
    assert heights[0] < heights[9] < heights[19]


def test_the_bonus_of_a_cleared_level_is_counted_up(game):
    for move in MOVES[:-1]:
        game.play(move)
    earned, shown = number(game, "Score") + number(game, "Next card"), []
    game.play(MOVES[-1])
    for _ in range(20):
        shown.append(number(game, "Score"))
        game.wait(200, frame_ms=200)
    assert (shown[0], shown[-1]) == (earned, earned + 23_000 + 5_000)
    assert shown == sorted(shown)
    assert len(set(shown)) > 4
    assert {"+23,000", "+5,000"} <= set(game.texts)


@pytest.mark.parametrize("mode", ["triplestars", "megastars"])
def test_the_next_level_waits_for_the_player_and_is_shuffled_afresh(launch, mode):
    game = launch(mode)
    win(game)
    cleared = game.state
    game.settle()
    think(game, 30_000)
    assert game.state.pile == cleared.pile
    game.click("next")
    assert [number(game, label) for label in ("Level", "Score", "Run")] == [2, cleared.score, 0]
    assert game.state.cards[:27] != cleared.cards[:27]
    game.settle()
    assert "wild" in offered(game)
    assert (game.state.layout != cleared.layout) == (mode == "megastars")
    assert game.state.layout.name in game.texts


def test_a_quit_between_levels_loses_nothing(launch):
    game = launch("triplestars")
    win(game)
    score = game.state.score
    game = launch()
    game.click("triplestars", "continue")
    game.settle()
    game.click("next")
    assert (number(game, "Level"), number(game, "Score")) == (2, score)


def test_the_game_ends_when_nothing_fits_and_the_wildcard_is_spent(game):
    game.click("wild", *["draw"] * 23)
    while not game.state.over:
        game.play_any()
    game.wait(1_000)
    assert "no card fits" in said(game)
    assert set(game.state.face_up) <= set(cards(game))
    game.settle()
    assert screen(game) == "GameOver"


@pytest.mark.parametrize("shape", ["smallest", "4:3"])
def test_every_layout_fits_and_each_face_up_card_can_be_clicked(launch, shape):
    game = launch(size=SHAPES[shape])
    game.click("settings", "reduced_motion", "back")
    window = pygame.Rect((0, 0), SHAPES[shape])
    for layout in mega_layouts():
        game.shell.begin(Match(TRIPLE_STARS, "", Level(layout, PACK.cards).write()), fresh=False)
        drawn = pictures(game, "back") + pictures(game, "playing_face")
        assert all(window.contains(in_pixels(game, picture.box)) for picture in drawn), layout.name
        assert overlaps(control.box for control in game.scene.controls.all) == [], layout.name


def test_a_long_run_is_praised_and_fills_its_stars_at_each_milestone(game):
    full = []
    for run, move in enumerate(MOVES[:20], start=1):
        game.play(move)
        above = sparks(game)
        meter = [star.details for star in pictures(game, "star") if star not in above]
        full += [run] * (len(set(meter)) == 1 and meter[0] != (theme.EDGE,))
        assert ("good run" in said(game)) == (5 <= run < 10)
    assert (full, "stellar" in said(game)) == ([5, 10, 20], True)
    game.click("draw")
    assert "stellar" not in said(game)


def test_the_discard_pile_says_what_fits_on_it(game):
    assert "play k or 2" in said(game)
    game.play(MOVES[0])
    assert "play a or 3" in said(game)


def test_nothing_is_drawn_or_spent_before_a_new_level_shows_a_face(game):
    win(game)
    game.settle()
    for _ in range(2):
        key(game, "SPACE")
    key(game, "1")
    game.right_click()
    assert (screen(game), game.state.level, game.state.untouched) == ("StarsPlay", 2, True)


def test_enter_never_spends_the_wildcard(game):
    for step in ("TAB", "RIGHT", "DOWN", "RIGHT", "TAB", "LEFT") * 6:
        key(game, step)
        assert game.scene.controls.focused != "wild"


def test_a_refused_card_shows_it_even_with_reduced_motion(game):
    game.shell.change(reduced_motion=True)
    game.click(18)
    assert bordered(game, "red") == {game.state.cards[18]}
    game.wait(400)
    assert bordered(game, "red") == set()


def test_the_highscore_to_beat_is_in_view(launch):
    game = launch("triplestars")
    game.finish()
    best = figure(game, "Score")
    game.click("again")
    assert figure(game, "To beat") == best


def test_the_focus_starts_on_the_draw_pile(game):
    key(game, "TAB")
    key(game, "RETURN")
    assert len(game.state.pile) == 22
