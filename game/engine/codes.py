"""Deal codes: a tag for the game, the dealer's version, the seed, and a check.

The short form has a tag of one character and one to check. The long form begins with Z, and has a
tag of four and two to check.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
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


_WORD_THEN_CODE = re.compile(r"\w+ +\w+ *-")
_JOIN = "[- ]{0,3}"
_AS_LONG = _standing_alone(
    rf"Z@{{4}}{_JOIN}[0-9IL]@{{4}}{_JOIN}@{{5}}|(?:Z@{{4}}-@|@{{5}}-\d)@{{4}}-@{{5}}|@{{15}}"
)
_AS_SHORT = _standing_alone(rf"@{{5}}{_JOIN}@{{5}}")
_MISCOUNTED = _standing_alone(
    r"@\d@{2,4}(?:-@{4,6}){1,2}|[A-Z]\d@{7,9}|Z@{3,5}-\d@{3,5}(?:-@{1,6})?|Z@{3,4}\d@{8,10}"
)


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
    # Where a short code has its dealer's version, a long one that was cut short has a letter.
    is_cut = len(bare) == SHORT and bare[0] == _LONG_MARK and bare[1].isalpha()
    if is_cut or len(bare) not in (SHORT, LONG):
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


def find_code(message: str, is_known: Callable[[Code], object] = bool) -> Code:
    """The code in a text, which may be a whole message that quotes it.

    Other words can pass the check by luck, so the search goes on past what names no game.
    """

    def known(spelling: str) -> Code:
        if not is_known(code := read_code(spelling)):
            raise BadCode(Problem.UNKNOWN)
        return code

    text = plain(message[:_LONGEST_MESSAGE])
    refusals: list[BadCode] = []
    # The dealer's version and the seed's first place are digits, as they are in no word.
    for spelling in sorted(_spellings(text), key=lambda each: (not _has_digit(each), -len(each))):
        try:
            return known(spelling)
        except BadCode as refusal:
            refusals += [refusal] * _has_digit(spelling)
    try:
        return known(text)
    except BadCode as refusal:
        refusals.append(BadCode(Problem.NO_CODE) if _is_prose(text) else refusal)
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
    likely = [each for each in long_ones if _has_digit(each) and not _WORD_THEN_CODE.match(each)]
    for found in _AS_SHORT.findall(text) + _MISCOUNTED.findall(text):
        if not any(found in long_one for long_one in likely):
            yield found


def _is_prose(text: str) -> bool:
    """Whether these are words, rather than a code with spaces in it."""
    words = text.split()
    fewest = 3 if any(map(str.isdigit, text)) else 2
    return len(words) >= fewest and any(len(word) > 1 for word in words)


def _has_digit(spelling: str) -> bool:
    bare = re.sub("[- ]", "", spelling)
    early, late = bare[1:3], bare[GROUP - 1 : GROUP + 2]
    if len(bare) >= LONG - 2:
        return any(map(str.isdigit, late))
    return any(map(str.isdigit, early + late * bare.startswith(_LONG_MARK)))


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
