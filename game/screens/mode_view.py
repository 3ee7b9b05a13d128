"""The base class through which a mode shows itself on the shared screens."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from game.art.skies import Scenery
from game.engine.mode import Mode
from game.engine.search import BackgroundJob, finished_job
from game.engine.state import S
from game.i18n.language import _
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.store.game_rows import Game
from game.store.settings import Setting, Settings
from game.ui.buttons import Button
from game.ui.canvas import Canvas, Drawing
from game.ui.geometry import Box
from game.ui.timeline import Timeline
from game.ui.widgets import Stat


class RulePanel(NamedTuple):
    """One column of How to play. Its texts are English, and are translated where they are shown."""

    name: str  # Under this name the store remembers that a player has seen it.
    picture: Drawing
    title: str
    text: str
    # A setting, and the text that is true while that is on.
    text_with_setting: tuple[Setting[bool], str] | None = None
    on_request: bool = False  # If so, it is left out before a first game, which can do without.

    def text_for(self, settings: Settings) -> str:
        """The text in the player's language, as it holds under their settings."""
        if self.text_with_setting and settings[self.text_with_setting[0]]:
            return _(self.text_with_setting[1])
        return _(self.text)


class Ending(NamedTuple):
    """What the game over screen shows. Its texts are in the player's language."""

    headline: str
    figure: str
    line: str
    detail: str
    note: str = ""  # What the game has earned besides, or why it has earned nothing.
    celebrate: bool = False
    is_solved: bool = False
    has_a_place: bool = False  # Whether the game is among the ten best of its list.
    picture: Drawing | None = None  # Shown in place of the medal.
    strip: Drawing | None = None  # Shown in place of the ladder of medals.
    onward: Sequence[Button] = ()  # Shown in place of Play again.
    offer: Button | None = None  # Shown below the result.
    # Gives a sentence that takes a search. It is put before `line` when it is ready.
    late_line: BackgroundJob[str] | None = None

    @property
    def is_gold(self) -> bool:
        """Whether the headline and the star are gold. A solved puzzle's always are."""
        return self.celebrate or self.is_solved


class Review(ABC):
    """The part of the review screen that is particular to a mode."""

    @abstractmethod
    def view(self, canvas: Canvas, box: Box) -> None: ...

    def buttons(self) -> list[Button]:
        """Further buttons for the foot of the screen."""
        return []


class Insights(NamedTuple):
    """What the Scores screen says about a player, below its chart."""

    stats: Sequence[Stat] = ()
    remark: str = ""
    caption: str = ""  # What the figures are, if their labels don't say it all.


@dataclass(frozen=True, eq=False, kw_only=True)
class ModeView(ABC, Generic[S]):
    """All that the shared screens need in order to show one mode. Each game subclasses it."""

    mode: Mode[S]
    scenery: Scenery
    rules: Sequence[RulePanel]
    # Whether a deal that was played before is raced against that game.
    races_own_best: bool = False
    # Whether the key for a new game asks nothing in the first minute.
    restarts_at_once: bool = False

    @abstractmethod
    def table(self, session: GameSession[S]) -> TableView:
        """Makes the table on which a game is played."""

    @abstractmethod
    def review(self, services: Services, time: Timeline, game: Game[S]) -> Review:
        """Makes the review of a finished game."""

    @abstractmethod
    def controls_help(self) -> str:
        """A line for How to play, on the keys."""

    def subtitle(self, session: GameSession[S], table: TableView) -> str:
        """The line below the title while a game is played."""
        return table.subtitle()

    def ending(self, services: Services, game: Game[S], usual: Ending) -> Ending:
        """What game over shows, given what it would show for any mode."""
        return usual

    def how_close(self, state: S) -> str:
        """A few words on how far a game that has ended was from a win, if they are worth saying."""
        return ""

    def second_chances(self, services: Services, game: Game[S]) -> list[Button]:
        """Buttons that game over adds after a loss, such as Undo."""
        return []

    def insights(self, services: Services, option: str) -> BackgroundJob[Insights]:
        """Works out what Scores says about the player beside one list."""
        return finished_job(Insights())

    def start_another(self, services: Services, game: Game[S]) -> None:
        """Starts a new game of the same kind in place of this one."""
        services.launcher.another(game)

    def go_to_menu(self, services: Services) -> None:
        """Leaves game over for the menu."""
        services.stack.home()

    def links(self, services: Services) -> list[Button]:
        """Further buttons for game over and for Scores."""
        return []

    def usual_option(self, settings: Settings) -> str:
        """The option that the player would expect, if they are not asked."""
        return self.mode.default_option

    def for_option(self, option: str) -> "ModeView[S]":
        """The view of one option. It differs only if a mode's options are different games."""
        return self


@dataclass(frozen=True, eq=False, kw_only=True)
class BorrowingView(ModeView[S]):
    """The view of a mode that uses the table and the review of another, as a daily puzzle does."""

    lender: ModeView[S]

    def table(self, session: GameSession[S]) -> TableView:
        return self.lender.table(session)

    def review(self, services: Services, time: Timeline, game: Game[S]) -> Review:
        return self.lender.review(services, time, game)

    def controls_help(self) -> str:
        return self.lender.controls_help()

    def how_close(self, state: S) -> str:
        return self.lender.how_close(state)

    def second_chances(self, services: Services, game: Game[S]) -> list[Button]:
        return self.lender.second_chances(services, game)
