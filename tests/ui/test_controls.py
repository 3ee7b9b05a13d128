"""Hover, press and focus among a scene's controls."""

import pytest

from game.engine.rng import SeededRandom
from game.smoke.hands import ways_from_the_focus
from game.stars.layout_files import mega_layouts
from game.stars.view.areas import layout_boxes
from game.ui.controls import Control, Controls
from game.ui.geometry import Box


def control(name, column, row=0, **how):
    return Control(name, Box(110 * column, 110 * row, 100, 100), print, **how)


def showing(*each):
    controls = Controls(lambda: 0)
    controls.update(list(each), None)
    return controls


def test_a_button_acts_on_release_and_a_card_on_the_press_alone():
    controls = showing(
        button := control("button", 0), card := control("card", 1, acts_on_press=True)
    )
    assert (controls.press((5, 5)), controls.release((9, 9))) == (None, button)
    assert (controls.press((115, 5)), controls.release((115, 5))) == (card, None)


def test_a_release_with_no_press_does_nothing():
    assert showing(control("button", 0)).release((5, 5)) is None


def test_the_control_on_top_gets_the_mouse():
    assert showing(control("under", 0), control("over", 0)).at((5, 5)).name == "over"


def test_a_control_that_appears_under_a_resting_mouse_is_hovered():
    controls = showing()
    assert controls.update([control("new", 0)], (5, 5))
    assert controls.hovered == "new"


def test_the_default_takes_the_focus_once_and_does_not_hold_it():
    both = [control("plain", 0), control("default", 1, default=True)]
    controls = showing(*both)
    assert controls.focused == "default"
    controls.focus_next(1)
    controls.update(both, None)
    assert controls.focused == "plain"


def test_when_its_control_goes_the_focus_passes_to_the_nearest():
    far, near, going = control("far", 0), control("near", 4), control("going", 5)
    controls = showing(far, near, going)
    controls.focus_next(-1)
    controls.update([far, near], None)
    assert controls.focused == "near"


def test_tab_passes_over_what_cannot_have_the_focus():
    controls = showing(control("a", 0), control("b", 1, focusable=False), control("c", 2))
    controls.focus_next(1)
    assert controls.focused == "c"


@pytest.mark.parametrize(
    ("way", "reached"), [((1, 0), "in line"), ((0, 1), "aside"), ((-1, 0), "here")]
)
def test_an_arrow_prefers_what_is_in_line_and_stops_at_the_edge(way, reached):
    controls = showing(control("here", 0), control("aside", 1, 1), control("in line", 3))
    controls.focus_toward(*way)
    assert controls.focused == reached


def test_keys_on_a_screen_without_controls_do_nothing():
    controls = showing()
    controls.focus_next(1)
    controls.focus_toward(1, 0)
    assert controls.focused is None


@pytest.mark.parametrize("layout", mega_layouts(), ids=lambda layout: layout.name)
@pytest.mark.sweep
def test_the_arrows_lead_from_any_uncovered_card_to_any_other(layout):
    boxes, rng = layout_boxes(layout, Box(0, 0, 1632, 600)), SeededRandom(1)
    for _ in range(8):
        remaining = (1 << len(boxes)) - 1
        while uncovered := layout.uncovered(remaining):
            controls = Controls(lambda: 0)
            controls.update([Control(place, boxes[place], print) for place in uncovered], None)
            for place in uncovered:
                controls.focused = place
                assert set(ways_from_the_focus(controls)) == set(uncovered)
            remaining ^= 1 << rng.choice(uncovered)
