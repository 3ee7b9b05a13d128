"""A live table's place on the network: its address, its key, its QR code and its server."""

import errno
from contextlib import suppress

import pygame

from game.cards.texts import CardStyle
from game.i18n.language import _, current_language
from game.listen import Listen
from game.net.addresses import private_addresses
from game.net.mailbox import Mailbox
from game.net.qr import qr_rows
from game.net.server import Server
from game.net.site import Site
from game.screens.open_table import CannotHost
from game.triples.view.live.page_files import page_files, texts_by_language

USUAL_PORT = 8081
_GUEST_WAITING = pygame.event.custom_type()


class Network:
    """Listens on one address at a time. Raises CannotHost."""

    def __init__(self, listen: Listen | None, style: CardStyle) -> None:
        self._listen = listen
        self.mailbox = Mailbox(wake=lambda: pygame.event.post(pygame.Event(_GUEST_WAITING)))
        self.site = Site(self.mailbox)
        self._shown: tuple[CardStyle, str] | None = None
        self.follow(style)
        self._listen_on(self._addresses()[0])

    @property
    def address(self) -> str:
        """What a guest has to type."""
        return f"http://{self.site.host}"

    @property
    def url(self) -> str:
        return f"{self.address}/?key={self.site.key}"

    def follow(self, style: CardStyle) -> None:
        """Gives the page the host's cards and language, if either has changed."""
        if (style, current_language()) != self._shown:
            self.site.files, self.site.texts = page_files(style), texts_by_language()
            self._shown = style, current_language()

    def next_address(self) -> bool:
        """Moves to this computer's next address. Returns false if it has no other."""
        addresses = self._addresses()
        at = addresses.index(self._address) + 1 if self._address in addresses else 0
        if (address := addresses[at % len(addresses)]) == self._address:
            return False
        old = self._server
        self._listen_on(address)
        old.close()
        return True

    def close(self) -> None:
        self.mailbox.close()
        self._server.close()

    def _addresses(self) -> list[str]:
        if addresses := [self._listen.address] if self._listen else private_addresses():
            return addresses
        raise CannotHost(
            _(
                "This computer is on no home network. "
                "Join the phones’ Wi-Fi or a hotspot, and try again."
            )
        )

    def _listen_on(self, address: str) -> None:
        port = self._listen.port if self._listen else None
        try:
            self._server = self._server_on(address, port)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                text = _(
                    "Port {port} is in use. Close the program that has it, or choose another port."
                )
            else:
                text = _(
                    "The table can’t listen on {address}. "
                    "Check the network and the firewall, and try again."
                )
            raise CannotHost(text.format(address=address, port=port)) from None
        self._address, self.qr_rows = address, qr_rows(self.url)

    def _server_on(self, address: str, port: int | None) -> Server:
        """Unless a port was asked for, any will do when the usual one is taken."""
        if port is None:
            with suppress(OSError):
                return Server(self.site, address, USUAL_PORT)
        return Server(self.site, address, port or 0)
