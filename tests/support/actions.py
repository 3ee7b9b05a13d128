"""Things that players do in many tests, and the deals they do them to."""

from itertools import combinations

import pygame

from game.cards.pack import PACK, cards_on
from game.catalog import MODES
from game.engine.attempt import Origin
from game.engine.match import Match
from game.groups.modes import GROUPS
from game.store.game_rows import insert_stars
from game.triples.matching import MatchingRules
from game.triples.rules import Triples
from game.triples.variants import TRIPLES
from tests.support.games import NO_TRIPLE, deck_starting, solved, take, third, triples

GAMES = ("triples", "groups", "triplestars", "megastars")
EVERY_MODE = tuple(MODES.names)
SHAPES = {
    "smallest": (960, 540),
    "4:3": (1024, 768),
    "16:9": (1920, 1080),
    "21:9": (3440, 1440),
    "4K": (3840, 2160),
}


def start(driver, tile, *choices):
    """Starts a new game from the menu, through a tile's panel, and waits until it is dealt."""
    driver.start(tile, *choices, "new")
    return driver


def continue_game(driver, tile):
    """Continues the unfinished game behind a tile."""
    driver.click(tile, "continue")
    return driver


def think(driver, ms):
    driver.wait(ms, frame_ms=4_000)


def play_to_the_end(driver):
    """Stops at the last move, before game over shows."""
    while not driver.state.over:
        driver.move_any()


def win(driver, think_ms=0):
    for move in solved(driver.session.match).solution:
        think(driver, think_ms)
        driver.move(move)


def lose_stars(driver):
    while driver.state.pile:
        driver.click("draw")
    think(driver, 10_000)
    driver.settle()


def get_stuck(driver):
    """Draws every card of an untimed level of Stars, and then plays whatever fits."""
    while driver.state.pile:
        driver.move("draw")
    while driver.state.playable:
        driver.move_any()


def give_up_level(driver):
    get_stuck(driver)
    driver.click("give-up")
    driver.finish()


def leave_window(driver):
    driver.send(pygame.Event(pygame.WINDOWFOCUSLOST))


def key(driver, name, mod=0):
    """Presses a key of a US keyboard, by pygame's name for it."""
    code = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
    driver.press(code, getattr(pygame, f"KSCAN_{name}"), mod)


def no_triple(table):
    return next(
        three for three in combinations(cards_on(table), 3) if third(*three[:2]) != three[2]
    )


def triples_at(table, deck=()):
    """A game of Triples with this table and deck."""
    match = Match(TRIPLES, "", deck_starting(()))
    match.state = match.opening = Triples(
        rules=MatchingRules(adds_fifth_column=True), table=tuple(table), deck=tuple(deck)
    )
    return match


def fifteen():
    """Twelve cards without a triple, and a fifth column that brings some."""
    return Match(TRIPLES, "", deck_starting(NO_TRIPLE[:12] + PACK.read("0002 1002 1111")))


def groups_starting(cards, difficulty="classic"):
    return Match(GROUPS, difficulty, deck_starting(cards))


def finished_triples(seed, ms_a_triple=5_000, choose=min):
    match = Match.deal(TRIPLES, "", seed)
    while not match.state.over:
        match.play(take(choose(triples(match.state.table))), match.state.now + ms_a_triple)
    return match


def played_out(match):
    """Plays a game of Groups to its end, taking the first group each time."""
    while not match.state.over:
        groups = triples(match.state.table)
        match.play(take(groups[0]) if groups else "discard")
    return match


def store_games(driver, *matches):
    """Stores games as if they had been played here."""
    for match in matches:
        driver.services.games.begin(match, Origin.NEW)


def open_match(driver, match, origin=Origin.CODE):
    """Opens a game that the test has set up. Unless its origin is new, it sets no record."""
    driver.services.launcher.begin(match, origin)
    driver.send()
    driver.settle()
    return driver


def launch_at(launch, match, **how):
    return open_match(launch(**how), match)


def give_stars(driver, stars):
    """Stores stars as if the current player had earned them."""
    player = driver.services.players.current.id
    driver.services.database.write(lambda db: insert_stars(db, player, stars))
