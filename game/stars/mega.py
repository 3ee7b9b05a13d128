"""The layouts of Mega Stars, which are data."""

import tomllib
from functools import cache

from game.paths import ASSETS
from game.stars.layouts import Layout

_TEXT = (ASSETS / "layouts.toml").read_text(encoding="utf-8")  # Now: the folder may be cleaned.


@cache
def mega_layouts() -> list[Layout]:
    """The gentlest first."""
    return [Layout.read(entry["name"], entry["spots"]) for entry in tomllib.loads(_TEXT)["layout"]]
