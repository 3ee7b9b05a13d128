"""A challenge: a few lines for a chat, which hold a deal, a name, a result and the pace to it.

Its code is `[3F…]` round a number in base 62, whose bytes are whole numbers and then a CRC-32.
What release 2.0 did not know of is in a last sample that adds nothing to the tally, so that release
still reads it.
"""

import math
import string
import zlib
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple, Self

from game.engine.codes import (
    ALPHABET,
    BadCode,
    CodeProblem,
    DealCode,
    read_code,
    refuse_if_too_long,
)
from game.engine.match import Match
from game.engine.names import BadName, checked_name, tidied
from game.engine.pasted import Word, candidates_from, words_in
from game.engine.rng import SEEDS
from game.engine.scoring import figures_of
from game.engine.standing import MEDAL_NAMES
from game.engine.state import Rank, RuleError, State
from game.i18n.language import _

LONGEST = 299  # Characters, with the lines round the code.
MOST_SAMPLES = 40  # With the one that holds the animal.

_FORMAT = 1
_DIGITS = string.digits + string.ascii_letters
_SHORTEST = 12  # Every code has more digits.
_TICK_MS = 100
_LARGEST = 2**53
_MARK = "3F"
_STARTS_TRIED = 50  # The last so many places at which a code may start.


class PaceSample(NamedTuple):
    time_ms: int
    tally: int


class Challenge(NamedTuple):
    code: DealCode
    name: str
    rank: Rank | None
    samples: Sequence[PaceSample]  # Both figures rise.
    animal: str | None = None

    def tally_at(self, time_ms: float) -> int:
        passed = bisect(self.samples, time_ms, key=lambda sample: sample.time_ms)
        return self.samples[passed - 1].tally if passed else 0

    def lead_over(self, ghost: Self, time_ms: int) -> int:
        """In milliseconds, at the last tally both reached. It wanes once the next is overdue."""
        tally = min(self.tally_at(math.inf), ghost.tally_at(math.inf))
        lead = ghost._time_of(tally) - self._time_of(tally)
        if tally == ghost.tally_at(math.inf):
            return lead
        return min(lead, ghost._time_of(tally + 1) - time_ms)

    def _time_of(self, tally: int) -> int:
        """Between two samples, the pace is taken to be even."""
        for before, after in pairwise([PaceSample(0, 0), *self.samples]):
            if before.tally < tally <= after.tally:
                way = (after.time_ms - before.time_ms) * (tally - before.tally)
                return before.time_ms + way // (after.tally - before.tally)
        return 0

    def __str__(self) -> str:
        tag, dealer, seed = self.code
        numbers = [_FORMAT, len(tag), *map(ALPHABET.index, tag), dealer, seed]
        numbers += [len(self.name), *map(ord, self.name), bool(self.rank)]
        numbers += map(_unsigned, self.rank or ())
        for before, after in pairwise([PaceSample(0, 0), *self.samples]):
            ticks = after.time_ms // _TICK_MS - before.time_ms // _TICK_MS
            numbers += [ticks, after.tally - before.tally]
        if self.animal:
            numbers += [list(MEDAL_NAMES).index(self.animal), 0]
        data = bytes(_packed(numbers))
        value, text = int.from_bytes(data + zlib.crc32(data).to_bytes(4)), ""
        while value:
            value, digit = divmod(value, len(_DIGITS))
            text = _DIGITS[digit] + text
        return f"[3F{text}]"


def race_figure(state: State) -> tuple[str, PaceSample]:
    """The name of the figure that a ghost is raced on, and where a game stands in it."""
    figures = figures_of(state.result())
    name = "score" if "score" in figures else "found"
    return name, PaceSample(int(figures["time_ms"]), int(figures[name]))


def ghost_of(match: Match[State], name: str) -> Challenge:
    if match.code is None:
        raise RuleError("a game of a given deck has no code to pass on")
    samples = [PaceSample(0, 0)]
    for step in match.steps:
        if (sample := race_figure(step.after)[1]).tally > samples[-1].tally:
            samples.append(sample)
    return Challenge(read_code(match.code), name, match.state.rank(), samples[1:])


