"""Takes every mode to each ending that it can have, and checks every text against the state.

The ways of playing here name no game, so a new mode joins by itself.
"""

import re
from functools import cache

import pygame
import pytest

from game.art.ornaments import medal
from game.catalog import MODES, loaders
from game.engine.attempt import Origin
from game.engine.challenge import find_challenge, message_for
from game.engine.match import Match
from game.journey.paths import PATHS
from game.screens.game_over import GameOver
from game.screens.plugin import PluginRegistry
from tests.support.actions import give_stars
from tests.support.games import solved, take
from tests.support.screen import control_names, in_pixels, pictures, screen_text
from tests.support.store import TODAY

pytestmark = pytest.mark.sweep

_JUNK = re.compile(r"· ,|^ ?,|: –|– (ahead|behind)|(?<!: )−\d+ ·|[{}]|\bnone\b|\byours\b|: 0:00\b")
_PRAISE = re.compile(r"you won|you win|best|solved|cleared!|stars!|stage won|gold star|all 27")
_MOST_TURNS = 1_000
_HELP_MOVES = ("hint", "reveal", "undo")


def kinds():
    """One option of each mode for each type of state and of scoring that it has."""
    found = {}
    for mode in MODES:
        for option in mode.options:
            state = Match.deal(mode, option.name, TODAY).state
            sort = type(state), type(mode.scoring_for(option.name)), option.ranked
            found.setdefault((mode.name, *sort), (mode.name, option.name))
    return list(found.values())


def with_verb(match, *verbs):
    return next((move for move in match.state.moves() if move.split()[0] in verbs), None)


def play_out(match, choose, pace_ms):
    """Returns None if the game never ends when it is played in this way."""
    for _ in range(_MOST_TURNS):
        match.wait(match.state.now + pace_ms)
        if match.state.over:
            return match
        if match.state.moves() and (move := choose(match)):
            match.play(move)
    return None


def well(match, pace_ms=400):
    for move in solved(match).solution if match.mode.is_solvable else ():
        match.play(move, match.state.now + pace_ms)

    def choose(match):
        has_enough = match.state.now > 200 * pace_ms and match.log[-1:] and match.state.rank()
        if has_enough and getattr(match.state, "left_ms", 0):
            return None  # A countdown is left to run out.
        return with_verb(match, match.mode.closing_move) or match.state.moves()[0]

    return play_out(match, choose, pace_ms)


def badly(match):
    match.play(match.state.moves()[0], 100)
    pace_ms = (
        4_000
        if with_verb(match, "take") and getattr(match.state, "claim", None) is not None
        else 100_000
    )
    return play_out(match, lambda m: with_verb(m, "draw", "discard") or m.state.moves()[0], pace_ms)


def without_scoring(match):
    def choose(match):
        if with_verb(match, "reveal"):
            return take(match.state.shown) if match.state.shown else "reveal"
        return with_verb(match, match.mode.closing_move, "discard") or match.state.moves()[0]

    return play_out(match, choose, 100_000)


def to_a_draw(match):
    """Only a game with several scores can be drawn. It tries one deal after another."""
    if not hasattr(match.state, "lead"):
        return None

    def choose(match):
        scores = match.state.scores
        if with_verb(match, "claim"):
            return f"claim {scores.index(min(scores)) + 1}"
        return (
            None if match.state.rival_search and scores[0] > scores[1] else match.state.moves()[0]
        )

    games = (
        play_out(Match.deal(match.mode, match.option, seed), choose, 900) for seed in range(40)
    )
    return next(game for game in games if game.state.lead == 0)


def with_help(match):
    if not (move := with_verb(match, *_HELP_MOVES)):
        return None
    match.play(move)
    return well(match)


WAYS = {
    "win": well,
    "slow win": lambda match: well(match, pace_ms=900),
    "loss": badly,
    "nothing scored": without_scoring,
    "draw": to_a_draw,
    "with help": with_help,
}


@cache
def finished(name, option, way):
    return WAYS[way](Match.deal(MODES[name], option, TODAY))


