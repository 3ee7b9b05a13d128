"""The bot protocol, as docs/interfaces.md gives it."""

from datetime import date

import pytest

from game.engine.match import Match
from game.groups.modes import GROUPS
from game.stars import pack as playing_cards
from tests.support.bot import DECK, FIRST, STARS_DECK, new_bot, subset, takes

EVERY_STATE = {"mode", "deal", "over", "deck", "table"}
STARS_FIELDS = "level score run timer waste wild cleared layout"


@pytest.fixture
def ask():
    return new_bot()


@pytest.mark.parametrize(
    ("mode", "fields"),
    [
        ("triples", "found time_ms average_ms hint shown"),
        ("groups", "difficulty found discarded groups time_ms hint needs"),
        ("junior", "found time_ms average_ms hint shown"),
        ("sprint", "found left_ms"),
        ("chain", "found time_ms average_ms hint shown last"),
        ("ultra", "found time_ms average_ms hint shown"),
        ("duel", "rival scores claim locked_ms"),
        ("endgame", "cards found step"),
        ("daily-groups", "found step"),
        ("daily-stars", STARS_FIELDS),
        ("daily", "found time_ms"),
        ("train", "kind found time_ms average_ms hint shown"),
        ("triplestars", STARS_FIELDS),
        ("megastars", STARS_FIELDS),
    ],
)
def test_each_game_has_its_fields_and_a_code_that_deals_it_again(ask, mode, fields):
    state = ask(new=mode)
    assert state.keys() >= EVERY_STATE | set(fields.split())
    assert state["mode"] == mode and state["over"] is False and type(state["deck"]) is int
    assert ask() == state == ask(deal=state["deal"])


def test_a_seed_names_one_deal_and_none_names_any(ask):
    seeds = (0, 1, 2**32 - 1, 0)
    first, *others, again = (ask(new="triples", seed=seed)["table"] for seed in seeds)
    assert first == again and first not in others
    assert len({ask(new="triples")["deal"] for _ in range(3)}) > 1


@pytest.mark.parametrize(
    ("mode", "option"),
    [
        *(("groups", {"difficulty": name}) for name in ("easy", "medium", "hard", "classic")),
        ("triplestars", {"practice": True}),
        ("train", {"kind": "colour"}),
        ("duel", {"rival": "owl"}),
        ("duel", {"players": 3}),
        ("endgame", {"cards": 9}),
    ],
)
def test_a_code_keeps_the_option(ask, mode, option):
    subset(ask(deal=ask(new=mode, seed=3, **option)["deal"]), mode=mode, **option)


@pytest.mark.parametrize(
    "code",
    ["t1000-0001c", "T10000001C", " T1 000 0001 C ", "TIOOO-oooLC", "T1000\u2014\xa00001C"],
)
def test_a_code_is_read_as_people_pass_it_on(ask, code):
    assert ask(deal=code) == ask(new="triples", seed=1)


def test_any_one_wrong_character_is_refused(ask):
    code = "T10000001C"
    for place, right in enumerate(code):
        for wrong in set("0123456789ABCDEFGHJKMNPQRSTUVWXYZ") - {right}:
            assert "error" in ask(deal=code[:place] + wrong + code[place + 1 :])


def test_triples(ask):
    state = ask(new="triples", deck=DECK)
    subset(state, deal=None, table=DECK[:12], deck=69, found=0, average_ms=None, hint=None)
    state = ask(at=4200, move="hint")
    assert state["time_ms"] == 19_200 and isinstance(state["hint"], str)
    state = ask(move=FIRST)
    subset(state, table=DECK[12:15] + DECK[3:12], deck=66, found=1, hint=None, shown=None)
    subset(ask(at=9000), time_ms=24_000, average_ms=24_000)
    shown = ask(move="reveal")["shown"]
    subset(ask(move=f"take {' '.join(shown)}"), found=1, shown=None, deck=63)


def test_the_fifth_column_is_places_12_to_14(ask):
    no_triple = [f"{number:04b}" for number in range(12)]
    deck = no_triple + [card for card in DECK if card not in no_triple]
    subset(ask(new="triples", deck=deck), table=deck[:15], deck=66)


def test_a_finished_game_has_empty_places_and_stands_still(ask):
    state = ask(new="triples", deck=DECK)
    while not state["over"]:
        state = ask(move=takes(state)[0])
    subset(state, table=[None] * 12, found=27, deck=0)
    assert ask(at=5_000) == state
    assert "over" in ask(move="hint")["error"]


def test_groups(ask):
    state = ask(new="groups", deck=DECK)
    subset(state, difficulty="classic", deal=None, table=DECK[:12], groups=13, needs=None)
    assert ask(move="hint 0000 0011")["needs"] == "0022"
    assert isinstance(ask(move="hint")["hint"], str)
    subset(ask(at=70, move=FIRST), found=1, time_ms=70, table=DECK[12:15] + DECK[3:12], hint=None)
    subset(ask(move="discard"), discarded=3, deck=63)
    assert "error" in ask(move="undo")


def test_a_given_deck_has_the_chance_of_seed_0(ask):
    seeded = ask(new="groups", difficulty="classic", seed=0)
    after = ask(move="discard")["table"]
    ask(new="groups", deck=Match.deal(GROUPS, "classic", 0).dealt.split())
    assert ask(move="discard")["table"] == after != seeded["table"]


def test_undo_takes_back_the_move_but_not_the_time(ask):
    start = ask(new="groups", seed=1)
    ask(at=500, move=takes(start)[0])
    assert ask(move="undo") == start | {"time_ms": 500}