def message_for(match: Match[State], name: str, animal: str | None = None) -> str:
    """The text to pass on. It keeps as many samples as it has room for."""
    ghost, scoring = ghost_of(match, checked_name(name))._replace(animal=animal), match.mode.scoring
    figures = figures_of(match.state.result())
    lines = _("Threefold: {game}\n{name}: {result}. Can you beat it?").format(
        game=match.mode.full_title(match.option), name=ghost.name, result=scoring.headline(figures)
    )
    total = len(ghost.samples)
    most = MOST_SAMPLES - 1 if animal else MOST_SAMPLES
    for count in range(min(total, most), -1, -1):
        kept = [ghost.samples[(total * step - 1) // count] for step in range(1, count + 1)]
        if len(message := f"{lines}\n{ghost._replace(samples=kept)}") <= LONGEST:
            break
    return message


def find_challenge(message: str) -> Challenge | None:
    """The challenge in a stranger's text, if there is one. Raises BadCode if it can't be read."""
    refuse_if_too_long(message)
    words = words_in(message)
    starts = [index for index, word in enumerate(words) if _may_start_a_code(words, index)]
    refusal = None
    # A name comes before the code, and may hold anything. So may a remark after it.
    for start in reversed(starts[-_STARTS_TRIED:]):
        runs = list(candidates_from(words, start, longest=LONGEST + len(_MARK)))
        for run in reversed(runs):
            if data := _checked_bytes(run):
                return _challenge_from(data)
        refusal = refusal or _refusal_of(words[start], longest_run=max(runs, key=len, default=""))
    if refusal:
        raise BadCode(refusal)
    return None


def _refusal_of(first: Word, longest_run: str) -> CodeProblem | None:
    """What is wrong with a text that begins like a challenge. None if it is meant as none."""
    if "[" in first.gap:
        code = longest_run or first.text
        if len(code) >= _SHORTEST:
            return _why_unreadable(code)
        return CodeProblem.DAMAGED_CHALLENGE if code.startswith(_MARK) else None
    is_in_a_link = first.gap.endswith(("/", "="))
    if len(first.text) < _SHORTEST or is_in_a_link or _is_hexadecimal(first.text):
        return None
    return _why_unreadable(first.text)


def _may_start_a_code(words: list[Word], index: int) -> bool:
    return "".join(word.text for word in words[index : index + 2]).upper().startswith(_MARK)


def _is_hexadecimal(word: str) -> bool:
    """Such a word is no challenge even if it begins like one."""
    return set(word) <= set(string.hexdigits)


def _why_unreadable(word: str) -> CodeProblem:
    if len(word) > LONGEST:
        return CodeProblem.LONG_CHALLENGE
    digits = word[len(_MARK) :]
    has_one_case = digits.islower() or digits.isupper()
    return CodeProblem.CHANGED_CASE if has_one_case else CodeProblem.DAMAGED_CHALLENGE


def _checked_bytes(candidate: str) -> bytes | None:
    """What a code holds, if this is one and passes its check."""
    value = 0
    for digit in candidate[len(_MARK) :]:
        value = value * len(_DIGITS) + _DIGITS.index(digit)
    data = value.to_bytes((value.bit_length() + 7) // 8)
    return data if len(data) > 4 and zlib.crc32(data[:-4]).to_bytes(4) == data[-4:] else None


def _challenge_from(data: bytes) -> Challenge:
    if data[0] != _FORMAT:
        raise BadCode(CodeProblem.UNKNOWN)
    try:
        return _read(_unpacked(data[1:-4]))
    except (BadName, StopIteration, IndexError, OverflowError, ValueError):
        raise BadCode(CodeProblem.DAMAGED_CHALLENGE) from None


def _read(numbers: Iterator[int]) -> Challenge:
    tag = "".join(ALPHABET[digit] for digit in islice(numbers, next(numbers)))
    code = DealCode(tag, next(numbers), next(numbers))
    name = "".join(map(chr, islice(numbers, next(numbers))))
    if not name or tidied(name) != name:
        raise ValueError("no game makes this name")
    rank = (_signed(next(numbers)), _signed(next(numbers))) if next(numbers) else None
    samples = [PaceSample(0, 0)]
    animal = None
    for ticks in numbers:
        last, gain = samples[-1], next(numbers)
        if gain:
            samples.append(PaceSample(last.time_ms + ticks * _TICK_MS, last.tally + gain))
        else:
            animal = list(MEDAL_NAMES)[ticks]
    if len(samples) > MOST_SAMPLES + 1 or code.seed >= SEEDS:
        raise ValueError("no game makes this")
    return Challenge(code=code, name=name, rank=rank, samples=samples[1:], animal=animal)


def _unsigned(figure: float) -> int:
    """Rounds a figure, and moves its sign into the lowest bit."""
    doubled = 2 * abs(round(figure))
    return doubled + 1 if figure < 0 else doubled


def _signed(number: int) -> int:
    return -(number // 2) if number % 2 else number // 2


def _packed(numbers: Iterable[int]) -> Iterator[int]:
    """Seven bits to a byte, the lowest first. The top bit says that more follow."""
    for number in numbers:
        while number > 127:
            yield number & 127 | 128
            number >>= 7
        yield number


def _unpacked(data: bytes) -> Iterator[int]:
    number = shift = 0
    for byte in data:
        number, shift = number | (byte & 127) << shift, shift + 7
        if number > 4 * _LARGEST:
            raise ValueError("no game has such a figure")
        if byte < 128:
            yield number
            number = shift = 0
    if shift:
        raise ValueError("a number is cut short")
