"""Loads the layouts of Mega Stars from `assets/layouts.toml`."""

import tomllib
from functools import cache

from game.paths import ASSETS, asset_bytes
from game.stars.layouts import Layout


@cache
def mega_layouts() -> list[Layout]:
    """The layouts, the easiest first."""
    data = tomllib.loads(asset_bytes(ASSETS / "layouts.toml").decode())
    return [Layout.read(entry["name"], entry["spots"]) for entry in data["layout"]]
