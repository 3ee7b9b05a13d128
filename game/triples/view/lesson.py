"""Learn: the rule, played rather than read."""

from functools import partial

from game.art import theme
from game.art.lettering import Weight
from game.cards.pack import THIRD, VALUES, Property, faults
from game.cards.view.motion import CardTable, Placed
from game.cards.view.status import Status, view_status
from game.cards.view.table import card_key, grid
from game.cards.words import Style, property_name, value_name
from game.engine.chance import Chance
from game.engine.mode import TRIPLES
from game.engine.state import Card, Cards
from game.screens.game_panel import GamePanel
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.triples.lesson import STEPS, Task, example
from game.ui.canvas import LEFT, Canvas
from game.ui.cards import ASPECT, empty_place
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.keys import DIGITS
from game.ui.sparks import Sparks
from game.ui.widgets import Button, button, key_badge
from game.words.language import _


def _instructions() -> tuple[str, ...]:
    return (
        _("In a triple, the colours are all the same or all different. Complete this pair."),
        _("The same goes for the forms. Complete this pair."),
        _("The number of symbols counts too. What spoils these three?"),
        _("The filling counts too: solid, striped or open. Complete this pair."),
        _("Number, colour, filling and form may all differ at once. Complete this pair."),
        _("One property is enough to spoil a triple. Which is it here?"),
        _("Now find the triple yourself. Click its three cards."),
        _("For any two cards, only one card fits. Find the triple."),
        _("This is a full table. Find the triple."),
    )


