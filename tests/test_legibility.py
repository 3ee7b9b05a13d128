"""Every text fits and can be read, in every language and under every sky."""

import re
import tempfile
from contextlib import closing
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import pytest

from game.app.launch import LaunchOptions
from game.art import theme
from game.art.paper import PAPER
from game.art.skies import SKIES, Scenery
from game.art.theme import Tone
from game.i18n.language import use_language
from game.smoke.driver import Driver
from game.smoke.tour import tour
from game.stars.view import faces
from game.store.settings import REDUCED_MOTION, SMALLEST_WINDOW
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.geometry import Box, Viewport
from tests.conftest import every_rule
from tests.i18n import live_pages, progress_pages, screens, tables, voyage_pages
from tests.i18n.legible import LEAST_CONTRAST, Readings, contrast, misfits
from tools.translations import forms, po_path, read, source_messages, translated_languages

pytestmark = pytest.mark.sweep

NARROWEST_STAGE = (SMALLEST_WINDOW[0], SMALLEST_WINDOW[0] * 3 // 4)
SIZES = (NARROWEST_STAGE, SMALLEST_WINDOW)
A_SKY_OF_EACH_THEME = list({theme.theme_under(sky): sky for sky in SKIES}.values())
# A browser lays these texts out, and tests/live checks them there.
ON_PHONES = [[(f"game/triples/live/{name}.py", 0)] for name in ("page_texts", "snapshots")]
MOST_UNSEEN = 0.1  # The share of the messages that may be on no checked screen.


def whole_tour(driver, patch):
    return tour(driver)


ROUTES = (
    whole_tour,
    *screens.ROUTES,
    *tables.ROUTES,
    *progress_pages.ROUTES,
    *voyage_pages.ROUTES,
    *live_pages.ROUTES,
)


def viewed(app, size, sky):
    """The screen as a window of this size would have it. A real resize drops every picture."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app, "viewport", Viewport(*size))
        patch.setattr("game.app.loop.theme_under", lambda _: theme.theme_under(sky))
        return app._view()


@dataclass
class Survey:
    texts: set = field(default_factory=set)
    misfits: dict = field(default_factory=dict)  # Each with a stop at which it was seen.
    readings: Readings = field(default_factory=Readings)

    def look(self, driver, stop, skies):
        for size, sky in product(SIZES, skies):
            canvas, where = viewed(driver.app, size, sky), f"{stop} at {size[0]}x{size[1]}"
            if not driver.services.settings[REDUCED_MOTION]:
                # What fades is not yet meant to be read.
                fading = [drawn_text for drawn_text in canvas.texts if drawn_text.layer[3] < 255]
                canvas.texts = [each for each in canvas.texts if each not in fading]
            self.texts.update(drawn_text.text for drawn_text in canvas.texts)
            self.misfits.update(dict.fromkeys(misfits(canvas), where))
            self.readings.add(canvas, driver.services.stack.base.scenery, where)

    def walk(self, route, language):
        """Reduced motion has every stop at rest, unless the route switches it off."""
        with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
            # With room for every picture, a text that was seen before is known as the same.
            patch.setattr("game.art.cache._SMALLEST_BUDGET", 200_000_000)
            if route is not ROUTES[0]:  # The pictures of this language are still good.
                patch.setattr("game.art.cache.clear_cache", lambda screen: None)
            request = LaunchOptions(Path(folder), windowed=True, size=SMALLEST_WINDOW)
            with closing(Driver(request, 1, language)) as driver:
                driver.run_frame, driver.frame_ms = driver.app.advance, 250
                driver.services.settings.set(REDUCED_MOTION, True)
                if route is not whole_tour:
                    driver.services.seen.add("lesson", *every_rule())
                    driver.click("no")
                skies = A_SKY_OF_EACH_THEME if route is whole_tour else A_SKY_OF_EACH_THEME[:1]
                for stop in route(driver, patch):
                    self.look(driver, stop, skies)


def survey(language):
    found = Survey()
    for route in ROUTES:
        found.walk(route, language)
    return found


def require_none(problems):
    if problems:
        pytest.fail("\n".join(f"{stop}: {what}" for what, stop in problems.items()), pytrace=False)


def unseen(texts):
    """The messages that no checked screen shows. Lists of words are shown a word at a time."""
    shown = "\n".join(texts).lower()

    def is_shown(text):
        pieces = re.split(r"\{\w+\}", text.lower())
        if not all(piece in shown for piece in pieces):
            return False
        return re.search(rf"(?<!\w){'.+'.join(map(re.escape, pieces))}(?!\w)", shown)

    whole = {
        message.id
        for message in source_messages()
        if not (screens.is_a_list(message) or message.context)
        and message.locations[:1] not in ON_PHONES
    }
    return [text for text in whole if not any(map(is_shown, forms(text)))], len(whole)


def much_wider(english_texts, language):
    """A text can shrink to 72%, and no box is tight round a short word."""
    use_language([language])
    catalogue, slack = read(po_path(language)), screens.width("mmm")

    def widest(texts):
        return max(screens.width(form) for text in forms(texts) for form in text.split("|"))

    messages = [catalogue[text] for text in english_texts]
    return {
        f"{message.string!r} is much wider than its English": language
        for message in messages
        if widest(message.string) > widest(message.id) / 0.72 + slack
    }


@pytest.mark.parametrize("language", translated_languages())
def test_every_translation_fits_and_stands_out_from_what_is_behind_it(language):
    found = survey(language)
    require_none(found.misfits | found.readings.faint())


def test_so_does_the_english_and_the_few_texts_on_no_checked_screen_are_not_much_wider():
    """If too many are unseen, give some of them a stop on a tour, or in tests/i18n."""
    found = survey("en")
    texts, total = unseen(found.texts)
    problems = found.misfits | found.readings.faint()
    for language in translated_languages():
        problems |= much_wider(texts, language)
    require_none(problems)
    assert len(texts) <= MOST_UNSEEN * total, texts


def test_the_checks_notice_bad_text(launch):
    app = launch().app
    canvas = Canvas(app.viewport, app.services.settings, Controls(lambda: 0))
    canvas.text("Fine", Box(100, 100, 200, 40))
    canvas.text("Much too long for this", Box(500, 100, 100, 30))
    canvas.display("Much too long when folded", Box(900, 100, 100, 80))
    canvas.text("Outside", Box(-100, 200, 200, 40))
    canvas.text("Under", Box(100, 300, 200, 40))
    canvas.text("Over", Box(130, 310, 200, 40))
    canvas.panel(Box(700, 200, 200, 40), Tone.GOLD)
    canvas.text("Half on gold", Box(600, 200, 200, 40))
    canvas.text("Faded", Box(300, 200, 200, 40), alpha=0.3)
    canvas.text("Dark on dark", Box(1000, 200, 200, 40), tone=Tone.INK)
    canvas.text("Fine by night, but not at dawn", Box(600, 680, 600, 40))
    assert list(misfits(canvas)) == [
        "'Much too long for this' overflows its box",
        "'Much too long when folded' overflows its box",
        "'Outside' leaves the window",
        "'Over' overlaps 'Under'",
    ]
    readings = Readings()
    readings.add(canvas, Scenery("midnight", tall=0.3), "here")
    faint = ["Half on gold", "Faded", "Dark on dark", "Fine by night, but not at dawn"]
    assert list(readings.faint()) == faint


def test_the_letters_on_cards_stand_out_from_the_paper():
    inks = (theme.NIGHT.tones[Tone.INK], *faces.TWO_COLOUR_SUITS, *faces.FOUR_COLOUR_SUITS)
    for ink, paper in product(inks, PAPER[:2]):
        assert contrast(ink, paper) >= LEAST_CONTRAST, ink
