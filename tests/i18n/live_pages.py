"""The live table's troubles, and its widest names."""

import errno

from game.triples.live.mode import LIVE
from tests.i18n.screens import deal, home
from tests.live.tables import a_match, open_table, phone_of, pick


def tables_that_cannot_open(driver, patch):
    driver.services.seen.add("firewall")
    for error in (OSError(errno.EADDRINUSE, "in use"), OSError(errno.EACCES, "refused")):

        def refuse(*_arguments, error=error):
            raise error

        patch.setattr("game.triples.view.live.network.Server", refuse)
        home(driver, "duel", "phones", "open")
        yield f"a table whose port is {error.strerror}"
    patch.setattr("game.triples.view.live.network.private_addresses", list)
    driver.services.environment = driver.services.environment._replace(listen=None)
    home(driver, "duel", "phones", "open")
    yield "a table without a network"


def a_shared_win(driver, patch):
    phones = [phone_of(open_table(driver), "W" * 16)]
    phones += [phone_of(driver, "W" * 16) for _ in range(7)]
    driver.send()
    yield "a lobby of the widest names"
    driver.click("start")
    driver.wait(3_300)
    for phone in phones[:2]:
        pick(driver, phone, a_match(driver.state))
    yield "a table of the widest names"
    driver.click("new")
    yield "a new round before this one is over"
    driver.click("no", "pause", "end")
    driver.finish()
    yield "a shared win"


def a_round_from_a_code(driver, patch):
    deal(driver, LIVE, "triples 8")
    driver.wait(3_300)
    yield "a live round without phones"


ROUTES = (tables_that_cannot_open, a_shared_win, a_round_from_a_code)
