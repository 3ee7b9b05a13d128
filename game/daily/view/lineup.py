"""How the daily puzzle and training present themselves."""

from datetime import date

from game.daily.view.play import DailyPlay
from game.engine.mode import DAILY, TRAIN
from game.screens.presentation import Outcome, Rule
from game.screens.shell import Shell
from game.store.games import Game
from game.store.records import Figures
from game.store.settings import Settings
from game.triples.drills import Daily, Training
from game.triples.view.lineup import HuntProfile
from game.triples.view.review import DailyReview, TrainReview
from game.triples.view.train import TrainPlay
from game.triples.words import kind_name
from game.ui.widgets import Stat
from game.words import formats
from game.words.language import _


class DailyProfile(HuntProfile[Daily]):
    mode = DAILY
    scene = DailyPlay
    review = DailyReview
    deals_afresh = False

    def title(self) -> str:
        return _("Daily")

    def rules(self, settings: Settings) -> list[Rule]:
        text = _(
            "Today’s twelve cards hold exactly six triples, and they stay as you find them. "
            "Your first attempt sets the time. A shown triple keeps your streak, but sets no time."
        )
        return self.hunt_rules(settings, _("Find all six"), text)

    def headline(self, figures: Figures) -> str:
        return formats.NOTHING if figures["helped"] else formats.clock(figures["time_ms"])

    def result_figures(self, figures: Figures) -> list[Stat]:
        return [Stat(_("Time"), self.headline(figures))]

    def why_no_rank(self, state: Daily) -> str:
        return _("A triple was shown, so this sets no time.")

    def outcome(self, shell: Shell, game: Game[Daily], looking_back: bool) -> Outcome:
        match = game.match
        title = _("Solved: {day}").format(day=formats.day(date.fromordinal(match.seed)))
        if not game.fresh:
            first = shell.records.first_of_deal(match.code)
            outcome = Outcome(title, _("Only a day’s first attempt sets its time."))
            if first is None or not first.fresh:
                return outcome
            return outcome._replace(beside=Stat(_("First attempt"), self.headline(first.figures)))
        if match.state.helped:
            return Outcome(title, self.why_no_rank(match.state))
        return Outcome(title, _("Everyone has these same cards on this day."), celebrate=True)


class TrainProfile(HuntProfile[Training]):
    mode = TRAIN
    scene = TrainPlay
    review = TrainReview
    panel_width = 1340
    options_height = 420

    def title(self) -> str:
        return _("Train")

    def option_label(self, option: str) -> str:
        return kind_name(option)

    def rules(self, settings: Settings) -> list[Rule]:
        text = _(
            "Each of ten tables holds exactly one triple, of the kind that you chose. "
            "Click its three cards, then any card to take them."
        )
        return self.hunt_rules(settings, _("Ten tables"), text)

    def outcome(self, shell: Shell, game: Game[Training], looking_back: bool) -> Outcome:
        outcome = super().outcome(shell, game, looking_back)
        return outcome if outcome.celebrate else outcome._replace(headline=_("Round complete"))
