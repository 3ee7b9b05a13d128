"""The landscape behind every screen: mountains of folded paper by a lake.

A unit of length is one pixel at 1080p. Things are laid out from the middle, so a wider window shows
more of the same place.
"""

import math

import pygame
from pygame import Surface

from game.art import night_sky
from game.art.colours import BLACK, channels, luminance, mix, no_brighter, ramp
from game.art.facets import Facet, draw_facets, fill_rows, peak, veil
from game.art.sea import drawing_sea
from game.art.skies import SKIES, Scenery, Sky, behind_header
from game.engine.rng import SeededRandom
from game.engine.search import BackgroundJob, run_to_end

_BEHIND_TEXT = 0.09  # The highest luminance against which dim text still has a contrast of 4.5:1.
_DIM_TINT = "#7A2CA0"  # Mixed into warm colours as they are dimmed, or they would turn brown.
_WATER = 0.04  # The highest luminance of the water, which leaves reflections visible.
# The height, spacing and haze of each range of mountains, the farthest first.
_RANGES = ((190, 250.0, 0.62), (255, 400.0, 0.26))
# The x, the height and half the width of each.
_THREE_PEAKS = ((-490, 400, 430), (490, 400, 430), (0, 432, 520))
# The distance from the side and the height of each tree.
_PINES = ((238, 120), (168, 180), (96, 250), (18, 330))


def landscape(width: int, height: int, scenery: Scenery) -> Surface:
    """Draws a whole landscape at once."""
    return run_to_end(drawing_landscape(Surface((width, height)), scenery))


def drawing_landscape(surface: Surface, scenery: Scenery) -> BackgroundJob[Surface]:
    """A background job that draws a landscape over a surface."""
    sky = _dimmed(SKIES[scenery.sky]) if scenery.dim else SKIES[scenery.sky]
    width, height = surface.size
    if scenery.sky == "plain":
        fill_rows(surface, ramp(((0, sky.zenith), (0.6, sky.low), (1, sky.high)), height))
        return surface
    horizon, unit = round(height * scenery.horizon), min(height / 1080, width / 1000)
    yield from _draw_sky(surface, horizon, unit, sky, scenery)
    if scenery.sea:
        yield from drawing_sea(
            surface, horizon, unit, sky, moon_at=scenery.moon[0] if scenery.moon else 0.5
        )
        return surface
    yield from _draw_mountains(surface, horizon, unit, sky, scenery)
    _draw_water(surface, horizon, unit, sky, scenery)
    yield
    draw_facets(surface, _shores(width, height, unit, sky, scenery))
    return surface


def _dimmed(sky: Sky) -> Sky:
    """Darkens a sky's colours for use behind text. Blends of them are then dark enough too."""

    def dimmed(colour: str) -> str:
        light, is_warm = luminance(colour), channels(colour)[0] > channels(colour)[2]
        cooled = mix(colour, _DIM_TINT if is_warm else sky.middle, min(0.65, 1.2 * light))
        return no_brighter(cooled, _BEHIND_TEXT * light / (light + 0.12))

    return Sky(*map(dimmed, sky))


