"""Tells the player what is not saved yet, and offers to try again."""

from functools import partial

from game.art.theme import Height, TextStyle, Tone
from game.i18n import formats
from game.i18n.language import _, ngettext
from game.screens.dialogs import dialog
from game.screens.scene import Scene
from game.screens.services import Services
from game.screens.store_reports import trouble_sentence
from game.ui.buttons import Button, button, button_row, width_of
from game.ui.canvas import LEFT, Canvas
from game.ui.geometry import Box


def request_quit(services: Services) -> None:
    """Quits, but first asks if something can't be saved.

    A second request during that question quits anyway.
    """
    stack = services.stack
    if isinstance(stack.top, UnsavedDialog) and stack.top.is_quitting:
        stack.quit()
        return
    stack.top.leave()  # This saves the clock of a game that is being played.
    if services.database.has_unsaved:
        services.database.try_again()
    if services.database.has_unsaved:
        stack.push(UnsavedDialog(services, is_quitting=True))
    else:
        stack.quit()


def view_unsaved_button(canvas: Canvas, row: Box, services: Services) -> None:
    """Draws a "Not saved" button at the left of a row, while anything is waiting to be saved."""
    if services.database.has_unsaved:
        open_dialog = partial(services.stack.push, UnsavedDialog(services, is_quitting=False))
        spec = Button("unsaved", _("Not saved"), open_dialog, "again")
        button(canvas, row.left_part(width_of(canvas, spec)), spec)
    elif not services.database.saving:
        text = _("Games are not being saved.")
        canvas.text(text, row.left_part(320), TextStyle.CAPTION, Tone.GOLD, LEFT)


class UnsavedDialog(Scene):
    """A dialog that says what is waiting to be saved, and why."""

    overlay = True

    def __init__(self, services: Services, *, is_quitting: bool) -> None:
        super().__init__()
        self._services = services
        self.is_quitting = is_quitting
        self._has_failed_again = False

    def view(self, canvas: Canvas) -> None:
        stack, trouble = self._services.stack, self._services.database.why_not_saving
        heights = Height.LINE, Height.ROW, Height.LINE, Height.BUTTON
        what, why, note, row = dialog(canvas, _("Not saved yet"), 1100, heights, stack.pop)
        canvas.text(self._what_is_unsaved(), what, TextStyle.LABEL, Tone.GOLD)
        canvas.text(trouble_sentence(trouble) if trouble else "", why)
        if self._has_failed_again:
            canvas.text(_("It still can’t be saved."), note, TextStyle.NOTE, Tone.GOLD)
        else:
            canvas.text(_("If you quit now, this is lost."), note, TextStyle.NOTE, Tone.DIM)
        if self.is_quitting:
            leave = Button("quit", _("Quit without saving"), stack.quit, "power")
        else:
            leave = Button("later", _("Not now"), stack.pop)
        retry = Button("retry", _("Try again"), self._try_again, "again", primary=True)
        button_row(canvas, row, [retry, leave], fill=True)

    def _what_is_unsaved(self) -> str:
        unsaved = self._services.games.unsaved
        if not unsaved:
            return _("Your latest settings")
        games, stars = len(unsaved), len(set().union(*unsaved.values()))
        parts = [ngettext("{count} game", "{count} games", games).format(count=games)]
        if stars:
            parts.append(ngettext("{count} star", "{count} stars", stars).format(count=stars))
        return formats.joined(*parts)

    def _try_again(self) -> None:
        services = self._services
        services.database.try_again()
        if services.database.has_unsaved:
            self._has_failed_again = True
            services.sound.play("wrong")
        elif self.is_quitting:
            services.stack.quit()
        else:
            services.stack.pop()
            services.notices.tell(_("Everything is saved now."))
