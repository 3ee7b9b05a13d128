"""The table of Triple Stars and Mega Stars."""

import math
from bisect import bisect
from collections.abc import Hashable, Sequence
from functools import partial

import pygame

from game.art.folded import Foil
from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Tone
from game.engine.attempt import Reward
from game.engine.state import Ended, Event, Move, Undone
from game.i18n import formats
from game.i18n.language import _
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.stars.coach import runs_of_level
from game.stars.pack import PACK
from game.stars.rules import FULL_TIMER, Drew, NextLevel, Played, Stars, WentWild
from game.stars.texts import (
    NEAR_MISS,
    advice_text,
    loss_text,
    prompt_text,
    refusal_text,
    stuck_text,
    twist_texts,
)
from game.stars.view import panels
from game.stars.view.areas import StarsAreas, areas_for
from game.stars.view.calm import CalmControls
from game.stars.view.cleared import LevelCleared
from game.stars.view.draw_queue import view_draw_queue
from game.stars.view.tableau import FACE_UP_MS, PILE, Tableau
from game.stars.wildcard import on_reel
from game.store.settings import REDUCED_MOTION
from game.ui.actions import Action, Actions
from game.ui.canvas import Canvas
from game.ui.controls import Control, Highlight
from game.ui.motion import LONG_AGO, pop
from game.ui.widgets import Stat, chip, key_badge, message

_COUNT_IN_MS = 2_000
# A key in the game's notes, for the length of the log at the last count-in.
_COUNTED_IN = "counted_in"
_DRAW_GUARD_MS = 300
_TIMER_NOTE_MS = 1_500
_FULL_RUN = 12
_CARDS_WITH_PROMPT = 3
_TWISTS_AT_ONCE = 2
_SKY_FROM_LEVEL = {2: "twilight", 3: "night", 5: "midnight", 8: "daybreak", 11: "dawn"}


