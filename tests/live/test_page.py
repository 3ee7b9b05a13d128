"""The guest's page in Chromium, at a phone's size and by touch, against the running game."""

import pytest

from tests.live.tables import a_match, no_match
from tests.support.screen import screen_text

pytestmark = pytest.mark.sweep


def join(page, name):
    page.fill("input[name=name]", name)
    page.tap("button[name=join]")
    page.wait_for_selector("#join", state="hidden")
    return page


def says(page, text):
    page.get_by_text(text).filter(visible=True).first.wait_for()


def tap(page, cards):
    for card in cards:
        page.tap(f'button[data-card="{card}"]')


def take(game, page):
    cards = game.do(lambda driver: a_match(driver.state))
    tap(page, cards)
    page.wait_for_selector(f'button[data-card="{cards[0]}"]', state="detached")


def on_table(page, which="button[data-card]"):
    return page.eval_on_selector_all(which, "cards => cards.map(card => card.dataset.card)")


def selected(page):
    return on_table(page, "button[data-card][aria-pressed=true]")


def start(game, first):
    first.tap("button[name=start]")
    says(first, "3")
    game.do(lambda driver: driver.wait(3_000))
    first.wait_for_selector("button[data-card]")


@pytest.fixture
def pair(game, new_phone):
    pages = [join(new_phone(game.url), name) for name in ("Ada", "Ben")]
    start(game, pages[0])
    pages[1].wait_for_selector("button[data-card]")
    return pages


def test_three_guests_play_a_round_and_a_late_arrival_plays_the_next(game, new_phone):
    ada, ben, cy = (join(new_phone(game.url), name) for name in ("Ada", "Ben", "Cy"))
    assert not ben.locator("button[name=start]").count()
    ada.tap("button[name=variant][value=junior]")
    start(game, ada)
    take(game, ben)
    says(cy, "Ben took these.")
    dee = join(new_phone(game.url), "Dee")
    says(dee, "You are watching")
    assert len(on_table(dee, "button[data-card]:disabled")) == 9
    take(game, cy)
    while not game.do(lambda driver: driver.state.over):
        take(game, ada)
    for page, place in ((ada, "1st"), (ben, "2nd"), (cy, "2nd"), (dee, "next round")):
        says(page, place)
    game.do(lambda driver: driver.finish())
    assert "ada wins" in game.do(screen_text)
    start(game, ada)
    take(game, dee)
    assert game.do(lambda driver: driver.state.scores) == (0, 0, 0, 1)


def test_of_two_picks_at_the_same_moment_one_wins_and_the_other_is_free(game, pair):
    cards = game.do(lambda driver: a_match(driver.state))
    for page in pair:
        tap(page, cards[:2])
    with game.held():  # Both picks reach the game within one frame.
        for page in pair:
            with page.expect_response("**/api/pick"):
                tap(page, cards[2:])
    says(pair[1], "Ada was quicker.")
    assert game.do(lambda driver: (driver.state.scores, driver.state.misses)) == ((1, 0), 0)
    assert len(on_table(pair[1], "button[data-card]:enabled")) == 12


def test_only_the_cards_that_leave_leave_a_selection(game, pair):
    ada, ben = pair
    cards, before = game.do(lambda driver: a_match(driver.state)), on_table(ben)
    other = next(card for card in before if card not in cards)
    with game.held():  # A tap does not wait for the game.
        tap(ben, [cards[0], other])
        assert len(selected(ben)) == 2
    take(game, ada)
    says(ben, "Ada took these.")
    assert selected(ben) == [other] and on_table(ben).index(other) == before.index(other)


def test_a_wrong_pick_says_why_and_locks_that_phone_out(game, pair):
    ada, ben = pair
    tap(ada, game.do(lambda driver: no_match(driver.state)))
    says(ada, "Not a triple")
    assert not on_table(ada, "button[data-card]:enabled") and on_table(ben, "button:enabled")
    take(game, ada)


def test_a_reload_or_a_lost_network_keeps_the_seat_and_a_pause_hides_the_cards(game, pair):
    ada, ben = pair
    take(game, ben)
    ben.reload()
    take(game, ben)
    ben.context.set_offline(True)
    says(ben, "can’t be reached")
    ben.context.set_offline(False)
    take(game, ben)
    assert game.do(lambda driver: driver.state.scores) == (0, 3)
    game.do(lambda driver: driver.click("pause"))
    says(ada, "paused")
    assert not on_table(ada)
    game.do(lambda driver: driver.click("resume"))
    ada.wait_for_selector("button[data-card]")
    game.stop()
    says(ada, "closed")
    assert not on_table(ada)


@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=["upright", "on its side"])
def test_the_whole_table_is_in_view_with_colour_letters(game, pair, size):
    page = pair[0]
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.tap("input[name=letters]")
    for card in page.locator("button[data-card]").all():
        box = card.bounding_box()
        assert min(box["x"], box["y"]) >= 0 and min(box["width"], box["height"]) >= 60
        assert box["x"] + box["width"] <= size[0] and box["y"] + box["height"] <= size[1]
        assert card.inner_text() == "RGB"[int(card.get_attribute("data-card")[1])]
    page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")


def test_a_name_stays_text_and_the_page_speaks_the_phones_language(game, new_phone):
    name = "<img src=x>&amp;"
    join(new_phone(game.url, locale="is-IS"), name)
    german = new_phone(game.url, locale="de-CH")
    says(german, "Dein Name")
    says(join(german, "李明"), name)
    assert not german.locator("img[src=x]").count() and name in game.do(lambda it: it.texts)


def test_a_typed_key_works_on_a_page_that_is_not_secure(game, new_phone):
    """A browser trusts 127.0.0.1, and so hides what a real phone's page would lack."""

    def rename(driver):
        site = driver.services.open_table.network.site
        site.host = site.host.replace("127.0.0.1", "table.test")
        return f"http://{site.host}", site.key

    address, key = game.do(rename)
    page = new_phone(address)
    assert not page.evaluate("isSecureContext")
    page.fill("input[name=key]", "nope")
    page.tap("button[name=join]")
    says(page, "not this table’s key")
    page.fill("input[name=key]", f"{key[:3]} {key[3:]}".lower())
    join(page, "Ada").reload()
    says(page, "Waiting for a second player")
    game.do(lambda driver: driver.click(("guest", 0), "yes"))
    says(page, "no seat")
