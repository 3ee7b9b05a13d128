"""The Mega Stars layouts. tests/stars/test_peaks.py covers the order a game shows them in."""

from itertools import combinations, product

import pytest

from game.stars.layout_files import mega_layouts
from game.stars.layouts import ROWS_PER_CARD, THREE_PEAKS, Layout, Spot

every_layout = pytest.mark.parametrize("layout", mega_layouts(), ids=lambda layout: layout.name)


def share_in_view(layout, place):
    """Sampled at the centres of an 8 by 8 grid on the card."""
    spot, later = layout.spots[place], layout.spots[place + 1 :]
    steps = [(step + 0.5) / 8 for step in range(8)]
    points = [(spot.x + x, spot.y + y * ROWS_PER_CARD) for x, y in product(steps, steps)]
    return sum(
        not any(0 < x - left < 1 and 0 < y - top < ROWS_PER_CARD for left, top in later)
        for x, y in points
    ) / len(points)


def test_a_card_lies_on_the_earlier_ones_it_overlaps():
    layout = Layout.read("", "0,0 1,0 0.5,1 0.5,2.5")
    assert layout.covers == (0b0100, 0b0100, 0b1000, 0)
    assert (layout.uncovered(0b1111), layout.uncovered(0b1011)) == ([3], [0, 1, 3])


@pytest.mark.parametrize("other", [Spot(1.4, 0.3), Spot(0.4, 2.3)])
def test_cards_that_only_touch_do_not_overlap(other):
    assert not Spot(0.4, 0.3).overlaps(other)


def test_there_are_at_least_twelve_each_with_its_own_name_and_picture():
    layouts = [THREE_PEAKS, *mega_layouts()]
    names = {layout.name for layout in layouts}
    assert len(mega_layouts()) >= 12
    assert len(names) == len({frozenset(layout.spots) for layout in layouts}) == len(layouts)
    assert names >= {"Star", "Crown", "Bridge"}


@every_layout
def test_a_layout_has_27_to_32_cards(layout):
    assert 27 <= len(layout.spots) <= 32


@every_layout
def test_a_layout_is_small_enough_for_its_cards_to_be_read(layout):
    xs, ys = zip(*layout.spots, strict=True)
    assert max(xs) - min(xs) + 1 <= 12
    assert (max(ys) - min(ys)) / ROWS_PER_CARD + 1 <= 4.5


@every_layout
def test_no_card_is_covered_by_a_mere_sliver(layout):
    for one, other in combinations(layout.spots, 2):
        if one.overlaps(other):
            across, down = 1 - abs(one.x - other.x), 1 - abs(one.y - other.y) / ROWS_PER_CARD
            assert min(across, down) >= 1 / 4, (one, other)
            assert across * down >= 1 / 8, (one, other)


@every_layout
def test_a_quarter_of_every_card_is_in_view(layout):
    for place, spot in enumerate(layout.spots):
        assert share_in_view(layout, place) >= 1 / 4, spot
