"""What the tests of the live table share."""

from itertools import combinations

from game.cards.pack import PACK
from game.net.scripted_phone import ScriptedPhone


def open_table(driver):
    driver.services.seen.add("firewall")
    driver.click("duel", "phones", "open")
    return driver


def phone_of(driver, name=None):
    """A scripted phone, which has joined if it is given a name."""
    phone = ScriptedPhone(driver.services.open_table.url, meanwhile=driver.send)
    if name is not None:
        assert "token" in phone.join(name)
    return phone


def start_round(driver, *names):
    phones = [phone_of(driver, name) for name in names]
    phones[0].send("start")
    driver.wait(3_300)
    return phones


def a_match(state):
    return PACK.write(state.matches()[0]).split()


def no_match(state):
    picks = combinations(state.table, state.rules.pattern.size)
    return PACK.write(next(filter(state.pick_error, picks))).split()


def pick(driver, phone, cards):
    phone.send("pick", cards=cards)
    driver.send()
    return phone.look()
