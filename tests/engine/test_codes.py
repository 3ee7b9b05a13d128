from itertools import combinations, product

import pytest

from game.catalog import MODES
from game.engine.code_errors import why_refused
from game.engine.codes import ALPHABET, BadCode, CodeProblem, DealCode, find_code, read_code
from game.engine.pasted import LONGEST_PASTE
from game.engine.rng import SeededRandom

CODE = DealCode("T", 1, 1_050_411)
TEXT = str(CODE)
BARE = TEXT.replace("-", "")
CODES = [CODE, DealCode("E", 1, 0), DealCode("X", 2, 2**32 - 1), DealCode("2", 1, 0x9E3779B9)]
LONG_CODES = [DealCode("DVR1", 1, 1), DealCode("EG12", 31, 2**32 - 1), DealCode("0000", 1, 0)]
CODES += LONG_CODES
LONG = "ZDVR1-10000-0015A"


def problem_with(text):
    with pytest.raises(BadCode) as refusal:
        read_code(text)
    return refusal.value.problem


@pytest.mark.parametrize("code", CODES, ids=str)
def test_a_code_reads_back_as_it_was_written(code):
    assert read_code(str(code)) == code


@pytest.mark.parametrize("code", CODES, ids=str)
def test_any_one_wrong_character_is_refused(code):
    bare = str(code).replace("-", "")
    for place, right in enumerate(bare):
        for wrong in ALPHABET.replace(right, ""):
            assert problem_with(bare[:place] + wrong + bare[place + 1 :]) is CodeProblem.CHECK


@pytest.mark.parametrize("code", CODES, ids=str)
def test_two_characters_that_traded_places_are_refused(code):
    bare = str(code).replace("-", "")
    for i, j in combinations(range(len(bare)), 2):
        if bare[i] != bare[j]:
            traded = bare[:i] + bare[j] + bare[i + 1 : j] + bare[i] + bare[j + 1 :]
            assert problem_with(traded) is CodeProblem.CHECK


@pytest.mark.parametrize(
    "text",
    [
        TEXT.lower(),
        BARE,
        " ".join(BARE),
        "-".join(BARE),
        f"  {TEXT}\r\n",
        *(TEXT.replace("0", letter) for letter in "Oo"),
        *(TEXT.replace("1", letter) for letter in "IiLl"),
        *(TEXT.replace("-", dash) for dash in "\u2010\u2011\u2013\u2014\u2212"),
        *(TEXT.replace("-", space) for space in " \t\u00a0\u202f\u200b"),
        *(quoted.format(TEXT) for quoted in ('"{}"', "`{}`", "\u201c{}\u201d", "{}.")),
        "".join(chr(ord(character) + 0xFEE0) for character in TEXT),
    ],
    ids=ascii,
)
def test_a_code_is_read_as_people_pass_it_on(text):
    assert text != TEXT
    assert read_code(text) == CODE
    assert find_code(text) == CODE


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", CodeProblem.LENGTH),
        (BARE[:-1], CodeProblem.LENGTH),
        (BARE + "0", CodeProblem.LENGTH),
        ("U" + BARE[1:], CodeProblem.CHARACTER),
        (BARE[:4] + "?" + BARE[5:], CodeProblem.CHARACTER),
        (str(DealCode("T", 1, 2**32)), CodeProblem.UNKNOWN),
        (str(DealCode("DVR1", 1, 2**32)), CodeProblem.UNKNOWN),
        (LONG[:-1], CodeProblem.LENGTH),
        (LONG[:11], CodeProblem.LENGTH),
    ],
)
def test_a_refusal_says_what_is_wrong(text, problem):
    assert problem_with(text) is problem


def test_a_code_is_found_in_a_pasted_message():
    assert find_code(f"My first-class time! Beat it: {TEXT.lower()}, hello-world") == CODE


def refusal_of(message):
    with pytest.raises(BadCode) as refusal:
        MODES.shared_deal(message)
    return refusal.value


@pytest.mark.parametrize(
    "message", ["see this hello-world deal", "hello world", "Meet me at 10:30, room 12"]
)
def test_a_pasted_message_without_a_code_is_refused(message):
    assert refusal_of(message).problem is CodeProblem.NO_CODE


