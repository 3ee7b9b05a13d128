"""Playing Stars: cards, the pile, the wildcard, runs and levels."""

from itertools import pairwise

import pygame
import pytest

from game.art.paper import back
from game.engine.attempt import Origin
from game.engine.match import Match
from game.stars.layout_files import mega_layouts
from game.stars.modes import TRIPLE_STARS
from game.stars.pack import PACK
from game.stars.rules import Level
from game.stars.view.areas import areas_on
from game.stars.view.faces import playing_face, wild_face
from game.store.settings import REDUCED_MOTION
from tests.support.actions import SHAPES, key, launch_at, think, win
from tests.support.games import RANKS, fits, solved, staircase
from tests.support.screen import (
    bordered,
    cards,
    control_names,
    figure,
    in_pixels,
    overlaps,
    pictures,
    places,
    screen,
    screen_text,
    sparks,
)

MOVES = staircase()[1]


@pytest.fixture
def game(launch):
    return launch_at(launch, staircase()[0])


def number(game, label):
    return int(figure(game, label).replace(",", ""))


def wildcard(game):
    (gold,) = pictures(game, wild_face)
    return gold.details[0]


def run(game):
    """The figure above the words that go with it, if there are any."""
    words = {"IN A ROW", "GOOD RUN!", "GREAT RUN!", "STELLAR!"}
    return next((int(a) for a, b in pairwise(game.texts) if b in words), 0)


def test_three_peaks_lie_with_only_their_last_row_face_up(launch):
    game = launch("triplestars")
    state = game.state
    assert cards(game) == sorted([*state.cards[18:], state.waste])
    assert {name for name in control_names(game) if isinstance(name, int)} == set(range(18, 28))
    assert [number(game, label) for label in ("Level", "Score")] == [1, 0]
    assert "23" in game.texts


def test_a_card_turns_up_when_nothing_lies_on_it(game):
    game.move(MOVES[0])
    assert 17 not in control_names(game)
    game.move(MOVES[1])
    game.wait(400)
    assert 17 in control_names(game)
    assert game.state.cards[17] in cards(game)


def test_a_card_scores_what_was_promised(game):
    for length, move in enumerate(MOVES[:4], start=1):
        think(game, 1_000)
        score, promised = number(game, "Score"), number(game, "Next card")
        assert promised == game.state.timer + (100 + 20 * length) * length
        game.move(move)
        assert (number(game, "Score"), run(game)) == (score + promised, length)


def test_a_card_that_does_not_fit_shakes_and_costs_nothing(game):
    game.move(MOVES[0])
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
    game.move(MOVES[0])
    coming = game.state.pile[0]
    draw(game)
    game.wait(400)
    assert (game.state.waste, run(game)) == (coming, 0)
    assert coming in cards(game)
    assert "22" in game.texts


def test_there_is_no_second_pass(game):
    pile = game.position("draw")
    game.click(*["draw"] * 23)
    before = game.state
    game.click_at(pile)
    game.right_click()
    assert game.state == before


def test_the_wildcard_goes_through_all_52_cards_in_order_three_a_second(launch):
    game, seen = launch_at(launch, staircase()[0]), []
    game.wait((500 - game.state.now) % 1000)  # The middle of a card's turn.
    for _ in range(53):
        seen.append(PACK.names[wildcard(game)])
        game.wait(1000 / 3, frame_ms=400)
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
    game.move(MOVES[0])
    score = number(game, "Score")
    game.click("wild")
    assert (number(game, "Score"), run(game)) == (score, 1)
    assert "wild" not in control_names(game)


def test_ten_clicks_a_second_all_land_even_on_cards_still_turning(launch):
    game, turning, face_up = launch("triplestars"), 0, set(PACK.cards)
    for move in solved(game.session.match).solution:
        turning += any(card not in face_up for card in game.state.check(move).cards)
        face_up = set(game.state.face_up)
        game.move(move)
        game.wait(100)
    assert game.state.cleared
    assert turning > 0


def test_a_cards_points_show_beside_the_run(game):
    promised = figure(game, "Next card")
    game.click(27)
    assert figure(game, "in a row") == promised


def test_the_run_is_counted_and_bursts_by_the_discard_pile_at_5_10_and_20(game):
    bursts = []
    for length, move in enumerate(MOVES[:22], start=1):
        game.move(move)
        game.wait(100)
        if flying := sparks(game):
            bursts.append(length)
            middle = sum((pygame.Vector2(s.box.centre) for s in flying), pygame.Vector2())
            assert areas_on(game.app.canvas.page).waste.holds(middle / len(flying))
        game.wait(1_500, frame_ms=750)
        assert run(game) == length
    assert bursts == [5, 10, 20]


