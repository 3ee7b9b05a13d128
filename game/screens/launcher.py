"""Starts, resumes and ends games."""

from collections.abc import Callable, Mapping
from typing import Any

from game.engine.attempt import Attempt, Origin, Reward, origin_of
from game.engine.help import Help
from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.registry import SharedDeal
from game.engine.state import S, State
from game.i18n.language import _
from game.screens.environment import Environment
from game.screens.notices import Notices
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
        notices: Notices,
        screen_for: Callable[[Game[State]], Scene],
    ) -> None:
        self._games, self._stack, self._environment = games, stack, environment
        self._notices, self._screen_for = notices, screen_for

    def deal(
        self,
        mode: Mode[S],
        option: str,
        *,
        seed: int | None = None,
        notes: Mapping[str, Any] = {},
        replacing: Game[State] | None = None,
    ) -> None:
        """Deals a new game and opens it. Without a seed, it is random or the one that is due.

        Dealing is a background job of the scene on top, and is cancelled if that scene closes. So
        the game that this one replaces is ended only once the new cards are ready.
        """

        def start(match: Match[State]) -> None:
            if replacing:
                self._stack.top.leave()  # This saves its clock, if it is the game on screen.
                self.retire(replacing)
            self.begin(match, Origin.NEW, notes)

        if seed is None:
            seed = self._next_seed(mode)
        time = self._stack.top.time
        time.start_job(Match.dealing(mode, option, seed), start)
        time.run_jobs()

    def another(self, game: Game[State]) -> None:
        """Starts a new game of the same kind in place of this one.

        A puzzle keeps its day or number, and a race goes on where the cards are always the same.
        """
        mode, option = game.match.mode, game.match.option
        if game.match.state.over and mode.option(option).counts_losses:
            self.go_on_to(mode, option)
            return
        notes = _notes(game, SET_UP)
        if mode.is_daily or mode.has_fixed_deal(option):
            notes |= _notes(game, CHALLENGE)
        self.deal(
            mode,
            option,
            seed=game.match.seed if mode.is_daily or mode.is_numbered else None,
            notes=notes,
            replacing=game,
        )

    def unfinished(self, mode: Mode[S], option: str) -> Game[S] | None:
        """The game that a new one of this option would take the place of, if there is one."""
        games = filter(
            None, (self._games.unfinished(mode, each) for each in mode.same_contest(option))
        )
        return max(games, key=lambda game: game.match.under_way, default=None)

    def go_on_to(self, mode: Mode[S], option: str) -> None:
        """Deals a new game, unless one is waiting that it would be a loss to give up."""
        waiting = self.unfinished(mode, option)
        if waiting and waiting.match.under_way and waiting.attempt.giving_up_loses:
            self.play(waiting)
            self._notices.tell(_("This game was still under way, so it goes on."))
        else:
            self.deal(mode, option)

    def again(self, game: Game[State]) -> None:
        """Plays a game's deal again from the start."""
        self.begin(game.match.again(), Origin.REPLAY, _notes(game, SET_UP, CHALLENGE))

    def reopen(self, match: Match[State], *kinds: Help) -> None:
        """Goes on from the middle of a finished game, reached with this help."""
        match.note_help(*kinds)
        self.begin(match, Origin.REOPENED)

    def accept(self, shared_deal: SharedDeal) -> None:
        """Opens the game of a code or a challenge, or continues a first attempt at it."""
        match, challenge = shared_deal
        notes = {CHALLENGE: str(challenge)} if challenge else {}
        if game := self.first_attempt_at(match):
            game.notes |= notes
            self._games.save(game)
            self.play(game)
        else:
            self.begin(match, Origin.CODE, notes)

    def first_attempt_at(self, match: Match[State]) -> Game[State] | None:
        """The player's unfinished first attempt at the same daily puzzle, if there is one."""
        if not match.mode.is_daily:
            return None
        games = self._games.all_unfinished(match.mode, seed=match.seed)
        return next((game for game in games if game.origin in (Origin.NEW, Origin.PAST_DAY)), None)

    def attempt_at(self, match: Match[State], opened_as: Origin) -> Attempt[State]:
        """What a game could earn if it were begun now."""
        origin = origin_of(
            match,
            opened_as,
            today=self._environment.today,
            is_seen=self._games.has_seen(match),
            achievements=self._games.achievements(match.mode),
        )
        return Attempt(mode=match.mode, option=match.option, origin=origin, help=match.help)

    def begin(self, match: Match[State], opened_as: Origin, notes: Mapping[str, Any] = {}) -> None:
        """Stores a new game and opens it. A stage that can earn no stars says so at once."""
        attempt = self.attempt_at(match, opened_as)
        self.play(self._games.begin(match, attempt.origin, notes))
        if match.mode.gives_stars and not attempt.earns(Reward.STARS):
            self._notices.tell(attempt.why_not())

    def play(self, game: Game[State]) -> None:
        self._stack.home(self._screen_for(game))

    def retire(self, game: Game[State]) -> None:
        """Ends a game. Its result stands if the rules allow that, and otherwise it is abandoned."""
        match = game.match
        if game.awaits_undo:
            game.awaits_undo = False
            self._games.save(game)
        elif result_stands(match):
            match.play(match.mode.closing_move or "")
            self._games.save(game)
        elif not match.state.over:
            self._games.abandon(game)

    def _next_seed(self, mode: Mode[S]) -> int:
        if mode.is_numbered:
            return mode.latest_level(self._games.achievements(mode))
        return self._environment.today.toordinal() if mode.is_daily else self._environment.seed()


def _notes(game: Game[State], *names: str) -> dict[str, Any]:
    return {name: game.notes[name] for name in names if name in game.notes}


def result_stands(match: Match[State]) -> bool:
    """Whether ending this game now would put it on a score list."""
    state = match.state
    return bool(not state.over and match.mode.closing_move in state.moves() and state.rank())
