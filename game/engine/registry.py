"""The registry that finds a mode by its name or by a deal code."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.engine.challenge import Challenge, find_challenge
from game.engine.codes import BadCode, CodeProblem, DealCode, find_code
from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.state import State


class SharedDeal(NamedTuple):
    """What a pasted code or challenge leads to: a new game, and perhaps a ghost to race."""

    match: Match[State]
    challenge: Challenge | None


class ModeRegistry:
    """The modes of all games. A game is imported only when a search gets as far as it."""

    def __init__(self, games: Sequence[Callable[[], Sequence[Mode[State]]]]) -> None:
        """`games` has a function for each game, which imports it and returns its modes."""
        self._games = games

    def __iter__(self) -> Iterator[Mode[State]]:
        for modes in self._games:
            yield from modes()

    def __getitem__(self, name: str) -> Mode[State]:
        for mode in self:
            if mode.name == name:
                return mode
        raise KeyError(name)

    @property
    def names(self) -> list[str]:
        return [mode.name for mode in self]

    def shared_deal(self, text: str) -> SharedDeal:
        """Reads a code, a challenge, or a whole message that holds one. Raises BadCode."""
        challenge = find_challenge(text)
        return SharedDeal(self.match_for(challenge.code if challenge else text), challenge)

    def match_for(self, code: DealCode | str) -> Match[State]:
        """Deals the game that a code names. The code may be within a message. Raises BadCode."""
        if isinstance(code, str):
            code = find_code(code, self._named_by)
        if (named := self._named_by(code)) is None:
            raise BadCode(CodeProblem.UNKNOWN)
        return Match.deal(*named, code.seed, code.dealer)

    def _named_by(self, code: DealCode) -> tuple[Mode[State], str] | None:
        tag, dealer, seed = code
        for mode in self:
            for option in mode.options:
                if option.tag == tag and dealer in mode.dealers and seed in mode.seeds:
                    return mode, option.name
        return None
