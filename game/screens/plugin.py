"""What a game hands to the shared screens: small values of words and pictures.

Texts are marked with `N_` here, and translated where they are shown.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol

from game.art.skies import Scenery
from game.engine.mode import Mode
from game.engine.search import BackgroundJob
from game.engine.state import S
from game.screens.scene import Scene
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
    """A column of How to play."""

    name: str
    picture: Drawing
    title: str
    text: str


class Ending(NamedTuple):
    """What game over says, in the player's language."""

    headline: str
    figure: str
    line: str
    detail: str
    celebrate: bool = False
    picture: Drawing | None = None  # In place of the medal.
    strip: Drawing | None = None  # In place of the ladder of medals.
    onward: Sequence[Button] = ()  # In place of Play again.
    rolls: bool = True  # Whether the figure is the mode's own, which can be counted up.


class Review(Protocol):
    def view(self, canvas: Canvas, box: Box) -> None: ...

    def buttons(self) -> list[Button]: ...


class Insights(NamedTuple):
    """What Scores says of a player beside its chart."""

    stats: Sequence[Stat] = ()
    remark: str = ""


class ModeView(NamedTuple, Generic[S]):
    mode: Mode[S]
    scenery: Scenery
    table: Callable[[GameSession[S]], TableView]
    review: Callable[[Services, Timeline, Game[S]], Review]
    rules: Sequence[RulePanel]
    keys: str  # How it is played by keyboard.
    ending: Callable[[Services, Game[S], Ending], Ending] = lambda services, game, ending: ending
    insights: Callable[[Services, str], BackgroundJob[Insights]] | None = None  # For an option.
    usual_option: Callable[[Settings], str] | None = None  # Otherwise the mode's default.
    has_ghost: bool = False  # A deal that was played before is played against its ghost.
    restarts_at_once: bool = False  # In a game's first minute, its key asks no question.
    # If its options are different games.
    by_option: "Callable[[str], ModeView[S]] | None" = None

    def at(self, option: str) -> "ModeView[S]":
        return self.by_option(option) if self.by_option else self

    def option_for(self, settings: Settings) -> str:
        return self.usual_option(settings) if self.usual_option else self.mode.default_option


class MenuTile(NamedTuple):
    """One of the games that head the menu."""

    name: str
    title: str
    tagline: str
    scenery: Scenery
    emblem: Callable[[Canvas, Box, float], None]  # Stirred from 0 to 1 by the pointer.
    modes: Sequence[ModeView[Any]]
    panel: Callable[[Services], Scene]


class MenuShortcut(NamedTuple):
    """A reason to come back, in the menu's second row."""

    name: str
    title: str
    picture: Callable[[Services], Drawing]
    line: Callable[[Services], str]
    opens: Callable[[Services], Scene]
    # Such as Continue. It is told the modes, each with its option, that have a game under way.
    badge: Callable[[Services, set[tuple[str, str]]], str] = lambda services, under_way: ""


class MenuLink(NamedTuple):
    name: str
    title: str
    icon: str
    opens: Callable[[Services], Scene]


class ScoresPage(NamedTuple):
    """Of Scores."""

    name: str
    title: str
    modes: Sequence[ModeView[Any]]
    opens: Callable[[Services], Scene]


class SettingSwitch(NamedTuple):
    setting: Setting[bool]
    label: str
    note: str


class SettingChoice(NamedTuple):
    """A setting with several values, each with its name."""

    setting: Setting[str]
    label: str
    names: Mapping[str, str]


class GamePlugin(NamedTuple):
    """All that one package of the catalog adds to the shared screens."""

    modes: Sequence[ModeView[Any]]
    tiles: Sequence[MenuTile] = ()
    shortcuts: Sequence[MenuShortcut] = ()
    links: Sequence[MenuLink] = ()
    pages: Sequence[ScoresPage] = ()  # Besides one for each tile.
    switches: Sequence[SettingSwitch] = ()
    card_switches: Sequence[SettingSwitch] = ()
    card_choices: Sequence[SettingChoice] = ()
    preview: Drawing | None = None  # Of its cards, in Settings.
    welcome: Callable[[Services], Scene | None] = lambda services: None  # Over the menu, at launch.
    # The values of settings that are still to be earned, each with how.
    locks: Callable[[Services], Mapping[tuple[Setting[str], str], str]] = lambda services: {}


class PluginRegistry:
    """The rooms, each loaded when it is first needed."""

    def __init__(self, plugins: Sequence[Callable[[], GamePlugin]]) -> None:
        self._plugins = plugins

    @property
    def all(self) -> list[GamePlugin]:
        return [load() for load in self._plugins]

    def of(self, mode: Mode[S], option: str | None = None) -> ModeView[S]:
        mode_view = next(
            each for load in self._plugins for each in load().modes if each.mode is mode
        )
        return mode_view if option is None else mode_view.at(option)
