"""Playing by keyboard alone."""

import pygame
import pytest

from game.triples.lesson import STEPS, Task
from game.ui import keys
from tests.doing import fifteen, key
from tests.looking import bordered, figure, places, said, screen
from tests.playing import solved, triples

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
    game.settle()
    assert "new best" in said(game)
    use(game, "menu", "quit")
    assert not game.shell.running


def test_a_level_of_stars_by_the_keys_that_it_shows(launch):
    game = launch("megastars")
    key(game, "F1")
    for move in solved(game.scene.match).solution:
        if played := game.state.check(move).cards:
            label = keys.key_label(game.control(game.state.cards.index(played[0])).hotkey)
            assert label in game.texts
        key(game, label if played else "SPACE")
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
    for step in STEPS:
        example = game.scene.example
        if step.task is Task.WHY:
            use(game, next(prop.name for prop in step.in_play if example.fails_in(prop)))
        else:
            asked = [card for card in example.triple if card not in example.given]
            use(game, *((example.given + example.offered).index(card) for card in asked))
        key(game, "RETURN")
    assert screen(game) == "GamePanel"


def test_letter_keys_follow_the_physical_rows_on_any_layout(launch):
    game = launch(deal=fifteen())
    boxes = places(game)
    by_rows = sorted(boxes, key=lambda card: (boxes[card].y, boxes[card].x))
    for letter, card in zip("".join(ROWS), by_rows, strict=True):
        game.press(ord("ж"), getattr(pygame, f"KSCAN_{letter}"))
        assert game.scene.selected == (card,)
        key(game, "BACKSPACE")


def test_the_letters_show_on_demand_as_they_are_printed_on_the_keys(launch, monkeypatch):
    azerty = {pygame.KSCAN_Q: "a", pygame.KSCAN_W: "z", pygame.KSCAN_A: "q", pygame.KSCAN_Z: "w"}
    monkeypatch.setattr(keys, "_layout", lambda: azerty)
    game = launch("triples")
    assert [text for text in game.texts if text.isalpha() and len(text) == 1] == []
    key(game, "F1")
    letters = [w for w in game.app.canvas.writings if w.text.isalpha() and len(w.text) == 1]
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
    game.play_any()
    use(game, "new")
    key(game, "RETURN")
    assert figure(game, "Found") == "1"


@pytest.mark.parametrize("opened", ["triples", "learn", "train", "code", "scores", "settings"])
def test_esc_leads_back_to_the_menu_and_no_further(launch, opened):
    game = launch()
    game.click(opened)
    for _ in range(2):
        key(game, "ESCAPE")
        assert (screen(game), game.shell.running) == ("Menu", True)
