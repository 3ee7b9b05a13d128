"""Each game's state as the bot protocol shows it: what a player at the table could see."""

from typing import Any, TypeAlias

from game.cards.pack import PACK, Table
from game.cards.words import Style
from game.groups.rules import Groups
from game.stars import pack as playing_cards
from game.stars.rules import Stars
from game.triples.hints import groups_hint, hunt_hint
from game.triples.hunt import Hunt

View: TypeAlias = dict[str, Any]


def hunt_view(state: Hunt) -> View:
    return {
        "deck": state.cards_to_come,
        "table": _named(state.table),
        "hint": hunt_hint(state),
        "shown": _named(state.shown) if state.shown else None,
    }


def groups_view(state: Groups) -> View:
    needs = state.hint.needs if state.hint else None
    return {
        "deck": len(state.deck),
        "table": _named(state.table),
        "groups": len(state.groups),
        "hint": groups_hint(state, Style(compact=True)),
        "needs": None if needs is None else PACK.names[needs],
    }


def stars_view(state: Stars) -> View:
    names, face_up = playing_cards.PACK.names, state.face_up
    return {
        "deck": len(state.pile),
        "table": [
            {"card": names[card] if card in face_up else "??", "x": x, "y": y}
            if state.lying >> place & 1
            else None
            for place, (card, (x, y)) in enumerate(
                zip(state.cards, state.layout.spots, strict=True)
            )
        ],
        "run": state.run,
        "timer": state.timer,
        "waste": names[state.waste],
        "wild": state.wild,
        "cleared": state.cleared,
        "layout": state.layout.name,
    }


def _named(table: Table) -> list[str | None]:
    return [None if card is None else PACK.names[card] for card in table]
