"""The screen of the lesson in Endgame's three steps of reasoning."""

from collections.abc import Callable, Hashable
from functools import partial

from game.art.skies import Scenery
from game.art.theme import Tone
from game.cards.view.areas import areas_on
from game.cards.view.board import DECK, SELECTED, CardBoard, CardLook
from game.engine.state import Card
from game.groups.lesson import ExerciseKind, exercises
from game.groups.reasoning import Hand
from game.groups.view.endgame import hand_cells
from game.groups.view.workbench import groups_style, view_count
from game.i18n.language import N_, _
from game.screens.scene import Scene
from game.screens.services import Services
from game.ui.actions import Actions
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import message, step_heading

_WORDS = {  # For each exercise: its question, and what the answer teaches.
    ExerciseKind.ONLY_GROUP: (
        N_("Step 1: the yellow card is in only one group. Pick that group."),
        N_("Every card must be used, so a card’s only group has to be taken."),
    ),
    ExerciseKind.STRANDED: (
        N_("Step 2: suppose you took the faded group. Pick a card that is left in no group."),
        N_("That card would be stranded, so the faded group can be ruled out."),
    ),
    ExerciseKind.FORCED: (
        N_("Step 3: suppose you took the faded group. Pick the yellow card’s only group."),
        N_("So that group would be forced. Follow it through."),
    ),
    ExerciseKind.STRANDED_AT_LAST: (
        N_("With both gone, pick a card that is left in no group."),
        N_("So the first group was wrong. These three steps solve every Endgame."),
    ),
}


class ReasoningLesson(Scene):
    """Shows the exercises one after another, and then leads on to a game."""

    def __init__(self, services: Services, then: Callable[[Services], Scene]) -> None:
        super().__init__()
        self._services, self._then = services, then
        self._exercises = exercises(services.environment.seed())
        self._go_to_step(0)

    @property
    def scenery(self) -> Scenery:
        return Scenery("lake", seed=6)

    def actions(self) -> Actions:
        return {} if self._solved else self._board.actions()

    def view(self, canvas: Canvas) -> None:
        page, exercise, areas = canvas.page, self.exercise, areas_on(canvas.page)
        question, lesson = _WORDS[exercise.task]
        text, tone = (lesson, Tone.GOOD) if self._solved else (question, Tone.TEXT)
        step_heading(
            canvas,
            _(text),
            tone=tone,
            step=self._number,
            steps=len(ExerciseKind),
            is_done=self._solved,
        )
        cells = hand_cells(areas.area, len(exercise.cards))
        piles: dict[Hashable, Box] = {DECK: areas.deck.moved(-page.w / 2, 0)}
        pick = None if self._solved else self._pick
        self._board.view(canvas, cells, piles, groups_style(canvas.settings), self._look, pick)
        for box, card in zip(cells, exercise.cards, strict=True):
            if (self._helped or self._solved) and card not in exercise.gone:
                view_count(canvas, box, self._hand.count(card))
        if self._helped or self._solved:
            message(canvas, areas.message, _("Each number says how many groups hold that card."))
        button_row(canvas, areas.buttons, self._buttons())

    def _buttons(self) -> list[Button]:
        stack = self._services.stack
        if not self._solved:
            second = Button(
                "hint", _("Show the counts"), None if self._helped else self._help, "bulb"
            )
        elif self._number + 1 < len(ExerciseKind):
            second = Button(
                "next", _("Next"), partial(self._go_to_step, self._number + 1), "next", primary=True
            )
        else:
            second = Button(
                "next",
                _("Play"),
                lambda: stack.home(self._then(self._services)),
                "play",
                primary=True,
            )
        return [Button("back", _("Back"), stack.pop, "back"), second]

    def _look(self, card: Card) -> CardLook:
        if card in self._board.selected:
            return CardLook([Tone.GOOD if self._solved else SELECTED])
        rings = [Tone.GOLD] if card in self.exercise.marked else []
        return CardLook(rings, faded=card in self.exercise.gone)

    def _go_to_step(self, number: int) -> None:
        self._number, self.exercise = number, next(self._exercises)
        self._solved = self._helped = False
        self._hand = Hand(set(self.exercise.cards) - set(self.exercise.gone))
        dealing = self.exercise.task is not ExerciseKind.STRANDED_AT_LAST
        self._board = CardBoard(self.time, self._services.sound, self.exercise.cards, dealing)

    def _help(self) -> None:
        self._helped = True

    def _pick(self, card: Card) -> None:
        board, answers = self._board, self.exercise.answers
        board.toggle(card)
        if set(board.selected) in answers:
            self._solved = True
            self._services.sound.play("take")
        elif len(board.selected) == len(answers[0]):
            board.refuse(board.selected)
            board.selected, self._helped = (), True
