"""How Groups presents itself."""

from functools import partial
from itertools import takewhile

from game.art import theme
from game.art.lettering import Weight
from game.cards.view.pictures import table_keys, the_rule
from game.cards.words import Style
from game.engine.mode import GROUPS
from game.groups.rules import ALL_GROUPS, DIFFICULTIES, Groups
from game.groups.view.panels import view_dots
from game.groups.view.play import GroupsPlay
from game.groups.view.review import GroupsReviewPanels
from game.groups.words import difficulty_line, difficulty_name
from game.screens.presentation import GameProfile, Outcome, Rule
from game.screens.shell import Shell
from game.store.games import Game
from game.store.records import Figures, Records
from game.store.settings import Settings
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.widgets import Button, Stat, plate, switch
from game.words import formats
from game.words.language import _, ngettext


class GroupsProfile(GameProfile[Groups]):
    mode = GROUPS
    scene = GroupsPlay
    review = GroupsReviewPanels
    boards = DIFFICULTIES
    progress_step = 3
    panel_width = 1200
    options_height = 500

    def title(self) -> str:
        return _("Groups")

    def tagline(self) -> str:
        return _("Plan your way to all 27")

    def emblem(self, canvas: Canvas, box: Box) -> None:
        view_dots(canvas, box.inset(box.w * 0.05, 0), found=19)

    def style(self, settings: Settings) -> Style:
        return Style(compact=True, shades=settings.shades, colour_cue=settings.colour_cue)

    def rules(self, settings: Settings) -> list[Rule]:
        text = _(
            "Use up all 81 cards, in your own time. Not every group is safe: "
            "the cards that it leaves must still split into groups. A discard gives up the 27."
        )
        return [
            *the_rule(self.style(settings), _("A group")),
            Rule(self.emblem, _("Reach 27"), text),
        ]

    def keys(self) -> str:
        return table_keys()

    def option(self, settings: Settings) -> str:
        return settings.difficulty

    def option_label(self, option: str) -> str:
        return difficulty_name(option)

    def prefer(self, shell: Shell, board: str) -> None:
        shell.change(difficulty=board)

    def view_options(self, canvas: Canvas, box: Box, shell: Shell) -> None:
        rows = box.trimmed(bottom=120).rows(len(DIFFICULTIES), gap=10)
        for row, difficulty in zip(rows, DIFFICULTIES, strict=True):
            chosen = difficulty == shell.settings.difficulty
            control = Control(difficulty, row, partial(self.prefer, shell, difficulty))
            name, line = plate(canvas, control, chosen=chosen)[0].inset(24, 8).columns((1, 5), 12)
            colour = theme.GOLD if chosen else theme.TEXT
            canvas.text(difficulty_name(difficulty), name, 32, colour, Weight.BLACK, LEFT)
            canvas.text(difficulty_line(difficulty), line, 24, theme.DIM, align=LEFT)
        flip, note = partial(shell.toggle, "shades"), _("Fillings are dark, light and empty.")
        shades = Button("shades", _("Shades in Groups"), flip, note, on=shell.settings.shades)
        switch(canvas, box.band(-100, 100), shades)

    def headline(self, figures: Figures) -> str:
        return _("{count} of 27").format(count=formats.number(figures["found"]))

    def detail(self, figures: Figures) -> str:
        return formats.clock(figures["time_ms"])

    def result_figures(self, figures: Figures) -> list[Stat]:
        return [
            Stat(_("Groups"), self.headline(figures)),
            Stat(_("Discarded"), formats.number(figures["discarded"])),
            Stat(_("Time"), self.detail(figures)),
        ]

    def outcome(self, shell: Shell, game: Game[Groups], looking_back: bool) -> Outcome:
        outcome = super().outcome(shell, game, looking_back)
        if game.match.state.found == ALL_GROUPS and not looking_back:
            return outcome._replace(headline=_("All 27!"), celebrate=True)
        return outcome

    def best_text(self) -> str:
        return _("Best on {option}: {figure}")

    def progress_title(self) -> str:
        return _("Groups found")

    def remark(self, records: Records, board: str) -> str:
        won = [major == -ALL_GROUPS for major in records.fresh_ranks(self.mode, board)]
        return ngettext(
            "Reached 27 in {wins} of {games} game. Current streak: {streak}.",
            "Reached 27 in {wins} of {games} games. Current streak: {streak}.",
            len(won),
        ).format(
            wins=formats.number(sum(won)),
            games=formats.number(len(won)),
            streak=formats.number(sum(takewhile(bool, won))),
        )
