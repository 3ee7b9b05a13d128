"""What a game hands to the shared screens: small values of words and pictures.

Texts are marked with `N_` here, and translated where they are shown.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol

from game.art.skies import Scenery
from game.engine.mode import Mode
from game.engine.search import Thinking
from game.engine.state import S
from game.screens.play import Play
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.screens.table import Table
from game.store.game_rows import Game
from game.store.settings import Setting, Settings
from game.ui.buttons import Button
from game.ui.canvas import Canvas, Drawing
from game.ui.geometry import Box
from game.ui.timeline import Timeline
from game.ui.widgets import Stat


class Rule(NamedTuple):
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


class Presentation(NamedTuple, Generic[S]):
    mode: Mode[S]
    scenery: Scenery
    table: Callable[[Play[S]], Table]
    review: Callable[[Shell, Timeline, Game[S]], Review]
    rules: Sequence[Rule]
    keys: str  # How it is played by keyboard.
    ending: Callable[[Shell, Game[S], Ending], Ending] = lambda shell, game, ending: ending
    insights: Callable[[Shell, str], Thinking[Insights]] | None = None  # For an option.
    usual_option: Callable[[Settings], str] | None = None  # Otherwise the mode's default.
    races: bool = False  # A deal that was played before is played against its ghost.
    restarts_at_once: bool = False  # In a game's first minute, its key asks no question.
    # If its options are different games.
    by_option: "Callable[[str], Presentation[S]] | None" = None

    def at(self, option: str) -> "Presentation[S]":
        return self.by_option(option) if self.by_option else self

    def option_for(self, settings: Settings) -> str:
        return self.usual_option(settings) if self.usual_option else self.mode.default_option


class Tile(NamedTuple):
    """One of the games that head the menu."""

    name: str
    title: str
    tagline: str
    scenery: Scenery
    emblem: Callable[[Canvas, Box, float], None]  # Stirred from 0 to 1 by the pointer.
    modes: Sequence[Presentation[Any]]
    panel: Callable[[Shell], Scene]


class Door(NamedTuple):
    """A reason to come back, in the menu's second row."""

    name: str
    title: str
    picture: Callable[[Shell], Drawing]
    line: Callable[[Shell], str]
    opens: Callable[[Shell], Scene]
    # Such as Continue. It is told the modes, each with its option, that have a game under way.
    badge: Callable[[Shell, set[tuple[str, str]]], str] = lambda shell, under_way: ""


class Link(NamedTuple):
    name: str
    title: str
    icon: str
    opens: Callable[[Shell], Scene]


class Page(NamedTuple):
    """Of Scores."""

    name: str
    title: str
    modes: Sequence[Presentation[Any]]
    opens: Callable[[Shell], Scene]


class Switch(NamedTuple):
    setting: Setting[bool]
    label: str
    note: str


class Pick(NamedTuple):
    """A setting with several values, each with its name."""

    setting: Setting[str]
    label: str
    names: Mapping[str, str]


class Room(NamedTuple):
    """All that one package of the catalog adds to the shared screens."""

    modes: Sequence[Presentation[Any]]
    tiles: Sequence[Tile] = ()
    doors: Sequence[Door] = ()
    links: Sequence[Link] = ()
    pages: Sequence[Page] = ()  # Besides one for each tile.
    switches: Sequence[Switch] = ()
    card_switches: Sequence[Switch] = ()
    card_picks: Sequence[Pick] = ()
    preview: Drawing | None = None  # Of its cards, in Settings.
    welcome: Callable[[Shell], Scene | None] = lambda shell: None  # Over the menu, at launch.
    # The values of settings that are still to be earned, each with how.
    locks: Callable[[Shell], Mapping[tuple[Setting[str], str], str]] = lambda shell: {}


class Lineup:
    """The rooms, each loaded when it is first needed."""

    def __init__(self, rooms: Sequence[Callable[[], Room]]) -> None:
        self._rooms = rooms

    @property
    def rooms(self) -> list[Room]:
        return [load() for load in self._rooms]

    def of(self, mode: Mode[S], option: str | None = None) -> Presentation[S]:
        shown = next(each for load in self._rooms for each in load().modes if each.mode is mode)
        return shown if option is None else shown.at(option)
