"""The texts of hints, and of why a pick is no match."""

from game.cards.pack import NotATriple, Property, likeness
from game.cards.texts import (
    CardStyle,
    card_name,
    property_within_a_sentence,
    value_name,
    why_not,
)
from game.engine.state import Cards, RuleError
from game.i18n import formats
from game.i18n.language import _, ngettext, words_in
from game.triples.matching import MatchingState
from game.triples.patterns import NoCommonCard, NotALink, NotOfTheKind, Pairing, closest_pairing
from game.triples.texts import kind_phrase


def hint_text(state: MatchingState, style: CardStyle) -> str | None:
    if state.hint is None:
        return None
    cards, exactness = state.hint
    if state.is_shown(cards) and len(state.matches()) > 1:
        return _("The cards with yellow borders go together, and so do others.")
    if state.is_shown(cards):
        return _("There is nothing to find but the cards with the yellow borders.")
    first, second = (card_name(card, style) for card in cards[:2])
    clue = _clue(state, cards, style)
    if exactness == 1:
        return clue
    if exactness == 2:
        return f"{clue} " + _("One card has {card}.").format(card=first)
    if len(cards) == 3:
        sentence = _("One card has {first}, and another has {second}. Find the third.")
    else:
        sentence = _("One card has {first}, and another has {second}. Find the other two.")
    return sentence.format(first=first, second=second)


def _clue(state: MatchingState, cards: Cards, style: CardStyle) -> str:
    if len(cards) == 4:
        card = card_name(closest_pairing(cards).needs[0], style)
        return _("Look for two pairs that both need {card}.").format(card=card)
    if (shared := likeness(cards, state.rules.in_play)) is None:
        if len(state.rules.in_play) == len(Property):
            return _("Look for three cards that differ in all four properties.")
        return _("Look for three cards that differ in every way they can.")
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
    return sentence.format(value=value_name(prop, value, style))


def explain(pick_error: RuleError, style: CardStyle = CardStyle()) -> str:  # noqa: B008 (it is frozen)
    """Says why a pick is wrong. A triple's and an ultra's reasons are in the style's language."""
    words = words_in(style.language)
    match pick_error:
        case NotATriple():
            return words.gettext("Not a triple. {why}").format(
                why=why_not(pick_error.mismatches, style)
            )
        case NotALink(reused=0):
            return _("Not a link: one of the three must come from the last triple.")
        case NotALink():
            return _("Not a link: only one of the three may come from the last triple.")
        case NotOfTheKind():
            return _("A triple, but here only {kind} count.").format(
                kind=kind_phrase(pick_error.kind)
            )
        case NoCommonCard():
            return words.gettext("These four don’t match. {why}").format(
                why=pairs_apart(pick_error.closest, style)
            )
    return str(pick_error)


def pairs_apart(pairing: Pairing, style: CardStyle) -> str:
    first, second = (card_name(card, style) for card in pairing.needs)
    properties = (property_within_a_sentence(prop, style) for prop in pairing.apart)
    apart = formats.listed(properties, style.language)
    text = words_in(style.language).gettext(
        "At best, one pair needs {first} and the other {second} ({apart})."
    )
    return text.format(first=first, second=second, apart=apart)
