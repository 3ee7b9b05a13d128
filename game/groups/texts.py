"""The texts of Groups: its difficulties, its hints and its messages."""

from game.cards.pack import NotATriple
from game.cards.texts import CardStyle, card_name, why_not
from game.engine.search import Verdict
from game.engine.state import Card, RuleError
from game.groups.reasoning import Deduction, Technique
from game.groups.rules import CLASSIC, EASY, HARD, MEDIUM, SHORT, Groups, Location
from game.groups.solver import quick_verdict
from game.i18n.language import N_, _, ngettext

COMPACT = CardStyle(compact=True)
DIFFICULTY_NAMES = {
    EASY: N_("Easy"),
    SHORT: N_("Short"),
    MEDIUM: N_("Medium"),
    HARD: N_("Hard"),
    CLASSIC: N_("Classic"),
}
DIFFICULTY_LINES = {
    EASY: N_(
        "Few groups are traps. A light shows if you can still use every card, and you can undo."
    ),
    SHORT: N_("Only 33 cards, in 11 groups. The planning starts with the first move."),
    MEDIUM: N_("While 27 is possible, a group that keeps it so is dealt. Find it."),
    HARD: N_("A fixed order that can be cleared. See it all, plan and undo."),
    CLASSIC: N_("A plain shuffle: 27 takes luck as well."),
}


def explain(error: RuleError) -> str:
    if isinstance(error, NotATriple):
        return _("Not a group. {why}").format(why=why_not(error.mismatches, COMPACT))
    return str(error)


def hint_text(state: Groups, style: CardStyle) -> str | None:
    if state.hint is None:
        return None
    if state.hint.needs is not None:
        return card_needed(state, state.hint.needs, style)
    if state.hint.start is None:
        return no_group(state)
    sentence = {
        Verdict.WINNABLE: _("Start from the card with {card}."),
        Verdict.LOST: _("Cards will be left over now, but the card with {card} is in a group."),
        Verdict.UNKNOWN: _("The card with {card} is in a group."),
    }[quick_verdict(state)]
    return sentence.format(card=card_name(state.hint.start, style))


def how_to_begin(technique: Technique) -> str:
    """Names the step of reasoning with which an Endgame has to begin."""
    return {
        Technique.ONLY_GROUP: _(
            "There is one way to use every card. Look for a card that is in only one group."
        ),
        Technique.STRANDED: _(
            "No card is in only one group yet. Cross out a group that would leave "
            "some card in none."
        ),
        Technique.FOLLOW_THROUGH: _(
            "No card is in only one group yet. Suppose a group, follow what it forces, "
            "and see if a "
            "card is left in none."
        ),
    }[technique]


def step_text(step: Deduction, is_taken: bool) -> str:
    if is_taken:
        return _("The group with the yellow frame can’t be right. Pick it to put it back.")
    return {
        Technique.ONLY_GROUP: _("The yellow card is in only one group, so that has to be taken."),
        Technique.STRANDED: _(
            "Taking the cards with pink borders would strand the yellow one. Rule them out."
        ),
        Technique.FOLLOW_THROUGH: _(
            "The cards with pink borders force the numbered groups, and strand the yellow card."
        ),
    }[step.technique]


def no_group(state: Groups) -> str:
    if state.allows_undo and not state.discarded:
        return _("There is no group on the table. Undo, or discard 3 and give up winning.")
    return _("There is no group on the table. Discard 3 to go on.")


def groups_holding(count: int) -> str:
    if not count:
        return _("No group on the table holds this card.")
    return ngettext(
        "{count} group on the table holds this card.",
        "{count} groups on the table hold this card.",
        count,
    ).format(count=count)


def card_needed(state: Groups, card: Card, style: CardStyle) -> str:
    sentence = {
        Location.TABLE: _("These two need {card}. That card is on the table."),
        Location.DECK: _("These two need {card}. That card is still to come."),
        Location.GONE: _("These two need {card}. That card is gone."),
    }[state.where(card)]
    return sentence.format(card=card_name(card, style))
