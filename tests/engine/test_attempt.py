"""What an attempt earns, what it must not earn, and each boundary between the two."""

from datetime import date, timedelta

import pytest

from game.catalog import MODES
from game.engine.attempt import Attempt, Origin, Reward, origin_of
from game.engine.help import Help
from game.engine.match import Match
from game.engine.standing import ANIMAL_NAMES
from game.journey.paths import stage_of

DAY = date(2027, 1, 31)
RECORD, MEDAL, STARS, STREAK, GHOST, CHALLENGE = Reward


def attempt(mode="triples", option="", origin=Origin.NEW, *help):
    return Attempt(mode=MODES[mode], option=option, origin=origin, help=frozenset(help))


def earned(attempt):
    return {reward for reward in Reward if attempt.earns(reward)}


@pytest.mark.parametrize(
    ("origin", "rewards"),
    [
        (Origin.NEW, set(Reward)),
        (Origin.CODE, {STARS, STREAK, GHOST, CHALLENGE}),
        (Origin.REPLAY, {STREAK, GHOST, CHALLENGE}),
        (Origin.REOPENED, set()),
        (Origin.PAST_DAY, {GHOST, CHALLENGE}),
        (Origin.EARLY, {GHOST, CHALLENGE}),
        (Origin.LOCKED, {GHOST, CHALLENGE}),
    ],
)
def test_what_each_origin_earns(origin, rewards):
    assert earned(attempt("journey", "triples-6", origin)) == rewards
    is_a_further_try = origin in (Origin.REPLAY, Origin.REOPENED)
    with_fixed_cards = rewards | {STARS} if is_a_further_try else rewards
    assert earned(attempt("journey", "groups-6", origin)) == with_fixed_cards


@pytest.mark.parametrize("origin", Origin)
def test_being_shown_how_to_win_earns_nothing(origin):
    assert earned(attempt("journey", "stars-5", origin, Help.SOLUTION)) == set()


@pytest.mark.parametrize(
    ("mode", "option", "kind", "lost"),
    [
        ("triples", "", Help.HINT, set()),
        ("triples", "", Help.SHOWN, {MEDAL, GHOST}),
        ("daily", "", Help.HINT, set()),
        ("daily", "", Help.SHOWN, {RECORD, MEDAL, GHOST}),
        *(("groups", "easy", kind, set()) for kind in (Help.HINT, Help.HINTS, Help.UNDO)),
        *(("groups", "hard", kind, {MEDAL, GHOST}) for kind in (Help.HINT, Help.UNDO, Help.REWIND)),
        *(
            ("endgame", "12", kind, {MEDAL, GHOST})
            for kind in (Help.HINT, Help.COUNTS, Help.PUT_BACK)
        ),
    ],
)
def test_what_help_costs(mode, option, kind, lost):
    assert set(Reward) - earned(attempt(mode, option, Origin.NEW, kind)) == lost


@pytest.mark.parametrize(
    ("mode", "option", "rank", "medal"),
    [
        ("sprint", "", (-45, 0), "wolf"),
        ("sprint", "", (-44, 0), "stag"),
        ("sprint", "", (-1, 0), "mouse"),
        ("sprint", "", None, None),
        ("triples", "", (3_004.9, -24), "wolf"),  # It is shown as 3.00 s.
        ("triples", "", (3_005.1, -24), "stag"),
        ("triples", "", (40_006, -24), None),
        ("daily", "", (11_999, 0), "wolf"),  # It is shown as 0:11.
        ("daily", "", (12_000, 0), "stag"),
        ("groups", "easy", (-27, 180_999), "wolf"),
        ("groups", "easy", (-27, 181_000), "stag"),
        ("triplestars", "", (-65_000, -1), "mouse"),
        ("triplestars", "", (-64_999, -9), None),
    ],
)
def test_a_medal_goes_by_the_figure_that_is_shown(mode, option, rank, medal):
    assert attempt(mode, option).medal(rank) == medal
    assert int(attempt(mode, option).medal_progress(rank)) == [None, *ANIMAL_NAMES].index(medal)
    assert attempt(mode, option, Origin.REPLAY).medal(rank) is None


