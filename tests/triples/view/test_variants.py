"""Junior, Sprint, Chain and Ultra, by mouse and by key."""

from itertools import combinations

import pytest

from game.cards.pack import PACK
from game.triples.variants import VARIANTS
from tests.support.actions import continue_game, key, start
from tests.support.games import third, triples
from tests.support.screen import bordered, cards, control_names, faces, screen, screen_text
from tests.triples.view.tables import (
    counted,
    on_the_table,
    take_cards,
    type_cards,
    wrong_cards,
)

NAMES = [mode.name for mode in VARIANTS if mode.name != "triples"]


@pytest.mark.parametrize("by_key", [False, True], ids=["mouse", "keys"])
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.sweep
def test_a_whole_game_to_its_review_and_its_place_in_scores(launch, name, by_key):
    game = start(launch(), "triples", name)
    size, taken = len(game.state.table), 0
    game.think(8_000)
    while not game.state.over:
        (type_cards if by_key else take_cards)(game, game.state.matches()[-1])
        taken += 1
        assert (game.state.found, len(game.state.table)) == (taken, size)
        if not game.state.over:
            game.think(8_000)
    game.finish()
    assert "new best!" in screen_text(game)
    game.click("review")
    assert "seconds for each table" in screen_text(game)
    game.click("back", "menu", "triples")
    assert f"best {taken if name == 'sprint' else '8.'}" in screen_text(game)


@pytest.mark.parametrize("name", NAMES)
def test_the_panel_remembers_the_mode_and_continue_finds_the_game(launch, name):
    game = start(launch(), "triples", name)
    game.think(3_000)
    game.move_any()
    game.click("pause")
    left = game.state
    game = continue_game(launch(), "triples")
    assert (game.session.match.mode.name, game.state) == (name, left)
    assert set(on_the_table(game)) == {*left.table, *left.last}
    game.click("pause", "menu", "triples", "new", "yes")
    assert (game.session.match.mode.name, game.state.found) == (name, 0)


@pytest.mark.parametrize("name", ["junior", "chain", "ultra"])
def test_hints_lead_to_a_match_and_a_shown_one_does_not_count(launch, name):
    game = launch(name)
    game.move_any()
    game.click("hint")
    assert ("two pairs that both need" if name == "ultra" else "three cards") in screen_text(game)
    game.click("hint", "hint")
    assert ("find the other two" if name == "ultra" else "find the third") in screen_text(game)
    game.click("reveal")
    marked = bordered(game, "yellow")
    assert marked in map(set, game.state.matches())
    assert game.state.penalty_ms == 45_000
    game.pick(tuple(marked))
    assert game.state.shown is None
    assert counted(game, "found") == 1


@pytest.mark.parametrize("name", NAMES)
def test_no_animation_costs_a_click(launch, name):
    game = launch(name)
    for _ in range(4):  # No time passes.
        game.move_any()
    assert game.state.found == 4


@pytest.mark.parametrize("name", NAMES)
def test_a_take_settles_within_400_ms(launch, name):
    game = launch(name)
    for _ in range(2):
        game.move_any()
        game.wait(400)
        settled = on_the_table(game)
        game.wait(1_000)
        assert settled == on_the_table(game)
        assert set(settled) == {*game.state.table, *game.state.last}


def test_junior_has_nine_solid_cards_and_never_speaks_of_filling(launch):
    game = launch("junior")
    assert [PACK.names[card][2] for card in cards(game)] == ["0"] * 9
    game.pick(wrong_cards(game))
    assert "not a triple" in screen_text(game)
    assert "filling" not in screen_text(game)


def test_sprint_pays_for_a_triple_charges_for_a_wrong_pick_and_gives_no_help(launch):
    game = launch("sprint")
    assert control_names(game).isdisjoint({"hint", "reveal"})
    before = game.state.left_ms
    game.move_any()
    assert (game.state.left_ms - before, "+5 s" in game.texts) == (5_000, True)
    game.pick(wrong_cards(game))
    assert (game.state.left_ms - before, "−3 s" in game.texts) == (2_000, True)
    assert "not a triple" in screen_text(game)
    assert "62" in game.texts
    assert ("TIME" in game.texts, "AVERAGE" in game.texts) == (False, True)  # One clock only.


def test_sprint_waits_in_pause_and_ends_by_the_clock(launch):
    game = launch("sprint")
    key(game, "ESCAPE")
    game.think(70_000)
    game.click("resume")
    game.think(game.state.left_ms - 1)
    assert not game.state.over
    game.wait(1)
    assert "time is up" in screen_text(game)
    game.finish()
    assert "Nothing was found." in game.texts


def test_a_wrong_pick_can_end_a_sprint(launch):
    game = launch("sprint")
    game.move_any()
    game.think(game.state.left_ms - 2_000)
    game.pick(wrong_cards(game))
    game.settle()
    assert (screen(game), "1 wrong pick" in screen_text(game)) == ("GameOver", True)


def test_chain_lays_the_last_triple_beside_the_table(launch):
    game = launch("chain")
    assert "begin with any triple" in screen_text(game)
    for _ in range(3):
        link = game.state.matches()[0]
        take_cards(game, link)
        game.settle()
        at = on_the_table(game)
        assert set(at) == {*game.state.table, *link}
        assert min(at[card].x for card in link) > max(at[card].right for card in game.state.table)


def test_chain_says_why_a_pick_is_no_link(launch):
    game = launch("chain")
    game.move_any()
    table, last = game.state.table, game.state.last
    no_triple = next((last[0], a, b) for a, b in combinations(table, 2) if third(a, b) != last[0])
    for picked, reason in (
        (triples(table)[0], "one of the three must come from the last triple"),
        (last, "only one of the three may come from the last triple"),
        (no_triple, "not a triple"),
    ):
        game.pick(picked)
        assert reason in screen_text(game)
        assert bordered(game, "red") == set(picked)
        key(game, "BACKSPACE")
    assert counted(game, "found") == 1


def test_ultra_judges_at_the_fourth_card_and_names_what_each_pair_needs(launch):
    game = launch("ultra")
    *three, fourth = wrong_cards(game)
    game.pick(tuple(three))
    assert "not a" not in screen_text(game)
    game.pick((fourth,))
    assert "these four don’t match. at best, one pair needs" in screen_text(game)


def test_ultra_shows_the_pairs_and_their_card_for_a_moment_beside_the_table(launch):
    game = launch("ultra")
    four = game.state.matches()[0]
    take_cards(game, four[::2] + four[1::2])
    game.wait(500)
    edge = max(box.right for box in on_the_table(game).values())

    def beside():
        return {each.details[0] for each in faces(game) if each.box.x > edge}

    assert beside() == {*four, third(*four[:2])}
    game.wait(3_000)
    assert beside() == set()
