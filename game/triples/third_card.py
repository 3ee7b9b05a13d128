"""Third card, a drill: pick the card that completes a pair, as often as possible in a minute."""

from dataclasses import dataclass, replace
from itertools import product
from typing import Self

from game.cards.pack import PACK, THIRD, VALUES, Took, named, require_on
from game.engine.mode import Dealer, Fields, Mode, Option
from game.engine.rng import SeededRandom
from game.engine.state import Card, Cards, Move, Rank, Result, State
from game.i18n.language import N_, ngettext
from game.triples.matching import Missed
from game.triples.matching_mode import counts
from game.triples.scoring import CountScoring

START_MS = 60_000
WRONG_CARD_MS = 3_000
_GRAMMAR = {"pick": (1,)}


@dataclass(frozen=True, kw_only=True)
class ThirdCard(State):
    """The state of the drill. A question is written as its pair and then its six cards."""

    pair: Cards
    table: Cards
    found: int = 0
    misses: int = 0

    @classmethod
    def start(cls, dealt: str) -> Self:
        cards = PACK.read(dealt)
        return cls(pair=cards[:2], table=cards[2:])

    @property
    def answer(self) -> Card:
        return THIRD[self.pair[0]][self.pair[1]]

    @property
    def deadline(self) -> int:
        return START_MS - WRONG_CARD_MS * self.misses

    @property
    def left_ms(self) -> int:
        return max(0, self.deadline - self.now)

    def at(self, now: int) -> Self:
        if not self.over and now >= self.deadline:
            return replace(self, now=max(self.now, self.deadline), over=True)
        return super().at(now)

    def moves(self) -> list[str]:
        right_first = sorted(self.table, key=lambda card: card != self.answer)
        return [f"pick {PACK.names[card]}" for card in right_first]

    def check(self, text: str) -> Move:
        move = PACK.move(text, _GRAMMAR)
        require_on(self.table, move.cards)
        return move

    def play(self, move: Move, outcome: str) -> Self:
        """The dealer's outcome for the right card is the next question."""
        three = self.pair + move.cards
        if move.cards[0] != self.answer:
            return replace(self, misses=self.misses + 1).with_events(Missed(three)).at(self.now)
        question = self.start(outcome)
        state = replace(self, pair=question.pair, table=question.table, found=self.found + 1)
        return state.with_events(Took(three))

    def result(self) -> Result:
        return {"found": self.found, "misses": self.misses, "time_ms": self.now}

    def rank(self) -> Rank | None:
        return (-self.found, 0) if self.found else None


class ThirdCardDealer(Dealer[ThirdCard]):
    """Deals one question after another. They are the same for a seed, whatever is picked."""

    def opening(self, option: str, seed: int) -> str:
        return _question(SeededRandom(seed, 0))

    def outcome(self, option: str, state: ThirdCard, move: Move, seed: int) -> str:
        is_right = move.cards[0] == state.answer
        return _question(SeededRandom(seed, state.found + 1)) if is_right else ""


def _question(rng: SeededRandom) -> str:
    """The six are chosen first, and the answer among them, so that they give nothing away."""
    # Two properties have one value among the six, a third has two, and the fourth all three.
    values = [rng.sample(range(3), count) for count in rng.shuffled((1, 1, 2, 3))]
    six = rng.shuffled(VALUES.index(card) for card in product(*values))
    answer = rng.choice(six)
    first = rng.choice(
        [card for card in PACK.cards if card not in six and THIRD[card][answer] not in six]
    )
    return PACK.write([first, THIRD[first][answer], *six])


class ThirdCardScoring(CountScoring):
    """Goes by the number of right cards."""

    name = N_("Right cards")

    def write(self, figure: float) -> str:
        return ngettext("{count} card", "{count} cards", int(figure)).format(count=int(figure))

    def margin(self, one: Rank, other: Rank) -> str:
        return self.write(abs(one[0] - other[0]))


class ThirdCardMode(Mode[ThirdCard]):
    """The mode of the drill."""

    def start(self, option: str, dealt: str, rules_version: int) -> ThirdCard:
        return ThirdCard.start(dealt)

    def bot_fields(self, option: str, state: ThirdCard) -> Fields:
        return {
            "deck": 0,
            "pair": named(state.pair),
            "table": named(state.table),
            "left_ms": state.left_ms,
        }


THIRD_CARD = ThirdCardMode(
    name="third-card",
    title=N_("Third card"),
    scoring=ThirdCardScoring(),
    options=[Option("", "THRD", medal_thresholds=counts(4, 7, 11, 16, 22, 30))],
    dealers={1: ThirdCardDealer()},
)
