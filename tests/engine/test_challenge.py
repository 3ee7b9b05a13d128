"""Challenges: what they hold, how chats mangle them, and what a stranger can put in one."""

import re
import string
import textwrap
import zlib
from collections import Counter
from functools import cache

import pytest

from game.catalog import MODES
from game.engine.challenge import Challenge, PaceSample, find_challenge, ghost_of, message_for
from game.engine.code_errors import why_refused
from game.engine.codes import BadCode, CodeProblem, DealCode
from game.engine.match import Match
from game.engine.rng import SeededRandom
from tests.support.bot import new_bot

DIGITS = string.digits + string.ascii_letters
NAMES = ["Ada", "Zoë 猫", "[3F", "[3Fabc]", "]", "> a|b\\", "{name}", "%s", "M1000-01ZBV", "'; --"]


@cache
def finished():
    """Triples, at one every four seconds."""
    match = Match.deal(MODES["triples"], "", 1)
    while not match.state.over:
        match.play(match.state.moves()[0], match.state.now + 4_000)
    return match


def sealed(payload):
    """Any bytes, with the right check."""
    value, text = int.from_bytes(payload + zlib.crc32(payload).to_bytes(4)), ""
    while value:
        value, text = value // 62, DIGITS[value % 62] + text
    return f"[3F{text}]"


def payload_of(challenge):
    value = 0
    for character in str(challenge)[3:-1]:
        value = value * 62 + DIGITS.index(character)
    return value.to_bytes((value.bit_length() + 7) // 8)[:-4]


def problem_with(text):
    with pytest.raises(BadCode) as refusal:
        MODES.shared_deal(text)
    return refusal.value.problem


def test_a_challenge_that_was_sent_stays_readable():
    challenge = Challenge(
        DealCode("T", 1, 1), "Ada", (4_000, -2), [PaceSample(4_000, 1), PaceSample(8_000, 2)]
    )
    assert find_challenge("[3FAGqqecPpLVVRgSS6cLKiZFDbJUp]") == challenge


def test_any_challenge_reads_back_as_it_was_written():
    rng = SeededRandom(1)
    for _ in range(300):
        samples, time_ms, tally = [], 0, 0
        for _ in range(rng.below(41)):
            time_ms, tally = time_ms + 100 * rng.below(900), tally + 1 + rng.below(9_000)
            samples.append(PaceSample(time_ms, tally))
        code = DealCode(rng.choice(["T", "0", "DVR6"]), 1 + rng.below(31), rng.below(2**32))
        rank = rng.choice([None, (0, 0), (rng.below(2**40) - 2**39, -rng.below(99))])
        challenge = Challenge(code, rng.choice(NAMES), rank, samples)
        assert find_challenge(str(challenge)) == challenge


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_text_whatever_it_holds(name):
    match, challenge = MODES.shared_deal(message_for(finished(), name))
    assert (match.code, challenge) == ("T1000-0001C", ghost_of(finished(), name))


def test_the_message_tells_the_game_and_the_result_and_no_card():
    *lines, _ = message_for(finished(), "Ada").splitlines()
    words = " ".join(lines)
    assert "Triples" in words and "Ada: 4.00" in words and not re.search("[012]{4}", words)


def wrapped(text, width, mark):
    return "\r\n".join(mark + line for line in textwrap.wrap(text, width))


@pytest.mark.parametrize(
    "mangled",
    [
        lambda text: wrapped(text, 30, ""),
        lambda text: wrapped(text, 7, "> "),
        lambda text: wrapped(text, 1, ">> | "),
        lambda text: f"[12:30] Ada wrote:\n```\n{text}\n```\nSent from my phone [1]",
        lambda text: f"“{text}”, and not T1000-0002A",
        lambda text: text.replace("[", "\\[").replace("]", "\\]"),
        lambda text: "\u200b".join(text),
        lambda text: "\u00ad\n".join(textwrap.wrap(text, 20)),
        lambda text: text.replace("[", ""),
        lambda text: text.replace("]", "") + " Good luck",
        lambda text: text.replace("[", "").replace("]", "\n> and see you"),
        lambda text: f"{text}\nhttps://example.org/3f2a9c0d11e4b7aa",
        lambda text: f"[3Fcut short\n{text}",
        lambda text: f"{text}\nI am in room [3F], or [3F 12",
    ],
)
def test_a_chat_s_quoting_and_line_breaks_do_no_harm(mangled):
    text = mangled(message_for(finished(), "Ada"))
    assert MODES.shared_deal(text).challenge == ghost_of(finished(), "Ada")


def test_one_character_changed_lost_or_added_or_a_lost_end_is_called_damage():
    code = str(ghost_of(finished(), "Ada"))
    for at in range(3, len(code) - 1):
        before, after = code[:at], code[at + 1 :]
        other = "x" if code[at] != "x" else "y"
        for text in (before + other + after, before + after, before + "x" + code[at:], before):
            assert problem_with(text) is CodeProblem.DAMAGED_CHALLENGE


@pytest.mark.parametrize("changed", [str.lower, str.upper])
def test_a_challenge_whose_case_was_changed_is_refused_with_that_cause(changed):
    assert problem_with(changed(message_for(finished(), "Ada"))) is CodeProblem.CHANGED_CASE


def test_a_damaged_challenge_is_not_rescued_by_its_name():
    assert (
        problem_with(message_for(finished(), "M1000-01ZBV")[:-5]) is CodeProblem.DAMAGED_CHALLENGE
    )


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f"[3F{'a' * 300}]", CodeProblem.LONG_CHALLENGE),
        (f"[3F{'a' * 60_000}]", CodeProblem.LONG_CHALLENGE),
        ("[3F" * 20_000, CodeProblem.DAMAGED_CHALLENGE),
        (sealed(b"\x02 a later format"), CodeProblem.UNKNOWN),
        (Challenge(DealCode("0000", 1, 1), "Ada", None, []), CodeProblem.UNKNOWN),
        (Challenge(DealCode("T", 99, 1), "Ada", None, []), CodeProblem.UNKNOWN),
        (Challenge(DealCode("D", 1, 0), "Ada", None, []), CodeProblem.UNKNOWN),
        (Challenge(DealCode("T", 1, 2**32), "Ada", None, []), CodeProblem.DAMAGED_CHALLENGE),
        *(
            (Challenge(DealCode("T", 1, 1), name, None, []), CodeProblem.DAMAGED_CHALLENGE)
            for name in ("", "A" * 17, "A\0", "\ud800", "\u202eAda")
        ),
        (Challenge(DealCode("T", 1, 1), "A", (2**70, 0), []), CodeProblem.DAMAGED_CHALLENGE),
        (
            Challenge(DealCode("T", 1, 1), "A", None, [PaceSample(0, n + 1) for n in range(41)]),
            CodeProblem.DAMAGED_CHALLENGE,
        ),
    ],
    ids=lambda value: value.name if isinstance(value, CodeProblem) else "",
)
def test_what_no_game_makes_is_refused_with_the_cause(text, problem):
    assert problem_with(str(text)) is problem


