"""What the menu, Scores, game over and How to play need to know of a mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple

from game.cards.words import Style
from game.engine.match import Match
from game.engine.mode import Mode, S
from game.screens.review import Review
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.store.games import Game
from game.store.records import Figures, Records, figures_of
from game.store.settings import Settings
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import Stat
from game.words import formats
from game.words.language import _


class Rule(NamedTuple):
    picture: Callable[[Canvas, Box], None]
    title: str
    text: str


class Outcome(NamedTuple):
    headline: str
    line: str
    celebrate: bool = False
    beside: Stat | None = None  # The figure to compare the result with.


class Profile(ABC, Generic[S]):
    """What every mode has, from its title to its game over."""

    mode: Mode[S]
    scene: Callable[[Shell, Game[S]], Scene]
    review: Callable[[Scene, Game[S]], Review]
    deals_afresh = True  # Whether New and Play again make sense.
    panel_width = 860
    options_height = 0

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def rules(self, settings: Settings) -> list[Rule]: ...

    @abstractmethod
    def keys(self) -> str:
        """How it is played by keyboard."""

    @abstractmethod
    def headline(self, figures: Figures) -> str:
        """The figure that a game is ranked by."""

    @abstractmethod
    def detail(self, figures: Figures) -> str: ...

    @abstractmethod
    def result_figures(self, figures: Figures) -> list[Stat]: ...

    def why_no_rank(self, state: S) -> str:
        """For a mode in which a finished game can be without a rank."""
        return ""

    def full_title(self, option: str) -> str:
        return f"{self.title()} ({label})" if (label := self.option_label(option)) else self.title()

    def summary(self, game: Game[S]) -> str:
        """Where an unfinished game stands."""
        standing = self.standing(figures_of(game.match.state.result()))
        text = " · ".join(filter(None, (self.option_label(game.match.option), standing)))
        return text if game.fresh else formats.unranked(text)

    def standing(self, figures: Figures) -> str:
        return f"{self.headline(figures)} · {self.detail(figures)}"

    def style(self, settings: Settings) -> Style:
        return Style(colour_cue=settings.colour_cue)

    def option(self, settings: Settings) -> str:
        """The option that a new game gets."""
        return ""

    def option_label(self, option: str) -> str:
        return ""

    def view_options(self, canvas: Canvas, box: Box, shell: Shell) -> None:
        """The options on its panel, in a box of `options_height`."""

    def replay_label(self, match: Match[S]) -> str:
        return _("This deal again")

    def outcome(self, shell: Shell, game: Game[S], looking_back: bool) -> Outcome:
        match = game.match
        if looking_back:
            about = (self.option_label(match.option), formats.day(game.day))
            return Outcome(self.title(), " · ".join(filter(None, about)))
        rank = match.state.rank()
        best = shell.records.highscore(match.mode, match.option, besides=game.id)
        figure = self.headline(best.figures) if best else ""
        stands = Stat(_("Highscore"), figure) if best else None
        if rank is None:
            return Outcome(_("Game over"), self.why_no_rank(match.state), beside=stands)
        if not game.fresh:
            return Outcome(_("Game over"), _("Only a fresh deal sets a record."), beside=stands)
        if best is None or best.rank is None:
            return Outcome(_("New best!"), _("This is now the highscore to beat."), celebrate=True)
        if rank < best.rank:
            beaten = Stat(_("Previous best"), figure)
            return Outcome(_("New best!"), _("You have beaten your highscore."), True, beaten)
        return Outcome(_("Game over"), _("Your highscore still stands."), beside=stands)


class GameProfile(Profile[S]):
    """What one of the games has besides: a tile on the menu and a page in Scores."""

    boards: tuple[str, ...] = ("",)  # The options that have a score list.
    progress_unit = 1  # The chart of progress shows the figure of a rank in these.
    progress_step = 0  # Between its grid lines, unless any round number will do.

    @abstractmethod
    def tagline(self) -> str: ...

    @abstractmethod
    def emblem(self, canvas: Canvas, box: Box) -> None: ...

    @abstractmethod
    def progress_title(self) -> str: ...

    def remark(self, records: Records, board: str) -> str:
        """A line beneath that chart."""
        return ""

    def usual_board(self, settings: Settings) -> str:
        return option if (option := self.option(settings)) in self.boards else self.boards[0]

    def prefer(self, shell: Shell, board: str) -> None:
        """Makes the next new game one for this score list."""

    def best_line(self, shell: Shell) -> str:
        board = self.usual_board(shell.settings)
        if (best := shell.records.highscore(self.mode, board)) is None:
            return ""
        return self.best_text().format(
            figure=self.headline(best.figures), option=self.option_label(board)
        )

    def best_text(self) -> str:
        return _("Best {figure}")
