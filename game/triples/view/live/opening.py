"""Opens a live table. Only this imports the network's modules, so that a launch does not."""

from functools import partial
from typing import TYPE_CHECKING, cast

from game.i18n.language import _
from game.screens.dialogs import Question
from game.screens.open_table import CannotHost
from game.screens.services import Services
from game.triples.view.live.lobby import Lobby

if TYPE_CHECKING:
    from game.triples.view.live.host import LiveHost

_FIREWALL = "firewall"  # A topic among those that a player has seen.


def host_of(services: Services) -> "LiveHost | None":
    """The table that is open, if there is one."""
    return cast("LiveHost | None", services.open_table)


def open_lobby(services: Services) -> Lobby:
    """Starts listening. Raises CannotHost."""
    try:
        from game.triples.view.live.host import LiveHost

        services.open_table = host = LiveHost(services)
    except (ImportError, OSError):  # An executable's temporary folder may have been cleaned.
        raise CannotHost(
            _("Some of the game’s files are missing. Start Threefold again.")
        ) from None
    return Lobby(services, host)


def play_with_phones(services: Services) -> None:
    """Explains the firewall's question first, because a refusal blocks the game for good."""
    if _FIREWALL in services.seen:
        _show_lobby(services)
        return
    question = Question(
        services.stack,
        title=_("Before the table opens"),
        text=_(
            "Your system may ask whether Threefold may use the network. Allow it, or the "
            "phones can’t connect. Nothing leaves your Wi-Fi."
        ),
        yes=_("Open the table"),
        callback=partial(_show_lobby, services),
        offer=True,
    )
    services.stack.push(question)


def _show_lobby(services: Services) -> None:
    stack = services.stack
    try:
        lobby = open_lobby(services)
    except CannotHost as error:
        question = Question(
            stack,
            title=_("The table can’t open"),
            text=str(error),
            yes=_("Try again"),
            callback=partial(_show_lobby, services),
            offer=True,
        )
        stack.push(question)
    else:
        services.seen.add(_FIREWALL)
        stack.home(lobby)
