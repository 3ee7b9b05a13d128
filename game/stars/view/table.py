"""The table of Triple Stars and Mega Stars."""

import math
from bisect import bisect
from collections.abc import Hashable, Sequence
from functools import partial

import pygame

from game.art.folded import Finish
from game.art.skies import Scenery
from game.art.theme import Display, Gap, Tone
from game.engine.state import Ended, Event, Move, Undone
from game.screens.play import Play
from game.screens.table import Table
from game.stars.coach import Advice, advise, runs_of_level
from game.stars.pack import PACK
from game.stars.rules import FULL_TIMER, Drew, NextLevel, Played, Stars, WentWild
from game.stars.view import panels
from game.stars.view.cleared import LevelCleared
from game.stars.view.places import Places, places_on
from game.stars.view.tableau import FACE_UP_MS, PILE, Tableau
from game.stars.wildcard import on_reel
from game.stars.words import NEAR_MISS, advice_text, loss_text, rank_name
from game.store.settings import REDUCED_MOTION
from game.ui.buttons import Button, button
from game.ui.canvas import Canvas
from game.ui.controls import Control, Touch
from game.ui.intents import Intent, Intents
from game.ui.keys import DIGITS
from game.ui.motion import LONG_AGO, pop
from game.ui.widgets import Stat, chip, key_badge, message
from game.words import formats
from game.words.language import _

_COUNT_IN_MS = 2_000
_COUNTED_IN = "counted_in"  # Among the game's notes: how long its log was at the time.
_DRAW_GUARD_MS = 300
_HINT_SLICES = 600
_FULL_RUN = 12
_CARDS_WITH_A_NUDGE = 3
_SKY_FROM_LEVEL = {2: "twilight", 3: "night", 5: "midnight", 8: "daybreak", 11: "dawn"}


