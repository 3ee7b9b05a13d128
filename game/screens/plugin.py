"""What a game adds to the menu, Scores and Settings, and the registry of those plugins.

Titles and labels here are English, marked with `N_`, and are translated where they are shown.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from game.art.skies import Scenery
from game.engine.mode import Mode
from game.engine.state import S
from game.i18n.language import _
from game.screens.mode_view import ModeView
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.settings import Setting
from game.ui.actions import Action
from game.ui.canvas import Canvas, Drawing
from game.ui.geometry import Box

# The registry holds the views of all games together, so it can't name their types of state.
AnyModeView: TypeAlias = ModeView[Any]
SceneMaker: TypeAlias = Callable[[Services], Scene]
# The modes that have a game to continue, each with that game's option.
UnderWay: TypeAlias = set[tuple[str, str]]


@dataclass(frozen=True, eq=False, kw_only=True)
class MenuTile(ABC):
    """One of the large tiles in the menu's first row."""

    name: str
    title: str
    tagline: str
    scenery: Scenery
    modes: Sequence[AnyModeView]
    leads_to: Sequence[AnyModeView] = ()  # Further modes on its panel, which Scores does not list.

    @abstractmethod
    def view_emblem(self, canvas: Canvas, box: Box, hover: float) -> None:
        """Draws its picture. `hover` rises from 0 to 1 when the pointer comes."""

    @abstractmethod
    def open(self, services: Services) -> Scene:
        """Makes the panel that a click opens."""


@dataclass(frozen=True, eq=False, kw_only=True)
class MenuShortcut(ABC):
    """A button in the menu's second row, such as Journey or Daily."""

    name: str
    title: str
    modes: Sequence[AnyModeView]

    @abstractmethod
    def picture(self, services: Services) -> Drawing: ...

    @abstractmethod
    def line(self, services: Services) -> str:
        """A few words below the title, on how the player stands."""

    @abstractmethod
    def open(self, services: Services) -> Scene:
        """Makes the scene that a click opens."""

    def badge(self, services: Services, under_way: UnderWay) -> str:
        """The word on its green badge, if it has one."""
        return _("Continue") if has_game_under_way(self.modes, under_way) else ""


class MenuLink(NamedTuple):
    """A small button in the menu's last row, such as Learn."""

    name: str
    title: str
    icon: str
    open: SceneMaker


class ScoresPage(NamedTuple):
    """A tab of the Scores screen."""

    name: str
    title: str
    modes: Sequence[AnyModeView]
    open: SceneMaker  # Makes the scene from which these modes are started.


class SettingSwitch(NamedTuple):
    """A row in Settings that turns something on or off."""

    setting: Setting[bool]
    label: str
    note: str
    action: Action | None = None  # An action that switches it from any screen.


class SettingChoice(NamedTuple):
    """A row in Settings that chooses among several values."""

    setting: Setting[str]
    label: str
    names: Mapping[str, str]  # The label of each value.
    note: str = ""


class NewsItem(NamedTuple):
    """A row of the page that shows what is new after an upgrade."""

    icon: str
    title: str
    line: str


@dataclass(frozen=True, eq=False, kw_only=True)
class GamePlugin:
    """All that one game adds to the shared screens."""

    modes: Sequence[AnyModeView]
    tiles: Sequence[MenuTile] = ()
    shortcuts: Sequence[MenuShortcut] = ()
    links: Sequence[MenuLink] = ()
    pages: Sequence[ScoresPage] = ()  # Each tile has a page already.
    switches: Sequence[SettingSwitch] = ()
    card_switches: Sequence[SettingSwitch] = ()
    card_choices: Sequence[SettingChoice] = ()
    news: Sequence[NewsItem] = ()
    preview: Drawing | None = None  # Shows its cards in Settings.

    def welcome(self, services: Services) -> Scene | None:
        """A dialog to show over the menu at launch."""
        return None

    def host(self, services: Services) -> Scene | None:
        """Opens a live table and returns its lobby, if this game has one. Raises CannotHost."""
        return None

    def locks(self, services: Services) -> Mapping[tuple[Setting[str], str], str]:
        """The values of settings that are still to be earned, each with how to earn it."""
        return {}


class PluginRegistry:
    """The plugins of all games. Each is imported only when it is first needed."""

    def __init__(self, loaders: Sequence[Callable[[], GamePlugin]]) -> None:
        self._loaders = loaders

    @property
    def all(self) -> list[GamePlugin]:
        return [load() for load in self._loaders]

    def view_of(self, mode: Mode[S], option: str | None = None) -> ModeView[S]:
        """The view of a mode, or of one of its options."""
        view = next(each for load in self._loaders for each in load().modes if each.mode is mode)
        return view if option is None else view.for_option(option)


def has_game_under_way(views: Sequence[AnyModeView], under_way: UnderWay) -> bool:
    """Whether any of these modes has a game to continue."""
    return any(view.mode.name == mode for view in views for mode, _option in under_way)
