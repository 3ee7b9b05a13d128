"""The grid of Triples: twelve cards, a fifth column, swaps, and the end of the deck."""

import pygame
import pytest

from game.cards.pack import PACK, cards_on
from tests.support.actions import SHAPES, fifteen, key, triples_at
from tests.support.games import NO_TRIPLE, triples_starting
from tests.support.screen import (
    bordered,
    cards,
    control_names,
    in_pixels,
    overlaps,
    places,
    screen,
    screen_text,
)
from tests.triples.view.tables import counted, on_the_table, sit_at, take_cards

SHRINKS = PACK.read("0000 0001 0002")
LAST = PACK.read("2220 2221 2222")
DEAD = NO_TRIPLE[1:]


def about_to_grow():
    return triples_starting(LAST + NO_TRIPLE[:12] + PACK.read("0002 1002 1111"))


def sizes(boxes):
    return {(round(box.w, 3), round(box.h, 3)) for box in boxes}


def off_centre(game, boxes):
    middle = (min(box.x for box in boxes) + max(box.right for box in boxes)) / 2
    return abs(middle - game.app.viewport.stage.centre[0])


def test_twelve_cards_lie_in_three_rows_of_four(launch):
    game = launch("triples")
    boxes = places(game).values()
    assert cards(game) == sorted(game.state.table)
    assert (len({box.y for box in boxes}), len({box.x for box in boxes})) == (3, 4)
    assert off_centre(game, boxes) < min(box.w for box in boxes) / 4


def test_the_status_line_says_why_there_is_a_fifth_column(launch):
    game = sit_at(launch(), fifteen())
    assert len(cards(game)) == 15
    assert "no triple in 12" in screen_text(game)
    take_cards(game, SHRINKS)
    assert "no triple in 12" not in screen_text(game)


@pytest.mark.parametrize("size", SHAPES.values(), ids=SHAPES)
def test_fifteen_cards_fit_and_keep_their_size_when_three_go(launch, size):
    game = sit_at(launch(size=size), fifteen())
    window, tables = pygame.Rect((0, 0), size), [list(places(game).values())]
    buttons = [game.control(name).box for name in control_names(game) if isinstance(name, str)]
    words = [drawn_text.layer for drawn_text in game.app.canvas.texts]
    words = [pygame.Rect((x, y), picture.size) for picture, x, y, _ in words]
    take_cards(game, SHRINKS)
    game.wait(600, frame_ms=200)
    tables.append(list(on_the_table(game).values()))
    assert [len(boxes) for boxes in tables] == [15, 12]
    assert len(sizes(tables[0] + tables[1])) == 1
    for boxes in tables:
        rects = [in_pixels(game, box) for box in boxes]
        assert all(window.contains(rect) and rect.collidelist(words) < 0 for rect in rects)
        assert overlaps(boxes + buttons) == []


@pytest.mark.parametrize(("deal", "taken"), [(fifteen, SHRINKS), (about_to_grow, LAST)])
def test_no_card_moves_when_the_fifth_column_comes_or_goes(launch, deal, taken):
    game = sit_at(launch(), deal())
    staying = set(game.state.table[:12]) - set(taken)
    before = places(game)
    take_cards(game, taken)
    for _ in range(10):
        now = places(game)
        assert all(now[card] == before[card] for card in staying)
        game.wait(50)


@pytest.mark.parametrize(
    ("deal", "taken", "after"),
    [
        (lambda: triples_starting(()), SHRINKS, 12),
        (fifteen, SHRINKS, 12),
        (about_to_grow, LAST, 15),
    ],
    ids=["12 to 12", "15 to 12", "12 to 15"],
)
def test_a_take_moves_and_settles_within_400_ms(launch, deal, taken, after):
    game = sit_at(launch(), deal())
    take_cards(game, taken)
    game.wait(100)
    early = places(game)
    game.wait(300)
    settled = places(game)
    assert len(on_the_table(game)) == after
    game.wait(2_000)
    assert early != settled == places(game)


def about_to_swap():
    return triples_at(LAST + DEAD[3:12], DEAD[:3] + DEAD[12:] + PACK.read("2000 0200"))


def test_fifteen_cards_without_a_triple_are_mended_at_once_and_the_player_is_told(launch):
    game = sit_at(launch(), about_to_swap())
    take_cards(game, LAST)
    game.wait(400)
    assert set(on_the_table(game)) == set(game.state.table)
    assert len(set(game.state.table) - set(DEAD)) == 2
    assert "2 cards were swapped" in screen_text(game)


def test_a_swap_does_not_block_a_click(launch):
    game = sit_at(launch(), about_to_swap())
    take_cards(game, LAST)
    arriving = game.state.swaps[0].into
    game.pick([arriving])
    assert bordered(game, "red") == {arriving}


def test_with_the_deck_empty_play_goes_on_with_what_lies_there(launch):
    game = sit_at(launch(), triples_at(PACK.cards[:12]))
    take_cards(game, SHRINKS)
    game.settle()
    assert (
        sorted(on_the_table(game)) == sorted(cards_on(game.state.table)) == list(PACK.cards[3:12])
    )
    assert control_names(game).isdisjoint({0, 1, 2})
    game.move_any()
    assert (counted(game, "found"), counted(game, "to come")) == (2, 0)


def test_new_faces_can_be_read_within_200_ms(launch):
    game = sit_at(launch(), triples_starting(()))
    take_cards(game, SHRINKS)
    game.wait(200)
    assert set(game.state.table) <= set(cards(game))


def test_quick_triples_build_a_streak_and_a_slow_one_ends_it(launch, heard):
    game, praise, sounds = launch("triples"), [], []
    for ms in (2_000, 2_000, 2_000, 2_000, 9_000):
        game.think(ms)
        heard.clear()
        game.move_any()
        sounds.append(heard[-1])
        praise.append([text for text in game.texts if text.endswith(("!", "in a row"))])
    assert praise == [
        [],
        ["Quick!", "2 in a row"],
        ["Quick!", "3 in a row"],
        ["Sharp!", "4 in a row"],
        [],
    ]
    assert len(set(sounds[:4])) == 4
    assert game.texts.count("9.0 s") == 2  # In the header, and beside the table.


@pytest.mark.parametrize("at_the_end", [False, True])
def test_f2_starts_again_without_a_question(launch, at_the_end):
    game = launch("junior")
    game.move_any()
    seed = game.session.match.seed
    if at_the_end:
        game.finish()
    key(game, "F2")
    assert (screen(game), game.session.match.mode.name, game.state.found) == (
        "PlayScene",
        "junior",
        0,
    )
    assert game.session.match.seed != seed
