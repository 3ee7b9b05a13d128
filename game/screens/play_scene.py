"""The scene in which any game is played."""

from collections.abc import Sequence
from functools import partial

from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Height, TextStyle, Tone
from game.engine.attempt import Origin
from game.engine.state import Ended, Event, State
from game.i18n import formats
from game.i18n.language import _, pgettext
from game.screens.dialogs import ask_before_new
from game.screens.game_over import GameOver
from game.screens.pause import Pause
from game.screens.plugin import PluginRegistry
from game.screens.race import Race, ghost_for
from game.screens.scene import Scene
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.table_view import header_of
from game.store.game_rows import Game
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, footer, icon_button
from game.ui.canvas import LEFT, Canvas
from game.ui.cards import card_back
from game.ui.controls import Callback
from game.ui.devices import current_device
from game.ui.geometry import Box
from game.ui.widgets import Stat, stats

_FIGURE_WIDTH = 250
_LARGE_FIGURE_WIDTH = 380
_TOO_SOON_TO_SKIP_MS = 600
# The buttons of game over appear this long after the end, when a click on its way has landed.
_BUTTONS_AFTER_MS = 700
_BRIEF_GAME_MS = 60_000  # After this long, no key ends a game without a question.


class PlayScene(Scene):
    """Shows a game's table under a header, and handles pausing, a new game and game over."""

    def __init__(self, services: Services, plugins: PluginRegistry, game: Game[State]) -> None:
        super().__init__()
        self._services, self._plugins = services, plugins
        self._mode_view = mode_view = plugins.view_of(game.match.mode, game.match.option)
        self.session = GameSession(services, game, self.time, self._on_event)
        self.table = mode_view.table(self.session)
        ghost = ghost_for(services, game, may_be_own=mode_view.races_own_best)
        self._race = Race(ghost, game.match, services.players) if ghost else None
        self._best = services.records.highscore(
            game.match.mode, game.match.option, game.match.versions.rules
        )
        self._ended_at: float | None = None
        self._game_over_scene: GameOver | None = None

    @property
    def scenery(self) -> Scenery:
        return self.table.scenery(self._mode_view.scenery)

    @property
    def music_intensity(self) -> float | None:
        return self.table.music_intensity()

    @property
    def _may_restart(self) -> bool:
        """A first attempt at a daily puzzle sets the day's result, and so can't be begun again."""
        return not (self._mode_view.mode.is_daily and self.session.game.origin is Origin.NEW)

    def view(self, canvas: Canvas) -> None:
        """While a dialog covers the game, its table is not asked to draw, and so shows nothing."""
        header = header_of(canvas)
        if canvas.covered:
            _view_placeholder(canvas)
            self._view_header(canvas, header, figures=[])
            return
        self.table.view(canvas)
        middle = self._view_header(canvas, header, self.table.figures())
        if self._race:
            self._race.view(canvas, Box(middle.x, header.bottom + 2, middle.w, Gap.S))
        if self._game_over_scene:
            self._view_game_over_buttons(canvas, self._game_over_scene)
        if self.session.clock.running:
            canvas.redraw_in(1000 - self.session.state.now % 1000)
        elif not self.session.state.is_idle:
            canvas.redraw_in(self.session.held_ms)

    def shows(self, game: Game[State]) -> bool:
        return game is self.session.game

    def actions(self) -> Actions:
        if self._ended_at is not None:
            ready = self.time.now - self._ended_at >= _TOO_SOON_TO_SKIP_MS
            return {Action.SKIP: self._game_over if ready else lambda: None}
        own = {Action.PAUSE: self._pause}
        if self._may_restart:
            is_brief = self._mode_view.restarts_at_once and self.session.state.now < _BRIEF_GAME_MS
            own[Action.NEW_GAME] = (
                self._new if is_brief and current_device().has_keys else self._ask_new
            )
        return {**own, **self.table.actions()}

    def enter(self) -> None:
        self.table.enter()
        self.session.start()

    def leave(self) -> None:
        self.session.stop()
        self.table.leave()

    def tick(self) -> None:
        if not self.session.tick():
            self._pause()
        self.table.tick()

    @property
    def has_running_clock(self) -> bool:
        return not self.session.state.over

    def on_focus_lost(self) -> None:
        """Guests at a live table play on, whatever window the host is looking at."""
        if not self._services.open_table:
            self._pause()

    def _view_header(self, canvas: Canvas, header: Box, figures: Sequence[Stat]) -> Box:
        """Draws the title, the figures and the buttons. Returns the box of the figures."""
        widths = [
            _LARGE_FIGURE_WIDTH if stat.tone is Tone.GOLD else _FIGURE_WIDTH for stat in figures
        ]
        left, middle, right = header.split_columns(None, min(sum(widths), header.w * 0.52), None)
        self._view_title(canvas, left)
        for cell, stat in zip(middle.columns(widths or 1), figures, strict=False):
            _view_figure(canvas, cell, stat)
        self._view_buttons(canvas, right)
        return middle

    def _view_title(self, canvas: Canvas, box: Box) -> None:
        title, below = box.inset(0, Gap.XS).rows((3, 2))
        canvas.text(_(self._mode_view.mode.title), title, TextStyle.TITLE, align=LEFT)
        if self._race:
            text, tone = self._race.verdict()
        else:
            text, tone = self._best_line(), Tone.DIM
        below = below.trimmed(bottom=-Gap.M)  # A long name takes a second line.
        subtitle = formats.joined(self._mode_view.subtitle(self.session, self.table), text)
        canvas.text(subtitle, below, TextStyle.NOTE, tone, LEFT, at_top=True)

    def _best_line(self) -> str:
        """The line on the best result so far.

        It is worked out each time, because the language may change.
        """
        game = self.session.game
        if reminder := game.attempt.reminder():
            return reminder
        has_list = game.match.mode.option(game.match.option).ranked
        return game.match.scoring.best(self._best.figures) if self._best and has_list else ""

    def _view_buttons(self, canvas: Canvas, box: Box) -> None:
        size, allow = Height.BUTTON, self.session.if_playing
        _rest, left, right = box.middle(box.w, size).split_columns(None, size, size, gap=Gap.M)
        # A gamepad has a button for each, so that its focus stays on the table.
        new = Button(
            "new",
            pgettext("a new game", "New"),
            allow(self._ask_new),
            "again",
            action=Action.NEW_GAME,
        )
        pause = Button("pause", _("Pause"), allow(self._pause), "pause", action=Action.PAUSE)
        if self._may_restart:
            icon_button(canvas, left, new._replace(pad_focusable=False))
        icon_button(canvas, right, pause._replace(pad_focusable=False))

    def _on_event(self, event: Event) -> None:
        self.table.on_event(event)
        if self._race:
            self._race.follow()
        if isinstance(event, Ended):
            self._ended_at = self.time.now
            self.time.after(_BUTTONS_AFTER_MS, self._prepare_game_over)
            self.time.after(self.table.end_pause_ms, self._game_over_unless_clicking)

    def _pause(self) -> None:
        if not self.session.game.is_over:
            pause = Pause(self._services, self._plugins, self.session)
            self._services.stack.push(pause)
            if self.session.game.is_over:  # The time ran out just as the clock was stopped.
                self._services.stack.pop()

    def _prepare_game_over(self) -> GameOver:
        if self._game_over_scene is None:
            self._game_over_scene = GameOver(self._services, self._mode_view, self.session.game)
        return self._game_over_scene

    def _view_game_over_buttons(self, canvas: Canvas, game_over: GameOver) -> None:
        """Draws them where game over will, so that nobody has to wait for the table's ending."""
        canvas.cover(canvas.stage.band(-Height.ROW - Gap.M, Height.ROW + Gap.M))
        specs = [
            spec._replace(
                callback=spec.callback and partial(self._game_over_and_then, spec.callback)
            )
            for spec in game_over.buttons()
        ]
        footer(canvas, specs)

    def _game_over_and_then(self, callback: Callback) -> None:
        self._game_over()
        callback()

    def _game_over_unless_clicking(self) -> None:
        if self.controls.awaits_release:
            self.time.after(100, self._game_over_unless_clicking)
        else:
            self._game_over()
            self._prepare_game_over().takes_input_from = 0  # Its buttons have been in view already.

    def _game_over(self) -> None:
        self.time.cancel_timers()
        self._services.stack.replace(self._prepare_game_over())

    def _ask_new(self) -> None:
        ask_before_new(self._services, self.session.game, self._new)

    def _new(self) -> None:
        self._mode_view.start_another(self._services, self.session.game)


def _view_placeholder(canvas: Canvas) -> None:
    """Cards that lie face down. They are the same in every game, and so give nothing away."""
    area = canvas.page.trimmed(top=Height.HEADER, bottom=Height.HEADER)
    for cell in area.grid(columns=5, rows=3, gap=Gap.M, aspect=4 / 3):
        card_back(canvas, cell, depth=2)


def _view_figure(canvas: Canvas, cell: Box, stat: Stat) -> None:
    if stat.tone is not Tone.GOLD:
        stats(canvas, cell, [stat])
        return
    stats(canvas, cell, [stat._replace(value="")])
    canvas.display(stat.value, cell.trimmed(top=Gap.L), DisplaySize.FIGURE)
