"""The views of the modes of Triples."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.art.skies import Scenery
from game.cards.view.pictures import table_controls_help, the_rule
from game.cards.view.style import style_of
from game.engine.mode import Mode
from game.engine.search import BackgroundJob, finished_job
from game.i18n.language import N_
from game.screens.mode_view import Ending, Insights, ModeView, Review, RulePanel
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.store.game_rows import Game
from game.store.settings import Settings
from game.triples.drills import SLOWEST, Training
from game.triples.duel import Duel, duel_option, opponent_in
from game.triples.matching import AnyMatching
from game.triples.modes import DUEL, TRAIN
from game.triples.rules import Triples
from game.triples.variants import SOLID_CARDS, TRIPLES, VARIANTS
from game.triples.view import endings, pictures
from game.triples.view.drills import TrainTable
from game.triples.view.duel import DuelTable
from game.triples.view.offer import with_offer
from game.triples.view.progress import progress_button
from game.triples.view.review import MatchingReview
from game.triples.view.seats import seats_of
from game.triples.view.settings import QUICK_PICKING, SHORT_DUEL
from game.triples.view.slowest_tables import slowest_tables_ending, start_slowest_tables
from game.triples.view.table import TriplesTable
from game.ui.buttons import Button
from game.ui.timeline import Timeline

NIGHT = Scenery("night", seed=4, tall=1.15)
THE_RULE = the_rule(style_of, N_("A triple"))
_THE_RULE_ON_SOLID_CARDS = the_rule(style_of, N_("A triple"), only_solid=True)
_MOON = (0.905, 0.28)
_SLOWEST_RULE = RulePanel(
    name=SLOWEST,
    picture=partial(pictures.example, TRAIN),
    title=N_("Ten tables"),
    text=N_("These tables once held you up. Pick any triple on each, as fast as you can."),
    on_request=True,
)


class MatchingView(ModeView[AnyMatching]):
    """What the views of all modes of Triples have in common."""

    def review(self, services: Services, time: Timeline, game: Game[AnyMatching]) -> Review:
        return MatchingReview(services, time, game)

    def controls_help(self) -> str:
        return table_controls_help()

    def ending(self, services: Services, game: Game[AnyMatching], usual: Ending) -> Ending:
        return endings.matching_ending(game, usual)


class VariantView(MatchingView[Triples]):
    """The view of classic Triples or of a variant."""

    def table(self, session: GameSession[Triples]) -> TableView:
        return TriplesTable(session)

    def insights(self, services: Services, option: str) -> BackgroundJob[Insights]:
        return endings.matching_insights(services, self.mode)

    def ending(self, services: Services, game: Game[Triples], usual: Ending) -> Ending:
        ending = super().ending(services, game, usual)
        return with_offer(services, ending) if self.mode is TRIPLES else ending

    def links(self, services: Services) -> list[Button]:
        return [progress_button(services)] if self.mode is TRIPLES else []


class DuelView(MatchingView[Duel]):
    """The view of Duel."""

    def table(self, session: GameSession[Duel]) -> TableView:
        return DuelTable(session)

    def usual_option(self, settings: Settings) -> str:
        return duel_option(self.mode.default_option, is_short=settings[SHORT_DUEL])

    def review(self, services: Services, time: Timeline, game: Game[Duel]) -> Review:
        return MatchingReview(
            services, time, game, [seat.name for seat in seats_of(services, game)]
        )

    def ending(self, services: Services, game: Game[Duel], usual: Ending) -> Ending:
        return endings.duel_ending(services, game)

    def insights(self, services: Services, option: str) -> BackgroundJob[Insights]:
        return finished_job(endings.duel_insights(services, opponent_in(option)))


class TrainView(MatchingView[Training]):
    """The view of Train."""

    def table(self, session: GameSession[Training]) -> TableView:
        return TrainTable(session)

    def ending(self, services: Services, game: Game[Training], usual: Ending) -> Ending:
        ending = super().ending(services, game, usual)
        if game.match.option == SLOWEST:
            return slowest_tables_ending(game, ending)
        return endings.with_pace_in_real_games(services, game, ending)

    def start_another(self, services: Services, game: Game[Training]) -> None:
        if game.match.option == SLOWEST:
            start_slowest_tables(services, replacing=game)
        else:
            super().start_another(services, game)

    def links(self, services: Services) -> list[Button]:
        return [progress_button(services)]

    def for_option(self, option: str) -> "TrainView":
        return replace(self, rules=[*THE_RULE, _SLOWEST_RULE]) if option == SLOWEST else self


def rules_of(
    mode: Mode[AnyMatching],
    title: str,
    text: str,
    quick_text: str = "",
    *,
    basics: Sequence[RulePanel] = THE_RULE,
) -> list[RulePanel]:
    """The rule of a triple, and then a column on one mode, with an example dealt by its rules."""
    own = RulePanel(
        name=mode.name,
        picture=partial(pictures.example, mode),
        title=title,
        text=text,
        text_with_setting=(QUICK_PICKING, quick_text) if quick_text else None,
    )
    return [*basics, own]


VARIANT_VIEWS = {
    mode.name: VariantView(
        mode=mode,
        scenery=NIGHT._replace(seed=NIGHT.seed + number, moon=_MOON if mode is TRIPLES else None),
        rules=rules_of(
            mode,
            title=mode.texts.rule_title,
            text=mode.texts.rule,
            quick_text=mode.texts.quick_rule,
            basics=_THE_RULE_ON_SOLID_CARDS if mode.rules.pack == SOLID_CARDS else THE_RULE,
        ),
        races_own_best=True,
        restarts_at_once=True,
    )
    for number, mode in enumerate(VARIANTS)
}
DUEL_VIEW = DuelView(
    mode=DUEL,
    scenery=Scenery("ember", seed=9, tall=1.15),
    rules=rules_of(
        DUEL,
        N_("First come, first served"),
        N_(
            "Whoever takes more triples wins. Against a rival, a wrong pick "
            "locks you out for 3 seconds. Among friends, claim the table first; a wrong or late "
            "pick costs a point."
        ),
    ),
)
TRAIN_VIEW = TrainView(
    mode=TRAIN,
    scenery=Scenery("midnight", seed=2, tall=1.15, moon=_MOON),
    rules=rules_of(
        TRAIN,
        N_("Ten tables"),
        N_(
            "Each of ten tables holds exactly one triple, of the kind that you chose. "
            "Pick its three cards to take them."
        ),
    ),
    restarts_at_once=True,
)