def test_the_bonus_of_a_cleared_level_is_counted_up(game):
    for move in MOVES[:-1]:
        game.move(move)
    earned, shown = number(game, "Score") + number(game, "Next card"), []
    game.move(MOVES[-1])
    for _ in range(20):
        shown.append(number(game, "Score"))
        game.wait(200, frame_ms=200)
    assert (shown[0], shown[-1]) == (earned, earned + 23_000 + 5_000)
    assert shown == sorted(shown)
    assert len(set(shown)) > 4
    assert {"+23,000", "Wildcard kept: +5,000"} <= set(game.texts)


@pytest.mark.parametrize("mode", ["triplestars", "megastars"])
def test_the_next_level_waits_for_the_player_and_is_shuffled_afresh(launch, mode):
    game = launch(mode)
    win(game)
    cleared = game.state
    game.settle()
    think(game, 30_000)
    assert game.state.pile == cleared.pile
    game.click("next")
    assert [number(game, label) for label in ("Level", "Score")] == [2, cleared.score]
    assert run(game) == 0
    assert game.state.cards[:27] != cleared.cards[:27]
    game.settle()
    assert "wild" in control_names(game)
    assert (game.state.layout != cleared.layout) == (mode == "megastars")
    assert game.state.layout.name.lower() in screen_text(game)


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
        game.move_any()
    game.wait(1_000)
    assert "nothing can be played" in screen_text(game)
    assert set(game.state.face_up) <= set(cards(game))
    game.settle()
    assert screen(game) == "GameOver"


@pytest.mark.parametrize("shape", ["smallest", "4:3"])
def test_every_layout_fits_and_each_face_up_card_can_be_clicked(launch, shape):
    game = launch(size=SHAPES[shape])
    game.services.settings.set(REDUCED_MOTION, True)
    window = pygame.Rect((0, 0), SHAPES[shape])
    for layout in mega_layouts():
        match = Match(TRIPLE_STARS, "", Level(layout, PACK.cards).write())
        game.services.launcher.begin(match, Origin.CODE)
        drawn = pictures(game, back, playing_face)
        assert len(drawn) > len(layout.spots)
        assert all(window.contains(in_pixels(game, picture.box)) for picture in drawn), layout.name
        assert overlaps(control.box for control in game.scene.controls.all) == [], layout.name


def test_a_long_run_is_praised_and_raises_an_aurora(game):
    auroras = []
    for length, move in enumerate(MOVES[:20], start=1):
        game.move(move)
        auroras.append(game.scene.scenery.aurora)
        assert ("good run" in screen_text(game)) == (5 <= length < 10)
    assert (auroras, "stellar" in screen_text(game)) == ([0] * 4 + [1] * 5 + [2] * 10 + [3], True)
    game.click("draw")
    assert (game.scene.scenery.aurora, "stellar" in screen_text(game)) == (0, False)


def test_practice_marks_what_fits_on_the_discard_pile_and_a_ranked_game_does_not(launch):
    for option in ("", "practice"):
        game = launch_at(launch, staircase(option)[0])
        fitting = {card for card in game.state.face_up if fits(card, game.state.waste)}
        assert fitting
        assert bordered(game, "blue") == (fitting if option else set())


def test_nothing_is_drawn_or_spent_before_a_new_level_shows_a_face(game):
    win(game)
    game.settle()
    for _ in range(2):
        key(game, "SPACE")
    key(game, "1")
    game.right_click()
    assert (screen(game), game.state.level, game.state.untouched) == ("PlayScene", 2, True)


def test_enter_never_spends_the_wildcard(game):
    for step in ("TAB", "RIGHT", "DOWN", "RIGHT", "TAB", "LEFT") * 6:
        key(game, step)
        assert game.scene.controls.focused != "wild"


def test_a_refused_card_shows_it_even_with_reduced_motion(game):
    game.services.settings.set(REDUCED_MOTION, True)
    game.click(18)
    assert bordered(game, "red") == {game.state.cards[18]}
    game.wait(400)
    assert bordered(game, "red") == set()


def test_the_highscore_to_beat_is_in_view(launch):
    game = launch("triplestars")
    game.finish()
    best = f"best {game.services.records.highscore(TRIPLE_STARS, '').figures['score']:,.0f}"
    game.start("again")
    assert best in screen_text(game)


def test_the_focus_starts_on_the_draw_pile(game):
    key(game, "TAB")
    key(game, "RETURN")
    assert len(game.state.pile) == 22
