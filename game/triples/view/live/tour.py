"""The tour of a live table. It is opened on this computer alone, and scripted phones join it."""

from itertools import combinations

from game.cards.pack import PACK
from game.screens.tour_driver import InMotion, Tour, TourDriver
from game.triples.view.live.opening import host_of

_NAMES = ("Robin", "Alexandra-Louise", "李明", "Sam", "sam", "Zoë", "Kim")


def live_tour(driver: TourDriver) -> Tour:
    from game.net.scripted_phone import ScriptedPhone

    driver.click("duel", "phones")
    yield "live-panel"
    driver.click("open")
    yield "live-firewall"
    driver.click("yes")
    driver.think(31_000)
    yield "live-lobby-help"
    driver.click("address", "sit")
    if (host := host_of(driver.services)) is None:
        raise ConnectionError("the live table has not opened")
    phones = [ScriptedPhone(host.url, meanwhile=driver.send) for _ in _NAMES]
    for phone, name in zip(phones, _NAMES, strict=True):
        phone.join(name)
    driver.send()
    yield "live-lobby"
    driver.click(("guest", 1))
    yield "live-remove"
    driver.click("no", "start")
    driver.wait(1_200)
    yield InMotion("live-countdown")
    driver.wait(2_000)
    for found, phone in enumerate((*phones[:3], phones[0]), 1):
        phone.send("pick", cards=PACK.write(driver.state.matches()[0]).split())
        driver.wait(600)
        if driver.state.found != found or not phone.look()["taken"]:
            raise ConnectionError("a phone's pick has not come through")
    wrong = next(filter(driver.state.pick_error, combinations(driver.state.table, 3)))
    phones[3].send("pick", cards=PACK.write(wrong).split())
    driver.wait(400)
    yield InMotion("live-table")
    driver.move_any()
    driver.click("pause")
    yield "live-pause"
    driver.click("end")
    driver.finish()
    yield "live-over"
    driver.click("lobby", "back")
    yield "live-close"
    driver.click("yes")