def mutated(items, alphabet, rng):
    items = list(items)
    for _ in range(1 + rng.below(3)):
        at = rng.below(len(items) + 1)
        new = [rng.choice(alphabet)] * rng.choice([0, 1, 1, 1, 9])
        items[at : at + rng.choice([0, 1, 1, 1, 200])] = new
    return items


def outcome_of(text):
    """Either a refusal in words, or a ghost that can be raced, named, ranked and passed on."""
    try:
        match, ghost = MODES.shared_deal(text)
    except BadCode as refusal:
        assert why_refused(refusal)
        return refusal.problem
    assert ghost.name.isprintable() and 0 < len(ghost.name) <= 16
    assert find_challenge(str(ghost)) == ghost
    tallies = [ghost.tally_at(time_ms) for time_ms in (0, 5_000, 60_000, 2**70)]
    assert tallies == sorted(tallies)
    assert isinstance(ghost_of(finished(), "").lead_over(ghost, 9_000), int)
    assert not ghost.rank or match.mode.scoring.margin(finished().state.rank(), ghost.rank)
    return ghost


def test_fuzzed_text_is_refused_or_reads_as_the_original():
    rng, message = SeededRandom(1), message_for(finished(), "Ada")
    alphabet = [*DIGITS, *"[]>\n \0\ud800\u202e猫٣²", "[3F"]
    outcomes = [outcome_of("".join(mutated(message, alphabet, rng))) for _ in range(1_500)]
    read = [each for each in outcomes if not isinstance(each, CodeProblem)]
    assert read and all(each == ghost_of(finished(), "Ada") for each in read)
    assert CodeProblem.DAMAGED_CHALLENGE in outcomes


def test_hostile_bytes_under_a_valid_check_are_refused_or_harmless():
    rng, ghost = SeededRandom(1), ghost_of(finished(), "Ada")
    payload, alphabet = payload_of(ghost), [*range(256), *[0, 1, 127, 128, 255] * 30]
    assert sealed(payload) == str(ghost)
    outcomes = (outcome_of(sealed(bytes(mutated(payload, alphabet, rng)))) for _ in range(2_000))
    kinds = Counter(each if isinstance(each, CodeProblem) else "read" for each in outcomes)
    assert (
        min(kinds[kind] for kind in ("read", CodeProblem.DAMAGED_CHALLENGE, CodeProblem.UNKNOWN))
        > 10
    )


def test_a_bot_races_the_ghost_until_another_game_begins():
    ask = new_bot()
    state = ask(deal=message_for(finished(), "Ada"))
    assert state == new_bot()(new="triples", seed=1) | {"ghost": {"name": "Ada", "found": 0}}
    assert [ask(at=at)["ghost"]["found"] for at in (3_999, 4_000, 9_000)] == [0, 1, 2]
    assert "error" in ask(new="triples", move="dance")
    assert ask(move="hint")["ghost"]["found"] == 6  # Its price is time for the ghost too.
    assert "ghost" not in ask(deal="T1000-0001C")


def test_a_ghost_in_stars_has_a_score():
    ask = new_bot()
    for at, move in enumerate(ask(new="triplestars", seed=1, solve=True)["solution"], 1):
        score = ask(at=at * 100, move=move)["score"]
    challenge = ask(move="end", challenge="Ada")["challenge"]
    assert ask(deal=challenge)["ghost"] == {"name": "Ada", "score": 0}
    assert ask(at=6_000)["ghost"] == {"name": "Ada", "score": score}


@pytest.mark.parametrize("remark", [" https://example.org/3FkPq9zLm2Xw", "\n3fingersCrossed99"])
def test_a_later_word_that_begins_like_a_challenge_does_no_harm(remark):
    message = message_for(finished(), "Ann")
    assert find_challenge(message + remark) == find_challenge(message)


def test_a_link_beside_a_deal_code_is_no_challenge():
    assert MODES.shared_deal("T1000-0001C https://example.org/3FkPq9zLm2Xw").match.seed == 1


@pytest.mark.parametrize("columns", [10, 20, 30, 40, 60])
def test_a_wrapped_challenge_in_lower_case_names_that_cause(columns):
    lines = textwrap.wrap(message_for(finished(), "Ann").lower(), columns)
    with pytest.raises(BadCode) as refused:
        MODES.shared_deal("\n".join(f"> {line}" for line in lines))
    assert refused.value.problem is CodeProblem.CHANGED_CASE