def is_lost(match):
    """By the state alone: a goal to win that is not met, a table not cleared, or no lead."""
    state, goals = match.state, match.mode.goals(match.history)
    if goals:
        return not goals[0].met
    if getattr(state, "rival_search", None):
        return state.lead <= 0
    return not state.result().get("cleared", True)


def numbers_to_show(match):
    """What any telling of this result must contain, worked out from the state."""
    state = match.state
    if hasattr(state, "scores"):
        return ["–".join(map(str, sorted(state.scores, reverse=True))), f": −{-min(state.scores)}"]
    if hasattr(state, "score"):
        return [f"{state.score:,}"]
    if state.rank() is None:
        return []
    minutes, seconds = divmod(state.result()["time_ms"] // 1000, 60)
    average = state.result().get("average_ms") or 0
    found = f"{state.found} triple", f"{state.found} card", f"{state.found} of 27"
    return [f"{average / 1000:.2f} s", f"{minutes % 60}:{seconds:02}", *found]


def headline_of(driver):
    """The first words on game over. A podium's numbers come before them."""
    return next(text for text in driver.texts if not text.isdigit())


def check_telling(text, match, where):
    text = text.lower()
    assert not _JUNK.search(text.replace("best, ", "")), (where, text)
    own_result, _name, _all_of_the_day = text.partition("six triples |")
    tellings = re.findall("with help|you had help|was shown|were shown", own_result)
    assert len(tellings) == (1 if match.help else 0), (where, text)
    wanted = numbers_to_show(match)
    assert not wanted or any(each in text for each in wanted), (where, wanted, text)


def end_on_screen(driver, match, opened_as=Origin.NEW, challenge=None, resumes=False):
    """Opens a game's deal as a player would, gives it that game's moves, and shows game over."""
    services = driver.services
    if match.mode.is_numbered:
        give_stars(driver, [match.mode.goals(match.history)[0].star._replace(level=match.seed - 1)])
    elif match.mode.gives_stars:
        give_stars(driver, [s.star(0) for path in PATHS.values() for s in path.stages[-1:]])
    if challenge:
        services.launcher.accept(MODES.shared_deal(challenge))
    else:
        services.launcher.begin(match.again(), opened_as)
    game, half = driver.session.game, len(match.log) // 2
    services.stack.home()
    game.match.replay(match.log[:half], 0)
    services.games.save(game)
    if resumes:
        game = services.games.load(game.id)
    game.match.replay(match.log[half:], match.state.now)
    services.games.save(game)
    view = PluginRegistry(loaders("view.plugin", "PLUGIN")).view_of(match.mode, match.option)
    services.stack.push(GameOver(services, view, game, ceremony=False))
    driver.wait(5_000, frame_ms=2_500)
    driver.settle()
    return game


def check_game_over(driver, game, clipboard):
    match, state, text = game.match, game.match.state, screen_text(driver)
    check_telling(text, match, "game over")
    assert not (is_lost(match) and _PRAISE.search(headline_of(driver).lower())), text
    is_new, option = game.origin is Origin.NEW, match.mode.option(match.option)
    is_easy_or_paid = match.option == "easy" or (match.help <= {"hint"} and hasattr(state, "shown"))
    may_have_medal = is_new and (not match.help or is_easy_or_paid)
    is_good_enough = (
        option.medal_thresholds and state.rank() and state.rank() <= option.medal_thresholds[0]
    )
    medals = [each.details[0] for each in pictures(driver, medal) if each.details[0]]
    assert bool(medals) == bool(may_have_medal and is_good_enough), text
    if option.medal_thresholds and not may_have_medal:
        assert "no medal" in text or "first attempt" in text
    if option.ranked and game.origin is Origin.REPLAY:
        assert "you have seen this deal before" in text

    can_be_sent = state.rank() is not None and not is_lost(match)
    assert ("challenge" in control_names(driver)) == can_be_sent, text
    if can_be_sent:
        driver.click("challenge")
        check_telling(clipboard[-1].rpartition("\n")[0], match, "challenge")
        sent, is_replay = find_challenge(clipboard[-1]), game.origin is Origin.REPLAY
        assert (sent.had_help, sent.is_replay) == (bool(match.help), is_replay)
        assert ("on a replay" in clipboard[-1]) == is_replay


def check_review(driver, game):
    driver.start("review")
    check_telling(driver.texts[1], game.match, "review")
    assert not _JUNK.search(screen_text(driver))
    driver.click("back", "menu")


def check_scores(driver, game):
    """Scores opens at the list of the last game. A stage is in no list."""
    match = game.match
    driver.click("scores")
    if match.mode.gives_stars:
        assert ("game", 0) not in control_names(driver)
        return
    if ("list", "history") in control_names(driver):
        driver.click(("list", "history"))
    row = pygame.FRect(in_pixels(driver, driver.control(("game", 0)).box))
    in_row = [each.text for each in driver.app.canvas.texts if row.collidepoint(each.layer[1:3])]
    check_telling(" | ".join(in_row), match, "scores")
    is_listed = game.origin is Origin.NEW and match.state.rank() is not None
    listed = driver.services.records.best(match.mode, match.option)
    assert (game.id in [record.id for record in listed]) == is_listed


every_kind = pytest.mark.parametrize(("name", "option"), kinds())
CASES = [
    (*kind, way) for kind in kinds() for way in WAYS if way != "slow win" and finished(*kind, way)
]


@pytest.mark.parametrize(("name", "option", "way"), CASES)
def test_every_screen_tells_how_the_game_ended(launch, clipboard, name, option, way):
    driver = launch()
    game = end_on_screen(driver, finished(name, option, way))
    check_game_over(driver, game, clipboard)
    check_review(driver, game)
    check_scores(driver, game)


@every_kind
def test_a_resumed_game_counts_and_a_replay_says_that_it_does_not(launch, clipboard, name, option):
    driver, match = launch(), finished(name, option, "win")
    for origin in (Origin.NEW, Origin.REPLAY):
        game = end_on_screen(driver, match, origin, resumes=True)
        assert game.origin is origin
        check_game_over(driver, game, clipboard)
        check_review(driver, game)
        check_scores(driver, game)


@every_kind
@pytest.mark.parametrize(
    ("theirs", "mine"), [("loss", "win"), ("win", "loss"), ("loss", "loss"), ("slow win", "win")]
)
def test_a_race_is_won_only_by_a_better_result(launch, clipboard, name, option, theirs, mine):
    other, own = finished(name, option, theirs), finished(name, option, mine)
    message, driver = message_for(other, "Robin"), launch()
    assert not _JUNK.search(message.rpartition("\n")[0])
    assert ("Can you beat it?" in message) == (
        other.state.rank() is not None and not is_lost(other)
    )
    driver.services.launcher.accept(MODES.shared_deal(message))
    driver.send()
    has_ghost = other.state.rank() is not None
    assert ("robin" in screen_text(driver)) == has_ghost
    driver.services.stack.home()

    game = end_on_screen(driver, own, challenge=message)
    headline, text = headline_of(driver), screen_text(driver)
    if not has_ghost or is_lost(own):
        assert "race" not in headline and "dead heat" not in headline
        assert ("only a win can beat robin" in text) == has_ghost
    elif theirs == mine:
        assert headline == "A dead heat"
    elif own.state.rank() != other.state.rank():
        is_better = own.state.rank() is not None and own.state.rank() < other.state.rank()
        assert headline == ("You won the race!" if is_better else "You lost the race")
    check_game_over(driver, game, clipboard)


def test_each_sort_of_ending_is_reached():
    games = [finished(*case) for case in CASES]
    assert {is_lost(game) for game in games} == {True, False}
    assert any(game.state.rank() is None and game.mode.option(game.option).ranked for game in games)
    assert any(getattr(game.state, "lead", None) == 0 for game in games)
    assert {game.mode.name for game in games} == set(MODES.names)
