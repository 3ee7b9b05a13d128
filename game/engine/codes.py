"""Deal codes: a tag for the game, the dealer's version, the seed, and a check.

The short form has a tag of one character and one to check. The long form begins with Z, and has a
tag of four and two to check.
"""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.engine.chance import SEEDS

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32.
SHORT, LONG = 10, 15
GROUP = 5  # Characters between dashes.

_LONG_MARK = "Z"
_SEED_DIGITS = 7
_LOOKALIKES = str.maketrans("OIL", "011")
_WRAPPING = "\"'`.“”„‘’‚«»"  # noqa: RUF001 (the quotes that chat programs put round a code)
_LONGEST_MESSAGE = 20_000


def _standing_alone(pattern: str) -> re.Pattern[str]:
    """Finds each place where a word begins so, even within an earlier find."""
    return re.compile(rf"(?<![0-9A-Z])(?=({pattern})(?![0-9A-Z]))".replace("@", "[0-9A-Z]"))


_JOIN = "[- ]{0,3}"
_AS_LONG = _standing_alone(rf"Z@{{4}}{_JOIN}[0-9IL]@{{4}}{_JOIN}@{{5}}|@{{5}}-\d@{{4}}-@{{5}}")
_AS_SHORT = _standing_alone(rf"@{{5}}{_JOIN}@{{5}}")
_MISCOUNTED = _standing_alone(r"@\d@{2,4}(?:-@{4,6}){1,2}|Z@{3,5}-\d@{3,5}-@{4,6}")


class Problem(Enum):
    LENGTH = auto()
    CHARACTER = auto()
    CHECK = auto()
    UNKNOWN = auto()
    NO_CODE = auto()
    DAMAGED_CHALLENGE = auto()
    LONG_CHALLENGE = auto()


class BadCode(ValueError):
    def __init__(self, problem: Problem, detail: str = "") -> None:
        super().__init__(problem.name, detail)
        self.problem = problem
        self.detail = detail


class Code(NamedTuple):
    tag: str
    dealer: int
    seed: int

    def __str__(self) -> str:
        seed = [self.seed >> 5 * place & 31 for place in reversed(range(_SEED_DIGITS))]
        head = self.tag if len(self.tag) == 1 else _LONG_MARK + self.tag
        digits = [*map(ALPHABET.index, head), self.dealer, *seed]
        checks = _checks(digits, 1 if len(self.tag) == 1 else 2)
        text = "".join(ALPHABET[digit] for digit in digits + checks)
        return "-".join(text[at : at + GROUP] for at in range(0, len(text), GROUP))


def full_length(bare: str) -> int:
    """How long a code is that begins so."""
    return LONG if bare.startswith(_LONG_MARK) else SHORT


def read_code(text: str) -> Code:
    """Reads a code as people pass it on."""
    bare = bare_code(text)
    if len(bare) not in (SHORT, LONG):
        raise BadCode(Problem.LENGTH, bare)
    digits, count = [*map(ALPHABET.index, bare)], 1 if len(bare) == SHORT else 2
    if digits[-count:] != _checks(digits[:-count], count):
        raise BadCode(Problem.CHECK)
    dealer, *places = digits[-count - _SEED_DIGITS - 1 : -count]
    seed = sum(digit << 5 * place for place, digit in enumerate(reversed(places)))
    if seed >= SEEDS or len(bare) != full_length(bare):
        raise BadCode(Problem.UNKNOWN)
    return Code(bare[0] if len(bare) == SHORT else bare[1:GROUP], dealer, seed)


def bare_code(text: str) -> str:
    """Only the characters that count, each in its one spelling."""
    bare = re.sub("[- ]", "", plain(text)).strip(_WRAPPING).translate(_LOOKALIKES)
    for character in bare:
        if character not in ALPHABET:
            raise BadCode(Problem.CHARACTER, character)
    return bare


def find_code(message: str) -> Code:
    """The code in a text, which may be a whole message that quotes it."""
    text = plain(message[:_LONGEST_MESSAGE])
    refusals: list[BadCode] = []
    # The dealer's version and the seed's first place are digits, as they are in no word.
    for spelling in sorted(_spellings(text), key=lambda found: not _has_digit(found)):
        try:
            return read_code(spelling)
        except BadCode as refusal:
            refusals += [refusal] * _has_digit(spelling)
    try:
        return read_code(text)
    except BadCode as refusal:
        is_prose = len(text.split()) > 2 and any(len(word) > 1 for word in text.split())
        refusals.append(BadCode(Problem.NO_CODE) if is_prose else refusal)
    raise refusals[0]


def plain(text: str) -> str:
    """In capitals, with one kind of dash and one of space, and nothing invisible."""
    return "".join(map(_plain_character, unicodedata.normalize("NFKC", text))).upper()


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Pd" or character == "−":
        return "-"
    return "" if category == "Cf" else " " if character.isspace() else character


def _spellings(text: str) -> Iterator[str]:
    """What may be a code. No part of a long one is offered as a short one."""
    long_ones = _AS_LONG.findall(text)
    yield from long_ones
    for found in _AS_SHORT.findall(text) + _MISCOUNTED.findall(text):
        if not any(found in long_one and _has_digit(long_one) for long_one in long_ones):
            yield found


def _has_digit(spelling: str) -> bool:
    bare = re.sub("[- ]", "", spelling)
    return any(map(str.isdigit, bare[1:3] if len(bare) < LONG - 2 else bare[GROUP - 1 : GROUP + 2]))


def _checks(digits: list[int], count: int) -> list[int]:
    """Checksums in GF(32). One notices a wrong digit, or two that trade places; two, any two."""
    checks = []
    for power in range(1, count + 1):
        check = 0
        for digit in digits:
            check ^= digit
            for _ in range(power):
                check = check << 1 ^ (0b100101 if check & 16 else 0)
        checks.append(check)
    return checks
