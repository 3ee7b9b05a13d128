"""Blind spots, and the training that answers them."""

import pytest

from game.cards.pack import PACK
from tests.support.actions import finished_triples, start, store_games
from tests.support.games import triples
from tests.support.screen import control_names, screen_text
from tests.triples.view.tables import take_cards


def differ(triple):
    return [len(set(digits)) > 1 for digits in zip(*(PACK.names[c] for c in triple), strict=True)]


def avoiding_mixed_colours(choices):
    return min(choices, key=lambda triple: differ(triple)[1])


@pytest.fixture
def biased(launch):
    game = launch()
    store_games(
        game, *(finished_triples(seed, choose=avoiding_mixed_colours) for seed in range(90, 98))
    )
    return game


def test_a_blind_spot_is_told_in_scores_and_in_the_review_and_can_be_trained(biased):
    biased.click("scores")
    biased.settle()
    assert "pass over triples in which the colours differ" in screen_text(biased)
    biased.click(("game", 0))
    biased.settle()
    assert "pass over triples in which the colours differ" in screen_text(biased)
    biased.click("train")
    assert (biased.session.match.mode.name, biased.session.match.option) == ("train", "colour")


def test_nothing_is_said_until_the_evidence_is_there(launch):
    game = launch()
    store_games(game, finished_triples(90, choose=avoiding_mixed_colours))
    for control in ("scores", ("game", 0)):
        game.click(control)
        game.settle()
        assert "pass over" not in screen_text(game)
    assert "train" not in control_names(game)


@pytest.mark.parametrize(("chosen", "kind"), [((), "colour"), (("differ1",), "differ1")])
def test_train_deals_the_weak_kind_unless_another_is_chosen(biased, chosen, kind):
    biased.click("train")
    biased.settle()
    biased.click(*chosen, "new")
    assert biased.session.match.option == kind


def test_a_round_is_ten_fresh_tables_with_one_triple_of_the_kind(launch):
    game, tables = start(launch(), "train", "differ3"), set()
    for number in range(1, 11):
        assert f"table {number} of 10" in screen_text(game)
        (triple,) = triples(game.state.table)
        assert sum(differ(triple)) == 3
        tables.add(game.state.table)
        take_cards(game, triple)
    assert (len(tables), game.state.over) == (10, True)


def test_the_result_stands_beside_earlier_rounds(launch):
    game = start(launch(), "train")
    game.finish(lambda: 2_000 - game.state.now % 2_000)
    game.click("again")
    game.finish(lambda: 3_000)
    assert "2nd best" in screen_text(game)
    assert "3.00 s" in game.texts
    assert "it misses your best, 2.00 s, by 1.00 s" in screen_text(game)
