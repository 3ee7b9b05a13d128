"""Telling the player what is not saved yet, and offering to try again."""

from functools import partial

from game.art.theme import Height, Tone, Type
from game.screens.dialogs import dialog
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.screens.store_reports import trouble_sentence
from game.ui.buttons import Button, button, button_row, width_of
from game.ui.canvas import LEFT, Canvas
from game.ui.geometry import Box
from game.words import formats
from game.words.language import _, ngettext


def request_quit(shell: Shell) -> None:
    """Quits, unless something can't be saved. Asked again over that question, it quits anyway."""
    stack = shell.stack
    if isinstance(stack.top, UnsavedDialog) and stack.top.is_quitting:
        stack.quit()
        return
    stack.top.leave()  # This saves the clock of a game that is being played.
    if shell.database.has_unsaved:
        shell.database.try_again()
    if shell.database.has_unsaved:
        stack.push(UnsavedDialog(shell, is_quitting=True))
    else:
        stack.quit()


def view_unsaved_button(canvas: Canvas, row: Box, shell: Shell) -> None:
    """While the game is not saving, says so at the left of a row."""
    if shell.database.has_unsaved:
        open_dialog = partial(shell.stack.push, UnsavedDialog(shell, is_quitting=False))
        spec = Button("unsaved", _("Not saved"), open_dialog, "again")
        button(canvas, row.left_part(width_of(canvas, spec)), spec)
    elif not shell.database.saving:
        text = _("Games are not being saved.")
        canvas.text(text, row.left_part(320), Type.CAPTION, Tone.GOLD, LEFT)


class UnsavedDialog(Scene):
    """Says what is waiting to be saved, and why."""

    overlay = True

    def __init__(self, shell: Shell, *, is_quitting: bool) -> None:
        super().__init__()
        self._shell = shell
        self.is_quitting = is_quitting
        self._has_failed_again = False

    def view(self, canvas: Canvas) -> None:
        stack, trouble = self._shell.stack, self._shell.database.why_not_saving
        heights = Height.LINE, Height.ROW, Height.LINE, Height.BUTTON
        what, why, note, row = dialog(canvas, _("Not saved yet"), 1100, heights, stack.pop)
        canvas.text(self._what_is_unsaved(), what, Type.LABEL, Tone.GOLD)
        canvas.text(trouble_sentence(trouble) if trouble else "", why)
        if self._has_failed_again:
            canvas.text(_("It still can’t be saved."), note, Type.NOTE, Tone.GOLD)
        else:
            canvas.text(_("If you quit now, this is lost."), note, Type.NOTE, Tone.DIM)
        if self.is_quitting:
            leave = Button("quit", _("Quit without saving"), stack.quit, "power")
        else:
            leave = Button("later", _("Not now"), stack.pop)
        retry = Button("retry", _("Try again"), self._try_again, "again", primary=True)
        button_row(canvas, row, [retry, leave], fill=True)

    def _what_is_unsaved(self) -> str:
        unsaved = self._shell.games.unsaved
        if not unsaved:
            return _("Your latest settings")
        games, stars = len(unsaved), len(set().union(*unsaved.values()))
        parts = [ngettext("{count} game", "{count} games", games).format(count=games)]
        if stars:
            parts.append(ngettext("{count} star", "{count} stars", stars).format(count=stars))
        return formats.joined(*parts)

    def _try_again(self) -> None:
        shell = self._shell
        shell.database.try_again()
        if shell.database.has_unsaved:
            self._has_failed_again = True
            shell.sound.play("wrong")
        elif self.is_quitting:
            shell.stack.quit()
        else:
            shell.stack.pop()
            shell.notices.tell(_("Everything is saved now."))