def _draw_sky(
    surface: Surface, horizon: int, unit: float, sky: Sky, scenery: Scenery
) -> BackgroundJob[None]:
    stops = tuple(zip((0, 0.35, 0.64, 0.84, 1), sky[:5], strict=True))
    # In a tall window the header lies lower, so the darkest colour reaches down to it.
    above = min(behind_header(*surface.size).start, horizon * 2 // 3)
    rows = ramp(stops, horizon - above)
    fill_rows(surface, [*[rows[0]] * above, *rows])
    yield
    if scenery.aurora:
        most = _BEHIND_TEXT if scenery.dim else 1
        curtains = [no_brighter(colour, most) for colour in night_sky.AURORA[: scenery.aurora]]
        night_sky.draw_aurora(surface, horizon, unit, curtains)
        yield
    starlight = night_sky.DIM_STARLIGHT if scenery.dim else night_sky.STARLIGHT
    night_sky.draw_stars(surface, horizon, unit, starlight, SeededRandom(scenery.seed))
    if scenery.moon and not scenery.dim:
        night_sky.draw_moon(surface, scenery.moon, unit, sky)
    yield


def _draw_mountains(
    surface: Surface, horizon: int, unit: float, sky: Sky, scenery: Scenery
) -> BackgroundJob[None]:
    middle = surface.width / 2
    for depth, (highest, spacing, haze) in enumerate(_RANGES):
        shade = mix(mix(sky.ground, sky.high, 0.6), sky.low, haze * 0.75)
        sides = mix(sky.lit, shade, (0.42 + 0.12 * depth) * (0.6 if scenery.dim else 1)), shade
        spacing *= max(0.6, scenery.tall**0.5)
        reach = math.ceil(middle / unit / spacing)
        for place in sorted(range(-reach, reach + 1), key=lambda place: place % 2):
            rng = SeededRandom(scenery.seed, depth, place)
            rise = highest * rng.between(0.55, 1) * scenery.tall * unit
            x = middle + (place + rng.between(-0.2, 0.2)) * spacing * unit
            draw_facets(surface, peak((x, horizon - rise), rise * 1.5, horizon, sides, rng))
        mist = max(1, round(130 * scenery.tall * unit))
        rows = ramp(((0, sky.low), (1, sky.horizon)), mist)
        veil(surface, horizon - mist, rows, (0, 110 - 62 * depth))
        yield
    if scenery.three_peaks:
        sides = mix(sky.lit, sky.middle, 0.35), mix(sky.ground, sky.high, 0.8)
        for place, rise, half in _THREE_PEAKS:
            summit = middle + place * unit, horizon - rise * unit
            rng = SeededRandom(scenery.seed, place)
            draw_facets(
                surface,
                peak(summit, half * unit, base=horizon, sides=sides, rng=rng, snow=sky.glow),
            )


def _draw_water(surface: Surface, horizon: int, unit: float, sky: Sky, scenery: Scenery) -> None:
    width, deep = surface.width, surface.height - horizon
    if deep <= 0:
        return
    near = no_brighter(mix(sky.middle, sky.ground, 0.3), _WATER)
    rows = ramp(((0, near), (0.5, mix(sky.high, sky.ground, 0.5)), (1, sky.ground)), deep)
    mirrored = min(deep, horizon, round(260 * unit))
    above = surface.subsurface(0, horizon - mirrored, width, mirrored)
    surface.blit(pygame.transform.flip(above, False, True), (0, horizon))
    veil(surface, horizon, rows[:mirrored], (212, 255))
    fill_rows(surface, rows[mirrored:], horizon + mirrored)
    rng = SeededRandom(scenery.seed, len(_RANGES))
    glint = no_brighter(mix(sky.lit, sky.middle, 0.45), _BEHIND_TEXT)
    source = width * (scenery.moon[0] if scenery.moon else 0.5)
    for _ in range(56):
        down = rng.between(0.1, 1) ** 1.8
        aside = rng.between(-1, 1) + rng.between(-1, 1)
        x, y = source + aside * (170 + 520 * down) * unit, horizon + int(down * deep * 0.8)
        streak = pygame.Rect(0, y, rng.between(40, 190) * unit, max(1, (2 + 2 * down) * unit))
        streak.centerx = round(x)
        if (streak := streak.clip(surface.get_rect())).width:
            surface.fill(surface.get_at(streak.center).lerp(glint, 0.9 * (1 - down)), streak)


def _shores(width: int, height: int, unit: float, sky: Sky, scenery: Scenery) -> list[Facet]:
    """The facets of the two banks with their pines, and of any land between them."""
    rng = SeededRandom(scenery.seed, len(_RANGES) + 1)
    lit, dark = mix(sky.ground, sky.high, 0.55), mix(sky.ground, BLACK, 0.25)
    facets: list[Facet] = []
    base = height  # Where the banks and their pines stand.
    if scenery.shore is not None:
        top, dark = height * scenery.shore, mix(sky.ground, sky.high, 0.2)
        waterline = [(width * step / 8, top + rng.between(-9, 9) * unit) for step in range(9)]
        facets.append(([*waterline, (width, height), (0, height)], dark))
        base = round(top + 130 * unit)
    for edge, way in ((0, unit), (width, -unit)):
        bank = ((0, 150), (170, 118), (330, 50), (520, 0), (0, 0))
        facets.append(([(edge + x * way, base - y * unit) for x, y in bank], dark))
        for place, tall in _PINES:
            x = edge + (place + rng.between(-10, 10)) * way
            foot = base - (120 - place * 0.22) * unit
            size = tall * rng.between(0.85, 1.05) * min(1, scenery.tall + 0.2) * unit
            for tier in (2, 1, 0):
                tip, hem = foot - size * (1 - tier * 0.24), foot - size * (0.5 - tier * 0.25)
                half = size * (0.15 + tier * 0.05)
                for side, colour in ((-half, lit), (half, dark)):
                    facets.append((((x, tip), (x + side, hem), (x, hem + size * 0.03)), colour))
    return facets
