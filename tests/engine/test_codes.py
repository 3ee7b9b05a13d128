from itertools import combinations

import pytest

from game.engine.codes import ALPHABET, BadCode, Code, Problem, code_within, read_code

CODE = Code("T", 1, 1_050_411)
TEXT = str(CODE)
BARE = TEXT.replace("-", "")
CODES = [CODE, Code("E", 1, 0), Code("X", 2, 2**32 - 1), Code("2", 1, 0x9E3779B9)]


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
            assert problem_with(bare[:place] + wrong + bare[place + 1 :]) is Problem.CHECK


@pytest.mark.parametrize("code", CODES, ids=str)
def test_two_characters_that_traded_places_are_refused(code):
    bare = str(code).replace("-", "")
    for i, j in combinations(range(len(bare)), 2):
        if bare[i] != bare[j]:
            traded = bare[:i] + bare[j] + bare[i + 1 : j] + bare[i] + bare[j + 1 :]
            assert problem_with(traded) is Problem.CHECK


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
    assert read_code(code_within(text)) == CODE


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", Problem.LENGTH),
        (BARE[:-1], Problem.LENGTH),
        (BARE + "0", Problem.LENGTH),
        ("U" + BARE[1:], Problem.CHARACTER),
        (BARE[:4] + "?" + BARE[5:], Problem.CHARACTER),
        (str(Code("T", 1, 2**32)), Problem.UNKNOWN),
    ],
)
def test_a_refusal_says_what_is_wrong(text, problem):
    assert problem_with(text) is problem


def test_a_code_is_found_in_a_pasted_message():
    assert code_within(f"My first-class time! Beat it: {TEXT.lower()}, hello-world") == BARE


def test_a_pasted_message_without_a_code_is_refused():
    with pytest.raises(BadCode):
        code_within("see this hello-world deal")
