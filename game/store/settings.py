"""What has been chosen. Each setting is a row, so a bad one costs only itself."""

import json
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.store.database import Database

T = TypeVar("T")

SMALLEST_WINDOW = (960, 540)
LARGEST_WINDOW = (7680, 4320)
LOUDEST = 10
FIRST_PLAYER = 1
PLAYER_IDS = range(FIRST_PLAYER, 2**31)


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """A key, declared by the code that uses it. A set holds strings."""

    name: str
    default: T
    allowed: Container[T] | None = None
    personal: bool = True  # Each player has their own; otherwise it is the machine's.


FULLSCREEN = Setting("fullscreen", True, personal=False)
PLACEMENT = Setting("placement", "", personal=False)  # Of the window. Empty for the usual one.
LANGUAGE = Setting("language", "", personal=False)  # Empty for the system's.
EFFECTS_VOLUME = Setting("effects_volume", 7, range(LOUDEST + 1), personal=False)
MUSIC_VOLUME = Setting("music_volume", 7, range(LOUDEST + 1), personal=False)
MUTED = Setting("muted", False, personal=False)
REDUCED_MOTION = Setting("reduced_motion", False, personal=False)
SHOW_KEYS = Setting("show_keys", False, personal=False)
PLAYER = Setting("player", FIRST_PLAYER, PLAYER_IDS, personal=False)
SEEN: Setting[frozenset[str]] = Setting("seen", frozenset())  # What has been explained.


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._stored: dict[tuple[int | None, str], Any] = {
            (player, name): text
            for query in ("SELECT NULL, name, value FROM settings", "SELECT * FROM choices")
            for player, name, text in database.rows(query)
        }
        self._values: dict[tuple[int | None, str], Any] = {}

    def __getitem__(self, setting: Setting[T]) -> T:
        if (key := self._key(setting)) not in self._values:
            self._values[key] = _read(setting, self._stored.get(key))
        value: T = self._values[key]
        return value

    def set(self, setting: Setting[T], value: T) -> None:
        self.set_for_this_run(setting, value)
        (player, name), text = self._key(setting), json.dumps(value, default=sorted)
        row: list[object] = [name, text] if player is None else [player, name, text]
        table = "settings VALUES (?, ?)" if player is None else "choices VALUES (?, ?, ?)"
        self._database.write(lambda db: db.execute(f"REPLACE INTO {table}", row))

    def set_for_this_run(self, setting: Setting[T], value: T) -> None:
        self._values[self._key(setting)] = value

    def toggle(self, setting: Setting[bool]) -> None:
        self.set(setting, not self[setting])

    def toggle_member(self, setting: Setting[frozenset[str]], member: str) -> None:
        self.set(setting, self[setting] ^ {member})

    def add(self, setting: Setting[frozenset[str]], *members: str) -> None:
        if not self[setting].issuperset(members):
            self.set(setting, self[setting].union(members))

    def _key(self, setting: Setting[Any]) -> tuple[int | None, str]:
        return self[PLAYER] if setting.personal else None, setting.name


def _read(setting: Setting[T], text: Any) -> T:
    with suppress(ValueError, TypeError, RecursionError):
        value = json.loads(text)
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = frozenset(value)
        # The type comes first: to look for a fraction in a range is to go through all of it.
        is_typed = type(value) is type(setting.default)
        if is_typed and (setting.allowed is None or value in setting.allowed):
            read: T = value
            return read
    return setting.default
