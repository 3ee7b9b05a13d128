"""The base class of the modes in which the player looks for matches, and what bots see of them."""

from game.cards.pack import named
from game.cards.texts import CardStyle
from game.engine.help import Help
from game.engine.mode import Fields, Mode
from game.engine.state import Rank, RuleError
from game.triples.duel import Duel
from game.triples.hints import explain, hint_text
from game.triples.matching import AnyMatching, MatchingState
from game.triples.rules import Triples


def matching_fields(state: MatchingState) -> Fields:
    fields: Fields = {
        "deck": state.cards_to_come,
        "table": named(state.table),
        "hint": hint_text(state, CardStyle()),
        "shown": named(state.shown) if state.shown else None,
    }
    if state.rules.pattern.reuses:
        fields["last"] = named(state.last) or None
    if isinstance(state, Triples) and state.rules.countdown:
        fields["left_ms"] = state.left_ms
    if isinstance(state, Duel):
        fields["scores"] = list(state.scores)
        fields["claim"] = None if state.claim is None else state.claim + 1
        fields["locked_ms"] = state.locked_ms
    return fields


def paces(*seconds: float) -> list[Rank]:
    """Medal thresholds for a mode that is ranked by time."""
    return [(1000 * each, 0) for each in seconds]


def counts(*found: int) -> list[Rank]:
    """Medal thresholds for a mode that is ranked by how many matches are found."""
    return [(-each, 0) for each in found]


class MatchingMode(Mode[AnyMatching]):
    """What all modes have in common in which the player looks for matches among the 81 cards."""

    def bot_fields(self, option: str, state: AnyMatching) -> Fields:
        return matching_fields(state)

    def explain(self, error: RuleError, option: str) -> str:
        return explain(error)

    def fair_help(self, option: str) -> frozenset[Help]:
        """A hint is paid for with a time penalty."""
        return frozenset({Help.HINT})