def test_stars(ask):
    state = ask(new="triplestars", deck=STARS_DECK)
    subset(state, deal=None, level=1, score=0, run=0, timer=200, waste="AS", deck=23)
    assert state["wild"] is True and state["cleared"] is False and state["layout"] == "Three Peaks"
    assert state["table"][0] == {"card": "??", "x": 1.5, "y": 0}
    assert [place["card"] for place in state["table"]] == ["??"] * 18 + STARS_DECK[18:28]
    state = ask(at=500, move="play 2s")
    subset(state, score=190 + 120, run=1, waste="2S", timer=200)
    assert state["table"][27] is None
    subset(ask(move="wild 10d"), waste="TD", wild=False, run=1)
    subset(ask(move="draw"), waste=STARS_DECK[29], deck=22, run=0)


def test_an_automatic_draw_comes_before_a_move_at_the_same_time(ask):
    ask(new="triplestars", deck=STARS_DECK)
    subset(ask(at=9_999), waste="AS", timer=1)
    assert "error" in ask(at=10_000, move="play 2S")
    subset(ask(), waste="AS", timer=1)
    subset(ask(at=10_000, move="draw"), waste=STARS_DECK[30], deck=21)
    subset(ask(at=2**53), over=True, deck=0)


def test_the_next_level_of_a_given_deck_is_that_of_seed_0(ask):
    tables = []
    for start in ({"deck": STARS_DECK}, {"seed": 0}):
        for move in ask(new="triplestars", solve=True, **start)["solution"]:
            state = ask(move=move)
        subset(state, cleared=True, wild=True, over=False, table=[None] * 28)
        subset(state := ask(move="next"), level=2, cleared=False)
        tables.append(state["table"])
    assert tables[0] == tables[1]


def test_a_stars_deck_that_can_t_be_won_is_dealt_as_it_is(ask):
    # The bottom row is threes, fives and aces, and it covers every card that they would fit.
    table = [rank + suit for rank in "246KA35" for suit in "SHCD"]
    deck = table + [card for card in playing_cards.PACK.names if card not in table]
    state = ask(new="triplestars", deck=deck, solve=True)
    assert state["verdict"] == "lost" and "solution" not in state
    assert [place["card"] for place in state["table"][18:]] == table[18:]


@pytest.mark.parametrize(
    ("start", "won"),
    [
        ({"new": "groups", "difficulty": "easy"}, {"found": 27, "over": True}),
        ({"new": "groups", "difficulty": "hard"}, {"found": 27, "over": True}),
        ({"new": "megastars"}, {"cleared": True, "wild": True}),
    ],
)
def test_solve_changes_nothing_and_its_solution_wins(ask, start, won):
    state = ask(seed=2, **start)
    answer = ask(solve=True)
    assert answer == state | {"verdict": "winnable", "solution": answer["solution"]}
    assert ask() == state
    for move in answer["solution"]:
        state = ask(move=move)
    subset(state, **won)


def test_the_daily_puzzle(ask):
    start = state = ask(new="daily", date="2027-01-31")
    assert start == ask(deal="D1000-PJNCY") and len(takes(start)) == 6
    for found, move in enumerate(takes(start), 1):
        state = ask(at=found * 1_000, move=move)
        subset(state, table=start["table"], found=found, time_ms=found * 1_000, over=found == 6)
        assert "error" in ask(move=move)
    assert ask(new="daily", date="2027-02-01")["table"] != start["table"]


def test_without_a_date_it_is_today_s(ask):
    before, state, after = date.today(), ask(new="daily"), date.today()
    assert state in [ask(new="daily", date=day.isoformat()) for day in (before, after)]


def test_review_names_the_move_that_lost_and_was_not_undone(ask):
    solution = ask(new="groups", seed=1, solve=True)["solution"]
    for move in ("hint", solution[0], "discard"):
        ask(move=move)
    subset(ask(review=True, solve=True), lost_at=2, blind_spot=None, verdict="lost")
    assert ask(move="undo", review=True)["lost_at"] is None
    assert ask(move="discard", review=True)["lost_at"] == 4
    assert ask(new="triples", review=True)["lost_at"] is None


@pytest.mark.parametrize(
    ("is_hard", "blind_spot"),
    [
        (lambda differ: all(differ), {"differ": 4}),
        (lambda differ: differ[2], {"property": "filling"}),
    ],
)
def test_review_finds_a_blind_spot_over_the_games_of_this_run(ask, is_hard, blind_spot):
    def passed_over(move):
        _, one, other, _ = move.split()
        return is_hard([a != b for a, b in zip(one, other, strict=True)])

    for seed in range(10):
        state = ask(new="triples", seed=seed)
        while not state["over"]:
            state = ask(move=min(takes(state), key=passed_over))
    assert ask(new="groups", deck=DECK, review=True)["blind_spot"] == blind_spot


def test_end_finishes_stars_and_the_score_stands(ask):
    score = ask(new="triplestars", deck=STARS_DECK, move="play 2S")["score"]
    subset(ask(at=100, move="end"), over=True, score=score)


def test_mega_practice_on_one_layout_keeps_it(ask):
    layout = ask(new="megastars", seed=2)["layout"]
    for move in ask(new="megastars", layout=layout, seed=1, solve=True)["solution"]:
        ask(move=move)
    subset(ask(move="next"), layout=layout, practice=True, level=2)


def test_endgame_hints_step_by_step_and_puts_a_group_back(ask):
    start = ask(new="endgame", seed=1, solve=True)
    first, second, *_ = start["solution"]
    subset(start, cards=12, step=None)
    assert ask(move="hint")["step"] != ask(move="hint")["step"]
    ask(move=first)
    ask(move=second)
    state = ask(move=first.replace("take", "back"))
    subset(state, found=1, step=None)
    assert set(start["table"]) - set(state["table"]) == set(second.split()[1:])
    subset(ask(move="undo"), found=2)
