"""Writes and reads deal codes, which hold a tag for the mode, the dealer's version and the seed.

The short form has a tag of one character, and one check character. The long form begins with Z, and
has a tag of four characters and two check characters.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from game.engine.pasted import LONGEST_PASTE, Word, candidates_from, plain, words_in
from game.engine.rng import SEEDS

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32.
SHORT, LONG = 10, 15
GROUP = 5  # The number of characters between dashes.

_LONG_MARK = "Z"
_SEED_DIGITS = 7
_LOOKALIKES = str.maketrans("OIL", "011")
_WRAPPING = "\"'`.“”„‘’‚«»"  # noqa: RUF001 (the quotes that chat programs put round a code)
# Matches a word that is about as long as a code, and has both a digit and a letter.
_NEAR_CODE = re.compile(
    r"(?<![0-9A-Z-])(?=[A-Z-]*[0-9])(?=[0-9-]*[A-Z])[0-9A-Z-]{8,19}(?![0-9A-Z-])"
)


class CodeProblem(Enum):
    """The reasons for which a code or a challenge can be refused."""

    LENGTH = auto()
    CHARACTER = auto()
    CHECK = auto()
    UNKNOWN = auto()
    NO_CODE = auto()
    DAMAGED_CHALLENGE = auto()
    LONG_CHALLENGE = auto()
    CHANGED_CASE = auto()
    LONG_TEXT = auto()


class BadCode(ValueError):
    """A code or a challenge can't be read. `why_refused` turns this into a sentence."""

    def __init__(self, problem: CodeProblem, detail: str = "") -> None:
        super().__init__(problem.name, detail)
        self.problem = problem
        self.detail = detail


class DealCode(NamedTuple):
    """The contents of a deal code. `str` gives the code itself."""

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
    """The length that a code has if it begins with this text."""
    return LONG if bare.startswith(_LONG_MARK) else SHORT


def read_code(text: str) -> DealCode:
    """Parses a code, whatever its case, spaces and dashes. Raises BadCode."""
    bare = bare_code(text)
    # A long code that was cut short has a letter where a short code has its dealer's version.
    is_cut = len(bare) == SHORT and bare[0] == _LONG_MARK and bare[1].isalpha()
    if is_cut or len(bare) not in (SHORT, LONG):
        raise BadCode(CodeProblem.LENGTH, bare)
    digits, count = [*map(ALPHABET.index, bare)], 1 if len(bare) == SHORT else 2
    if digits[-count:] != _checks(digits[:-count], count):
        raise BadCode(CodeProblem.CHECK)
    dealer, *places = digits[-count - _SEED_DIGITS - 1 : -count]
    seed = sum(digit << 5 * place for place, digit in enumerate(reversed(places)))
    if seed >= SEEDS or len(bare) != full_length(bare):
        raise BadCode(CodeProblem.UNKNOWN)
    return DealCode(bare[0] if len(bare) == SHORT else bare[1:GROUP], dealer, seed)


def bare_code(text: str) -> str:
    """A code without its dashes and spaces, in capitals, and with lookalike letters replaced."""
    bare = re.sub(r"[-\s]", "", plain(text).upper()).strip(_WRAPPING).translate(_LOOKALIKES)
    for character in bare:
        if character not in ALPHABET:
            raise BadCode(CodeProblem.CHARACTER, character)
    return bare


def find_code(message: str, is_known: Callable[[DealCode], object] = bool) -> DealCode:
    """Finds a code in a text, which may be a whole message that quotes it. Raises BadCode.

    The code is the first candidate that passes its check and names a known game.
    """
    refuse_if_too_long(message)
    for candidate in _candidates(words_in(message)):
        with suppress(BadCode):
            if is_known(code := read_code(candidate)):
                return code
    read_code(_nearest_to_a_code(message))  # This raises an error that says what is wrong with it.
    raise BadCode(CodeProblem.UNKNOWN)


def refuse_if_too_long(message: str) -> None:
    if len(message) > LONGEST_PASTE:
        raise BadCode(CodeProblem.LONG_TEXT)


def _candidates(words: list[Word]) -> list[str]:
    """The runs of words that are as long as a code. Those with most digits come first."""
    candidates = []
    for start, word in enumerate(words):
        before = words[start - 1].text.upper() if start else ""
        if len(before) == GROUP and before.startswith(_LONG_MARK) and word.gap.startswith("-"):
            continue  # The end of a mistyped long code must not pass for a short one.
        for run in candidates_from(words, start, longest=LONG):
            is_plausible = not run.isalpha() or len(word.text) % GROUP == 0
            if is_plausible and len(run) == full_length(run.upper()):
                candidates.append(run)
    return sorted(candidates, key=lambda run: sum(map(str.isdigit, run)), reverse=True)


def _nearest_to_a_code(message: str) -> str:
    """The part of a message that was probably meant as its code."""
    text = plain(message).upper()
    if near_codes := _NEAR_CODE.findall(text):
        return str(max(near_codes, key=len))
    parts = text.split()
    is_spaced_code = len(text) < 2 * LONG + 2 and all(len(part) <= GROUP for part in parts)
    if len(parts) <= 1 or (is_spaced_code and re.match(r"\s*(Z.{4}|.)\s*\d", text)):
        return text
    raise BadCode(CodeProblem.NO_CODE)


def _checks(digits: list[int], count: int) -> list[int]:
    """The check characters, which are checksums in GF(32).

    One of them notices a wrong digit, or two neighbours that are swapped. Two of them notice any
    two wrong digits.
    """
    checks = []
    for power in range(1, count + 1):
        check = 0
        for digit in digits:
            check ^= digit
            for _ in range(power):
                check = check << 1 ^ (0b100101 if check & 16 else 0)
        checks.append(check)
    return checks
