"""Starts, resumes and ends games."""

from collections.abc import Callable, Mapping
from typing import Any

from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.registry import SharedDeal
from game.engine.state import S, State
from game.screens.environment import Environment
from game.screens.scene import Scene
from game.screens.stack import SceneStack
from game.store.game_rows import Game
from game.store.games import Games

# Keys in a game's notes. The set-up, such as the players' keys in a duel, passes on to the next
# game.
CHALLENGE, SET_UP = "challenge", "set_up"


class Launcher:
    """The one way for any screen to open a game."""

    def __init__(
        self,
        games: Games,
        stack: SceneStack,
        environment: Environment,
        screen_for: Callable[[Game[State]], Scene],
    ) -> None:
        self._games, self._stack, self._environment = games, stack, environment
        self._screen_for = screen_for

    def deal(
        self,
        mode: Mode[S],
        option: str,
        *,
        seed: int | None = None,
        fresh: bool = True,
        notes: Mapping[str, Any] = {},
        replacing: Game[State] | None = None,
    ) -> None:
        """Deals a new game and opens it. Without a seed, it is a random deal or today's puzzle.

        Dealing is a background job of the scene on top, and is cancelled if that scene closes. So
        the game that this one replaces is ended only once the new cards are ready.
        """

        def start(match: Match[State]) -> None:
            if replacing:
                self._stack.top.leave()  # This saves its clock, if it is the game on screen.
                self.retire(replacing)
            self.begin(match, fresh=fresh, notes=notes)

        if seed is None:
            seed = (
                self._environment.today.toordinal() if mode.is_daily else self._environment.seed()
            )
        time = self._stack.top.time
        time.start_job(Match.dealing(mode, option, seed), start)
        time.run_jobs()

    def another(self, game: Game[State]) -> None:
        """Starts a fresh deal of the same kind, in place of this game."""
        self.deal(game.match.mode, game.match.option, notes=_notes(game, SET_UP), replacing=game)

    def again(self, game: Game[State]) -> None:
        self.begin(game.match.again(), fresh=False, notes=_notes(game, SET_UP, CHALLENGE))

    def accept(self, shared_deal: SharedDeal) -> None:
        """Opens the game of a code or a challenge."""
        match, challenge = shared_deal
        fresh = match.mode.is_daily and match.seed == self._environment.today.toordinal()
        self.begin(match, fresh=fresh, notes={CHALLENGE: str(challenge)} if challenge else {})

    def begin(self, match: Match[State], *, fresh: bool, notes: Mapping[str, Any] = {}) -> None:
        self.play(self._games.begin(match, fresh=fresh, notes=notes))

    def play(self, game: Game[State]) -> None:
        self._stack.home(self._screen_for(game))

    def retire(self, game: Game[State]) -> None:
        """Ends a game. Its result stands if the rules allow that, and otherwise it is abandoned."""
        match = game.match
        if result_stands(match):
            match.play(match.mode.closing_move or "")
            self._games.save(game)
        elif not match.state.over:
            self._games.abandon(game)


def _notes(game: Game[State], *names: str) -> dict[str, Any]:
    return {name: game.notes[name] for name in names if name in game.notes}


def result_stands(match: Match[State]) -> bool:
    """Whether ending this game now would put it on a score list."""
    return bool(match.mode.closing_move and not match.state.over and match.state.rank())
