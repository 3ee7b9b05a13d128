"""One pictured screen of a game's rules."""

from typing import TYPE_CHECKING, Any

from game.art import theme
from game.art.lettering import Weight
from game.engine.mode import Mode
from game.screens.scene import Scene
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.widgets import Button, button, heading
from game.words.language import _

if TYPE_CHECKING:
    from game.screens.shell import Shell


def explain_then(shell: "Shell", mode: Mode[Any], start: Action) -> None:
    """Starts a game from the menu: the first time, by way of its rules."""

    def play() -> None:
        shell.mark_seen(mode.name)
        start()

    if mode.name in shell.settings.seen:
        start()
    else:
        shell.push(HowTo(shell, mode, then=play))


class HowTo(Scene):
    def __init__(self, shell: "Shell", mode: Mode[Any], then: Action | None = None) -> None:
        super().__init__(shell)
        self._profile = shell.profile(mode)
        self._then = then

    def view(self, canvas: Canvas) -> None:
        profile, page = self._profile, canvas.page
        heading(canvas, _("How to play {game}").format(game=profile.title()))
        rules = profile.rules(canvas.settings)
        for box, rule in zip(page.band(150, 684).columns(len(rules), gap=28), rules, strict=True):
            canvas.panel(box)
            inner = box.inset(30)
            rule.picture(canvas, inner.band(6, 290))
            canvas.text(rule.title, inner.band(322, 56), 36, theme.GOLD, Weight.BLACK)
            canvas.text(rule.text, inner.trimmed(top=390, bottom=-12), 29, at_top=True)
        canvas.text(profile.keys(), page.band(850, 76), 24, theme.DIM)
        label = _("Play") if self._then else _("Back")
        done = Button("done", label, self._then or self.back, primary=True)
        button(canvas, page.band(940, 88).middle(360), done)