class Lesson(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._chance = Chance(shell.world.seed())
        self._table = CardTable()
        self._sparks = Sparks()
        self._serial = 0
        self._to_celebrate = False
        self._picked: list[int] = []
        self._judged: Cards = ()
        self._right: bool | None = None
        self._set(0)

    @property
    def _task(self) -> Task:
        return STEPS[self.step_number].task

    @property
    def _finished(self) -> bool:
        return bool(self._right) and self.step_number == len(STEPS) - 1

    def view(self, canvas: Canvas) -> None:
        page, style = canvas.page, Style(colour_cue=canvas.settings.colour_cue)
        canvas.text(_("Learn"), page.band(24, 70), 40, weight=Weight.BLACK, align=LEFT)
        steps = page.band(52, 14).middle(620).columns(len(STEPS), gap=10)
        for index, cell in enumerate(steps):
            done = index < self.step_number + bool(self._right)
            colour = theme.GOOD if done else theme.GOLD if index == self.step_number else theme.EDGE
            canvas.panel(cell, colour, None, radius=7)
        colour = {None: theme.TEXT, True: theme.GOOD, False: theme.GOLD}[self._right]
        canvas.text(self._headline(), page.band(104, 100), 40, colour, Weight.BOLD)
        self._view_cards(canvas, page.band(226, 620), style)
        if self._right is not None:
            status = Status(_("A triple!"), theme.GOOD, self._judged)
            if faults(self._judged):
                status = Status(_("Not a triple"), theme.BAD, self._judged)
            view_status(canvas, page.band(880, 88), status, style)
        self._view_buttons(canvas, page.band(984, 74))
        if self._to_celebrate:
            self._to_celebrate = False
            self._sparks.burst((page.centre[0], 160), self.now, 70, reach=700)
        self._sparks.view(canvas)

    def right_click(self) -> None:
        if self._right is None:
            self._picked = []

    def _headline(self) -> str:
        if self._right is None:
            return _instructions()[self.step_number]
        if self._finished:
            return _("That is the whole rule. You are ready to play!")
        if not self._right:
            return _("Not quite. The labels show two alike and one different.")
        if self._task is Task.WHY:
            return _("Right! Two alike and one different.")
        return _("Right! Each property is all the same or all different.")

    def _view_cards(self, canvas: Canvas, area: Box, style: Style) -> None:
        given, offered = self.example
        boxes = self._lay_out(canvas, area)
        judged = [*range(len(given)), *self._picked] if self._right is not None else []
        placed, keys = [], []
        for index, (card, box) in enumerate(zip(given + offered, boxes, strict=True)):
            rings = self._rings(index, card, index in judged)
            alpha = 0.3 if judged and not rings else 1
            item = Placed((self._serial, index), card, box, rings=rings, alpha=alpha)
            if index >= len(given) and not judged:
                place = index if self._task is Task.FIND else 3 * (index - len(given))
                action, key = partial(self._pick, index), card_key(place)
                control = Control(index, box, action, key, eager=True, sound="select")
                item = item._replace(touch=canvas.control(control))
                keys.append((box, key))
            placed.append(item)
        self._table.view(canvas, placed, style)
        for box, key in keys:
            key_badge(canvas, box, key)
        for index in judged:
            self._view_label(canvas, boxes[index], (given + offered)[index], style)

    def _lay_out(self, canvas: Canvas, area: Box) -> list[Box]:
        """A box for each card, given and offered, with the question drawn round them."""
        given, offered = self.example
        if self._task is Task.FIND:
            return grid(area, len(offered) // 3, room_for=4)
        if self._task is Task.WHY:  # Its answers take less room than a second row of cards.
            area = area.moved(0, 70)
        upper, lower = area.middle(1130).rows(2, gap=70)
        top, bottom = upper.grid(3, 1, 36, ASPECT), lower.grid(3, 1, 36, ASPECT)
        self._view_question(canvas, top[2], lower)
        boxes = top[: len(given)] + bottom[: len(offered)]
        return [top[2] if index in self._picked else box for index, box in enumerate(boxes)]

    def _rings(self, index: int, card: Card, judged: bool) -> list[str]:
        if judged:
            return [theme.BAD if faults(self._judged) else theme.GOOD]
        if index in self._picked:
            return [theme.BAD]
        if self._right is None:
            return [theme.GOLD] * (self._hints > 0 and card in self.example.triple[: self._hints])
        would_have_fitted = (
            self._task is Task.COMPLETE and card == THIRD[self._judged[0]][self._judged[1]]
        )
        return [theme.GOOD] * would_have_fitted

    def _view_question(self, canvas: Canvas, gap: Box, below: Box) -> None:
        if self._task is Task.COMPLETE:
            empty_place(canvas, gap)
            canvas.text("" if self._picked else "?", gap, 110, theme.DIM, Weight.BLACK)
            return
        answers = STEPS[self.step_number].in_play
        cells = below.band(20, 110).columns(len(answers), gap=18)
        for prop, cell, key in zip(answers, cells, DIGITS, strict=False):
            spec = Button(prop.name, property_name(prop), None)
            if self._blamed is None:
                spec = spec._replace(action=partial(self._blame, prop), hotkey=key)
            elif self.example.fails_in(prop):
                canvas.panel(cell, theme.RAISED, theme.GOLD, radius=20, line=4)
                spec = spec._replace(note=_("spoils it"))
            elif prop is self._blamed:
                spec = spec._replace(note=_("is fine"))
            button(canvas, cell, spec)

    def _view_label(self, canvas: Canvas, box: Box, card: Card, style: Style) -> None:
        """Names on a card its value in the property that fails, inverted on the odd one."""
        for fault in faults(self._judged)[:1]:
            value = VALUES[card][fault.property]
            name = value_name(fault.property, value, style)
            label = box.band(-26, 46).middle(canvas.text_width(name, 28, Weight.BLACK) + 40)
            # No colours here: a red label that says "blue" is a puzzle of its own.
            fill, ink = (theme.TEXT, theme.INK) if value == fault.once else (theme.INK, theme.TEXT)
            canvas.panel(label, fill, ink, radius=23, line=3)
            canvas.text(name, label, 28, ink, Weight.BLACK)

    def _view_buttons(self, canvas: Canvas, row: Box) -> None:
        button(canvas, row.left_part(220), Button("menu", _("Menu"), self.back))
        if self._finished:
            spec = Button("next", _("Play Triples"), self._play, primary=True)
        elif self._right is None and self._task is Task.FIND:
            spec = Button(
                "hint", _("Show a card"), self._hint if self._hints < 2 else None, hotkey=DIGITS[0]
            )
        elif self._right is None:
            return
        else:
            label = _("Next") if self._right else _("Try another")
            spec = Button(
                "next", label, partial(self._set, self.step_number + self._right), primary=True
            )
        button(canvas, row.middle(380), spec)

    def _set(self, step_number: int) -> None:
        self.step_number = step_number
        self.example = example(STEPS[step_number], self._chance)
        self._serial += 1
        self._hints = 0
        self._blamed: Property | None = None
        self._picked, self._judged, self._right = [], (), None

    def _pick(self, index: int) -> None:
        if index in self._picked:
            self._picked.remove(index)
            return
        self._picked.append(index)
        given, offered = self.example
        cards = given + tuple((given + offered)[each] for each in self._picked)
        if len(cards) == 3:
            self._judge(cards, right=not faults(cards))

    def _hint(self) -> None:
        self._hints += 1

    def _blame(self, prop: Property) -> None:
        self._blamed = prop
        self._judge(self.example.given, right=self.example.fails_in(prop))

    def _judge(self, cards: Cards, *, right: bool) -> None:
        self._judged, self._right = cards, right
        self.shell.sound.play("best" if self._finished else "take" if right else "wrong")
        self._to_celebrate = self._finished

    def _play(self) -> None:
        self.shell.replace(GamePanel(self.shell, TRIPLES))
