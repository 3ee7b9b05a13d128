"""All 81 stages: their rows, their curve's ends, and winning them through the bot."""

import json
from itertools import combinations
from random import Random

import pytest

from game.bot import Bot
from game.cards.pack import PACK, cards_on, differing
from game.engine.match import Match
from game.groups.reasoning import Hand, Technique, hardest_step
from game.journey.groups import EndgameStage
from game.journey.modes import JOURNEY, goals_met
from game.journey.paths import PATHS, stage_of, stages_of
from game.journey.stages import BadStage, path_file
from game.journey.triples import FindStage, RivalStage
from game.stars.layout_files import puzzle_layouts
from game.ui.keys import LETTER_ROWS
from tests.support.games import can_split, play_all, solved, take, triples
from tools.bench.journey import rates_of
from tools.bench.players import CAREFUL, CARELESS

STAGES = [stage for path in PATHS for stage in stages_of(path)]


def each(stages):
    return pytest.mark.parametrize("stage", [*stages], ids=lambda stage: stage.id)


def ask(bot, **request):
    reply = bot.answer(json.dumps(request).encode())
    assert "error" not in reply
    return reply


def met(reply):
    return [goal["met"] for goal in reply["goals"]]


def cards_of(stage_id):
    return PACK.read(stage_of(stage_id).cards)


def test_three_paths_have_27_stages_with_names_of_their_own():
    assert [[stage.number for stage in stages_of(path)] for path in PATHS] == [[*range(1, 28)]] * 3
    assert len({stage.name for stage in STAGES}) == 81
    assert max(len(stage.name) for stage in STAGES) <= 20
    assert max(len(stage.line) for stage in STAGES) <= 110


@each(STAGES)
def test_the_bot_wins_all_three_stars_in_one_try(stage):
    bot = Bot()
    reply = ask(bot, new="journey", stage=stage.id, seed=stage.number, solve=True)
    assert (reply["stage"], met(reply)) == (stage.id, [False] * 3)
    assert len({goal["text"] for goal in reply["goals"]}) == 3
    for move in reply["solution"]:
        reply = ask(bot, move=move)
    assert reply["over"]
    assert met(reply) == [True] * 3
    assert ask(bot, solve=True)["verdict"] == "winnable"


@each(stages_of("triples"))
@pytest.mark.sweep
def test_a_short_deck_never_runs_out_of_triples(stage):
    for seed in range(25):
        match, luck = Match.deal(JOURNEY, stage.id, seed), Random(seed)
        while not match.state.over:
            match.play(take(luck.choice(match.state.matches())))
        assert goals_met(match.history) == [True] * 3, seed


@each(stage for stage in stages_of("triples") if isinstance(stage, FindStage))
def test_too_many_cards_are_left_for_the_last_match_to_be_missing(stage):
    """So it is on every seed. Each bound is the most cards that can be without a match."""
    state = Match.deal(JOURNEY, stage.id, 1).state
    rules, only = state.rules, stage.only
    left, taken = len(cards_on(state.table) + state.deck), rules.pattern.size * (rules.target - 1)
    most = {9: 4, 27: 9, 81: 20}[len(rules.pack)]
    if only:
        most = 27 if only.startswith("one ") else 54
    elif rules.pattern.reuses:
        most, taken = 39, 2 * rules.target - 1
    elif rules.pattern.size == 4:
        most = 9
    assert left - taken * (not (rules.recycles_cards or rules.redeal_after_take)) > most


def test_a_rival_ends_each_constellation_of_triples():
    assert [stage.number for stage in stages_of("triples") if isinstance(stage, RivalStage)] == [
        9,
        18,
        27,
    ]


@each(stage for stage in stages_of("groups") if isinstance(stage, EndgameStage))
def test_an_endgame_has_one_solution_and_from_the_fourth_on_a_decoy(stage):
    cards = cards_of(stage.id)
    solution = Match.deal(JOURNEY, stage.id, 1).state.solution
    decoys = [group for group in triples(cards) if group not in solution]
    assert sorted(card for group in solution for card in group) == sorted(cards)
    assert not any(can_split(frozenset(cards) - set(group)) for group in decoys)
    assert bool(decoys) == (stage.number > 3)


