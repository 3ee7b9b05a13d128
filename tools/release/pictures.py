"""The store page's cover, screenshots and animation, drawn by the game's own art and scenes."""

import shutil
import tempfile
from pathlib import Path

import pygame
from PIL import Image
from pygame import Surface

from game.art.animals import animal
from game.art.folded import Foil, folded
from game.art.landscape import landscape
from game.art.pictures import Picture, turned
from game.art.skies import Scenery
from game.cards.pack import PACK
from game.cards.texts import CardStyle
from game.cards.view.faces import face
from tools import moments
from tools.build.offscreen import offscreen
from tools.screenshots import render
from tools.strips import film

COVER_SIZE = (630, 500)
SCREENS = (
    *("triples-streak", "live-table", "voyage-map", "stars-run", "duel"),
    *("endgame", "journey-map", "triples-best", "menu"),
)

_FINE = 3  # The cover is drawn this many times as large, so that turned edges come out smooth.
_FILM_SIZE = (640, 360)
_FILM_FRAME_MS = 60


def draw(folder: Path) -> None:
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        render(Path(scratch), (1920, 1080), "en")
        for number, name in enumerate(SCREENS, start=1):
            shutil.copy(Path(scratch, f"{name}.png"), folder / f"{number}-{name}.png")
    animate(folder / "play.gif")
    with offscreen():
        pygame.image.save(cover(), folder / "cover.png")


def animate(path: Path) -> None:
    """Writes the GIF.

    Each stretch has a palette of its own, so that what stands still costs nothing.
    """
    images = []
    for moment in (moments.streak, moments.run, moments.live, moments.ending):
        frames = [
            Image.frombytes("RGB", _FILM_SIZE, pygame.image.tobytes(frame, "RGB"))
            for frame in film(moment, _FILM_SIZE, _FILM_FRAME_MS)
        ]
        samples = Image.new("RGB", (_FILM_SIZE[0], 3 * _FILM_SIZE[1]))
        for row, index in enumerate((0, len(frames) // 2, -1)):
            samples.paste(frames[index], (0, row * _FILM_SIZE[1]))
        palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
        images += [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    images[0].save(path, save_all=True, append_images=images[1:], duration=_FILM_FRAME_MS, loop=0)


def cover() -> Surface:
    width, height = (side * _FINE for side in COVER_SIZE)
    picture = landscape(width, height, Scenery("dusk", 0.72, 3, three_peaks=True))

    def put(part: Picture, x: float, y: float, degrees: float = 0) -> None:
        tilted = turned(part, degrees)
        picture.blit(tilted, tilted.get_rect(center=(x * _FINE, y * _FINE)))

    put(folded("Threefold", 112 * _FINE, Foil.GOLD), 315, 84)
    put(animal(120 * _FINE, 120 * _FINE, "fox"), 120, 262, 14)
    put(animal(120 * _FINE, 120 * _FINE, "owl"), 510, 258, -14)
    for name, x, y, degrees in (
        ("0000", 140, 378, 12),
        ("2222", 490, 378, -12),
        ("1111", 315, 350, 0),
    ):
        put(face(200 * _FINE, 150 * _FINE, PACK.card(name), CardStyle()), x, y, degrees)
    return pygame.transform.smoothscale(picture, COVER_SIZE)
