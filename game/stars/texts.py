"""The texts of Stars: ranks, hints, and why a level was lost."""

from game.engine.search import Verdict
from game.engine.state import Card
from game.i18n.language import _, ngettext, pgettext
from game.stars.coach import Advice, LosingMove
from game.stars.pack import rank_of
from game.stars.rules import THAWING_RUN, Stars

NEAR_MISS = 2  # A loss with at most this many cards left is called a near miss.


def rank_name(card: Card) -> str:
    return pgettext("ranks on playing cards", "A 2 3 4 5 6 7 8 9 10 J Q K").split()[rank_of(card)]


def cards_short(state: Stars) -> str:
    left = state.remaining.bit_count()
    if left <= NEAR_MISS:
        text = ngettext("Just {count} card short", "Just {count} cards short", left)
    else:
        text = ngettext("{count} card short", "{count} cards short", left)
    return text.format(count=left)


def prompt_text(state: Stars) -> str:
    """What to do next, for a player's first few cards."""
    if not state.playable:
        return _("Nothing to play, so draw a card")
    lower, higher = rank_name(state.waste - 1), rank_name(state.waste + 1)
    return _("Play {lower} or {higher}").format(lower=lower, higher=higher)


def twist_texts(state: Stars) -> dict[str, str]:
    """A sentence for each twist of a level, by the name under which it is remembered as seen."""
    texts = {}
    if state.twist.locked:
        texts["locks"] = _("Locked cards open when you play the card with the key.")
    if state.twist.frozen:
        texts["ice"] = _("Ice melts once you have played two cards in a row.")
    if state.twist.shown:
        texts["face-up"] = _("Some covered cards lie face up, so you can plan for them.")
    return texts


def refusal_text(state: Stars, place: int) -> str:
    """Why the card at a place can't be played."""
    if state.cards[place] not in state.face_up:
        return _("That card is covered. Play the cards that lie on it first.")
    if state.is_locked(place):
        return _("That card is locked. Play the card with the key first.")
    if state.is_frozen(place):
        needed = THAWING_RUN - 1 - state.run
        return ngettext(
            "That card is frozen. Play {count} more card in a row first.",
            "That card is frozen. Play {count} more cards in a row first.",
            needed,
        ).format(count=needed)
    lower, higher = rank_name(state.waste - 1), rank_name(state.waste + 1)
    return _("Only {lower} or {higher} fits now.").format(lower=lower, higher=higher)


def stuck_text(state: Stars) -> str:
    """What is left to do when no card fits and the pile is empty."""
    if not state.is_calm:
        return _("No card fits. Aim the wildcard!")
    if state.wild and state.in_reach:
        return _("Nothing can be played. Undo, or use the wildcard.")
    return _("Nothing can be played. Undo, and try another way.")


def loss_text(state: Stars) -> str:
    if state.given_up and not state.is_stuck:
        return _("You have ended the game. Your score stands.")
    why = _("Time ran out, and no card is left to draw.")
    if state.timer > 0:
        why = _("Nothing can be played, and no card is left to draw.")
    return f"{cards_short(state)}! {why}" if state.remaining.bit_count() <= NEAR_MISS else why


def advice_text(advice: Advice, state: Stars) -> str:
    if advice.move and advice.move.cards:
        return _("The card with the green border leads to a win.")
    if advice.move:
        return _("Drawing a card leads to a win.")
    if advice.verdict is Verdict.UNKNOWN:
        return _("It is not known whether this level can still be won.")
    lost = _("It can’t be won from here.")
    if state.wild:
        lost = _("Without the wildcard, it can’t be won from here.")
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
