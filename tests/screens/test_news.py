"""Someone who upgrades is told once what is new."""

from game.catalog import MODES
from tests.store.sample import SECOND_SAMPLE, copy_sample
from tests.support.screen import screen_text


def test_an_upgrade_shows_the_page_once(launch, tmp_path):
    copy_sample(tmp_path, SECOND_SAMPLE)
    game = launch(new=True)
    assert {"What’s new", "Voyage", "Play with phones"} <= set(game.texts)
    game.click("done")
    assert "What’s new" not in game.texts + launch(new=True).texts


def test_a_new_player_never_sees_it(launch):
    launch("triples", new=True).move_any()
    assert "What’s new" not in launch(new=True).texts


def test_a_game_with_a_new_list_says_where_the_old_best_is(launch, tmp_path):
    copy_sample(tmp_path, SECOND_SAMPLE)
    game = launch()
    for left in list(game.services.games.all_unfinished(MODES["megastars"])):
        game.services.games.abandon(left)
    game.click("megastars", "timed")
    assert "scores has your old one" in screen_text(game)
