"""Writes and reads challenges: a few lines for a chat, with a deal, a name, a result and a pace.

A challenge ends in a code of the form `[3F…]`. That is a number in base 62, whose bytes are a list
of whole numbers followed by a CRC-32. Fields that release 2.0 does not know are put in a last pace
sample that adds nothing to the tally, so that 2.0 can still read the rest.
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
from game.engine.scoring import Scoring, figures_of
from game.engine.standing import ANIMAL_NAMES
from game.engine.state import Rank, RuleError, State
from game.i18n import formats
from game.i18n.language import _

LONGEST = 299  # The most characters in a whole challenge, including its lines of text.
MOST_SAMPLES = 40  # This includes the extra last sample.

_FORMAT = 1
_DIGITS = string.digits + string.ascii_letters
_SHORTEST = 12  # Every real code has more digits than this.
_TICK_MS = 100
_LARGEST = 2**53
_MARK = "3F"
# The number in the extra last sample is the animal's index here, plus these two flags.
_ANIMALS = (None, *ANIMAL_NAMES)
_HAD_HELP, _IS_REPLAY = 8, 16
# Only this many possible starts of a code are tried, counted from the end of the text.
_STARTS_TRIED = 50


class PaceSample(NamedTuple):
    """How far a game had come at one moment.

    The tally is its score, or the matches that it had found.
    """

    time_ms: int
    tally: int


class Challenge(NamedTuple):
    """One player's game of a deal, which someone else can race against as a ghost."""

    code: DealCode
    name: str
    rank: Rank | None
    samples: Sequence[PaceSample]  # Each has a later time and a higher tally than the one before.
    animal: str | None = None
    had_help: bool = False
    is_replay: bool = False  # Whether its player had seen the deal before.

    def tally_at(self, time_ms: float) -> int:
        passed = bisect(self.samples, time_ms, key=lambda sample: sample.time_ms)
        return self.samples[passed - 1].tally if passed else 0

    def lead_over(self, ghost: Self, time_ms: int) -> int:
        """How many milliseconds this game is ahead of a ghost.

        They are compared at the last tally that both have reached. The lead shrinks once the ghost
        has reached the next.
        """
        tally = min(self.tally_at(math.inf), ghost.tally_at(math.inf))
        lead = ghost._time_of(tally) - self._time_of(tally)
        if tally == ghost.tally_at(math.inf):
            return lead
        return min(lead, ghost._time_of(tally + 1) - time_ms)

    def race_rank(self, scoring: Scoring) -> Rank | None:
        """What this game is judged by in a race. It is as exact as a challenge's code can hold."""
        if self.rank is None:
            return None
        time_ms, tally = self.samples[-1] if self.samples else PaceSample(0, 0)
        rank = round(self.rank[0]), round(self.rank[1])
        return scoring.race_rank(rank, time_ms=time_ms // _TICK_MS * _TICK_MS, tally=tally)

    def declaring(self, text: str) -> str:
        """A text on this game, followed by whatever made the game easier."""
        text = formats.with_help(text, self.had_help)
        return _("{detail}, on a replay").format(detail=text) if self.is_replay else text

    def _extras(self) -> int:
        help_flag = _HAD_HELP if self.had_help else 0
        replay_flag = _IS_REPLAY if self.is_replay else 0
        return _ANIMALS.index(self.animal) + help_flag + replay_flag

    def _time_of(self, tally: int) -> int:
        """The time at which a tally was reached, assuming an even pace between samples."""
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
        if extras := self._extras():
            numbers += [extras, 0]
        data = bytes(_packed(numbers))
        value, text = int.from_bytes(data + zlib.crc32(data).to_bytes(4)), ""
        while value:
            value, digit = divmod(value, len(_DIGITS))
            text = _DIGITS[digit] + text
        return f"[3F{text}]"


def race_figure(state: State) -> tuple[str, PaceSample]:
    """The name of the figure on which a game is raced, and the game's present time and tally."""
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
    return Challenge(
        code=read_code(match.code),
        name=name,
        rank=match.state.rank(),
        samples=samples[1:],
        had_help=bool(match.help),
    )


def is_worth_beating(match: Match[State]) -> bool:
    """Whether a finished game has a result that a friend could be challenged with."""
    return match.state.rank() is not None and not match.mode.ended_without_win(match.history)


def message_for(
    match: Match[State], name: str, animal: str | None = None, *, is_replay: bool = False
) -> str:
    """The challenge for a finished game, as text. It keeps as many pace samples as fit."""
    ghost = ghost_of(match, checked_name(name))._replace(animal=animal, is_replay=is_replay)
    if is_worth_beating(match):
        text = _("Threefold: {game}\n{name}: {result}. Can you beat it?")
    elif match.mode.ended_without_win(match.history):
        text = _("Threefold: {game}\n{name} didn’t win this one. Can you?")
    else:
        text = _("Threefold: {game}\n{name} has played this deal. Try it too!")
    result = ghost.declaring(match.scoring.to_beat(figures_of(match.state.result())))
    lines = text.format(game=match.mode.full_title(match.option), name=ghost.name, result=result)
    total = len(ghost.samples)
    most = MOST_SAMPLES - 1  # This leaves room for the extra last sample.
    for count in range(min(total, most), -1, -1):
        kept = [ghost.samples[(total * step - 1) // count] for step in range(1, count + 1)]
        if len(message := f"{lines}\n{ghost._replace(samples=kept)}") <= LONGEST:
            break
    return message


def find_challenge(message: str) -> Challenge | None:
    """Finds a challenge in any pasted text.

    Returns None if there is none, and raises BadCode if it is damaged.
    """
    refuse_if_too_long(message)
    words = words_in(message)
    starts = [index for index, word in enumerate(words) if _may_start_a_code(words, index)]
    refusal = None
    # The code comes after the name, which may itself look like a code, so the search runs
    # backwards.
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
    """Whether a word is all hexadecimal digits, as a hash is. Such a word is no challenge."""
    return set(word) <= set(string.hexdigits)


def _why_unreadable(word: str) -> CodeProblem:
    if len(word) > LONGEST:
        return CodeProblem.LONG_CHALLENGE
    digits = word[len(_MARK) :]
    has_one_case = digits.islower() or digits.isupper()
    return CodeProblem.CHANGED_CASE if has_one_case else CodeProblem.DAMAGED_CHALLENGE


def _checked_bytes(candidate: str) -> bytes | None:
    """The bytes of a code, or None if they fail their check."""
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
    extras = 0
    for ticks in numbers:
        last, gain = samples[-1], next(numbers)
        if gain:
            samples.append(PaceSample(last.time_ms + ticks * _TICK_MS, last.tally + gain))
        else:
            extras = ticks
    if len(samples) > MOST_SAMPLES + 1 or code.seed >= SEEDS:
        raise ValueError("no game makes this")
    return Challenge(
        code=code,
        name=name,
        rank=rank,
        samples=samples[1:],
        animal=_ANIMALS[extras % _HAD_HELP],
        had_help=bool(extras & _HAD_HELP),
        is_replay=bool(extras & _IS_REPLAY),
    )


def _unsigned(figure: float) -> int:
    """Rounds a figure, and moves its sign into the lowest bit."""
    doubled = 2 * abs(round(figure))
    return doubled + 1 if figure < 0 else doubled


def _signed(number: int) -> int:
    return -(number // 2) if number % 2 else number // 2


def _packed(numbers: Iterable[int]) -> Iterator[int]:
    """Writes numbers with seven bits to a byte, the lowest first.

    A set top bit means that more follow.
    """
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