@pytest.mark.parametrize(
    ("begun", "solved", "keeps"),
    [
        (0, 0, True),
        (0, 1, True),
        (0, 2, False),
        (0, -1, True),
        (1, 1, False),
        (-1, 0, True),
        (-1, 1, False),
        (-1, -1, False),
    ],
)
def test_when_a_puzzle_is_on_time(begun, solved, keeps):
    days = {"puzzle": DAY, "begun": DAY + timedelta(begun), "solved": DAY + timedelta(solved)}
    assert attempt("daily").keeps_streak(**days) == keeps
    assert not attempt("daily", "", Origin.PAST_DAY).keeps_streak(**days)


@pytest.mark.parametrize(
    ("mode", "days_ahead", "opened_as", "is_seen", "origin"),
    [
        ("triples", 1, Origin.NEW, False, Origin.NEW),
        ("triples", -1, Origin.CODE, False, Origin.CODE),
        ("triples", 0, Origin.CODE, True, Origin.REPLAY),
        ("daily", 0, Origin.CODE, False, Origin.NEW),
        ("daily", 0, Origin.NEW, True, Origin.REPLAY),
        ("daily", 0, Origin.REPLAY, False, Origin.REPLAY),
        ("daily", 0, Origin.REOPENED, True, Origin.REOPENED),
        ("daily", -1, Origin.NEW, False, Origin.PAST_DAY),
        ("daily", -1, Origin.NEW, True, Origin.REPLAY),
        ("daily", 1, Origin.CODE, False, Origin.EARLY),
        ("daily", 1, Origin.REPLAY, True, Origin.EARLY),
    ],
)
def test_where_a_game_comes_from(mode, days_ahead, opened_as, is_seen, origin):
    match = Match.deal(MODES[mode], "", DAY.toordinal() + days_ahead)
    assert origin_of(match, opened_as, today=DAY, is_seen=is_seen, achievements=()) is origin


@pytest.mark.parametrize(
    ("who", "why", "reminder"),
    [
        (attempt(), "", ""),
        (attempt("triplestars", "practice", Origin.CODE), "", ""),
        (
            attempt("endgame", "9", Origin.NEW, Help.HINT),
            "You had help. This game earns no medal.",
            "",
        ),
        (
            attempt("duel", "fox", Origin.CODE),
            "This deal comes from a code. This game sets no record.",
            "Sets no record",
        ),
        (
            attempt("triples", "", Origin.REPLAY),
            "You have seen this deal before. This game sets no record, and earns no medal.",
            "Sets no record",
        ),
        (
            attempt("daily", "", Origin.NEW, Help.SHOWN),
            "A triple was shown. This game sets no record, and earns no medal.",
            "Sets no record",
        ),
        (
            attempt("daily", "", Origin.REPLAY),
            "You have seen this deal before. Only the first attempt sets the day’s result.",
            "Sets no record",
        ),
        (
            attempt("daily", "", Origin.PAST_DAY),
            "This is a past day’s puzzle. "
            "It sets no result, and doesn’t count towards your streak.",
            "No result, and no streak",
        ),
        (
            attempt("journey", "stars-9", Origin.LOCKED),
            "You had not come this far when this try began. It earns no stars, and opens nothing.",
            "Earns no stars",
        ),
        (
            attempt("journey", "stars-1", Origin.REOPENED, Help.SOLUTION),
            "You were shown how to win. This try earns no stars.",
            "Earns no stars",
        ),
    ],
)
def test_the_reason_is_given_in_words(who, why, reminder):
    assert (who.why_not(), who.reminder()) == (why, reminder)


def price(who, kind, owned=(), at=0, **penalty):
    match = Match.deal(who.mode, who.option, DAY.toordinal())
    match.wait(at)
    match.note_help(*who.help)
    price = who.price_of(kind, match.history, owned, **penalty)
    return price.label, bool(price.warning), price.is_free