class StarsTable(TableView):
    """Draws a game of Stars, and turns clicks into its moves."""

    end_pause_ms = 2_600

    def __init__(self, session: GameSession[Stars]) -> None:
        self._session = session
        self._gained = 0
        self._played_at = self._drawn_for_me_at = LONG_AGO
        self._calm = CalmControls(session)
        self._refusal = ""  # Why the last click was refused, until the next move.
        self._dealt_pile = len(session.match.opening.pile)
        seen, twists = session.services.seen, twist_texts(session.state)
        unseen = [(name, text) for name, text in twists.items() if name not in seen]
        self._new_twists = dict(unseen[:_TWISTS_AT_ONCE])
        self._timer = session.state.timer
        self._counting_in = False
        self._just_dealt = session.is_new
        self._start_level(dealing=session.is_new)

    @property
    def _takes_clicks(self) -> bool:
        """Whether the table takes clicks. It does not until the dealt cards have turned face up."""
        return self._session.time.now >= self._faces_at and not self._session.state.is_idle

    def figures(self) -> list[Stat]:
        state = self._session.state
        score = state.score - (self._cleared.uncounted_points() if self._cleared else 0)
        next_card = formats.NOTHING if state.is_idle else f"+{formats.number(state.next_points)}"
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
        state = self._session.state
        return formats.joined(_("Practice") if state.practice else "", _(state.layout.name))

    def scenery(self, usual: Scenery) -> Scenery:
        state = self._session.state
        reached = 1 if state.twist.one_level else state.level
        passed = [sky for level, sky in _SKY_FROM_LEVEL.items() if level <= reached]
        return usual._replace(
            sky=[usual.sky, *passed][-1], aurora=bisect(panels.MILESTONES, state.run)
        )

    def music_intensity(self) -> float | None:
        state = self._session.state
        return min(1, state.run / _FULL_RUN) if state.is_timed else None

    def actions(self) -> Actions:
        """DRAW is always taken here, or Space on an empty pile would press the control in focus."""
        if self._calm.is_choosing:
            return {
                Action.DRAW: self._draw,
                Action.DESELECT: self._calm.toggle_wildcard,
                Action.BACK: self._calm.toggle_wildcard,
            }
        return {Action.DRAW: self._draw}

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        state = self._session.state
        if move.verb == "play":
            return [state.cards.index(move.cards[0])]
        if move.verb == "wild" and state.is_calm:
            return ["wild", state.cards.index(state.in_reach[0])] if state.in_reach else ["give-up"]
        return ["pause", "end"] if move.verb == "end" else [move.verb]

    def enter(self) -> None:
        """Gives a resumed level a count-in, but only once between two moves."""
        session, notes = self._session, self._session.game.notes
        resumed, self._just_dealt = not self._just_dealt, False
        timed = session.state.timer_runs and session.time.now >= self._faces_at
        if resumed and timed and notes.get(_COUNTED_IN) != len(session.match.log):
            notes[_COUNTED_IN], self._counting_in = len(session.match.log), True
            session.count_in(_COUNT_IN_MS)

    def leave(self) -> None:
        if self._counting_in:
            self._counting_in = False
            self._session.hold_clock(0)

    def tick(self) -> None:
        session, before, state = self._session, self._timer, self._session.state
        self._timer = timer = state.timer
        if 0 < timer <= panels.WARN_AT and (timer - 1) // 15 < (before - 1) // 15:
            session.services.sound.play("warning")
        needed = self._takes_clicks and state.wild and not (state.playable or state.is_calm)
        if needed and on_reel(state.now) != on_reel(session.seen_at):
            session.services.sound.play("tick")

    def on_event(self, event: Event) -> None:
        session, state, sound = self._session, self._session.state, self._session.services.sound
        self._refusal, self._counting_in = "", False
        self._calm.forget()
        session.time.cancel_job()
        if isinstance(event, NextLevel):
            self._start_level(dealing=True)
            return
        self._tableau.follow(state, session.time.now)
        self._runs = runs_of_level(session.match.history)
        if sum(map(len, self._runs)) >= _CARDS_WITH_PROMPT and self._new_twists:
            session.services.seen.add(*self._new_twists)
            self._new_twists = {}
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
                self._tableau.turn_over_the_rest(session.time.now + FACE_UP_MS)

    def view(self, canvas: Canvas) -> None:
        session = self._session
        state = self._session.state
        areas = areas_for(canvas.page, state)
        takes_clicks = self._takes_clicks
        shine = canvas.progress(self._cleared.since, panels.SHINE_MS) if self._cleared else 0
        panels.view_constellation(canvas, areas, state, self._runs, shine)
        if state.twist.open and state.pile and not state.over:
            view_draw_queue(canvas, areas.side, state.pile, at_the_start=self._dealt_pile)
        if not (self._cleared or (state.is_calm and state.is_stuck)):
            panels.view_run(canvas, areas, state, self._gained, self._played_at)
        if not self._cleared:
            self._view_wildcard(canvas, areas)
        panels.view_timer(canvas, areas, state)
        pile = Control(
            "draw", areas.pile, self._draw, pygame.KSCAN_SPACE, acts_on_press=True, sound=None
        )
        highlight = (
            canvas.control(pile._replace(default=True, action=Action.DRAW, pad_focusable=False))
            if takes_clicks and state.pile
            else Highlight()
        )
        counted = min(len(state.pile), self._cleared.counted()) if self._cleared else 0
        self._tableau.view(
            canvas, areas, self._pick if takes_clicks else None, highlight, self._marks(), counted
        )
        key_badge(canvas, areas.pile.trimmed(bottom=Gap.M), Action.DRAW if takes_clicks else None)
        if self._cleared:
            go_on = partial(session.move, "next", self._cleared.next_level)
            self._cleared.view(canvas, areas, session.if_playing(go_on))
        elif state.is_calm and not session.game.is_over:
            self._calm.view_buttons(canvas, areas)
        self._view_message(canvas, areas)
        canvas.redraw_at(self._faces_at)
        if session.clock.running and state.timer_runs:
            next_tick = state.timer_started + (FULL_TIMER - state.timer + 1) * state.tick_ms
            canvas.redraw_in(next_tick - state.now)

    def _start_level(self, dealing: bool) -> None:
        session, state = self._session, self._session.state
        if dealing:
            session.services.sound.play("deal")
        is_animated = dealing and not session.services.settings[REDUCED_MOTION]
        self._tableau = Tableau(state, session.time.now if is_animated else LONG_AGO)
        self._faces_at = session.time.now + (FACE_UP_MS if is_animated else 0)
        self._runs = runs_of_level(session.match.history)
        self._cleared = LevelCleared(session, just_now=False) if state.cleared else None
        if is_animated:
            session.hold_clock(FACE_UP_MS)

    def _celebrate(self, points: int) -> None:
        session, state, sound = self._session, self._session.state, self._session.services.sound
        self._played_at, self._gained = session.time.now, points
        sound.play_run(state.run)
        if state.run in panels.MILESTONES:
            sound.play("burst")
        if state.cleared:
            self._cleared = LevelCleared(session, just_now=True)

    def _marks(self) -> dict[int, Tone]:
        state, advice = self._session.state, self._calm.advice
        if self._calm.is_choosing:
            return dict.fromkeys(map(state.cards.index, state.in_reach), Tone.GOLD)
        playable = state.playable if state.practice and self._takes_clicks else ()
        marks = dict.fromkeys(map(state.cards.index, playable), Tone.BLUE)
        if advice and (move := advice.move):
            marks[state.cards.index(move.cards[0]) if move.cards else PILE] = Tone.GOOD
        return marks

    def _view_wildcard(self, canvas: Canvas, areas: StarsAreas) -> None:
        """The wildcard takes no focus, or a stray Enter could spend it."""
        state, control = self._session.state, None
        if self._takes_clicks:
            control = Control(
                "wild",
                areas.wild,
                self._use_wildcard,
                action=Action.WILDCARD,
                acts_on_press=True,
                focusable=False,
                sound=None,
            )
        if state.is_calm:
            self._calm.view_wildcard(canvas, areas, control)
        else:
            panels.view_reel(canvas, areas, state, control)

    def _view_message(self, canvas: Canvas, areas: StarsAreas) -> None:
        session, state = self._session, self._session.state
        if self._counting_in and session.held_ms:
            seconds = math.ceil(session.held_ms / 1000)
            zoom = pop(canvas, canvas.now - (1000 * seconds - session.held_ms))
            canvas.display(str(seconds), areas.message, DisplaySize.BANNER, Foil.SILVER, zoom=zoom)
            canvas.redraw_in(session.held_ms % 1000)
        elif text := self._message():
            message(canvas, areas.message, text, Tone.GOLD)
        elif (
            self._takes_clicks
            and state.level == 1
            and sum(map(len, self._runs)) < _CARDS_WITH_PROMPT
        ):
            y = areas.dial.y + Gap.S if state.is_timed else areas.message.centre[1]
            chip(canvas, prompt_text(state), (areas.area.centre[0], y))

    def _message(self) -> str:
        session, state = self._session, self._session.state
        if state.cleared:
            return ""
        if session.game.is_over:
            return loss_text(state)
        if self._refusal:
            return self._refusal
        if self._calm.is_choosing:
            return _("Choose the card to play on the wildcard.")
        if self._calm.advice:
            return advice_text(self._calm.advice, state)
        if state.is_stuck:
            return stuck_text(state)
        if state.now - self._drawn_for_me_at < _TIMER_NOTE_MS:
            return _("The timer has drawn a card for you.")
        sets_result = session.match.mode.is_daily and session.game.attempt.earns(Reward.RECORD)
        if sets_result and not session.match.log:
            return _("Your first attempt sets the day’s result, so take your time.")
        return " ".join(self._new_twists.values())

    def _pick(self, place: int) -> None:
        session, state = self._session, self._session.state
        if state.over:
            return
        card = state.cards[place]
        if card in state.playable:  # A card that fits anyway does not use the wildcard up.
            session.move(f"play {PACK.names[card]}")
        elif self._calm.is_choosing and card in state.in_reach:
            self._calm.play_on_wildcard(card)
        else:
            self._refusal = refusal_text(state, place)
            self._tableau.refuse(place, session.time.now)
            session.services.sound.play("wrong")

    def _draw(self) -> None:
        state = self._session.state
        meant_for_the_last_card = state.now - self._drawn_for_me_at < _DRAW_GUARD_MS
        if self._takes_clicks and state.pile and not meant_for_the_last_card:
            self._session.move("draw")
        elif self._takes_clicks:
            self._session.services.sound.play("tick")

    def _use_wildcard(self) -> None:
        state, self._refusal = self._session.state, ""
        if state.is_calm:
            self._calm.toggle_wildcard()
        elif not state.over:
            self._session.move(f"wild {PACK.names[on_reel(self._session.seen_at)]}")
