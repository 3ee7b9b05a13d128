"""The Voyage's levels, and its rules as a bot meets them."""

from hashlib import sha256
from itertools import groupby
from statistics import mean

import pytest

from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.stars.layout_files import mega_layouts, puzzle_layouts
from game.stars.voyage.chart import HARDEST_BAND, plan_of
from game.stars.voyage.mode import VOYAGE
from tests.support.bot import new_bot, subset
from tools.bench.stars_bots import play_level, random_choice


@pytest.mark.parametrize("number", [*range(1, 41), 66, 70, 99_999, 100_000, 2**32 - 1])
def test_one_line_meets_all_three_goals_calmly(number):
    ask = new_bot()
    opening = ask(new="voyage", level=number, solve=True)
    line = opening["solution"]
    state = [ask(move=move) for move in line][-1]
    subset(state, over=True, cleared=True, wild=True, level=number)
    assert [goal["met"] for goal in state["goals"]] == [True] * 3
    assert max(len(list(same)) for _move, same in groupby(line)) <= 3
    assert ask(deal=opening["deal"])["table"] == opening["table"]


def test_the_levels_stay_as_they_were_released():
    levels = [Match.deal(VOYAGE, "", number).dealt for number in (*range(1, 71), 100_000)]
    assert sha256(repr(levels).encode()).hexdigest()[:12] == "83adb4e2d2dd"


def test_the_bands_rise_in_waves_and_only_open_levels_are_hardest():
    plans = {number: plan_of(number) for number in range(1, 401)}
    for number, plan in plans.items():
        assert plan.is_open or plan.band < HARDEST_BAND
        assert number % 10 or (plan.is_open and plan.band >= 4)
        assert plan.band < 4 or plan_of(number + 1).band <= 2
    every_layout = {*mega_layouts(), *puzzle_layouts().values()}
    assert {plan.layout for plan in plans.values()} == every_layout


@pytest.mark.parametrize(
    ("numbers", "least", "most"), [(range(1, 11), 65, 100), (range(91, 101), 5, 30)]
)
def test_the_random_bot_finds_the_start_gentle_and_later_levels_hard(numbers, least, most):
    matches, rng = [Match.deal(VOYAGE, "", number) for number in numbers], SeededRandom(5)
    wins = [play_level(each.again(), random_choice, rng) for each in matches for _ in range(25)]
    assert least <= 100 * mean(wins) <= most


def test_a_hard_level_forbids_the_wildcard():
    ask = new_bot()
    assert ask(new="voyage", level=10)["goals"][2]["text"] == "Don’t use the wildcard"
    assert ask(move="wild AS")["goals"][2]["failed"]
    assert not ask(move="undo")["goals"][2]["failed"]


def test_a_card_that_starts_face_up_is_told_to_the_bot():
    match, table = Match.deal(VOYAGE, "", 3), new_bot()(new="voyage", level=3)["table"]
    uncovered = match.state.layout.uncovered(match.state.remaining)
    seen = [place for place, spot in enumerate(table) if spot["card"] != "??"]
    assert len(seen) == len(uncovered) + 4


@pytest.mark.parametrize(
    ("request_", "why"),
    [({"level": 0}, "'level' must be from 1"), ({"seed": 3}, "'seed' goes only with")],
)
def test_a_level_is_named_by_its_number(request_, why):
    assert why in new_bot()(new="voyage", **request_)["error"]


def to_a_dead_end(ask, state):
    while state["deck"]:
        state = ask(move="draw")
    state = ask(move="wild AS")
    while not state["over"]:
        replies = (ask(move=f"play {spot['card']}") for spot in filter(None, state["table"]))
        state = next(reply for reply in replies if "error" not in reply)
    assert not state["cleared"]


@pytest.mark.parametrize(
    "game",
    [
        {"new": "voyage", "level": 1},
        {"new": "daily-stars", "date": "2027-01-31"},
        {"new": "journey", "stage": "stars-1"},
        {"new": "triplestars", "practice": True, "seed": 1},
    ],
)
def test_only_undo_leads_out_of_a_dead_end(game):
    ask = new_bot()
    to_a_dead_end(ask, ask(**game))
    for move in ("draw", "end", "wild AS", "next"):
        assert "over" in ask(move=move)["error"]
    subset(ask(move="undo"), over=False)
    ask(move="end")
    assert "over" in ask(move="undo")["error"]


@pytest.mark.parametrize(
    "game",
    [
        {"new": "daily-stars", "date": "2027-01-31", "rules": 1},
        {"new": "journey", "stage": "stars-6"},
        {"new": "triplestars"},
    ],
)
def test_timed_games_and_the_first_daily_rules_have_no_undo(game):
    ask = new_bot()
    ask(**game, move="draw")
    assert "no undo" in ask(move="undo")["error"]
