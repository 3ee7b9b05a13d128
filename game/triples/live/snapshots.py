"""Works out all that one guest's phone shows. The page itself holds no rules."""

from enum import StrEnum
from typing import NamedTuple

from game.cards.pack import PACK
from game.cards.texts import CardStyle, card_name, colour_letters
from game.engine.history import GameHistory
from game.engine.mode import Fields
from game.i18n.language import words_in
from game.triples.hints import explain
from game.triples.live.evening import Evening, Guest
from game.triples.live_round import LiveRound


class Phase(StrEnum):
    """What is going on at the table."""

    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"
    CLOSED = "closed"


class Moment(NamedTuple):
    """How the table stands, for everyone."""

    phase: Phase
    evening: Evening
    history: GameHistory[LiveRound] | None
    countdown: int  # The seconds until the cards are shown.
    style: CardStyle


class LatePick(NamedTuple):
    """A guest's last pick, if it came too late."""

    quicker: str  # The name of whoever took the cards.
    moves_made: int  # How far the round had come by then.


def look_of(style: CardStyle) -> str:
    """Names the way in which the host's cards are drawn."""
    return f"{style.palette}-{int(style.familiar_shapes)}"


def snapshot_for(guest: Guest, moment: Moment, late: LatePick | None) -> Fields:
    evening, history = moment.evening, moment.history
    style = moment.style._replace(language=guest.language)
    is_between_rounds = moment.phase in (Phase.LOBBY, Phase.OVER)
    snapshot: Fields = {
        "phase": moment.phase,
        "variant": evening.variant,
        "leads": is_between_rounds and evening.phones[0] is guest,
        "canStart": evening.has_enough_players,
        "look": look_of(style),
        "letters": [colour_letters(colour, style) for colour in range(3)],
        "headline": "",
        "message": _waiting_text(guest, evening),
        "tone": "",
        "table": [],
    }
    if history is None or moment.phase in (Phase.LOBBY, Phase.CLOSED):
        return snapshot | {"players": [_player(each, guest) for each in evening.guests]}
    state, seat, words = history.state, evening.seat_of(guest), words_in(guest.language)
    snapshot["players"] = [
        _player(each, guest) | {"score": state.scores[at], "place": state.place_of(at)}
        for at, each in enumerate(evening.players)
    ]
    if moment.phase is Phase.OVER:
        return snapshot | _result(state, seat, guest.language)
    if moment.phase is Phase.PAUSED:
        return snapshot | {"message": words.gettext("The host has paused the game.")}
    if moment.phase is Phase.COUNTDOWN:
        message = _what_to_find(state, seat, guest.language)
        return snapshot | {"headline": str(moment.countdown), "message": message}
    message, tone = _news(history, evening, seat, late, style)
    return snapshot | {
        "table": [
            None if card is None else {"card": PACK.names[card], "name": card_name(card, style)}
            for card in state.table
        ],
        "size": state.rules.pattern.size,
        "canPick": seat is not None and not state.locked_ms(seat),
        "message": message,
        "tone": tone,
        "taken": _last_take(history, evening),
    }


def _player(player: Guest, viewer: Guest) -> Fields:
    return {"name": player.name, "animal": player.animal, "isYou": player is viewer}


def _waiting_text(guest: Guest, evening: Evening) -> str:
    words = words_in(guest.language)
    if not evening.has_enough_players:
        return words.gettext("Waiting for a second player.")
    if evening.phones[0] is guest:
        return words.gettext("Start when everyone is here.")
    return words.gettext("Waiting for the round to start.")


def _what_to_find(state: LiveRound, seat: int | None, language: str) -> str:
    words = words_in(language)
    if seat is None:
        return words.gettext("You are watching, and will play in the next round.")
    if state.rules.pattern.size == 4:
        return words.gettext("Tap two pairs that the same card would complete.")
    return words.gettext("Tap three cards. Each property must be all the same or all different.")


def _news(
    history: GameHistory[LiveRound],
    evening: Evening,
    seat: int | None,
    late: LatePick | None,
    style: CardStyle,
) -> tuple[str, str]:
    """The line above a guest's table, and its tone."""
    state, words = history.state, words_in(style.language)
    if seat is not None and state.locked_ms(seat):
        own = next(step for step in reversed(history.steps) if step.after.seat == seat)
        error = own.before.pick_error(own.move.cards)
        return explain(error, style) if error else "", "wrong"
    if late and late.moves_made == len(history.steps):
        return words.gettext("{name} was quicker.").format(name=late.quicker), "late"
    takes = [step for step in history.steps if step.move.verb == "take"]
    if not takes:
        return _what_to_find(state, seat, style.language), ""
    if (taker := takes[-1].after.seat) == seat:
        return words.gettext("You took these. +1"), "good"
    took = words.gettext("{name} took these.").format(name=evening.players[taker].name)
    if seat is None:
        return f"{took} {_what_to_find(state, seat, style.language)}", ""
    return took, ""


def _last_take(history: GameHistory[LiveRound], evening: Evening) -> Fields | None:
    for step in reversed(history.steps):
        if step.move.verb == "take":
            cards = [PACK.names[card] for card in step.move.cards]
            return {"cards": cards, "animal": evening.players[step.after.seat].animal}
    return None


def _result(state: LiveRound, seat: int | None, language: str) -> Fields:
    words = words_in(language)
    if seat is None:
        return {"message": words.gettext("You will play in the next round.")}
    if not state.found:
        return {"message": words.gettext("The round is over.")}
    score = state.scores[seat]
    text = words.ngettext("You scored {count} point.", "You scored {count} points.", score)
    return {
        "headline": ordinal(state.place_of(seat), language),
        "message": text.format(count=score),
    }


def ordinal(place: int, language: str = "") -> str:
    places = words_in(language).pgettext("places 1 to 8", "1st 2nd 3rd 4th 5th 6th 7th 8th")
    return places.split()[place - 1]