def test_groups_teaches_the_three_steps_in_turn_and_ends_with_every_card():
    steps = [hardest_step(cards_of(f"groups-{number}")) for number in range(1, 15)]
    assert [steps.index(step) + 1 for step in Technique] == [1, 10, 14]
    assert {step.technique for step in Hand(cards_of("groups-18")).reason()} == {*Technique}
    assert sorted(cards_of("groups-27")) == [*PACK.cards]


def test_the_lines_of_groups_tell_the_truth():
    def varied(stage_id):
        return [differing(group) for group in Match.deal(JOURNEY, stage_id, 1).state.solution]

    assert all(1 not in properties for properties in varied("groups-3"))
    assert all(3 not in properties for properties in varied("groups-25"))
    assert sum(len(differing(group)) == 4 for group in triples(cards_of("groups-11"))) == 5
    assert all(len(properties) == 4 for properties in varied("groups-11"))
    assert not Hand(cards_of("groups-16")).next_step().takes


@pytest.mark.parametrize("name", puzzle_layouts())
def test_a_layout_leaves_every_rank_in_view_and_has_keys_enough(name):
    layout = puzzle_layouts()[name]
    for under, over in combinations(layout.spots, 2):
        assert not under.overlaps(over) or over.y - under.y >= 1
    # A place that another lies on is never uncovered together with it.
    paired = set()
    for place, above in layout.outline:
        if paired.isdisjoint((place, above)):
            paired |= {place, above}
    assert len(layout.spots) - len(paired) // 2 <= sum(map(len, LETTER_ROWS))


def test_a_slow_or_helped_win_earns_only_its_own_stars():
    slow, hinted = (Match.deal(JOURNEY, "triples-1", 1) for _ in range(2))
    slow.wait(600_000)
    hinted.play("hint")
    for match in (slow, hinted):
        play_all(match, solved(match).solution)
    assert goals_met(slow.history) == [True, True, False]
    assert goals_met(hinted.history) == [True, False, True]


@pytest.mark.parametrize("way", ["undo", "back"])
def test_a_group_that_was_put_back_costs_that_star(way):
    match = Match.deal(JOURNEY, "groups-4", 1)
    (decoy,) = set(triples(match.state.table)) - set(match.state.solution)
    play_all(match, [take(decoy), "undo" if way == "undo" else f"back {PACK.write(decoy)}"])
    play_all(match, solved(match).solution)
    assert goals_met(match.history) == [True, True, False]


@pytest.mark.parametrize("stage_id", ["triples-4", "triples-9", "stars-6"])
def test_a_stage_that_is_left_to_its_clock_is_lost(stage_id):
    bot = Bot()
    ask(bot, new="journey", stage=stage_id, seed=1)
    reply = ask(bot, at=3_600_000, solve=True)
    assert (reply["over"], met(reply)) == (True, [False] * 3)
    assert "solution" not in reply


def test_stars_is_still_solved_once_the_wildcard_is_spent():
    match = Match.deal(JOURNEY, "stars-1", 1)
    match.play("wild AS")
    play_all(match, solved(match).solution)
    assert match.state.cleared
    assert not goals_met(match.history)[2]


@pytest.mark.parametrize("path", PATHS)
def test_a_path_begins_gently_and_ends_with_a_test(path):
    *first, last = *stages_of(path)[:3], stages_of(path)[-1]
    assert all(rates_of(stage, CARELESS, 15).wins >= 80 for stage in first)
    assert rates_of(last, CARELESS, 20).all_three < 10 <= rates_of(last, CAREFUL, 10).wins


@pytest.mark.parametrize(
    ("path", "change", "complaint"),
    [
        ("triples", {"shufles": True}, "shufles"),
        ("triples", {"rival": "fox"}, "unexpected keyword"),
        ("triples", {"goals": ["lead 3", "no-hint"]}, "can't have the goal 'lead'"),
        ("groups", {"draws": 3}, "draws"),
        ("stars", {"goals": ["run many", "wild"]}, "many"),
    ],
)
def test_a_row_with_a_mistake_is_refused_by_name(path, change, complaint):
    with pytest.raises(BadStage, match=f"{path}.toml, stage 1: .*{complaint}"):
        PATHS[path].read_stage(path_file(path)["stage"][0] | change)


@pytest.mark.parametrize("stage", stages_of("stars")[-9:], ids=lambda stage: stage.id)
def test_playing_any_card_seldom_earns_three_stars_late_on_the_path(stage):
    assert rates_of(stage, CARELESS, 60).all_three < 10
