"""The screen of the lesson, which the menu calls Learn."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.art.folded import Foil
from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Height, Radius, Tone
from game.cards.pack import VALUES, Property, mismatches
from game.cards.texts import property_name, value_name
from game.cards.view.areas import ASPECT, ROWS, TableAreas, areas_on
from game.cards.view.board import DECK, FOUND, SELECTED, CardBoard, CardLook
from game.cards.view.pictures import still_cards
from game.cards.view.status import StatusMessage, view_status
from game.cards.view.style import style_of
from game.engine.rng import SeededRandom
from game.engine.state import Card
from game.i18n.language import N_, _
from game.screens.mode_view import RulePanel
from game.screens.scene import Scene
from game.screens.services import Services
from game.triples.lesson import STEPS, Lesson, LessonTask
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, button, button_row, width_of
from game.ui.canvas import Canvas
from game.ui.cards import empty_place
from game.ui.geometry import Box
from game.ui.key_hints import by_device
from game.ui.keys import DIGITS
from game.ui.motion import LONG_AGO
from game.ui.sparks import burst
from game.ui.widgets import chip, message, step_heading

_FIRST_SEARCH = next(step for step in STEPS if step.task is LessonTask.FIND)
_INSTRUCTIONS = (
    N_("In a triple, the colours are all the same or all different. Complete this pair."),
    N_("The same goes for the shapes. Complete this pair."),
    N_("Number, colour and shape all count. Which of them spoils these three?"),
    N_("The shading counts too: solid, striped or open. Complete this pair."),
    N_("Number, colour, shading and shape may all differ at once. Complete this pair."),
    N_("One property is enough to spoil a triple. Which is it here?"),
    N_("Now find the triple yourself. Pick its three cards."),
    N_("For any two cards, only one card fits. Find the triple."),
    N_("This is a full table. Find a triple."),
)


class LessonScene(Scene):
    """Shows the lesson's questions one after another."""

    def __init__(
        self, services: Services, play: Callable[[Services, str], None], rules: Sequence[RulePanel]
    ) -> None:
        """`rules` are marked as seen for a player who finishes the lesson."""
        super().__init__()
        self._rules = rules
        self._services, self._play = services, partial(play, services)
        self.lesson = Lesson(SeededRandom(services.environment.seed()))
        self._finished_at = LONG_AGO
        self._lay_out()

    @property
    def scenery(self) -> Scenery:
        return Scenery("night", seed=4, tall=1.15, dim=True)

    def actions(self) -> Actions:
        has_selection = self.lesson.picked and self.lesson.right is None
        return (
            dict.fromkeys((Action.DESELECT, Action.BACK), self.lesson.deselect)
            if has_selection
            else {}
        )

    def view(self, canvas: Canvas) -> None:
        lesson, page, style = self.lesson, canvas.page, style_of(canvas.settings)
        tone = {None: Tone.TEXT, True: Tone.GOOD, False: Tone.GOLD}[lesson.right]
        step_heading(
            canvas,
            self._headline(),
            tone=tone,
            step=lesson.number,
            steps=len(STEPS),
            is_done=bool(lesson.right),
        )
        areas = areas_on(page, max(1, len(lesson.example.offered) // ROWS))
        given, offered = self._view_question(canvas, areas)
        rings = dict.fromkeys(lesson.example.given if lesson.judged else (), self._judged_tone())
        still_cards(canvas, given, lesson.example.given, style, rings)
        piles: dict[Hashable, Box] = {DECK: areas.deck.moved(-page.w / 2, 0), FOUND: areas.found}
        pick = self._pick if lesson.right is None else None
        self._board.view(canvas, offered, piles, style, self._look, pick)
        if lesson.finished:
            self._board.view_pile(canvas, areas.found, style)
        picked = [offered[lesson.example.offered.index(card)] for card in lesson.picked]
        for box, card in zip(
            [*given[: len(lesson.example.given)], *picked], lesson.judged, strict=False
        ):
            self._view_label(canvas, box, card)
        if lesson.judged and not lesson.finished:
            text = _("Not a triple") if mismatches(lesson.judged) else _("A triple!")
            view_status(
                canvas,
                areas.message,
                StatusMessage(text, self._judged_tone(), lesson.judged),
                style,
            )
        elif lesson.step is _FIRST_SEARCH:
            text = by_device(
                keys=_(
                    "Changed your mind? A right click lets go of the cards that you have picked."
                ),
                pad=_("Changed your mind? {deselect} lets go of the cards that you have picked."),
                touch=_("Changed your mind? Tap a picked card again to let it go."),
            )
            message(canvas, areas.message, text)
        button_row(canvas, areas.buttons, self._buttons())
        # Menu stands apart from the other buttons, so that a double click on Next can't hit it.
        leave = Button("menu", _("Menu"), self._services.stack.pop, "home")
        button(canvas, areas.buttons.left_part(width_of(canvas, leave)), leave)
        burst(canvas, areas.found.centre, self._finished_at, 50, reach=300)

    def _judged_tone(self) -> Tone:
        return Tone.BAD if self.lesson.judged and mismatches(self.lesson.judged) else Tone.GOOD

    def _headline(self) -> str:
        lesson = self.lesson
        if lesson.right is None:
            return _(_INSTRUCTIONS[lesson.number])
        if lesson.finished:
            return _("That is the whole rule. You are ready to play!")
        if not lesson.right:
            return _("Not quite. The labels show two alike and one different.")
        if lesson.step.task is LessonTask.WHY:
            return _("Right! Two alike and one different.")
        return _("Right! Each property is all the same or all different.")

    def _view_question(
        self, canvas: Canvas, areas: TableAreas
    ) -> tuple[Sequence[Box], Sequence[Box]]:
        """Draws the question. Returns the boxes of the given cards and of the offered cards."""
        lesson = self.lesson
        if lesson.step.task is LessonTask.FIND:
            return [], areas.cells
        upper, lower = areas.area.middle(1130, 640).rows(2, gap=Height.BUTTON)
        top, bottom = upper.grid(3, 1, Gap.L, ASPECT), lower.grid(3, 1, Gap.L, ASPECT)
        if lesson.step.task is LessonTask.WHY:
            self._view_answers(canvas, lower.middle(lower.w, Height.ROW + Gap.M))
        elif not lesson.picked:
            empty_place(canvas, top[2])
            canvas.display("?", top[2], DisplaySize.BANNER, Foil.SILVER)
        offered = zip(lesson.example.offered, bottom, strict=False)
        return top, [top[2] if card in lesson.picked else box for card, box in offered]

    def _view_answers(self, canvas: Canvas, row: Box) -> None:
        lesson, answers = self.lesson, self.lesson.step.in_play
        for prop, cell, key in zip(answers, row.columns(len(answers), Gap.M), DIGITS, strict=False):
            spec = Button(prop.name, property_name(prop, style_of(self._services.settings)), None)
            if lesson.right is None:
                spec = spec._replace(callback=partial(self._blame, prop), hotkey=key)
            elif lesson.example.fails_in(prop):
                canvas.panel(cell.inset(-Gap.XS), Tone.GOLD, None, Radius.CONTROL + Gap.XS)
                canvas.panel(cell, Tone.SUNKEN, None, Radius.CONTROL)
                spec = spec._replace(note=_("spoils it"))
            elif prop is lesson.blamed:
                spec = spec._replace(note=_("is fine"))
            button(canvas, cell, spec)

    def _view_label(self, canvas: Canvas, box: Box, card: Card) -> None:
        """Labels a card with its value in the property that fails.

        The odd one out gets a light label.
        """
        for mismatch in mismatches(self.lesson.judged)[:1]:
            value = VALUES[card][mismatch.property]
            name = value_name(mismatch.property, value, style_of(canvas.settings))
            # The labels are grey, because a red label that says "blue" would confuse.
            fill = Tone.DIM if value == mismatch.once else Tone.SUNKEN
            chip(canvas, name, (box.centre[0], box.bottom), fill)

    def _look(self, card: Card) -> CardLook:
        lesson = self.lesson
        if card in lesson.picked:
            return CardLook([self._judged_tone() if lesson.judged else SELECTED])
        if lesson.right is None:
            return CardLook([Tone.GOLD] if card in lesson.hinted else [])
        if lesson.step.task is LessonTask.COMPLETE and card in lesson.example.answer:
            return CardLook([Tone.GOOD])
        return CardLook(faded=not lesson.finished)

    def _buttons(self) -> list[Button]:
        lesson = self.lesson
        specs = []
        if lesson.finished:
            first_step = next(mode for mode in self._services.modes if mode.is_first_step)
            begin = partial(self._services.launcher.deal, first_step, first_step.default_option)
            mode, label = (
                ("junior", _("Play Junior")) if lesson.struggled else ("triples", _("Play Triples"))
            )
            specs.append(Button("next", _("Start the Journey"), begin, "play", primary=True))
            specs.append(Button("other", label, partial(self._play, mode)))
        elif lesson.right is None and lesson.step.task is LessonTask.FIND:
            hint = lesson.hint if lesson.can_hint else None
            specs.append(
                Button("hint", _("Show a card"), hint, "bulb", action=Action.HINT, hotkey=DIGITS[0])
            )
        elif lesson.right is not None:
            label = _("Next") if lesson.right else _("Try another")
            specs.append(Button("next", label, self._go_on, "next", primary=True))
        return specs

    def _lay_out(self) -> None:
        self._board = CardBoard(
            self.time, self._services.sound, self.lesson.example.offered, dealing=True
        )

    def _go_on(self) -> None:
        self.lesson.go_on()
        self._lay_out()

    def _pick(self, card: Card) -> None:
        lesson = self.lesson
        lesson.pick(card)
        taken = lesson.judged
        if lesson.finished:
            self._board.follow(
                tuple(None if c in taken else c for c in lesson.example.offered), taken
            )
            self._finished_at = self.time.now
            self._services.seen.add(*(rule.name for rule in self._rules))
        self._sound_verdict()

    def _blame(self, prop: Property) -> None:
        self.lesson.blame(prop)
        self._sound_verdict()

    def _sound_verdict(self) -> None:
        effect = {None: "select", True: "take", False: "wrong"}[self.lesson.right]
        self._services.sound.play("best" if self.lesson.finished else effect)
