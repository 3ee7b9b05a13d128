"""The grid of Triples: twelve cards, a fifth column, swaps, and the end of the deck."""

from itertools import groupby

import pygame
import pytest

from game.cards.pack import PACK, cards_on
from tests.doing import SHAPES, fifteen, triples_at
from tests.looking import cards, figure, in_pixels, moving, offered, overlaps, places, said
from tests.playing import NO_TRIPLE, triples_starting

SHRINKS = PACK.read("0000 0001 0002")
LAST = PACK.read("2220 2221 2222")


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


def test_the_status_line_says_why_there_is_a_fifth_column(launch):
    game = launch(deal=fifteen())
    assert len(cards(game)) == 15
    assert "no triple in 12" in said(game)
    game.take(SHRINKS)
    assert "no triple in 12" not in said(game)


@pytest.mark.parametrize("size", SHAPES.values(), ids=SHAPES)
def test_fifteen_cards_fit_and_keep_their_size_when_three_go(launch, size):
    game = launch(deal=fifteen(), size=size)
    window, tables = pygame.Rect((0, 0), size), [list(places(game).values())]
    buttons = [game.control(name).box for name in offered(game) if isinstance(name, str)]
    words = [writing.layer for writing in game.app.canvas.writings]
    words = [picture.get_rect(topleft=(x, y)) for picture, x, y, _ in words]
    game.take(SHRINKS)
    game.wait(600, frame_ms=200)
    tables.append(list(places(game).values()))
    assert [len(boxes) for boxes in tables] == [15, 12]
    assert len(sizes(tables[0] + tables[1])) == 1
    for boxes in tables:
        rects = [in_pixels(game, box) for box in boxes]
        assert all(window.contains(rect) and rect.collidelist(words) < 0 for rect in rects)
        assert overlaps(boxes + buttons) == []
        assert off_centre(game, boxes) < 1


def test_the_grid_slides_as_a_whole(launch):
    game = launch(deal=fifteen())
    before = places(game)
    game.take(SHRINKS)
    shifts = []
    for ms in (60, 1_000):
        game.wait(ms)
        now = places(game)
        (shift,) = {round(now[card].x - before[card].x, 3) for card in NO_TRIPLE[2:12]}
        shifts.append(shift)
    assert 0 < shifts[0] < shifts[1]


@pytest.mark.parametrize(
    ("deal", "taken", "after"),
    [
        (lambda: triples_starting(()), SHRINKS, 12),
        (fifteen, SHRINKS, 12),
        (lambda: triples_starting(LAST + NO_TRIPLE[:12] + PACK.read("0002 1002 1111")), LAST, 15),
    ],
    ids=["12 to 12", "15 to 12", "12 to 15"],
)
def test_a_take_moves_and_settles_within_400_ms(launch, deal, taken, after):
    game = launch(deal=deal())
    game.take(taken)
    assert moving(game)
    game.wait(401)
    assert len(cards(game)) == after
    assert not moving(game)


def test_swaps_come_one_at_a_time_and_visibly(launch):
    dead = NO_TRIPLE[1:]
    game = launch(deal=triples_at(LAST + dead[3:12], dead[:3] + dead[12:] + PACK.read("2000 0200")))
    game.take(LAST)
    seen = []
    for _ in range(40):
        game.wait(100)
        if not moving(game):
            seen.append(set(cards(game)))
    tables = [table for table, _ in groupby(seen)]
    assert [len(table - set(dead)) for table in tables] == [0, 1, 2]
    assert tables[-1] == set(game.state.table)
    assert "no triple in 15" in said(game)


def test_a_swap_does_not_block_a_click(launch):
    game = launch()
    game.shell.begin(triples_starting(NO_TRIPLE[1:]), fresh=False)
    game.send()
    game.click(0)
    assert game.scene.selected == game.state.table[:1]
    game.wait(600)
    assert cards(game) == sorted(game.state.table)


def test_with_the_deck_empty_play_goes_on_with_what_lies_there(launch):
    game = launch(deal=triples_at(PACK.cards[:12]))
    game.take(SHRINKS)
    game.settle()
    assert cards(game) == sorted(cards_on(game.state.table)) == list(PACK.cards[3:12])
    assert offered(game).isdisjoint({0, 1, 2})
    game.play_any()
    assert (figure(game, "Found"), figure(game, "Deck")) == ("2", "0")
