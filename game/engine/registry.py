"""Finding a mode by its name or by a deal code, and loading no more games than that takes."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from game.engine.challenge import Challenge, find_challenge
from game.engine.codes import BadCode, CodeProblem, DealCode, find_code
from game.engine.match import Match
from game.engine.mode import Mode


class SharedDeal(NamedTuple):
    match: Match[Any]
    challenge: Challenge | None


class ModeRegistry:
    def __init__(self, games: Sequence[Callable[[], Sequence[Mode[Any]]]]) -> None:
        """Each game is a function that loads its modes."""
        self._games = games

    def __iter__(self) -> Iterator[Mode[Any]]:
        for modes in self._games:
            yield from modes()

    def __getitem__(self, name: str) -> Mode[Any]:
        for mode in self:
            if mode.name == name:
                return mode
        raise KeyError(name)

    @property
    def names(self) -> list[str]:
        return [mode.name for mode in self]

    def shared_deal(self, text: str) -> SharedDeal:
        """From a code, a challenge, or a whole message that holds one. Raises BadCode."""
        challenge = find_challenge(text)
        return SharedDeal(self.match_for(challenge.code if challenge else text), challenge)

    def match_for(self, code: DealCode | str) -> Match[Any]:
        """The game that a code names, or a message that holds one. Raises BadCode."""
        if isinstance(code, str):
            code = find_code(code, self._named_by)
        if (named := self._named_by(code)) is None:
            raise BadCode(CodeProblem.UNKNOWN)
        return Match.deal(*named, code.seed, code.dealer)

    def _named_by(self, code: DealCode) -> tuple[Mode[Any], str] | None:
        tag, dealer, seed = code
        for mode in self:
            for option in mode.options:
                if option.tag == tag and dealer in mode.dealers and seed in mode.seeds:
                    return mode, option.name
        return None


def parts_of(package: str | None, games: Sequence[str]) -> Iterator[Any]:
    """A package's modules that are named after these games, but for any game that was taken out."""
    for game in games:
        try:
            yield import_module(f"{package}.{game}")
        except ModuleNotFoundError as error:
            if (error.name or "").split(".")[:2] != ["game", game]:
                raise
