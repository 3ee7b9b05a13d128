"""The modes of Triples: its variants, Duel and Train."""

from collections.abc import Sequence

from game.cards.pack import PACK
from game.engine.history import GameHistory
from game.engine.mode import Option
from game.engine.scoring import Scoring
from game.engine.standing import ANIMAL_NAMES
from game.i18n.language import N_
from game.triples.dealer import DeckDealer, TrainingDealer
from game.triples.drills import Training
from game.triples.duel import Duel
from game.triples.kinds import KINDS
from game.triples.matching_mode import MatchingMode, paces
from game.triples.rivals import RIVALS
from game.triples.scoring import AverageTimeScoring, DuelScoring, RivalScoring
from game.triples.texts import KIND_NAMES
from game.triples.variants import VARIANTS


class DuelMode(MatchingMode[Duel]):
    """Triples against a rival, or among several people at one computer."""

    def start(self, option: str, dealt: str, rules_version: int) -> Duel:
        return Duel.seated(option, dealt)

    def scoring_for(self, option: str) -> Scoring:
        return RivalScoring(option) if option in RIVALS else self.scoring

    def ended_without_win(self, history: GameHistory[Duel]) -> bool:
        return history.option in RIVALS and history.state.lead <= 0

    def deal_from_deck(self, option: str, names: Sequence[str]) -> tuple[str, str]:
        return option, PACK.write(PACK.deck(names))


class TrainMode(MatchingMode[Training]):
    """Ten tables with one triple each, of the kind that the option names."""

    def start(self, option: str, dealt: str, rules_version: int) -> Training:
        return Training.start(option, dealt)


_SEATS = {2: N_("Two players"), 3: N_("Three players"), 4: N_("Four players")}
DUEL = DuelMode(
    name="duel",
    title=N_("Duel"),
    scoring=DuelScoring(),
    options=[
        *(
            Option(
                name,
                f"DVR{number}",
                label=ANIMAL_NAMES[name],
                fields={"rival": name},
                counts_losses=True,
            )
            for number, name in enumerate(RIVALS, 1)
        ),
        *(
            Option(str(count), f"DVP{count}", label=label, fields={"players": count}, ranked=False)
            for count, label in _SEATS.items()
        ),
    ],
    dealers={1: DeckDealer(PACK.cards)},
    accepts_deck=True,
)
TRAIN = TrainMode(
    name="train",
    title=N_("Train"),
    scoring=AverageTimeScoring(),
    options=[
        Option(
            kind,
            tag,
            label=KIND_NAMES[kind],
            fields={"kind": kind},
            medal_thresholds=paces(75, 40, 25, 15, 9, 5),
        )
        for kind, tag in zip(KINDS, "23456789", strict=True)
    ],
    dealers={1: TrainingDealer()},
)
MODES = (*VARIANTS, DUEL, TRAIN)