class StarsTable(Table):
    last_look_ms = 2_600

    def __init__(self, play: Play[Stars], subtitle: str = "") -> None:
        self._play, self._subtitle = play, subtitle
        self._gained = 0
        self._played_at = self._drawn_for_me_at = LONG_AGO
        self._advice: Advice | None = None
        self._timer = play.state.timer
        self._counting_in = False
        self._just_dealt = play.is_new
        self._start_level(dealing=play.is_new)

    @property
    def _live(self) -> bool:
        """Until faces show, a click can only be a stray one."""
        return self._play.time.now >= self._faces_at and not self._play.state.resting

    def figures(self) -> list[Stat]:
        state = self._play.state
        score = state.score - (self._cleared.uncounted_points() if self._cleared else 0)
        next_card = formats.NOTHING if state.resting else formats.number(state.next_points)
        if state.twist.one_level:
            first = Stat(_("Cards left"), str(state.remaining.bit_count()))
        else:
            first = Stat(_("Level"), str(state.level))
        return [
            first,
            Stat(_("Score"), formats.number(score), Tone.GOLD),
            Stat(_("Next card"), next_card),
        ]

    def subtitle(self) -> str:
        return self._subtitle or _(self._play.state.layout.name)

    def scenery(self, usual: Scenery) -> Scenery:
        state = self._play.state
        passed = [sky for level, sky in _SKY_FROM_LEVEL.items() if level <= state.level]
        return usual._replace(
            sky=[usual.sky, *passed][-1], aurora=bisect(panels.MILESTONES, state.run)
        )

    def excitement(self) -> float | None:
        state = self._play.state
        return min(1, state.run / _FULL_RUN) if state.is_timed else None

    def intents(self) -> Intents:
        """A draw too many must not press whatever has the focus."""
        return {Intent.DRAW: self._draw}

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        if move.verb == "play":
            return [self._play.state.cards.index(move.cards[0])]
        return ["pause", "end"] if move.verb == "end" else [move.verb]

    def enter(self) -> None:
        """A resumed level counts in, but only once between two moves."""
        play, notes = self._play, self._play.game.notes
        resumed, self._just_dealt = not self._just_dealt, False
        timed = play.state.timer_runs and play.time.now >= self._faces_at
        if resumed and timed and notes.get(_COUNTED_IN) != len(play.match.log):
            notes[_COUNTED_IN], self._counting_in = len(play.match.log), True
            play.count_in(_COUNT_IN_MS)

    def leave(self) -> None:
        if self._counting_in:
            self._counting_in = False
            self._play.hold_clock(0)

    def tick(self) -> None:
        play, before, state = self._play, self._timer, self._play.state
        self._timer = timer = state.timer
        if 0 < timer <= panels.WARN_AT and (timer - 1) // 15 < (before - 1) // 15:
            play.shell.sound.play("warning")
        needed = self._live and state.wild and not state.playable
        if needed and on_reel(state.now) != on_reel(play.seen_at):
            play.shell.sound.play("tick")

    def happened(self, event: Event) -> None:
        play, state, sound = self._play, self._play.state, self._play.shell.sound
        self._advice, self._counting_in = None, False
        play.time.stop_thinking()
        if isinstance(event, NextLevel):
            self._start_level(dealing=True)
            return
        self._tableau.follow(state, play.time.now)
        self._runs = runs_of_level(play.match.story)
        match event:
            case Played():
                self._celebrate(event.points)
            case Drew(broken_run, by_timer):
                self._drawn_for_me_at = state.timer_started if by_timer else LONG_AGO
                sound.play("broken" if broken_run >= 3 else "draw")
            case WentWild():
                sound.play("wild")
            case Undone():
                self._gained = 0
                sound.play("draw")
            case Ended() if state.remaining.bit_count() <= NEAR_MISS:
                self._tableau.turn_over_the_rest(play.time.now + FACE_UP_MS)

    def view(self, canvas: Canvas) -> None:
        play, state, places, live = self._play, self._play.state, places_on(canvas.page), self._live
        shine = canvas.progress(self._cleared.since, panels.SHINE_MS) if self._cleared else 0
        panels.view_constellation(canvas, places, state, self._runs, shine)
        panels.view_draws(canvas, places, state)
        if not self._cleared:
            panels.view_run(canvas, places, state.run, self._gained, self._played_at)
            # It takes no focus, or Enter might spend it once a card has gone.
            wild = Control("wild", places.wild, self._stop_wild, DIGITS[0], eager=True, sound=None)
            panels.view_reel(
                canvas, places, state, wild._replace(focusable=False) if live else None
            )
        panels.view_timer(canvas, places, state)
        pile = Control("draw", places.pile, self._draw, pygame.KSCAN_SPACE, eager=True, sound=None)
        touch = canvas.control(pile._replace(default=True)) if live and state.pile else Touch()
        counted = min(len(state.pile), self._cleared.counted()) if self._cleared else 0
        self._tableau.view(
            canvas, places, self._pick if live else None, touch, self._marks(), counted
        )
        key_badge(canvas, places.pile.trimmed(bottom=Gap.M), pile.hotkey if live else None)
        if canvas.covered:
            return
        if self._cleared:
            go_on = partial(play.move, "next", self._cleared.next_level)
            self._cleared.view(canvas, places, play.if_playing(go_on))
        elif state.practice:
            self._view_buttons(canvas, places)
        self._view_message(canvas, places)
        canvas.lasts(self._faces_at, 0)
        if play.clock.running and state.timer_runs:
            next_tick = state.timer_started + (FULL_TIMER - state.timer + 1) * state.tick_ms
            canvas.change_in(next_tick - state.now)

    def _start_level(self, dealing: bool) -> None:
        play, state = self._play, self._play.state
        if dealing:
            play.shell.sound.play("deal")
        moves = dealing and not play.shell.settings[REDUCED_MOTION]
        self._tableau = Tableau(state, play.time.now if moves else LONG_AGO)
        self._faces_at = play.time.now + FACE_UP_MS * moves
        self._runs = runs_of_level(play.match.story)
        self._cleared = LevelCleared(play, just_now=False) if state.cleared else None
        if moves:
            play.hold_clock(FACE_UP_MS)

    def _celebrate(self, points: int) -> None:
        play, state, sound = self._play, self._play.state, self._play.shell.sound
        self._played_at, self._gained = play.time.now, points
        sound.play_run(state.run)
        if state.run in panels.MILESTONES:
            sound.play("burst")
        if state.cleared:
            self._cleared = LevelCleared(play, just_now=True)

    def _marks(self) -> dict[int, Tone]:
        state = self._play.state
        playable = state.playable if state.practice and self._live else ()
        marks = dict.fromkeys(map(state.cards.index, playable), Tone.BLUE)
        if self._advice and (move := self._advice.move):
            marks[state.cards.index(move.cards[0]) if move.cards else PILE] = Tone.GOOD
        return marks

    def _view_buttons(self, canvas: Canvas, places: Places) -> None:
        play = self._play
        undo = play.if_playing(partial(play.move, "undo"), play.state.allows_undo)
        specs = [
            Button("hint", _("Hint"), play.if_playing(self._ask_hint), "bulb", hotkey=DIGITS[1]),
            Button("undo", _("Undo"), undo, "undo", hotkey=DIGITS[2]),
        ]
        for cell, spec in zip(places.buttons.inset(0, Gap.L).rows(2, Gap.S), specs, strict=True):
            button(canvas, cell, spec)

    def _view_message(self, canvas: Canvas, places: Places) -> None:
        play, state = self._play, self._play.state
        if self._counting_in and play.held_ms:
            seconds = math.ceil(play.held_ms / 1000)
            zoom = pop(canvas, canvas.now - (1000 * seconds - play.held_ms))
            canvas.display(str(seconds), places.message, Display.BANNER, Finish.SILVER, zoom=zoom)
            canvas.change_in(play.held_ms % 1000)
        elif state.over and not state.cleared:
            message(canvas, places.message, loss_text(state), Tone.GOLD)
        elif self._advice:
            message(canvas, places.message, advice_text(self._advice, state), Tone.GOLD)
        elif not (state.pile or state.playable or state.cleared):
            message(canvas, places.message, _("No card fits. Aim the wildcard!"), Tone.GOLD)
        elif self._live and state.level == 1 and sum(map(len, self._runs)) < _CARDS_WITH_A_NUDGE:
            lower, higher = rank_name(state.waste - 1), rank_name(state.waste + 1)
            nudge = _("Play {lower} or {higher}").format(lower=lower, higher=higher)
            chip(canvas, nudge, (places.dial.centre[0], places.dial.y + Gap.S))

    def _pick(self, place: int) -> None:
        state = self._play.state
        if not state.over and state.cards[place] in state.playable:
            self._play.move(f"play {PACK.names[state.cards[place]]}")
        else:
            self._tableau.refuse(place, self._play.time.now)
            self._play.shell.sound.play("wrong")

    def _draw(self) -> None:
        state = self._play.state
        meant_for_the_last_card = state.now - self._drawn_for_me_at < _DRAW_GUARD_MS
        if self._live and state.pile and not meant_for_the_last_card:
            self._play.move("draw")

    def _stop_wild(self) -> None:
        if not self._play.state.over:
            self._play.move(f"wild {PACK.names[on_reel(self._play.seen_at)]}")

    def _ask_hint(self) -> None:
        self._play.note_aid("hint")
        self._play.time.think(advise(self._play.match.story, _HINT_SLICES), self._advise)

    def _advise(self, advice: Advice) -> None:
        self._advice = advice
