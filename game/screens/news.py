"""The page that someone who has upgraded sees once."""

from game.art.theme import Gap, Height, Tone
from game.i18n.language import N_, _
from game.screens.dialogs import dialog
from game.screens.plugin import NewsItem, PluginRegistry
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.settings import HAS_NEWS
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.widgets import caption

_ROW_HEIGHT = 110
_FOR_EVERY_GAME = NewsItem(
    icon="sliders",
    title=N_("Gamepad, touch and eight languages"),
    line=N_("Just pick up a gamepad, or touch the screen. The languages are in Settings."),
)


class News(Scene):
    """A dialog that lists what this release has added."""

    overlay = True

    def __init__(self, services: Services, plugins: PluginRegistry) -> None:
        super().__init__()
        self._close = services.stack.pop
        self._items = [*(item for plugin in plugins.all for item in plugin.news), _FOR_EVERY_GAME]
        services.settings.set(HAS_NEWS, False)

    def view(self, canvas: Canvas) -> None:
        heights = [*[_ROW_HEIGHT] * len(self._items), Height.LINE, Height.BUTTON]
        *rows, note, foot = dialog(canvas, _("What’s new"), 1240, heights, self._close)
        for row, item in zip(rows, self._items, strict=True):
            icon, words = row.split_columns(row.h, None, gap=Gap.M)
            canvas.icon(item.icon, icon.scaled(0.6), Tone.GOLD)
            caption(canvas, words, _(item.title), _(item.line))
        canvas.text(_("Your games, stars and settings are all still here."), note, tone=Tone.DIM)
        button_row(canvas, foot, [Button("done", _("Done"), self._close, primary=True)])
