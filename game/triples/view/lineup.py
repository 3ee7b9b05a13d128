"""How Triples presents itself."""

from functools import partial

from game.cards.pack import PACK
from game.cards.view.pictures import small_table, table_keys, the_rule
from game.cards.words import Style
from game.engine.match import Match
from game.engine.mode import TRIPLES
from game.screens.presentation import GameProfile, Outcome, Profile, Rule
from game.screens.shell import Shell
from game.store.games import Game
from game.store.records import Figures
from game.store.settings import Settings
from game.triples.rules import Triples
from game.triples.coach import H
from game.triples.view.play import TriplesPlay
from game.triples.view.review import TriplesReview
from game.ui.canvas import Canvas
from game.ui.cards import card_row
from game.ui.geometry import Box
from game.ui.widgets import Button, Stat, switch
from game.words import formats
from game.words.language import _, ngettext


class HuntProfile(Profile[H]):
    """What Triples has in common with its drills."""

    def hunt_rules(self, settings: Settings, title: str, text: str) -> list[Rule]:
        style = self.style(settings)
        return [*the_rule(style, _("A triple")), Rule(partial(small_table, style), title, text)]

    def keys(self) -> str:
        return table_keys()

    def headline(self, figures: Figures) -> str:
        return formats.seconds(figures["average_ms"] if figures["found"] else None)

    def detail(self, figures: Figures) -> str:
        found = int(figures["found"])
        text = ngettext("{count} triple in {time}", "{count} triples in {time}", found)
        return text.format(count=found, time=formats.clock(figures["time_ms"]))

    def standing(self, figures: Figures) -> str:
        return self.detail(figures)

    def result_figures(self, figures: Figures) -> list[Stat]:
        return [
            Stat(_("Average"), self.headline(figures)),
            Stat(_("Found"), formats.number(figures["found"])),
            Stat(_("Time"), formats.clock(figures["time_ms"])),
        ]

    def why_no_rank(self, state: H) -> str:
        return _("Every triple was shown, so there is no average.")


class TriplesProfile(HuntProfile[Triples], GameProfile[Triples]):
    mode = TRIPLES
    scene = TriplesPlay
    review = TriplesReview
    options_height = 104
    progress_unit = 1000

    def title(self) -> str:
        return _("Triples")

    def tagline(self) -> str:
        return _("Clear the deck against the clock")

    def emblem(self, canvas: Canvas, box: Box) -> None:
        card_row(canvas, box, PACK.read("0001 1101 2201"), Style(), gap=8)

    def rules(self, settings: Settings) -> list[Rule]:
        text = _(
            "Click three cards, then any card to take them. Your score is the average time "
            "for a triple. A hint adds 15 seconds, and a shown triple does not count."
        )
        return self.hunt_rules(settings, _("Beat the clock"), text)

    def view_options(self, canvas: Canvas, box: Box, shell: Shell) -> None:
        flip, note = (
            partial(shell.toggle, "take_at_once"),
            _("A triple is taken without a further click."),
        )
        on = shell.settings.take_at_once
        switch(canvas, box, Button("take_at_once", _("Take at once"), flip, note, on=on))

    def replay_label(self, match: Match[Triples]) -> str:
        return _("Race this deal") if match.state.found else super().replay_label(match)

    def outcome(self, shell: Shell, game: Game[Triples], looking_back: bool) -> Outcome:
        outcome, rank = super().outcome(shell, game, looking_back), game.match.state.rank()
        rival = shell.records.best_of_deal(game.match.code, besides=game.id)
        if looking_back or not (rank and rival and rival.rank):
            return outcome
        won = rank < rival.rank
        headline = _("You won the race!") if won else _("Your best game stays ahead")
        return Outcome(
            headline, outcome.line, won, Stat(_("Best of this deal"), self.headline(rival.figures))
        )

    def best_text(self) -> str:
        return _("Best {figure} a triple")

    def progress_title(self) -> str:
        return _("Seconds per triple")
