"""The modes of Triples: its variants, Duel and Train."""

from collections.abc import Iterator, Sequence

from game.cards.pack import PACK
from game.engine.history import GameHistory
from game.engine.mode import Option
from game.engine.scoring import Scoring
from game.engine.standing import ANIMAL_NAMES
from game.i18n.language import N_, _
from game.triples.dealer import DeckDealer, TrainingDealer
from game.triples.drills import SLOWEST, Training
from game.triples.duel import FIRST_TO, Duel, both_lengths, duel_option, opponent_in
from game.triples.kinds import KINDS
from game.triples.live.mode import LIVE
from game.triples.matching_mode import MatchingMode, paces
from game.triples.rivals import RIVALS
from game.triples.scoring import AverageTimeScoring, DuelScoring, RivalScoring
from game.triples.texts import KIND_NAMES
from game.triples.third_card import THIRD_CARD
from game.triples.variants import VARIANTS


class DuelMode(MatchingMode[Duel]):
    """Triples against a rival, or among several people at one computer."""

    def start(self, option: str, dealt: str, rules_version: int) -> Duel:
        return Duel.seated(option, dealt)

    def label(self, option: str) -> str:
        label = super().label(option)
        if option == opponent_in(option):
            return label
        return _("{opponent}, first to {count}").format(opponent=label, count=FIRST_TO)

    def same_contest(self, option: str) -> list[str]:
        return both_lengths(opponent_in(option))

    def scoring_for(self, option: str) -> Scoring:
        return RivalScoring(opponent_in(option)) if opponent_in(option) in RIVALS else self.scoring

    def ended_without_win(self, history: GameHistory[Duel]) -> bool:
        return opponent_in(history.option) in RIVALS and history.state.lead <= 0

    def deal_from_deck(self, option: str, names: Sequence[str]) -> tuple[str, str]:
        return option, PACK.write(PACK.deck(names))


class TrainMode(MatchingMode[Training]):
    """Ten tables with one triple each, of the kind that the option names."""

    def start(self, option: str, dealt: str, rules_version: int) -> Training:
        return Training.start(option, dealt)


_SEATS = {2: N_("Two players"), 3: N_("Three players"), 4: N_("Four players")}


def _duel_options(*, is_short: bool) -> Iterator[Option]:
    tag, length = ("DS", {"first_to": FIRST_TO}) if is_short else ("DV", {})
    for number, rival in enumerate(RIVALS, 1):
        yield Option(
            duel_option(rival, is_short=is_short),
            f"{tag}R{number}",
            label=ANIMAL_NAMES[rival],
            fields={"rival": rival, **length},
            counts_losses=True,
        )
    for count, label in _SEATS.items():
        yield Option(
            duel_option(str(count), is_short=is_short),
            f"{tag}P{count}",
            label=label,
            fields={"players": count, **length},
            ranked=False,
        )


DUEL = DuelMode(
    name="duel",
    title=N_("Duel"),
    scoring=DuelScoring(),
    options=[*_duel_options(is_short=False), *_duel_options(is_short=True)],
    dealers={1: DeckDealer(PACK.cards)},
    closing_move="end",
    accepts_deck=True,
)
TRAIN = TrainMode(
    name="train",
    title=N_("Train"),
    scoring=AverageTimeScoring(),
    options=[
        *(
            Option(
                kind,
                tag,
                label=KIND_NAMES[kind],
                fields={"kind": kind},
                medal_thresholds=paces(75, 40, 25, 15, 9, 5),
            )
            for kind, tag in zip(KINDS, "23456789", strict=True)
        ),
        Option(
            SLOWEST, "SW10", label=N_("My slowest tables"), fields={"kind": SLOWEST}, ranked=False
        ),
    ],
    dealers={1: TrainingDealer()},
)
MODES = (*VARIANTS, DUEL, TRAIN, THIRD_CARD, LIVE)
