"""Cards, buttons, lettering and ornaments keep what their users count on."""

from itertools import combinations, pairwise

import pygame
import pytest

from game.art.animals import Mood, animal
from game.art.colours import luminance
from game.art.facets import around
from game.art.folded import Foil, folded, folded_width
from game.art.ornaments import dial
from game.art.paper import BACKS, DEEPEST, PAPER, back, paper, slab
from game.art.pictures import flattened, paint
from game.stars.view.faces import FOUR_COLOUR_SUITS, TWO_COLOUR_SUITS

pytestmark = pytest.mark.usefixtures("easel")


def average(picture):
    surface = flattened(picture)
    return pygame.transform.average_color(surface, surface.get_bounding_rect(255))[:3]


@pytest.mark.parametrize("size", [(76, 106), (200, 150)])
@pytest.mark.parametrize("design", BACKS)
def test_a_back_is_darker_the_deeper_it_lies(design, size):
    backs = [back(*size, design, depth) for depth in range(DEEPEST + 1)]
    assert {picture.size for picture in backs} == {paper(*size).size}
    for upper, lower in pairwise(backs):
        assert sum(average(lower)) < 0.92 * sum(average(upper))


def test_a_card_is_in_the_middle_of_its_margin():
    sheet = flattened(paper(290, 218))
    card = sheet.get_bounding_rect(250)
    assert (card.size, card.center) == ((290, 218), sheet.get_rect().center)


def test_ranks_stand_out_from_the_paper():
    for ink in (*TWO_COLOUR_SUITS, *FOUR_COLOUR_SUITS):
        assert (luminance(PAPER[1]) + 0.05) / (luminance(ink) + 0.05) >= 4.5, ink


def test_a_button_of_any_width_has_the_same_gradient():
    def middle_column(width):
        body = flattened(slab(width, 76, 20, "#FFE08A", "#FFB938", "#B8651B", 7))
        return [tuple(body.get_at((body.width // 2, y))) for y in range(body.height)]

    assert len(set(middle_column(80))) > 40
    assert middle_column(80) == middle_column(431) == middle_column(1500)


@pytest.mark.parametrize("name", ["mouse", "hare", "fox", "owl", "stag", "wolf"])
def test_every_mood_looks_different(name):
    pictures = [pygame.image.tobytes(animal(64, 64, name, mood), "RGBA") for mood in Mood]
    assert all(one != other for one, other in combinations(pictures, 2))


def test_a_rolling_figure_keeps_its_width():
    assert len({folded_width(f"{d}{d},{d}7{d}", 76) for d in range(10)}) == 1


@pytest.mark.parametrize("pixels", [19, 76, 176])
def test_lettering_stays_in_its_box_and_is_centred_on_its_capitals(pixels):
    words = folded("jÄger, Qf", pixels, Foil.GOLD)
    assert words.size[0] == folded_width("jÄger, Qf", pixels)
    sheet = pygame.Surface((words.size[0] + 40, words.size[1] + 40), pygame.SRCALPHA)
    paint(sheet, words, 20, 20)
    assert pygame.Rect((20, 20), words.size).contains(sheet.get_bounding_rect())

    capital = flattened(folded("H", pixels, Foil.GOLD))
    face = pygame.mask.from_threshold(capital, "#FFD479", (20, 40, 85, 255)).get_bounding_rects()
    assert face[0].unionall(face).centery == pytest.approx(capital.height / 2, abs=1.5)


@pytest.mark.parametrize("lit", [0, 7, 50, 93, 100])
def test_the_dial_is_lit_as_far_as_it_is_told(lit):
    ring = flattened(dial(300, 300, lit, 100, "#00FF00"))
    for step in range(2, 99):
        x, y = around((150, 150), 143, step / 100)
        if abs(step - lit) > 1:
            assert (ring.get_at((int(x), int(y))).g > 250) == (step < lit), step
