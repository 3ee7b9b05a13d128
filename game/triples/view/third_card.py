"""The drill Third card on screen: its table, its review and its view."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.art.folded import Foil
from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Height, TextStyle, Tone
from game.cards.pack import PACK, Table, Took
from game.cards.view.areas import ASPECT, ROWS, areas_on
from game.cards.view.board import DECK, CardBoard, CardLook
from game.cards.view.pictures import still_cards, the_rule
from game.cards.view.status import StatusMessage, view_status
from game.cards.view.style import style_of
from game.engine.state import Card, Cards, Event, Move
from game.i18n import formats
from game.i18n.language import N_, _, ngettext
from game.screens.mode_view import Ending, ModeView, Review, RulePanel
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.store.game_rows import Game
from game.triples.matching import Missed
from game.triples.third_card import START_MS, THIRD_CARD, WRONG_CARD_MS, ThirdCard
from game.triples.view.countdown import view_countdown
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.key_hints import by_device
from game.ui.keys import LETTER_ROWS
from game.ui.motion import LONG_AGO
from game.ui.timeline import Timeline
from game.ui.widgets import Stat, section

_COLUMNS = 3
_SHOWN_IN_REVIEW = 6


class ThirdCardTable(TableView):
    """Draws the pair, the six cards to choose from, and the time that is left."""

    end_pause_ms = 900

    def __init__(self, session: GameSession[ThirdCard]) -> None:
        self._session = session
        self._board = CardBoard(
            session.time, session.services.sound, session.state.table, session.is_new
        )
        self._wrong: Cards = ()
        self._missed_at = LONG_AGO

    def figures(self) -> list[Stat]:
        state = self._session.state
        return [Stat(_("Found"), str(state.found), Tone.GOLD), Stat(_("Wrong"), str(state.misses))]

    def music_intensity(self) -> float:
        return 1 - self._session.state.left_ms / START_MS

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        return self._board.with_ignored_click([self._session.state.table.index(move.cards[0])])

    def on_event(self, event: Event) -> None:
        if isinstance(event, Took):
            self._wrong = ()
            self._board.follow(self._session.state.table, event.cards[-1:], to="answer")
            self._session.services.sound.play("take")
        elif isinstance(event, Missed):
            self._wrong, self._missed_at = event.cards, self._session.time.now
            self._board.refuse(event.cards[-1:])

    def view(self, canvas: Canvas) -> None:
        state = self._session.state
        areas = areas_on(canvas.page, _COLUMNS)
        style = style_of(canvas.settings)
        question, *rows = (areas.cells[row : _COLUMNS * ROWS : ROWS] for row in range(ROWS))
        tray = question[0]._replace(w=question[-1].right - question[0].x).inset(-Gap.S, -Gap.XS)
        canvas.panel(tray, edge=Tone.GOLD)
        question = [cell.scaled(0.9) for cell in question]
        still_cards(canvas, question, [*state.pair, None], style)
        canvas.display("?", question[-1], DisplaySize.BANNER, Foil.SILVER)
        self._board.view(
            canvas,
            [cell for row in rows for cell in row],
            piles={DECK: areas.deck, "answer": question[-1]},
            style=style,
            look=lambda card: CardLook(),
            pick=None if state.over else self._pick,
            key_of=lambda place: LETTER_ROWS[place // _COLUMNS][place % _COLUMNS],
        )
        change = -WRONG_CARD_MS, self._missed_at
        view_countdown(canvas, areas.side.square().inset(Gap.S), state.left_ms, START_MS, change)
        view_status(canvas, areas.message, self._status(), style)

    def _pick(self, card: Card) -> None:
        if not self._session.state.over:
            # The second half of a double click is no answer to the next pair, nor a second mistake.
            self._board.ignore_another_click((card,), self._session.services.environment.clock)
            self._session.move(f"pick {PACK.names[card]}")

    def _status(self) -> StatusMessage | None:
        state = self._session.state
        if state.over:
            return StatusMessage(_("Time is up!"), Tone.GOLD)
        if self._wrong:
            return StatusMessage(_("Not a triple"), Tone.BAD, self._wrong)
        return None if state.found else StatusMessage(_("Pick the card that completes the pair."))


class _Question(NamedTuple):
    """One pair of a finished game."""

    ms: int
    state: ThirdCard  # As it was when the pair was answered, or when the time ran out.
    wrong_cards: Cards


class ThirdCardReview(Review):
    """Shows the pairs that took longest. Their answers appear at a click."""

    def __init__(self, game: Game[ThirdCard]) -> None:
        history, questions, asked_at = game.match.history, [], 0
        wrong: Cards = ()
        for step in history.steps:
            if step.after.found > step.before.found:
                questions.append(_Question(step.before.now - asked_at, step.before, wrong))
                asked_at, wrong = step.before.now, ()
            else:
                wrong += step.move.cards
        questions.append(_Question(history.state.now - asked_at, history.state, wrong))
        self._questions = sorted(questions, key=lambda each: -each.ms)[:_SHOWN_IN_REVIEW]
        self._shows_answers = False

    def view(self, canvas: Canvas, box: Box) -> None:
        legend = _("Green: the third card. Red: a wrong pick") if self._shows_answers else ""
        space = section(canvas, box, _("The pairs that took longest"), legend)
        pairs, foot = space.split_rows(None, Height.BUTTON, gap=Gap.S)
        for cell, question in zip(pairs.cells(3, 2, Gap.XL), self._questions, strict=False):
            self._view_question(canvas, cell.middle(cell.w, min(cell.h, cell.w / 2.6)), question)
        if not self._shows_answers:
            button_row(canvas, foot, [Button("answer", _("Show the answers"), self._show, "eye")])

    def _show(self) -> None:
        self._shows_answers = True

    def _view_question(self, canvas: Canvas, box: Box, question: _Question) -> None:
        state, count = question.state, len(question.wrong_cards)
        row, words = box.split_rows(None, Height.LINE)
        cards: Table = (*state.pair, None)
        rings = {}
        if self._shows_answers:
            first_wrong = question.wrong_cards[:1]
            cards = (*state.pair, state.answer, *first_wrong)
            rings = {state.answer: Tone.GOOD} | dict.fromkeys(first_wrong, Tone.BAD)
        cells = row.grid(len(cards), 1, Gap.S, ASPECT)
        still_cards(canvas, cells, cards, style_of(canvas.settings), rings)
        wrong = ngettext("{count} wrong pick", "{count} wrong picks", count).format(count=count)
        ran_out = _("time ran out") if state.over else ""
        text = formats.joined(formats.seconds(question.ms), wrong if count else "", ran_out)
        canvas.text(text, words, TextStyle.NOTE, Tone.DIM)


class ThirdCardView(ModeView[ThirdCard]):
    """The view of Third card."""

    def table(self, session: GameSession[ThirdCard]) -> TableView:
        return ThirdCardTable(session)

    def review(self, services: Services, time: Timeline, game: Game[ThirdCard]) -> Review:
        return ThirdCardReview(game)

    def ending(self, services: Services, game: Game[ThirdCard], usual: Ending) -> Ending:
        return usual if game.match.state.rank() else usual._replace(line=_("Nothing was found."))

    def controls_help(self) -> str:
        return by_device(
            keys=_("Keyboard: the first three keys of the upper two letter rows pick the cards."),
            pad=_("{pick} picks a card, and {pause} pauses."),
            touch=_("Tap a card to pick it."),
        )


def view_example(canvas: Canvas, box: Box) -> None:
    """Draws a pair, and its third card in green."""
    cards = PACK.read("0000 1111 2222")
    still_cards(
        canvas,
        box.grid(3, 1, Gap.S, ASPECT),
        cards,
        style_of(canvas.settings),
        {cards[-1]: Tone.GOOD},
    )


THIRD_CARD_VIEW = ThirdCardView(
    mode=THIRD_CARD,
    scenery=Scenery("midnight", seed=7, tall=1.15),
    rules=[
        *the_rule(style_of, N_("A triple")),
        RulePanel(
            THIRD_CARD.name,
            view_example,
            N_("Complete the pair"),
            N_(
                "Only one card makes a triple with the two on top. Pick it out of six, as often as "
                "you can in 60 seconds. A wrong card costs 3 seconds."
            ),
        ),
    ],
    races_own_best=True,
    restarts_at_once=True,
)
