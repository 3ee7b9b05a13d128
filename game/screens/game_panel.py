"""The panel that a menu tile opens, with the ways to play, Continue and New game."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.art.theme import Gap, Height, TextStyle, Tone
from game.engine.mode import Mode
from game.engine.state import S, State
from game.i18n.language import _
from game.screens.dialogs import ask_before_new, dialog, summary
from game.screens.how_to import HowTo, explain_then, unseen_rules
from game.screens.plugin import AnyModeView, SettingSwitch, UnderWay
from game.screens.scene import Scene
from game.screens.services import Services
from game.screens.unfinished import UnfinishedGames, games_to_continue
from game.store.game_rows import Game
from game.ui.buttons import Button, button, button_row
from game.ui.canvas import Canvas, Drawing
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.widgets import chip, continue_badge, control_panel, switch

_WIDTH = 1340
_NARROW_WIDTH = 980
_MOST_PER_ROW = 6
_CHOICE_HEIGHT = 200


class PanelChoice(NamedTuple):
    """One of the ways to play that a panel offers. Its texts are in the player's language."""

    name: str
    mode_view: AnyModeView
    option: str
    label: str
    picture: Drawing
    line: str
    note: str = ""  # Shown below its label.
    standing: str = ""  # How far the player has come, where there is no highscore.
    switches: Sequence[SettingSwitch] = ()
    extra: Drawing | None = None  # Shown in place of the switches.
    # Replaces plain dealing when there is more to ask first. It is given the game that the new one
    # replaces.
    start: Callable[[Game[State] | None], object] | None = None
    onward: Button | None = None  # Shown in place of New game, to lead to a screen of its own.


