"""One pictured screen of the rules that a player has not yet met."""

from collections.abc import Sequence
from typing import Any

from game.art.skies import Scenery
from game.art.theme import Gap, Height, Tone, Type
from game.screens.presentation import Presentation, Rule
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.store.seen import Seen
from game.ui.buttons import Button, footer
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import Action
from game.ui.geometry import Box
from game.ui.widgets import heading
from game.words.language import _

_WIDEST_RULE = 720
_PICTURE = 330


def explain_then(shell: Shell, shown: Presentation[Any], start: Action) -> None:
    """Starts a game, by way of any of its rules that are new to the player."""

    def play() -> None:
        shell.seen.add(*(rule.name for rule in shown.rules))
        shell.stack.pop()  # What comes next may be a dialog, whose Close must not lead back here.
        start()

    if _unmet(shown, shell.seen):
        shell.stack.push(HowTo(shell, shown, then=play))
    else:
        start()


def _unmet(shown: Presentation[Any], seen: Seen) -> list[Rule]:
    return [rule for rule in shown.rules if rule.name not in seen]


class HowTo(Scene):
    def __init__(self, shell: Shell, shown: Presentation[Any], then: Action | None = None) -> None:
        super().__init__()
        self._shell, self._shown, self._then = shell, shown, then
        self._rules = _unmet(shown, shell.seen) or shown.rules

    @property
    def scenery(self) -> Scenery:
        return self._shown.scenery._replace(dim=True)

    def view(self, canvas: Canvas) -> None:
        shown, rules = self._shown, self._rules
        body = heading(canvas, _("How to play {game}").format(game=_(shown.mode.title)))
        columns, keys = body.split_rows(None, Height.BUTTON, gap=Gap.S)
        if len(rules) == 1:
            _view_one(canvas, columns.middle(min(columns.w, 2 * _WIDEST_RULE)), rules[0])
        else:
            _view_several(canvas, columns.middle(min(columns.w, _WIDEST_RULE * len(rules))), rules)
        specs = [Button("done", _("Play"), self._then, "play", primary=True)] if self._then else []
        if len(rules) < len(shown.rules):
            specs.append(Button("all", _("All rules"), self._show_all, "book"))
        else:
            canvas.text(_(shown.keys), keys, Type.NOTE, Tone.DIM)
        back = Button("back" if self._then else "done", _("Back"), self._shell.stack.pop, "back")
        footer(canvas, [*specs, back._replace(primary=not self._then)])

    def _show_all(self) -> None:
        self._rules = self._shown.rules


def _view_one(canvas: Canvas, box: Box, rule: Rule) -> None:
    canvas.panel(box)
    picture, words = box.inset(Gap.XL).columns((3, 2), Gap.XL)
    rule.picture(canvas, picture)
    title, text = words.middle(words.w, _PICTURE + Height.ROW).split_rows(Height.ROW, None)
    canvas.text(_(rule.title), title, Type.TITLE, Tone.GOLD, LEFT)
    canvas.text(_(rule.text), text, Type.LABEL, align=LEFT, at_top=True)


def _view_several(canvas: Canvas, room: Box, rules: Sequence[Rule]) -> None:
    for box, rule in zip(room.columns(len(rules), Gap.M), rules, strict=True):
        canvas.panel(box)
        picture, title, text = box.inset(Gap.L).split_rows(_PICTURE, Height.TAB, None, gap=Gap.S)
        rule.picture(canvas, picture)
        canvas.text(_(rule.title), title, Type.LABEL if rules[3:] else Type.TITLE, Tone.GOLD)
        canvas.text(_(rule.text), text, at_top=True)
