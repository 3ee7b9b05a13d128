"""What the tests of Triples' tables share."""

import re
from itertools import combinations

from game.cards.pack import cards_on
from game.engine.attempt import Origin
from tests.support.actions import key, open_match
from tests.support.games import take
from tests.support.screen import places

KEYS = "QAZWSXEDCRFVTGB"  # By place.


def sit_at(game, match):
    return open_match(game, match, origin=Origin.NEW)


def take_cards(game, *triples):
    for cards in triples:
        game.move(take(cards))


def counted(game, label):
    """The number beneath a pile: "found" or "to come"."""
    (count,) = (m[1] for text in game.texts if (m := re.fullmatch(rf"(\d+) {label}", text)))
    return int(count)


def type_cards(game, cards):
    table = game.state.table + game.state.last
    for card in cards:
        key(game, KEYS[table.index(card)])


def wrong_cards(game):
    state = game.state
    return next(
        filter(state.pick_error, combinations(cards_on(state.table), state.rules.pattern.size))
    )


def on_the_table(game):
    """Where each card is drawn that can be clicked. The pile of found cards is left out."""
    cells = [each.box for each in game.scene.controls.all if isinstance(each.name, int)]
    return {
        card: box
        for card, box in places(game).items()
        if any(cell.holds(box.centre) for cell in cells)
    }
