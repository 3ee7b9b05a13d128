"""What the player has chosen. Each setting is a row, so a bad one costs only itself."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from game.groups.rules import DIFFICULTIES, EASY
from game.store.database import Database

SMALLEST_WINDOW = (960, 540)
LARGEST_WINDOW = (7680, 4320)
LOUDEST = 10


class Settings(NamedTuple):
    fullscreen: bool = True
    placement: str = ""  # Of the window when it is not fullscreen. Empty for the usual one.
    language: str = ""  # Empty for the system's.
    effects_volume: int = 7
    music_volume: int = 7
    muted: bool = False
    colour_cue: bool = False
    four_colours: bool = False
    reduced_motion: bool = False
    show_keys: bool = False
    take_at_once: bool = False
    shades: bool = False
    difficulty: str = EASY
    hints: frozenset[str] = frozenset({EASY})  # The difficulties in which Hints is on.
    practice: frozenset[str] = frozenset()  # The modes for which Practice is on.
    seen: frozenset[str] = frozenset()  # The introductions that have been shown.


def load_settings(database: Database) -> Settings:
    found: dict[str, Any] = {}
    for name, text in database.rows("SELECT name, value FROM settings"):
        if name in Settings._fields:
            with suppress(ValueError, TypeError, RecursionError):
                found[name] = _checked(name, json.loads(text))
    return Settings(**found)


def save_settings(database: Database, changes: dict[str, Any]) -> None:
    rows = [(name, json.dumps(value, default=sorted)) for name, value in changes.items()]
    database.write(lambda db: db.executemany("REPLACE INTO settings VALUES (?, ?)", rows))


def _checked(name: str, value: Any) -> Any:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = frozenset(value)
    if type(value) is not type(Settings._field_defaults[name]):
        raise TypeError(name)
    if name.endswith("_volume") and not 0 <= value <= LOUDEST:
        raise ValueError(name)
    if name == "difficulty" and value not in DIFFICULTIES:
        raise ValueError(name)
    return value