class GamePanel(Scene):
    """A dialog for choosing a way to play, and then continuing or starting a game of it."""

    overlay = True

    def __init__(
        self,
        services: Services,
        title: str,
        choices: Sequence[PanelChoice],
        chosen: str,
        remember: Callable[[PanelChoice], object] = lambda choice: None,
    ) -> None:
        super().__init__()
        self._services, self._title, self._remember = services, title, remember
        self.choices = choices
        self._to_continue = _with_a_game_under_way(choices, services.games.under_way())
        self.chosen_by_hand = False
        self.choose(chosen)

    def choose(self, name: str) -> None:
        self.chosen = chosen = next((c for c in self.choices if c.name == name), self.choices[0])
        mode = chosen.mode_view.mode
        self._unfinished = list(islice(games_to_continue(self._services, mode, chosen.option), 3))
        best = self._services.records.highscore(mode, chosen.option)
        self._has_earlier_best = any(
            self._services.records.highscore(mode, chosen.option, rules)
            for rules in mode.rules_versions
            if rules != mode.rules_version
        )
        self._standing = chosen.standing
        if best and mode.option(chosen.option).ranked:
            self._standing = mode.scoring_for(chosen.option).best(best.figures)

    def choose_for(self, mode: Mode[S], option: str) -> None:
        for choice in self.choices:
            if choice.mode_view.mode is mode and choice.option in mode.same_contest(option):
                self._pick(choice)

    def lead_to_a_first_game(self) -> None:
        """Skips to the usual choice's rules, so that a newcomer's next click starts the game."""
        if unseen_rules(self._chosen_view, self._services.seen) and not self.chosen.onward:
            way_out = _("Other ways to play")
            explain_then(self._services, self._chosen_view, self._new, way_out=way_out)

    def view(self, canvas: Canvas) -> None:
        count, chosen = len(self.choices), self.chosen
        rows = math.ceil(count / _MOST_PER_ROW)
        has_switches = any(choice.switches or choice.extra for choice in self.choices)
        heights = [_CHOICE_HEIGHT * rows + Gap.S * (rows - 1), Height.BUTTON]
        if has_switches:
            heights.append(Height.ROW)
        heights += [Height.BUTTON, Height.BUTTON]
        width = _WIDTH if count > 3 else _NARROW_WIDTH
        grid, line, *extras, games, last = dialog(
            canvas, self._title, width, heights, self._services.stack.pop
        )
        for cell, choice in zip(_cells(grid, count, rows), self.choices, strict=True):
            self._view_choice(canvas, cell, choice)
        canvas.text(chosen.line, line)
        for box in extras:
            (chosen.extra or self._view_switches)(canvas, box)
        self._view_unfinished(canvas, games)
        new = Button("new", _("New game"), self._ask_new, "play", primary=not self._same_option)
        how = Button("how", _("How to play"), self._how_to, "book")
        for cell, spec in zip(last.columns(2, Gap.M), (chosen.onward or new, how), strict=True):
            button(canvas, cell, spec)

    @property
    def _chosen_view(self) -> AnyModeView:
        return self.chosen.mode_view.for_option(self.chosen.option)

    @property
    def _same_option(self) -> list[Game[State]]:
        options = self.chosen.mode_view.mode.same_contest(self.chosen.option)
        return [game for game in self._unfinished if game.match.option in options]

    def _view_choice(self, canvas: Canvas, cell: Box, choice: PanelChoice) -> None:
        is_chosen = choice.name == self.chosen.name
        control = Control(choice.name, cell, partial(self._pick, choice))
        inner = control_panel(canvas, control, chosen=is_chosen).inset(Gap.S)
        heights = (Height.LINE, Gap.L) if choice.note else (Height.TAB, 0)
        picture, label, note = inner.split_rows(None, *heights)
        choice.picture(canvas, picture.inset(Gap.XS))
        canvas.text(choice.label, label, TextStyle.STRONG, Tone.GOLD if is_chosen else Tone.TEXT)
        canvas.text(choice.note, note, TextStyle.CAPTION, Tone.DIM)
        if choice.name in self._to_continue:
            continue_badge(canvas, (cell.right - Gap.S, cell.y + Gap.S))

    def _view_switches(self, canvas: Canvas, box: Box) -> None:
        settings, switches = self._services.settings, self.chosen.switches
        for cell, (key, label, note, _action) in zip(
            box.columns(len(switches) or 1, Gap.S), switches, strict=False
        ):
            on_toggle = partial(settings.toggle, key)
            switch(
                canvas,
                cell,
                name=key.name,
                label=_(label),
                note=_(note),
                on=settings[key],
                on_toggle=on_toggle,
            )

    def _view_unfinished(self, canvas: Canvas, box: Box) -> None:
        launcher, own = self._services.launcher, self._same_option[:1]
        labels = {"continue": _("Continue"), "earlier": _("Earlier game")}
        specs = [
            Button(
                name=name,
                label=labels[name],
                callback=partial(launcher.play, game),
                note=summary(game),
                primary=game in own and not self.chosen.onward,
            )
            for name, game in zip(labels, self._unfinished, strict=False)
        ]
        if len(self._unfinished) > len(specs):
            specs[-1] = Button("unfinished", _("All unfinished games"), self._list_unfinished)
        button_row(canvas, box, specs, fill=True)
        if self._standing and not specs:
            chip(canvas, self._standing, box.centre, Tone.GOLD)
        elif not specs and self.chosen.option in self.chosen.mode_view.mode.ranked_options:
            text = _("No highscore yet")
            if self._has_earlier_best:
                text = _("This game has changed, so its list is new. Scores has your old one.")
            canvas.text(text, box, TextStyle.NOTE, Tone.DIM)

    def _pick(self, choice: PanelChoice) -> None:
        self.chosen_by_hand = True
        self.choose(choice.name)
        self._remember(choice)

    def _list_unfinished(self) -> None:
        games = games_to_continue(self._services, self.chosen.mode_view.mode, self.chosen.option)
        self._services.stack.push(UnfinishedGames(self._services, games))

    def _how_to(self) -> None:
        self._services.stack.push(HowTo(self._services, self._chosen_view))

    def _ask_new(self) -> None:
        start = partial(explain_then, self._services, self._chosen_view, self._new)
        ask_before_new(self._services, next(iter(self._same_option), None), start)

    def _new(self) -> None:
        """Starts a new game.

        It replaces only a game of the same option, so Practice leaves a ranked game alone.
        """
        chosen, old_game = self.chosen, next(iter(self._same_option), None)
        if chosen.start:
            chosen.start(old_game)
        else:
            self._services.launcher.deal(chosen.mode_view.mode, chosen.option, replacing=old_game)


def _with_a_game_under_way(choices: Sequence[PanelChoice], under_way: UnderWay) -> set[str]:
    """The names of the choices that have a game to continue.

    If no choice has a game's option, as for a size that is not on show, its mode's last one does.
    """
    names = set()
    for mode_name, option in under_way:
        of_mode = [choice for choice in choices if choice.mode_view.mode.name == mode_name]
        own = [each for each in of_mode if option in each.mode_view.mode.same_contest(each.option)]
        names |= {choice.name for choice in own or of_mode[-1:]}
    return names


def _cells(box: Box, count: int, rows: int) -> list[Box]:
    """The boxes of the choices. If they don't fill equal rows, the last row has wider ones."""
    across = _MOST_PER_ROW if count % rows else count // rows
    strips = enumerate(box.rows(rows, Gap.S))
    return [
        cell for at, row in strips for cell in row.columns(min(across, count - at * across), Gap.S)
    ]
