"""Open water, as rows of folds that grow towards the viewer."""

import math
from itertools import pairwise

from pygame import Surface

from game.art.colours import mix
from game.art.facets import Facet, Point, draw_facets
from game.art.skies import Sky
from game.engine.rng import SeededRandom
from game.engine.search import BackgroundJob

_ROWS = 15
_SHINE = "#A8C8FF"


def drawing_sea(
    surface: Surface, horizon: int, unit: float, sky: Sky, moon_at: float
) -> BackgroundJob[None]:
    """Draws everything below the horizon. `moon_at` is the moon's x, as a share of the width."""
    width, deep, rng = surface.width, surface.height - horizon, SeededRandom(7)
    far, near = mix(sky.middle, sky.low, 0.6), mix(sky.high, sky.ground, 0.35)
    surface.fill(far, (0, horizon, width, deep))
    reach = math.ceil(width / unit / 144) + 2

    def crease(row: int) -> list[Point]:
        y, spacing = horizon + 1.04 * deep * (row / _ROWS) ** 1.75, (72 + 17 * row) * unit
        return [
            (
                width / 2 + (column + row % 2 / 2 + rng.between(-0.18, 0.18)) * spacing,
                y + rng.between(-1, 1) * row * unit,
            )
            for column in range(-reach, reach + 1)
        ]

    creases = [crease(row) for row in range(_ROWS + 1)]
    for row, (upper, lower) in enumerate(pairwise(creases)):
        water = mix(far, near, (row / _ROWS) ** 0.6)
        facets: list[Facet] = []
        for (a, b), (c, d) in zip(pairwise(upper), pairwise(lower), strict=True):
            if max(b[0], d[0]) < 0 or min(a[0], c[0]) > width:
                continue
            aside = (a[0] - moon_at * width) / ((90 + 16 * row) * unit)
            moonlight = 0.3 * math.exp(-(aside**2)) * max(0, 1 - row / 13)
            dark, lit = ((a, b, d), (a, c, d)) if row % 2 else ((a, b, c), (b, c, d))
            facets.append((dark, mix(water, sky.ground, rng.between(0, 0.12))))
            facets.append((lit, mix(water, _SHINE, rng.between(0.02, 0.06) + moonlight)))
        draw_facets(surface, facets)
        yield
