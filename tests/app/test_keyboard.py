"""Playing by keyboard alone."""

import pygame
import pytest

from game.triples.lesson import STEPS, LessonTask
from game.ui import keys
from tests.screens.routes import selected
from tests.support.actions import fifteen, key, open_match
from tests.support.games import solved, triples
from tests.support.screen import bordered, figure, places, screen, screen_text

ROWS = ("QWERT", "ASDFG", "ZXCVB")


def use(game, *names):
    """Tabs to each control and presses Enter."""
    for name in names:
        key(game, "TAB")
        for _ in game.scene.controls.all:
            if game.scene.controls.focused != name:
                key(game, "TAB")
        assert game.scene.controls.focused == name
        key(game, "RETURN")


def press_card(game, card):
    place = game.state.table.index(card)
    key(game, ROWS[place % 3][place // 3])


def test_a_game_of_triples_from_the_menu_and_back(launch):
    game = launch()
    use(game, "triples", "new")
    while not game.state.over:
        triple = triples(game.state.table)[0]
        for card in (*triple, triple[0]):
            press_card(game, card)
    game.finish()
    assert "new best" in screen_text(game)
    use(game, "menu", "quit")
    assert not game.services.stack.running


def test_a_level_of_stars_by_the_keys_that_it_shows(launch):
    game = launch("megastars")
    key(game, "F1")
    for move in solved(game.session.match).solution:
        if played := game.state.check(move).cards:
            label = keys.key_label(game.control(game.state.cards.index(played[0])).hotkey)
            assert label in game.texts
        key(game, label if played else "SPACE")
        game.wait(300, frame_ms=300)
    game.settle()
    key(game, "RETURN")
    assert figure(game, "Level") == "2"


def test_drawing_on_with_space_past_the_last_card_does_not_spend_the_wildcard(launch):
    game = launch("triplestars")
    for _ in range(23 + 3):
        key(game, "SPACE")
    assert (len(game.state.pile), game.state.wild) == (0, True)


def test_the_lesson(launch):
    game = launch(new=True)
    key(game, "RETURN")
    lesson = game.scene.lesson
    for step in STEPS:
        game.wait(300)
        example = lesson.example
        if step.task is LessonTask.WHY:
            use(game, next(prop.name for prop in step.in_play if example.fails_in(prop)))
        else:
            asked = [card for card in example.answer if card not in example.given]
            use(game, *(example.offered.index(card) for card in asked))
        game.wait(300)
        key(game, "RETURN")
    assert screen(game) == "PlayScene"


def test_letter_keys_follow_the_physical_rows_on_any_layout(launch):
    game = open_match(launch(), fifteen())
    boxes = places(game)
    by_rows = sorted(boxes, key=lambda card: (boxes[card].y, boxes[card].x))
    for letter, card in zip("".join(ROWS), by_rows, strict=True):
        game.press(ord("ж"), getattr(pygame, f"KSCAN_{letter}"))
        assert selected(game) == (card,)
        key(game, "BACKSPACE")


def test_the_letters_show_on_demand_as_they_are_printed_on_the_keys(launch, monkeypatch):
    azerty = {pygame.KSCAN_Q: "a", pygame.KSCAN_W: "z", pygame.KSCAN_A: "q", pygame.KSCAN_Z: "w"}
    monkeypatch.setattr(keys, "_layout", lambda: azerty)
    game = launch("triples")
    assert [text for text in game.texts if text.isalpha() and len(text) == 1] == []
    key(game, "F1")
    letters = [w for w in game.app.canvas.texts if w.text.isalpha() and len(w.text) == 1]
    letters.sort(key=lambda w: (w.layer[2], w.layer[1]))
    assert "".join(w.text for w in letters) == "AZER" + "QSDF" + "WXCV"


def test_arrows_walk_the_grid(launch):
    game = launch("triples")
    for name in ("RIGHT", "RIGHT", "RIGHT", "DOWN", "SPACE", "LEFT", "UP", "RETURN"):
        key(game, name)
    assert bordered(game, "red") == {game.state.table[7], game.state.table[3]}


def test_shift_tab_goes_back(launch):
    game = launch()
    key(game, "TAB")
    key(game, "TAB", pygame.KMOD_LSHIFT)
    assert game.scene.controls.focused == "quit"


def test_a_shortcut_of_the_system_picks_no_card(launch):
    game = launch("triples")
    key(game, "Q", pygame.KMOD_LCTRL)
    assert bordered(game, "red") == set()


def test_enter_does_not_agree_to_lose_a_game(launch):
    game = launch("triples")
    game.move_any()
    use(game, "new")
    game.wait(300)
    key(game, "RETURN")
    assert "1 found" in game.texts


@pytest.mark.parametrize(
    "opened", ["triples", "learn", "train", "code", "scores", "settings", "player"]
)
def test_esc_leads_back_to_the_menu_and_no_further(launch, opened):
    game = launch()
    game.click(opened)
    for _ in range(2):
        key(game, "ESCAPE")
        assert (screen(game), game.services.stack.running) == ("Menu", True)


def keypad(game, name, mod=0):
    game.press(getattr(pygame, f"K_KP_{name}"), getattr(pygame, f"KSCAN_KP_{name}"), mod)


def test_the_keypad_works_as_its_twins_do(launch, monkeypatch):
    monkeypatch.setattr(keys.sys, "platform", "linux")  # A Mac's keypad has only digits.
    game = launch("triples")
    for name in ("6", "6", "2", "ENTER"):
        keypad(game, name)
    assert selected(game) == (game.state.table[4],)
    for _ in range(2):
        keypad(game, "1", pygame.KMOD_NUM)
        game.wait(400)
    assert [entry.move for entry in game.session.match.log] == ["hint"]


@pytest.mark.parametrize(("name", "move"), [("1", "hint"), ("2", "reveal")])
@pytest.mark.parametrize(
    ("gaps", "bought"),
    [
        ([0], 0),
        ([0, 80], 0),
        ([0, 80, 80, 80, 80], 0),
        ([0, 3_000], 0),
        ([0, 400], 1),
        ([0, 400, 80], 1),
    ],
    ids=["a slip", "a bounce", "a rattle", "two slips", "meant", "meant, with a bounce"],
)
def test_costly_help_by_key_takes_a_deliberate_press(launch, name, move, gaps, bought):
    game = launch("triples")
    for gap in gaps:
        game.wait(gap)
        key(game, name)
    assert {entry.move for entry in game.session.match.log} == ({move} if bought else set())
    assert move != "hint" or game.state.penalty_ms == 15_000 * bought
    assert bought or "Press again" in game.texts


def test_a_slip_is_forgotten_once_play_goes_on(launch):
    game = launch("triples")
    for name in "1Q1":
        key(game, name)
        game.wait(400)
    assert game.session.match.log == []


def hold(game, name, repeats):
    stroke = {"key": getattr(pygame, f"K_{name}"), "scancode": getattr(pygame, f"KSCAN_{name}")}
    for kind in [pygame.KEYDOWN] * repeats + [pygame.KEYUP]:
        game.send(pygame.Event(kind, mod=0, **stroke), after=300)


def test_a_held_backspace_erases_on(launch):
    game = launch()
    game.click("player", "add")
    assert pygame.key.get_repeat() != (0, 0)
    game.type("Robinson")
    hold(game, "BACKSPACE", 3)
    assert "Robin" in game.texts


def test_no_other_key_repeats(launch):
    game = launch("triplestars")
    before = len(game.state.pile)
    hold(game, "BACKSPACE", 3)
    hold(game, "SPACE", 3)
    assert len(game.state.pile) == before - 2


def test_a_bounced_enter_does_not_reach_the_panel_that_it_opened(launch):
    game = launch()
    use(game, "triples")
    game.wait(80)
    key(game, "RETURN")
    assert screen(game) == "GamePanel"
    game.wait(300)
    key(game, "RETURN")
    assert screen(game) == "PlayScene"


def test_ctrl_cmd_f_switches_fullscreen_and_neither_key_alone_does(launch):
    game = launch("triples")
    key(game, "F", pygame.KMOD_LCTRL)
    key(game, "F", pygame.KMOD_LMETA)
    assert not game.app.window.fullscreen
    key(game, "F", pygame.KMOD_LCTRL | pygame.KMOD_LMETA)
    assert (game.app.window.fullscreen, selected(game)) == (True, ())


def test_one_key_starts_triples_again(launch):
    game = launch("triples")
    game.move_any()
    first = game.session.match
    key(game, "F2")
    assert (screen(game), game.session.match.log) == ("PlayScene", [])
    assert game.session.match.dealt != first.dealt
