"""Playing Triple Stars and Mega Stars."""

import math
from functools import partial

import pygame

from game.art import theme
from game.cards.view.status import Status, view_status
from game.cards.words import Style
from game.engine.search import Answer, Verdict
from game.engine.state import Card
from game.screens.frame import Play
from game.screens.shell import Shell
from game.stars import solver
from game.stars.pack import PACK
from game.stars.rules import FULL_TIMER, Stars
from game.stars.view.panels import (
    MILESTONES,
    WARN_AT,
    LevelCleared,
    run_colour,
    view_pile_labels,
    view_run,
    view_timer,
    view_to_beat,
    view_wildcard,
)
from game.stars.view.table import DEAL_MS, FACE_UP_MS, PILE, Places, StarsTable
from game.store.games import Game
from game.ui.canvas import Canvas, Touch
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.keys import DIGITS
from game.ui.motion import pop
from game.ui.sparks import Sparks
from game.ui.widgets import Button, Stat, button, key_badge
from game.words import formats
from game.words.language import _

WILD_STEP_MS = 200
_DRAW_GUARD_MS = 300
_SPARKS = dict(zip(MILESTONES, (20, 36, 60), strict=True))
_HINT_SLICES = 80
_SCORE, _RUN = 1, 2  # Among the figures.


