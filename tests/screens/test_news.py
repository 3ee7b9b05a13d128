"""Someone who upgrades is told once what is new."""

from tests.store.sample import SECOND_SAMPLE, copy_sample


def test_an_upgrade_shows_the_page_once(launch, tmp_path):
    copy_sample(tmp_path, SECOND_SAMPLE)
    game = launch(new=True)
    assert {"What’s new", "Voyage", "Play with phones"} <= set(game.texts)
    game.click("done")
    assert "What’s new" not in game.texts + launch(new=True).texts


def test_a_new_player_never_sees_it(launch):
    launch("triples", new=True).move_any()
    assert "What’s new" not in launch(new=True).texts
