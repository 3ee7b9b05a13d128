"""The views of Triple Stars and Mega Stars."""

from functools import partial

from game.art.skies import Scenery
from game.engine.search import BackgroundJob, finished_job
from game.i18n import formats
from game.i18n.language import _
from game.screens.mode_view import Ending, Insights, ModeView, Review
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.stars.modes import MEGA_STARS, TRIPLE_STARS
from game.stars.rules import PRACTICE, Stars
from game.stars.texts import NEAR_MISS, cards_short
from game.stars.view.demo import show_me_how_button
from game.stars.view.pictures import CALM_RULES, TIMED_RULES
from game.stars.view.review import StarsReview
from game.stars.view.table import StarsTable
from game.store.game_rows import Game
from game.ui.buttons import Button
from game.ui.key_hints import by_device
from game.ui.timeline import Timeline
from game.ui.widgets import Stat

_GAMES_COUNTED = 100


class StarsView(ModeView[Stars]):
    """The view of a timed game of Stars."""

    def table(self, session: GameSession[Stars]) -> TableView:
        return StarsTable(session)

    def review(self, services: Services, time: Timeline, game: Game[Stars]) -> Review:
        return StarsReview(services, time, game)

    def controls_help(self) -> str:
        keys = _(
            "A right click or {draw} draws. The letter rows play cards, {wildcard} stops the "
            "wildcard and {pause} pauses. {show_keys} shows the keys."
        )
        return by_device(
            keys=keys,
            pad=_(
                "{pick} plays a card, {draw} draws, {wildcard} stops the wildcard "
                "and {pause} pauses."
            ),
            touch=_("Tap a card to play it, the pile to draw, and the wildcard to stop it."),
        )

    def ending(self, services: Services, game: Game[Stars], usual: Ending) -> Ending:
        state, ending = game.match.state, usual
        if state.practice:
            ending = ending._replace(line=_("Practice sets no highscore."))
        if ending.celebrate and not state.given_up:
            ending = ending._replace(headline=_("Game over, and a new best!"))
        return ending

    def how_close(self, state: Stars) -> str:
        is_near_miss = state.remaining.bit_count() <= NEAR_MISS and not state.given_up
        is_worth_saying = is_near_miss or state.is_calm or state.twist.one_level
        return cards_short(state) if is_worth_saying and not state.cleared else ""

    def second_chances(self, services: Services, game: Game[Stars]) -> list[Button]:
        state = game.match.state
        if state.cleared or not (state.practice or state.twist.one_level):
            return []
        retry = Button("retry", _("Retry the level"), partial(_retry_level, services, game), "undo")
        return [*([retry] if state.practice else []), show_me_how_button(services, game)]

    def insights(self, services: Services, option: str) -> BackgroundJob[Insights]:
        records = services.records.best(self.mode, option)
        latest = services.records.latest(self.mode, [option], _GAMES_COUNTED)
        records += [record for record in latest if record.is_listed]
        stats = []
        for name, label in (("level", _("Best level")), ("longest_run", _("Longest run"))):
            if best := max((record.figures[name] for record in records), default=0):
                stats.append(Stat(label, formats.number(best)))
        return finished_job(Insights(stats))

    def for_option(self, option: str) -> "StarsView":
        return (
            CalmView(
                mode=self.mode,
                scenery=self.scenery,
                rules=CALM_RULES,
                races_own_best=self.races_own_best,
            )
            if option.startswith(PRACTICE)
            else self
        )


class CalmView(StarsView):
    """The view of an untimed game of Stars."""

    def controls_help(self) -> str:
        return by_device(
            keys=_(
                "A right click or {draw} draws. The letter rows play cards, {wildcard} takes the "
                "wildcard and {undo} undoes. {show_keys} shows the keys."
            ),
            pad=_(
                "{pick} plays a card, {draw} draws, {wildcard} takes the wildcard "
                "and {undo} undoes."
            ),
            touch=_("Tap a card to play it, and the pile to draw."),
        )


def _retry_level(services: Services, game: Game[Stars]) -> None:
    """Goes back to the start of the level on which a game of Practice has ended."""
    dealt_by = [step.index for step in game.match.steps if step.move.verb == "next"]
    services.launcher.reopen(game.match.reopened(dealt_by[-1] + 1 if dealt_by else 0))


TRIPLE_STARS_VIEW = StarsView(
    mode=TRIPLE_STARS,
    scenery=Scenery("dusk", horizon=0.72, seed=11),
    rules=TIMED_RULES,
    races_own_best=True,
)
MEGA_STARS_VIEW = StarsView(
    mode=MEGA_STARS,
    scenery=Scenery("ember", horizon=0.72, seed=14, tall=1.35),
    rules=TIMED_RULES,
    races_own_best=True,
)
