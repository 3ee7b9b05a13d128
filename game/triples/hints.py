"""Hints in words."""

from game.cards.pack import Property, likeness
from game.cards.words import Style, card_name, value_name
from game.engine.state import Card, Cards
from game.groups.rules import Groups, Where
from game.triples.hunt import Hunt
from game.words.language import _, ngettext


def hunt_hint(state: Hunt) -> str | None:
    if state.hint is None:
        return None
    triple, exactness = state.hint
    if state.is_shown(triple) and len(state.wanted()) > 1:
        return _("The cards with yellow borders are a triple, and there is another.")
    if state.is_shown(triple):
        return _("There is nothing to find but the triple with the yellow borders.")
    first, second = (card_name(card, Style()) for card in triple[:2])
    if exactness == 1:
        return _what_is_shared(triple)
    if exactness == 2:
        return f"{_what_is_shared(triple)} " + _("One card has {card}.").format(card=first)
    return _("One card has {first}, and another has {second}. Find the third.").format(
        first=first, second=second
    )


def _what_is_shared(triple: Cards) -> str:
    if (shared := likeness(triple)) is None:
        return _("Look for three cards that differ in all four properties.")
    prop, value = shared
    if prop is Property.NUMBER:
        return ngettext(
            "Look for three cards with {count} symbol each.",
            "Look for three cards with {count} symbols each.",
            value + 1,
        ).format(count=value + 1)
    if prop is Property.FORM:
        sentence = _("Look for three cards that all have {value}.")
    else:
        sentence = _("Look for three cards that are all {value}.")
    return sentence.format(value=value_name(prop, value, Style()))


def groups_hint(state: Groups, style: Style) -> str | None:
    if state.hint is None:
        return None
    if state.hint.needs is not None:
        return card_needed(state, state.hint.needs, style)
    if state.hint.start is None:
        return no_group(state)
    return _("Start from the card with {card}.").format(card=card_name(state.hint.start, style))


def no_group(state: Groups) -> str:
    if state.allows_undo and not state.discarded:
        return _("There is no group on the table. Undo, or discard 3 and give up the 27.")
    return _("There is no group on the table. Discard 3 to go on.")


def groups_holding(count: int) -> str:
    if not count:
        return _("No group on the table holds this card.")
    return ngettext(
        "{count} group on the table holds this card.",
        "{count} groups on the table hold this card.",
        count,
    ).format(count=count)


def card_needed(state: Groups, card: Card, style: Style) -> str:
    sentence = {
        Where.TABLE: _("These two need {card}. That card is on the table."),
        Where.DECK: _("These two need {card}. That card is still to come."),
        Where.GONE: _("These two need {card}. That card is gone."),
    }[state.where(card)]
    return sentence.format(card=card_name(card, style))
