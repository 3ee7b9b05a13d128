"""The layouts of Mega Stars, which are data."""

import tomllib
from functools import cache

from game.paths import ASSETS, asset_bytes
from game.stars.layouts import Layout


@cache
def mega_layouts() -> list[Layout]:
    """The gentlest first."""
    data = tomllib.loads(asset_bytes(ASSETS / "layouts.toml").decode())
    return [Layout.read(entry["name"], entry["spots"]) for entry in data["layout"]]
