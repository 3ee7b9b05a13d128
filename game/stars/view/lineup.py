"""How Triple Stars and Mega Stars present themselves."""

from functools import partial

from game.art import shapes, theme
from game.art.lettering import Weight
from game.engine.mode import MEGA_STARS, TRIPLE_STARS
from game.screens.presentation import GameProfile, Rule
from game.screens.shell import Shell
from game.stars.layouts import Layout
from game.stars.pack import PACK
from game.stars.rules import FULL_TIMER, PRACTICE, Stars, points
from game.stars.view.play import StarsPlay
from game.stars.view.review import StarsReviewPanels
from game.stars.view.table import layout_boxes
from game.store.records import Figures
from game.store.settings import Settings
from game.ui.canvas import Canvas
from game.ui.cards import PLAYING_ASPECT, playing_card, ring
from game.ui.geometry import Box
from game.ui.widgets import Button, Stat, switch
from game.words import formats
from game.words.language import _


class StarsProfile(GameProfile[Stars]):
    scene = StarsPlay
    review = StarsReviewPanels
    options_height = 104
    emblem_spots: str
    emblem_cards: str  # Those that lie face up, which are the last.

    def emblem(self, canvas: Canvas, box: Box) -> None:
        boxes, faces = layout_boxes(Layout.read("", self.emblem_spots), box), self.emblem_cards
        cards = [*[None] * (len(boxes) - len(faces.split())), *PACK.read(faces)]
        for cell, card in zip(boxes, cards, strict=True):
            playing_card(canvas, cell, card)

    def rules(self, settings: Settings) -> list[Rule]:
        return [
            Rule(
                _neighbours,
                _("One up or one down"),
                _(
                    "Clear the table by playing face-up cards one rank above or below the "
                    "discard pile. Suits don’t matter, and the ace goes with king and two."
                ),
            ),
            Rule(
                _run,
                _("Keep the run going"),
                _(
                    "Each card of a run scores more. Stuck? Click the pile to draw, which ends "
                    "the run. So does the timer. Clear the table before the pile runs out."
                ),
            ),
            Rule(
                _wildcard,
                _("One wildcard a level"),
                _(
                    "It counts through the cards: click when it shows the one you need. "
                    "It keeps your run alive. Unused, it earns a bonus, as do undrawn cards."
                ),
            ),
        ]

    def keys(self) -> str:
        return _(
            "A right click or Space draws. The letter rows play cards, 1 stops the wildcard "
            "and Esc pauses. F1 shows the keys."
        )

    def option(self, settings: Settings) -> str:
        return PRACTICE if self.mode.name in settings.practice else ""

    def option_label(self, option: str) -> str:
        return _("Practice") if option == PRACTICE else ""

    def prefer(self, shell: Shell, board: str) -> None:
        shell.change(practice=shell.settings.practice - {self.mode.name})

    def view_options(self, canvas: Canvas, box: Box, shell: Shell) -> None:
        flip = partial(shell.toggle, "practice", self.mode.name)
        note = _("No timer and no highscore, with undo and hints.")
        on = self.option(shell.settings) == PRACTICE
        switch(canvas, box, Button("practice", _("Practice"), flip, note, on=on))

    def headline(self, figures: Figures) -> str:
        return formats.number(figures["score"])

    def detail(self, figures: Figures) -> str:
        return _("Level {level}").format(level=formats.number(figures["level"]))

    def standing(self, figures: Figures) -> str:
        text = _("Level {level}, {score} points")
        return text.format(level=formats.number(figures["level"]), score=self.headline(figures))

    def result_figures(self, figures: Figures) -> list[Stat]:
        return [
            Stat(_("Score"), self.headline(figures)),
            Stat(_("Level"), formats.number(figures["level"])),
            Stat(_("Time"), formats.clock(figures["time_ms"])),
        ]

    def why_no_rank(self, state: Stars) -> str:
        return _("Practice sets no highscore.") if state.practice else _("No card was played.")

    def progress_title(self) -> str:
        return _("Score")


class TripleStarsProfile(StarsProfile):
    mode = TRIPLE_STARS
    emblem_spots = "1,0 .5,.8 1.5,.8 0,1.6 1,1.6 2,1.6"
    emblem_cards = "7H 8S 9D"

    def title(self) -> str:
        return _("Triple Stars")

    def tagline(self) -> str:
        return _("Build long runs on three peaks")


class MegaStarsProfile(StarsProfile):
    mode = MEGA_STARS
    emblem_spots = "0,.2 1.5,0 3,.2 .5,.9 1.5,.9 2.5,.9 1,1.6 2,1.6"
    emblem_cards = "QH KC"

    def title(self) -> str:
        return _("Mega Stars")

    def tagline(self) -> str:
        return _("A new layout every level")


def _cards_in_a_row(canvas: Canvas, box: Box, names: str, gap: float) -> list[Box]:
    cards = PACK.read(names)
    cells = box.middle(box.w, 170).grid(len(cards), 1, gap, PLAYING_ASPECT)
    for cell, card in zip(cells, cards, strict=True):
        playing_card(canvas, cell, card)
    return cells


def _neighbours(canvas: Canvas, box: Box) -> None:
    upper, lower = box.rows(2, gap=14)
    cells = upper.grid(3, 1, 40, PLAYING_ASPECT)
    for cell, card, fits in zip(cells, PACK.read("6S JH 8D"), (True, False, True), strict=True):
        if fits:
            ring(canvas, cell, theme.GOOD, width=6)
        playing_card(canvas, cell, card, alpha=1 if fits else 0.45)
    playing_card(canvas, lower.middle(cells[0].w, cells[0].h), PACK.card("7C"))


def _run(canvas: Canvas, box: Box) -> None:
    for run, cell in enumerate(_cards_in_a_row(canvas, box.moved(0, 20), "QD KS AH 2C", 14), 1):
        gained = f"+{formats.number(points(FULL_TIMER, run))}"
        canvas.text(gained, cell.band(0, 44).moved(0, -52), 22 + 3 * run, theme.GOLD, Weight.BLACK)


def _wildcard(canvas: Canvas, box: Box) -> None:
    cells = box.middle(box.w, 170).grid(3, 1, 56, PLAYING_ASPECT)
    ring(canvas, cells[1], theme.GOLD, width=6)
    for cell, card in zip(cells, PACK.read("4H 5H 6H"), strict=True):
        playing_card(canvas, cell, card, alpha=1 if cell == cells[1] else 0.45)
    for cell in cells[:2]:
        arrow = Box.around((cell.right + 28, cell.centre[1]), 28, 28)
        canvas.picture(shapes.icon, arrow, "arrow", theme.DIM)
