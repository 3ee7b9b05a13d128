"""Classic Triples and its variants. To add a variant, add one entry to `VARIANTS`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.cards.pack import PACK, cards_like
from game.engine.history import GameHistory
from game.engine.mode import Fields, Option
from game.engine.search import run_to_end
from game.engine.state import Rank
from game.i18n.language import N_
from game.triples.blind_spots import RECENT_GAMES, blind_spot
from game.triples.coach import takes_of
from game.triples.dealer import DeckDealer
from game.triples.kinds import KINDS
from game.triples.matching import Countdown, MatchingRules
from game.triples.matching_mode import MatchingMode, counts, paces
from game.triples.patterns import LINK, TWO_PAIRS
from game.triples.rivals import RIVALS
from game.triples.rules import Triples
from game.triples.scoring import AverageTimeScoring, CountScoring

SOLID_CARDS = cards_like("..0.")


class VariantTexts(NamedTuple):
    """What the screens say about a variant. The texts are English, and are translated there."""

    summary: str  # One line, on the panel from which it is started.
    rule_title: str  # The heading of its column in How to play.
    rule: str
    quick_rule: str = ""  # The rule, if the setting Quick picking changes it.


@dataclass(frozen=True, eq=False, kw_only=True)
class Variant(MatchingMode[Triples]):
    """Classic Triples, or a variant that differs from it only in its `MatchingRules`."""

    rules: MatchingRules
    texts: VariantTexts

    def start(self, option: str, dealt: str, rules_version: int) -> Triples:
        return Triples.start(self.rules, dealt)

    def deal_from_deck(self, option: str, names: Sequence[str]) -> tuple[str, str]:
        return option, PACK.write(PACK.deck(names, self.rules.pack))

    def bot_review(
        self, current: GameHistory[Triples] | None, finished: Sequence[GameHistory[Triples]]
    ) -> Fields:
        """Only classic Triples is reviewed, because par and blind spots are tuned to it."""
        if self.name != TRIPLES.name:
            return {}
        fields: Fields = {"blind_spot": None}
        if name := run_to_end(blind_spot(map(takes_of, finished[-RECENT_GAMES:]))):
            differ = KINDS[name].differ
            fields["blind_spot"] = {"differ": differ} if differ else {"property": name}
        if current:
            fields["par_ms"] = round(sum(take.par_ms for take in takes_of(current)))
        return fields


def variant(
    *,
    name: str,
    title: str,
    tag: str,
    rules: MatchingRules,
    medals: Sequence[Rank],
    texts: VariantTexts,
) -> Variant:
    """Makes a variant. Its tag names it in deal codes, and must not be used by any other mode."""
    return Variant(
        name=name,
        title=title,
        scoring=CountScoring() if rules.countdown else AverageTimeScoring(),
        options=[Option("", tag, medal_thresholds=medals)],
        dealers={1: DeckDealer(rules.pack)},
        accepts_deck=True,
        rules=rules,
        texts=texts,
    )


TRIPLES = variant(
    name="triples",
    title=N_("Triples"),
    tag="T",
    rules=MatchingRules(adds_fifth_column=True),
    medals=paces(*(rival.seconds for rival in RIVALS.values())),
    texts=VariantTexts(
        summary=N_("The classic: get through all 81 cards, as fast as you can."),
        rule_title=N_("Beat the clock"),
        rule=N_(
            "Pick three cards. If they turn green, take them with one more pick. Your score is "
            "the average time for a triple. A hint adds 15 seconds. A shown triple doesn’t "
            "score, and costs the medal."
        ),
        quick_rule=N_(
            "Pick three cards to take them. Your score is the average time for a triple. "
            "A hint adds 15 seconds. A shown triple doesn’t score, and costs the medal."
        ),
    ),
)
VARIANTS = (
    TRIPLES,
    variant(
        name="junior",
        title=N_("Junior"),
        tag="J",
        rules=MatchingRules(pack=SOLID_CARDS, table_size=9, quick_ms=4_000),
        medals=paces(12, 6.5, 4, 3, 2.2, 1.8),
        texts=VariantTexts(
            summary=N_("Only the 27 solid cards, nine at a time. A gentle start."),
            rule_title=N_("Three things to check"),
            rule=N_(
                "Every card is solid, so only number, colour and shape matter. Pick three cards "
                "to take them. Your score is the average time for a triple."
            ),
        ),
    ),
    variant(
        name="sprint",
        title=N_("Sprint"),
        tag="R",
        rules=MatchingRules(countdown=Countdown(), has_hints=False, logs_misses=True),
        medals=counts(1, 3, 7, 14, 27, 45),
        texts=VariantTexts(
            summary=N_("Sixty seconds. Each triple buys more time, and a wrong pick costs some."),
            rule_title=N_("Keep the clock alive"),
            rule=N_(
                "Take all the triples you can in 60 seconds. The first five add 5 seconds each, "
                "the next five 4, and so on. A wrong pick costs 3 seconds. There are no hints."
            ),
        ),
    ),
    variant(
        name="chain",
        title=N_("Chain"),
        tag="K",
        rules=MatchingRules(pattern=LINK),
        medals=paces(40, 22, 13, 8, 5, 3),
        texts=VariantTexts(
            summary=N_("Each triple reuses exactly one card of the last."),
            rule_title=N_("Link by link"),
            rule=N_(
                "Your last triple lies beside the table. The next takes exactly one card from it, "
                "and two from the table. Your score is the average time for a triple."
            ),
        ),
    ),
    variant(
        name="ultra",
        title=N_("Ultra"),
        tag="V",
        rules=MatchingRules(pattern=TWO_PAIRS, quick_ms=12_000),
        medals=paces(95, 50, 30, 18, 11, 6),
        texts=VariantTexts(
            summary=N_("Four cards: two pairs that the same card would complete."),
            rule_title=N_("Two pairs, one card"),
            rule=N_(
                "Any two cards need one particular card to make a triple. Pick two pairs that "
                "need the same card. It does not have to be on the table. Your score is the "
                "average time."
            ),
        ),
    ),
)