@pytest.mark.parametrize(
    ("who", "kind", "label", "asks"),
    [
        (attempt(), Help.SHOWN, "doesn’t score · no medal", False),
        (attempt("triples", "", Origin.REPLAY), Help.SHOWN, "doesn’t score", False),
        (attempt("triples", "", Origin.NEW, Help.SHOWN), Help.SHOWN, "doesn’t score", False),
        (attempt("daily"), Help.SHOWN, "forfeits the day’s time", True),
        (attempt("daily", "", Origin.REPLAY), Help.SHOWN, "forfeits the time", False),
        (attempt("daily-groups"), Help.COUNTS, "counts as help", False),
        (attempt("daily-groups", "", Origin.NEW, Help.HINT), Help.COUNTS, "no extra cost", False),
        (attempt("groups", "easy"), Help.UNDO, "counts as help", False),
        (attempt("groups", "hard"), Help.UNDO, "no medal", False),
        (attempt("journey", "groups-15"), Help.COUNTS, "costs 1 star", True),
        (attempt("journey", "groups-15"), Help.REWIND, "costs up to 2 stars", True),
        (
            attempt("journey", "groups-15", Origin.NEW, Help.HINT),
            Help.COUNTS,
            "no extra cost",
            False,
        ),
        (attempt("journey", "groups-15", Origin.NEW, Help.HINT), Help.REWIND, "costs 1 star", True),
        (
            attempt("journey", "groups-15", Origin.NEW, Help.REWIND),
            Help.REWIND,
            "costs 1 star",
            False,
        ),
        (attempt("journey", "groups-15", Origin.LOCKED), Help.COUNTS, "counts as help", False),
        (attempt("journey", "groups-1"), Help.UNDO, "counts as help", False),
    ],
)
def test_the_price_of_help(who, kind, label, asks):
    assert price(who, kind) == (label, asks, label == "no extra cost")


def test_a_star_that_the_player_has_is_not_at_stake():
    owned = [stage_of("groups-15").star(1)]
    assert price(attempt("journey", "groups-15"), Help.COUNTS, owned)[:2] == (
        "counts as help",
        False,
    )


@pytest.mark.parametrize(("at", "label"), [(85_999, "+15 s"), (86_000, "+15 s · costs 1 star")])
def test_a_penalty_that_would_break_a_time_goal_says_so(at, label):
    assert price(attempt("journey", "triples-5"), Help.HINT, penalty_ms=15_000, at=at)[0] == label


def test_the_price_of_reopening():
    cases = [
        ("journey", "groups-15", Help.UNDO),
        ("journey", "stars-1", Help.SOLUTION),
        ("groups", "easy", Help.UNDO),
    ]
    labels = [attempt(mode, option).price_of_reopening(kind).label for mode, option, kind in cases]
    assert labels == ["counts as help", "earns nothing", "earns nothing"]
    after_a_review = attempt("journey", "groups-15").price_of_reopening(Help.UNDO, Help.REWIND)
    assert after_a_review.label == "counts as a hint and an undo"


def test_only_giving_up_a_new_deal_against_a_rival_is_a_loss():
    attempts = [
        attempt("duel", "fox"),
        attempt("duel", "fox", Origin.CODE),
        attempt("duel", "2"),
        attempt(),
    ]
    assert [each.giving_up_loses for each in attempts] == [True, False, False, False]


def test_a_further_hint_asks_again_if_its_penalty_would_cost_another_star():
    hinted = attempt("journey", "triples-1", Origin.NEW, Help.HINT)
    assert price(hinted, Help.HINT, penalty_ms=15_000, at=140_000)[:2] == (
        "+15 s · costs 1 star",
        True,
    )
    both = price(attempt("journey", "triples-1"), Help.HINT, penalty_ms=15_000, at=140_000)
    assert both[0] == "+15 s · costs 2 stars"


def test_progress_towards_a_medal_never_reaches_the_next_or_falls_below_the_last():
    progress = [attempt("groups", "easy").medal_progress((-found, 1e9)) for found in (23, 24, 26)]
    assert progress == [0, 1, 1 + 2 / 3]
    assert attempt().medal_progress((3_010, -24)) == 5.75
