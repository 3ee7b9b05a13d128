"""The How to play screen."""

from collections.abc import Sequence
from typing import Generic

from game.art.skies import Scenery
from game.art.theme import Gap, Height, TextStyle, Tone
from game.engine.state import S
from game.i18n.language import _
from game.screens.mode_view import ModeView, RulePanel
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.seen import Seen
from game.ui.buttons import Button, footer
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import Callback
from game.ui.geometry import Box
from game.ui.widgets import heading

_WIDEST_RULE = 720
_PICTURE = 330


def explain_then(
    services: Services, mode_view: ModeView[S], start: Callback, *, way_out: str = ""
) -> None:
    """Calls `start`, but first shows any rules of the mode that the player has not seen."""

    def play() -> None:
        services.seen.add(*(rule.name for rule in unseen_rules(mode_view, services.seen)))
        services.stack.pop()  # Otherwise closing a dialog that comes next would lead back here.
        start()

    if unseen_rules(mode_view, services.seen):
        services.stack.push(HowTo(services, mode_view, then=play, way_out=way_out))
    else:
        start()


def unseen_rules(mode_view: ModeView[S], seen: Seen) -> list[RulePanel]:
    return [rule for rule in mode_view.rules if not (rule.on_request or rule.name in seen)]


class HowTo(Scene, Generic[S]):
    """Shows a mode's rules as columns with pictures. Before a game, only the new ones."""

    def __init__(
        self,
        services: Services,
        mode_view: ModeView[S],
        then: Callback | None = None,
        way_out: str = "",
    ) -> None:
        """`way_out` is a label to use in place of Back."""
        super().__init__()
        self._way_out = way_out
        self._services, self._mode_view, self._then = services, mode_view, then
        self._rules = unseen_rules(mode_view, services.seen) if then else mode_view.rules
        if not then:  # Whoever has asked for the rules is not shown them again before a game.
            services.seen.add(*(rule.name for rule in self._rules))

    @property
    def scenery(self) -> Scenery:
        return self._mode_view.scenery._replace(dim=True)

    def view(self, canvas: Canvas) -> None:
        mode_view, rules = self._mode_view, self._rules
        body = heading(canvas, _("How to play {game}").format(game=_(mode_view.mode.title)))
        columns, keys = body.split_rows(None, Height.BUTTON, gap=Gap.S)
        if len(rules) == 1:
            _view_one(canvas, columns.middle(min(columns.w, 2 * _WIDEST_RULE)), rules[0])
        else:
            _view_several(canvas, columns.middle(min(columns.w, _WIDEST_RULE * len(rules))), rules)
        specs = [Button("done", _("Play"), self._then, "play", primary=True)] if self._then else []
        if len(rules) < len(mode_view.rules):
            specs.append(Button("all", _("All rules"), self._show_all, "book"))
        else:
            canvas.text(mode_view.controls_help(), keys, TextStyle.NOTE, Tone.DIM)
        label = self._way_out or _("Back")
        back = Button("back" if self._then else "done", label, self._services.stack.pop, "back")
        footer(canvas, [*specs, back._replace(primary=not self._then)])

    def _show_all(self) -> None:
        self._rules = self._mode_view.rules


def _view_one(canvas: Canvas, box: Box, rule: RulePanel) -> None:
    canvas.panel(box)
    picture, words = box.inset(Gap.XL).columns((3, 2), Gap.XL)
    rule.picture(canvas, picture)
    title, text = words.middle(words.w, _PICTURE + Height.ROW).split_rows(Height.ROW, None)
    canvas.text(_(rule.title), title, TextStyle.TITLE, Tone.GOLD, LEFT)
    canvas.text(rule.text_for(canvas.settings), text, TextStyle.LABEL, align=LEFT, at_top=True)


def _view_several(canvas: Canvas, space: Box, rules: Sequence[RulePanel]) -> None:
    for box, rule in zip(space.columns(len(rules), Gap.M), rules, strict=True):
        canvas.panel(box)
        picture, title, text = box.inset(Gap.L).split_rows(_PICTURE, Height.TAB, None, gap=Gap.S)
        rule.picture(canvas, picture)
        canvas.text(
            _(rule.title), title, TextStyle.LABEL if rules[3:] else TextStyle.TITLE, Tone.GOLD
        )
        canvas.text(rule.text_for(canvas.settings), text, at_top=True)