class StarsPlay(Play[Stars]):
    def __init__(self, shell: Shell, game: Game[Stars]) -> None:
        super().__init__(shell, game)
        self._sparks = Sparks()
        best = shell.records.highscore(self.match.mode, "")
        self._to_beat = best.figures["score"] if best and game.fresh else None
        self._run_zoom = 1.0
        self._gained = 0
        self._played_at = self._drawn_for_me_at = -math.inf
        self._wild_viewed = self._wild_on_screen = self._wild_now()
        self._advice: Answer | None = None
        self._start_level()

    def figures(self) -> list[Stat]:
        state = self.state
        score = state.score - (self._cleared.uncounted if self._cleared else 0)
        colour = run_colour(state.run) if state.run else theme.TEXT
        ended = state.cleared or state.over
        next_card = formats.NOTHING if ended else formats.number(state.next_points)
        return [
            Stat(_("Level"), str(state.level)),
            Stat(_("Score"), formats.number(score), share=1.5),
            Stat(_("Run"), str(state.run), colour, self._run_zoom, grow=min(state.run, 20) / 40),
            Stat(_("Next card"), next_card, share=1.25),
        ]

    def subtitle(self) -> tuple[str, str]:
        return _(self.state.layout.name), theme.DIM

    @property
    def live(self) -> bool:
        return self._dealt and not (self.state.over or self.state.cleared)

    def view(self, canvas: Canvas) -> None:
        self._run_zoom = pop(canvas, self._played_at)
        super().view(canvas)
        if not canvas.behind:
            self._sparks.view(canvas)

    def view_game(self, canvas: Canvas) -> None:
        state, page = self.state, canvas.page
        if canvas.behind:
            return
        places, live = Places.on(page), self.live
        view_timer(canvas, places, state)
        if state.run and self._gained:
            view_run(canvas, places, state.run, self._gained, self._run_zoom)
        if self._to_beat and not state.practice:
            view_to_beat(canvas, places, state.score, self._to_beat)
        self._wild_viewed = self._wild_now()
        wild = Control("wild", places.wild, self._stop_wild, DIGITS[0], eager=True, sound=None)
        wild = wild._replace(focusable=False)  # Or Enter might spend it, once a card has gone.
        view_wildcard(canvas, wild, self._wild_viewed if state.wild else None, live)
        pile = Control("draw", places.pile, self._draw, pygame.KSCAN_SPACE, eager=True, sound=None)
        touch = canvas.control(pile) if live and state.pile else Touch(False, False, False)
        self._table.view(canvas, places, self._pick if live else None, touch, self._hinted())
        key_badge(canvas, places.pile, pile.hotkey if live else None)
        if status := self._status():
            view_status(canvas, page.band(1000, 58).middle(page.w - 400), status, Style())
        else:
            view_pile_labels(canvas, places, state)
        if self._cleared:
            self._cleared.view(canvas, places.area, partial(self.move, "next"))
        self._view_buttons(canvas, page)
        if self.clock.running:
            canvas.change_in(self._ms_to_next_change())

    def shown(self) -> None:
        self._wild_on_screen = self._wild_viewed

    def right_click(self) -> None:
        self._draw()

    def key(self, event: pygame.Event) -> bool:
        """A draw too many must not press whatever has the focus."""
        return event.key == pygame.K_SPACE and not self.controls.with_hotkey(pygame.KSCAN_SPACE)

    def tick(self) -> None:
        before = self.state.timer
        super().tick()
        timer = self.state.timer
        if 0 < timer <= WARN_AT and (timer - 1) // 15 < (before - 1) // 15:
            self.shell.sound.play("warning")

    def time_matters(self, before: Stars) -> bool:
        return (before.pile, before.over) != (self.state.pile, self.state.over)

    def changed(self, before: Stars, verb: str | None) -> None:
        state = self.state
        self._advice = None
        self._gained = self._gained if verb == "wild" else 0
        self.stop_thinking()
        if verb == "next":
            self._start_level()
            return
        if verb is None:
            self._drawn_for_me_at = state.timer_started
        if verb or before.pile:
            self._table.follow(state, self.now)
        if verb == "play":
            self._celebrate(before)
        else:
            self.shell.sound.play("wild" if verb == "wild" else "draw")

    def _start_level(self) -> None:
        self._table = StarsTable(self.state, self.now)
        self._cleared = LevelCleared(self, self.state) if self.state.cleared else None
        self._dealt = False  # Until faces show, a click can only be a stray one.
        if not self._cleared:
            self.lay_out(DEAL_MS)
            self.after(0 if self.shell.settings.reduced_motion else FACE_UP_MS, self._turn_up)

    def _turn_up(self) -> None:
        self._dealt = True
        self.controls.focused = "draw"

    def _celebrate(self, before: Stars) -> None:
        state, figures = self.state, self.figure_boxes
        self._played_at, self._gained = self.now, before.next_points
        self.shell.sound.play_run(state.run)
        card = self._table.boxes[state.cards.index(state.waste)]
        origin = card.rows(2)[1].centre  # Below the ranks of its neighbours.
        gained = f"+{formats.number(self._gained)}"
        self._sparks.fly(gained, run_colour(state.run), origin, figures[_SCORE].centre, self.now)
        if count := _SPARKS.get(state.run):
            self._sparks.burst(figures[_RUN].centre, self.now, count, reach=140 + 5 * count)
            self.shell.sound.play("burst")
        if state.cleared:
            self._cleared = LevelCleared(self, state)
            self._sparks.burst(origin, self.now, 80, reach=760)
            self.shell.sound.play("clear")

    def _pick(self, place: int) -> None:
        card = self.state.cards[place]
        if not self.state.over and card in self.state.playable:
            self.move(f"play {PACK.names[card]}")
        else:
            self._table.refuse(place, self.now)
            self.shell.sound.play("wrong")

    def _draw(self) -> None:
        state = self.state
        meant_for_the_last_card = state.now - self._drawn_for_me_at < _DRAW_GUARD_MS
        if self.live and state.pile and not meant_for_the_last_card:
            self.move("draw")

    def _stop_wild(self) -> None:
        if not self.state.over:
            self.move(f"wild {PACK.names[self._wild_on_screen]}")

    def _wild_now(self) -> Card:
        return self.state.now // WILD_STEP_MS % len(PACK.cards)

    def _ms_to_next_change(self) -> float:
        state = self.state
        waits = [1000]
        if state.wild and not state.cleared:
            waits.append(WILD_STEP_MS - state.now % WILD_STEP_MS)
        if state.timer_runs:
            next_tick = state.timer_started + (FULL_TIMER - state.timer + 1) * state.tick_ms
            waits.append(next_tick - state.now)
        return min(waits)

    def _view_buttons(self, canvas: Canvas, page: Box) -> None:
        row = page.band(984, 74)
        button(canvas, row.left_part(170), self.new_button())
        if self.state.practice:
            hint = self.if_playing(self._ask_hint, not self.state.cleared)
            undo = self.if_playing(partial(self.move, "undo"), self.state.allows_undo)
            corner = row.right_part(184)
            button(canvas, corner.moved(0, -88), Button("hint", _("Hint"), hint, hotkey=DIGITS[1]))
            button(canvas, corner, Button("undo", _("Undo"), undo, hotkey=DIGITS[2]))

    def _ask_hint(self) -> None:
        self.think(solver.solve(self.state, self.match.seed, _HINT_SLICES), self._advise)

    def _advise(self, answer: Answer) -> None:
        self._advice = answer

    def _hinted(self) -> int | None:
        if not (self._advice and self._advice.solution):
            return None
        cards = self.state.check(self._advice.solution[0]).cards
        return self.state.cards.index(cards[0]) if cards else PILE

    def _status(self) -> Status | None:
        state = self.state
        if state.over and state.timer <= 0:
            return Status(
                _("The game is over: time ran out, with no card left to draw."), theme.GOLD
            )
        if state.over:
            return Status(
                _("The game is over: no card fits, and none is left to draw."), theme.GOLD
            )
        if self._advice:
            return Status(self._advice_text(self._advice.verdict), theme.GOLD)
        if not (state.pile or state.playable or state.cleared):
            return Status(_("No card fits. Aim the wildcard!"), theme.GOLD)
        return None

    def _advice_text(self, verdict: Verdict) -> str:
        if verdict is Verdict.UNKNOWN:
            return _("It is not known whether this level can still be won.")
        if verdict is Verdict.LOST and self.state.wild:
            return _("From here it can’t be won without the wildcard. Try Undo.")
        if verdict is Verdict.LOST:
            return _("This level can’t be won from here. Try Undo.")
        if self._hinted() == PILE:
            return _("Drawing a card leads to a win.")
        return _("The card with the green border leads to a win.")
