"""Loads the layouts of Stars from their two files in `assets/`."""

import tomllib
from functools import cache

from game.paths import ASSETS, asset_bytes
from game.stars.layouts import Layout


@cache
def mega_layouts() -> list[Layout]:
    """The layouts of Mega Stars, the easiest first."""
    data = tomllib.loads(asset_bytes(ASSETS / "layouts.toml").decode())
    return [Layout.read(entry["name"], entry["spots"]) for entry in data["layout"]]


@cache
def puzzle_layouts() -> dict[str, Layout]:
    """The layouts that were made for single levels, by name and the smallest first."""
    data = tomllib.loads(asset_bytes(ASSETS / "puzzle_layouts.toml").decode())
    return {name: Layout.read(name, spots) for name, spots in data.items()}
