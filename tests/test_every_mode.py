"""What holds for every mode and option in the catalog."""

import json
from copy import copy
from dataclasses import replace
from functools import cache

import pytest

from game.cards.pack import cards_on
from game.catalog import MODES
from game.engine.challenge import MOST_SAMPLES, find_challenge, message_for, race_figure
from game.engine.codes import ALPHABET
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.scoring import figures_of
from game.engine.state import RuleError
from game.i18n.language import languages, use_language
from tests.support.bot import new_bot
from tests.support.games import NoDealer, any_move

ALL = [(mode.name, option.name) for mode in MODES for option in mode.options]
every_game = pytest.mark.parametrize(("name", "option"), ALL)

_MOST_TURNS = 400
_BAD_MOVES = ["", "dance", "take", "take 0000 0000 0000", "take 0000 0001 0010", "play ??"]
_BAD_MOVES += ["claim 9", "back 0000 0001 0010", "hint 0000", "wild", "miss 0000 0001 0002 0003"]


@cache
def played(name, option):
    """A careless game to its end, the time at which it was left, and some moments on the way."""
    mode, rng, time = MODES[name], SeededRandom(len(name), len(option)), 0
    match = Match.deal(mode, option, mode.seeds[len(mode.seeds) // 5])
    moments = [copy(match)]
    for turn in range(_MOST_TURNS):
        match.wait(time := time + rng.below(rng.choice([900, 900, 14_000])))
        if match.state.over:
            break
        if moves := match.state.moves():
            match.play(moves[0] if turn > _MOST_TURNS // 2 else any_move(match, rng))
        if turn % 9 == 1 and len(moments) < 5 and not match.state.over:
            moments.append(copy(match))
    return match, time, moments


def test_names_and_tags_are_each_used_once():
    tags = [option.tag for mode in MODES for option in mode.options]
    assert len(set(tags)) == len(tags) and len(set(ALL)) == len(ALL)
    assert len(set(MODES.names)) == len(MODES.names)
    assert all(len(tag) in (1, 4) and set(tag) <= set(ALPHABET) and tag != "Z" for tag in tags)


@every_game
def test_there_are_six_medals_or_none_and_each_is_harder_than_the_last(name, option):
    medal_thresholds = list(MODES[name].option(option).medal_thresholds)
    assert len(medal_thresholds) in (0, 6) and medal_thresholds == sorted(
        set(medal_thresholds), reverse=True
    )


@every_game
def test_a_game_ends_and_then_stands_still(name, option):
    match, time, _ = played(name, option)
    later = copy(match)
    assert match.state.over
    assert (later.wait(time + 60_000), later.state) == ((), match.state)
    with pytest.raises(RuleError, match="over"):
        later.play(match.opening.moves()[0])


@every_game
def test_the_moves_on_offer_are_legal(name, option):
    for moment in played(name, option)[2]:
        moves = moment.state.moves()
        assert len(set(moves)) == len(moves)
        for move in moves:
            assert moment.state.check(move).text == move
        for move in moves[:1] + moves[-1:]:
            copy(moment).play(move)


@every_game
def test_a_refused_move_is_explained_and_changes_nothing(name, option):
    for moment in played(name, option)[2]:
        match = copy(moment)
        for move in _BAD_MOVES:
            with pytest.raises(RuleError) as refusal:
                match.play(move, match.state.now + 5_000)
            assert match.mode.explain(refusal.value, match.option)
        match.wait(moment.state.now)
        assert (match.state, match.log, match.steps) == (moment.state, moment.log, moment.steps)


@every_game
def test_the_log_replays_without_a_dealer(name, option):
    match, time, _ = played(name, option)
    dealers = dict.fromkeys(match.mode.dealers, NoDealer())
    twin = Match(replace(match.mode, dealers=dealers), option, match.dealt)
    twin.replay(match.log, time)
    assert (twin.state, twin.log, twin.steps) == (match.state, match.log, match.steps)


@every_game
def test_time_does_the_same_in_one_leap_as_in_many_steps(name, option):
    leaping, stepping = (copy(played(name, option)[2][-1]) for _ in range(2))
    times = range(leaping.state.now, leaping.state.now + 90_000, 997)
    events = [event for time in times for event in stepping.wait(time)]
    assert (list(leaping.wait(times[-1])), leaping.state) == (events, stepping.state)


@every_game
def test_a_code_names_its_game_option_and_cards(name, option):
    mode = MODES[name]
    for seed in {mode.seeds[0], mode.seeds[-1]}:
        match = Match.deal(mode, option, seed)
        named = MODES.match_for(f"Try {match.code.lower()}, today")
        assert (named.mode, named.option, named.state) == (mode, option, match.state)


@every_game
def test_no_card_is_doubled_and_none_comes_or_goes_but_by_a_move(name, option):
    def in_play(state):
        fields = MODES[name].bot_fields(option, state)
        cards = [p["card"] if isinstance(p, dict) else p for p in cards_on(fields["table"])]
        faces = [card for card in cards if card != "??"]
        assert len(set(faces)) == len(faces)
        return len(cards) + fields["deck"]

    for step in played(name, option)[0].steps:
        verb, count = step.move.verb, len(step.move.cards)
        gone = in_play(step.before) - in_play(step.after)
        if verb == "take" and name == "train":
            assert gone == 12 or step.after.over
        elif verb == "take":
            rules = getattr(step.before, "rules", None)
            stays = name == "daily" or (rules and (rules.recycles_cards or rules.redeal_after_take))
            assert gone == (0 if stays else count - bool(getattr(step.before, "last", ())))
        elif verb == "discard":
            assert 0 < gone <= 3
        elif verb != "next":
            assert gone == {"play": 1, "draw": 1, "back": -3}.get(verb, 0)


@every_game
def test_the_code_the_moves_and_the_clock_replay_it_in_the_bot(name, option):
    (match, time, _), ask = played(name, option), new_bot()
    mode, fields = match.mode, match.mode.option(option).fields
    start = ask(deal=match.code, rules=match.versions.rules)
    assert start.keys() >= {"mode", "deal", "over", "deck", "table", "time_ms"}
    assert start.items() >= fields.items()
    if len(mode.seeds) == 2**32:
        assert ask(new=name, seed=match.seed, **fields) == start
    for entry in match.log:
        assert "error" not in ask(at=entry.at, move=entry.move)
    wanted = {"over": True, **mode.bot_fields(match.option, match.state), **match.state.result()}
    assert ask(at=time).items() >= json.loads(json.dumps(wanted)).items()


@every_game
def test_a_result_can_be_put_into_words_at_any_moment(name, option):
    match, _, moments = played(name, option)
    scoring = match.scoring
    for state in (moments[0].state, match.state):
        figures = figures_of(state.result())
        assert scoring.headline(figures)
        assert scoring.so_far(figures)
    assert all(map(scoring.threshold, match.mode.option(option).medal_thresholds))


@every_game
@pytest.mark.parametrize("player", ["Ada", "\N{FOX FACE}" * 16], ids=["short", "longest"])
def test_a_challenge_is_under_300_characters_and_holds_the_game(name, option, player):
    match = played(name, option)[0]
    for language in languages():
        use_language([language])
        message = message_for(match, player)
        challenge = find_challenge(message)
        assert len(message) < 300 and len(challenge.samples) <= MOST_SAMPLES
        assert (str(challenge.code), challenge.name) == (match.code, player)
        assert challenge.tally_at(2**53) >= race_figure(match.state)[1].tally
        rank = match.state.rank()
        assert challenge.rank == (rank and pytest.approx(rank, abs=0.5))
