"""The settings of the machine and of each player. Each is a row of its own."""

import json
from collections.abc import Container
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from game.store.checks import IDS, is_setting_sound
from game.store.database import Database

T = TypeVar("T")

SMALLEST_WINDOW = (960, 540)
LARGEST_WINDOW = (7680, 4320)
LOUDEST = 10
FIRST_PLAYER = 1

_Key: TypeAlias = tuple[int | None, str]  # The player, or None for the machine; and the name.


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """The name and the default of one setting. It is declared beside the code that uses it."""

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
HAS_NEWS = Setting("has_news", False, personal=False)  # An upgrade sets it.
PLAYER = Setting("player", FIRST_PLAYER, IDS, personal=False)


class Settings:
    """The machine's settings, and those of whoever is playing."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._stored: dict[_Key, str] = {}  # As JSON.
        self._parsed: dict[_Key, Any] = {}
        self._chosen: dict[_Key, Any] = {}  # In this run. These outrank what is stored.
        self._load()
        database.on_reopen.append(self._load)

    def __getitem__(self, setting: Setting[T]) -> T:
        key = self._key(setting)
        if key not in self._parsed:
            self._parsed[key] = _parse(setting, self._stored.get(key))
        value: T = self._chosen.get(key, self._parsed[key])
        return value

    def set(self, setting: Setting[T], value: T) -> None:
        self.set_for_this_run(setting, value)
        player, name = self._key(setting)
        row = {"player": player, "name": name, "value": json.dumps(value)}
        if player is None:
            statement = "REPLACE INTO settings VALUES (:name, :value)"
        else:
            statement = "REPLACE INTO choices VALUES (:player, :name, :value)"
        self._database.write(lambda db: db.execute(statement, row))

    def set_for_this_run(self, setting: Setting[T], value: T) -> None:
        self._chosen[self._key(setting)] = value

    def toggle(self, setting: Setting[bool]) -> None:
        self.set(setting, not self[setting])

    def _key(self, setting: Setting[Any]) -> _Key:
        return self[PLAYER] if setting.personal else None, setting.name

    def _load(self) -> None:
        query = "SELECT NULL AS player, name, value FROM settings UNION ALL SELECT * FROM choices"
        rows = self._database.rows(query, check=is_setting_sound)
        self._stored |= {(player, name): text for player, name, text in rows}
        self._parsed = {}


def _parse(setting: Setting[T], text: str | None) -> T:
    """A value that is missing, or that the setting does not allow, gives the default."""
    value: T = setting.default if text is None else json.loads(text)
    # The type comes first, because to look for a fraction in a range is to go through all of it.
    if type(value) is not type(setting.default):
        return setting.default
    return value if setting.allowed is None or value in setting.allowed else setting.default
