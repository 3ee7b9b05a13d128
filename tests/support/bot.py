"""Talking to the bot."""

import io
import json

from game.bot import Bot, serve
from game.cards.pack import PACK
from tests.support.games import RANKS, take, triples

DECK = [f"{a}{b}{c}{d}" for a in "012" for b in "012" for c in "012" for d in "012"]
# Place 27 is 2S, on the discard AS, and each place before it is one rank higher.
CLIMB = [rank + suit for suit in "SHCD" for rank in RANKS]
STARS_DECK = [*CLIMB[:29][::-1], *CLIMB[29:]]
FIRST = "take 0000 0001 0002"


def replies(data):
    serve(io.BytesIO(data), sink := io.BytesIO())
    return [json.loads(line) for line in sink.getvalue().splitlines()]


def new_bot():
    """A function that sends one request at a time to a new bot."""
    bot = Bot()
    return lambda **request: json.loads(json.dumps(bot.answer(json.dumps(request).encode())))


def takes(state):
    return [take(cards) for cards in triples(PACK.read(" ".join(filter(None, state["table"]))))]


def subset(state, **expected):
    assert {name: state.get(name) for name in expected} == expected, state
