"""The names of the keys or buttons that are bound to actions, on the device that was used last."""

import re
import sys

import pygame

from game.i18n.language import _
from game.ui.actions import BINDINGS, MAC_FULLSCREEN, Action, DigitKey, Key, pad_button_for
from game.ui.devices import Device, current_device
from game.ui.keys import key_name


def key_hint(action: Action) -> str:
    """The name of the first key that is bound to an action, such as "F2" or "Ctrl+Z".

    With a gamepad it is that of a button. It is empty if the device has none for the action.
    """
    if not current_device().has_keys:
        button = pad_button_for(action) if current_device() is Device.PAD else None
        return button.value if button else ""
    if action is Action.FULLSCREEN and sys.platform == "darwin":  # The system takes F11.
        return _name_of(MAC_FULLSCREEN)
    for trigger, actions in BINDINGS.items():
        if action in actions and isinstance(trigger, Key | DigitKey):
            return _name_of(trigger)
    return ""


def with_keys(text: str) -> str:
    """Replaces each name of an action in a text, such as {pause}, by the name of its key."""
    return re.sub(r"\{(\w+)\}", lambda found: key_hint(Action[found[1].upper()]), text)


def by_device(*, keys: str, pad: str, touch: str) -> str:
    """The one of three texts on the controls that suits the device, with its keys filled in."""
    return with_keys({Device.PAD: pad, Device.TOUCH: touch}.get(current_device(), keys))


def _name_of(key: Key | DigitKey) -> str:
    if isinstance(key, DigitKey):
        return str(key.digit)
    return "+".join([*map(_modifier_name, key.modifiers), key_name(key.code)])


def _modifier_name(modifier: int) -> str:
    """Where either Ctrl or Cmd will do, this names the one that is usual on the system."""
    if modifier == pygame.KMOD_META or (modifier & pygame.KMOD_META and sys.platform == "darwin"):
        return "Cmd"
    if modifier & pygame.KMOD_CTRL:
        return _("Ctrl")
    return "Alt" if modifier & pygame.KMOD_ALT else _("Shift")
