"""The texts of Stars: ranks, hints, and why a level was lost."""

from game.engine.search import Verdict
from game.engine.state import Card
from game.i18n.language import _, ngettext, pgettext
from game.stars.coach import Advice, LosingMove
from game.stars.pack import rank_of
from game.stars.rules import Stars

NEAR_MISS = 2  # A loss with at most this many cards left is called a near miss.


def rank_name(card: Card) -> str:
    return pgettext("ranks on playing cards", "A 2 3 4 5 6 7 8 9 10 J Q K").split()[rank_of(card)]


def near_miss(state: Stars) -> str:
    left = state.remaining.bit_count()
    return ngettext("Just {count} card short", "Just {count} cards short", left).format(count=left)


def loss_text(state: Stars) -> str:
    if state.given_up:
        return _("You have ended the game. Your score stands.")
    why = _("Time ran out, and no card is left to draw.")
    if state.timer > 0:
        why = _("No card fits, and none is left to draw.")
    return f"{near_miss(state)}! {why}" if state.remaining.bit_count() <= NEAR_MISS else why


def advice_text(advice: Advice, state: Stars) -> str:
    if advice.move and advice.move.cards:
        return _("The card with the green border leads to a win.")
    if advice.move:
        return _("Drawing a card leads to a win.")
    if advice.verdict is Verdict.UNKNOWN:
        return _("It is not known whether this level can still be won.")
    lost = _("From here it takes the wildcard.") if state.wild else _("It can’t be won from here.")
    back = ngettext("Undo {count} move.", "Undo {count} moves.", advice.moves_back)
    return f"{lost} {back.format(count=advice.moves_back)}" if advice.moves_back else lost


def losing_move_text(losing_move: LosingMove) -> str:
    if losing_move.made is None:
        moves = _("Here the timer ran out. Green would have won.")
    elif losing_move.made.verb in ("play", "draw"):
        moves = _("Red is the move that was made. Green would have won.")
    else:
        moves = _("Green would have won.")
    if losing_move.could_be_seen:
        return f"{moves} {_('The face-up cards showed its longer run.')}"
    return f"{moves} {_('The face-up cards alone did not show that.')}"
