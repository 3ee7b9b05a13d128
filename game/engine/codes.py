"""Deal codes: a letter for the game, the dealer's version, the seed and a check character."""

import re
import unicodedata
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from game.engine.chance import SEEDS

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32.
LENGTH = 10
_SEED_DIGITS = 7
_LOOKALIKES = str.maketrans("OIL", "011")
_WRAPPING = "\"'`.“”„‘’‚«»"  # noqa: RUF001 (the quotes that chat programs put round a code)
_AS_WRITTEN = re.compile(r"\b\w{5}[-\u2010-\u2015\u2212]\w{5}\b")


class Problem(Enum):
    LENGTH = auto()
    CHARACTER = auto()
    CHECK = auto()
    UNKNOWN = auto()


class BadCode(ValueError):
    def __init__(self, problem: Problem, detail: str = "") -> None:
        super().__init__(problem.name, detail)
        self.problem = problem
        self.detail = detail


class Code(NamedTuple):
    letter: str
    dealer: int
    seed: int

    def __str__(self) -> str:
        seed = [self.seed >> 5 * place & 31 for place in reversed(range(_SEED_DIGITS))]
        digits = [ALPHABET.index(self.letter), self.dealer, *seed]
        text = "".join(ALPHABET[digit] for digit in [*digits, _check(digits)])
        return f"{text[:5]}-{text[5:]}"


def read_code(text: str) -> Code:
    """Reads a code as people pass it on."""
    bare = bare_code(text)
    if len(bare) != LENGTH:
        raise BadCode(Problem.LENGTH, bare)
    *digits, check = map(ALPHABET.index, bare)
    if check != _check(digits):
        raise BadCode(Problem.CHECK)
    seed = sum(digit << 5 * place for place, digit in enumerate(reversed(digits[2:])))
    if seed >= SEEDS:
        raise BadCode(Problem.UNKNOWN)
    return Code(bare[0], digits[1], seed)


def bare_code(text: str) -> str:
    """Only the characters that count, each in its one spelling."""
    kept = "".join(c for c in unicodedata.normalize("NFKC", text) if not _is_separator(c))
    bare = kept.strip(_WRAPPING).upper().translate(_LOOKALIKES)
    for character in bare:
        if character not in ALPHABET:
            raise BadCode(Problem.CHARACTER, character)
    return bare


def code_within(message: str) -> str:
    """The bare code in pasted text, which may be a whole message that quotes it."""
    for found in _AS_WRITTEN.finditer(message):
        with suppress(BadCode):
            return bare_code(str(read_code(found[0])))
    bare = bare_code(message)
    if len(bare) > LENGTH:
        raise BadCode(Problem.LENGTH, bare)
    return bare


def _is_separator(character: str) -> bool:
    dash_or_invisible = unicodedata.category(character) in ("Pd", "Cf")
    return dash_or_invisible or character.isspace() or character == "−"


def _check(digits: list[int]) -> int:
    """A checksum in GF(32): it changes with any one digit, and with any two that trade places."""
    check = 0
    for digit in digits:
        check = (check ^ digit) << 1
        if check & 32:
            check ^= 0b100101
    return check