def test_both_forms_keep_their_spelling():
    assert [str(DealCode(tag, 1, 1)) for tag in ("T", "DVR1")] == ["T1000-0001C", LONG]


def test_any_two_wrong_characters_of_a_long_code_are_refused():
    bare, rng = LONG.replace("-", ""), SeededRandom(1)
    for i, j in combinations(range(len(bare)), 2):
        one = rng.choice(ALPHABET.replace(bare[i], ""))
        for other in ALPHABET.replace(bare[j], ""):
            typed = bare[:i] + one + bare[i + 1 : j] + other + bare[j + 1 :]
            assert problem_with(typed) is CodeProblem.CHECK


MESSAGES = [
    "{}",
    "Deal code: {}",
    "Code:{}",
    "_{}_",
    "**{}**",
    "{},",
    "({})?",
    "コードは{}です",
    "> Try\r\n> {}\r\n> today",
    "\ufeff\u200e{}\u200f",
    "first {} after",
]
SPELLINGS = [
    str,
    str.lower,
    lambda code: code.replace("-", ""),
    lambda code: code.replace("-", " "),
    lambda code: code.replace("-", " \u2013 "),
    lambda code: code.replace("-", "-\r\n"),
    lambda code: "> " + code.replace("-", "-\n> "),
    lambda code: code.replace("-", "\\-"),
    lambda code: f">> {code[:8]}\n>> {code[8:]}",
    lambda code: code.replace("0", "O").replace("1", "l"),
    lambda code: "".join(chr(ord(character) + 0xFEE0) for character in code),
]


@pytest.mark.parametrize("code", ["T1000-0001C", "21000-01ZBH", LONG])
@pytest.mark.parametrize("message", MESSAGES, ids=ascii)
def test_a_code_is_read_however_it_is_spelt_and_whatever_surrounds_it(message, code):
    for spelt in SPELLINGS:
        assert MODES.shared_deal(message.format(spelt(code))).match.code == code


@pytest.mark.parametrize("code", ["T1000-0001C", "21000-01ZBH", LONG])
def test_a_word_of_five_letters_with_a_z_is_no_part_of_the_code_after_it(code):
    assert MODES.match_for(f"Zeige {code} allen").code == code


def test_other_numbers_that_pass_the_check_by_luck_do_not_hide_the_code():
    assert read_code("12345 67890")
    assert MODES.match_for("Ring 12345 67890 once you beat T1000-0001C").code == "T1000-0001C"


@pytest.mark.parametrize("code", ["T1000-0001C", "T10000001C", LONG, LONG.replace("-", "")])
def test_a_typo_inside_a_sentence_is_called_a_typo(code):
    for (place, right), wrong in product(enumerate(code), "7X"):
        if right not in ("-", wrong):
            typed = code[:place] + wrong + code[place + 1 :]
            for message in ("Beat me at {} if you can", "コードは{}です"):
                assert refusal_of(message.format(typed)).problem is CodeProblem.CHECK, typed


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("T1000-001C", "has 10 characters, and this has 9"),
        ("T1000001C", "has 10 characters, and this has 9"),
        ("T1000-00011C", "has 10 characters, and this has 11"),
        (LONG[:-1], "has 15 characters, and this has 14"),
        (LONG[:-1].replace("-", ""), "has 15 characters, and this has 14"),
        (LONG[:11], "has 15 characters, and this has 10"),
        ("T1000-0U01C", "never contains “U”"),
        (str(DealCode("T", 9, 1)), "names no deal"),
    ],
)
def test_a_slip_gets_the_same_reason_alone_and_in_a_sentence(typed, reason):
    for message in (typed, f"Beat me at {typed} if you can"):
        assert reason in why_refused(refusal_of(message))


def test_the_longest_paste_is_read_and_a_longer_one_is_refused_with_the_limit():
    message = "T1000-0001C ".rjust(LONGEST_PASTE, "\u0301")
    assert MODES.shared_deal(message).match.code == "T1000-0001C"
    assert "65,536 characters" in why_refused(refusal_of(message + "я"))
