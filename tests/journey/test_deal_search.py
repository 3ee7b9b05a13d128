"""The tool that finds the cards for a new stage."""

import tomllib

import pytest

from game.cards.pack import PACK
from game.groups.reasoning import hardest_step
from game.journey.paths import stage_of
from tests.support.games import play_all, solved, triples
from tools import deals


def found(capsys, arguments):
    deals.main(arguments.split())
    return tomllib.loads(capsys.readouterr().out)["cards"]


def test_it_finds_an_endgame_with_a_decoy(capsys):
    cards = PACK.read(found(capsys, "groups-5 --careless 60 --size 12"))
    assert (len(cards), hardest_step(cards)) == (12, 1)
    assert len(triples(cards)) > 4


def test_it_lays_a_run_for_stars(capsys):
    match = deals.with_cards(stage_of("stars-1"), found(capsys, "stars-1 --careless 100 --run 10"))
    play_all(match, solved(match).solution)
    assert match.state.longest_run == 10


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("triples-1", "no stage with a fixed deal"),
        ("groups-1 --pack 00..", "no pack of 12 cards"),
        ("stars-1 --run 11", "no room for a run of 11"),
    ],
)
def test_it_says_why_a_wish_is_refused(capsys, arguments, why):
    with pytest.raises(SystemExit):
        found(capsys, f"{arguments} --careless 50")
    assert why in capsys.readouterr().err
