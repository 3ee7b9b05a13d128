"""The store page's cover and screenshots, drawn by the game's own art and scenes."""

import shutil
import tempfile
from pathlib import Path

import pygame
from game.art.sky import sky
from pygame import Surface

from game.art import theme
from game.art.lettering import Weight, lettering
from game.art.paper import BACKS, back
from game.art.pictures import Picture, flattened
from game.art.shapes import halo, star
from game.cards import pack as cards
from game.cards.view.faces import face
from game.cards.words import Style
from game.stars import pack as playing_cards
from game.stars.view.faces import playing_face
from tools.build.offscreen import offscreen
from tools.screenshots import render

COVER_SIZE = (630, 500)
SCREENS = ("triples", "groups", "stars-run", "triples-best", "menu")

_FINE = 4  # The cover is drawn this many times as large, so that turned edges come out smooth.
_STARS = ((58, 62, 22), (104, 30, 12), (566, 52, 26), (524, 26, 11), (44, 330, 13), (590, 322, 15))


def draw(folder: Path) -> None:
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        render(Path(scratch), (1920, 1080), "en")
        for number, name in enumerate(SCREENS, start=1):
            shutil.copy(Path(scratch, f"{name}.png"), folder / f"{number}-{name}.png")
    with offscreen():
        pygame.image.save(cover(), folder / "cover.png")


def cover() -> Surface:
    width, height = COVER_SIZE
    picture = sky(width * _FINE, height * _FINE)

    def put(part: Picture, x: float, y: float, degrees: float = 0) -> None:
        flat = flattened(part)
        turned = pygame.transform.rotozoom(flat, degrees, 1) if degrees else flat
        picture.blit(turned, turned.get_rect(center=(x * _FINE, y * _FINE)))

    def write(text: str, y: int, size: int, weight: Weight, colour: str) -> None:
        put(lettering(text, weight, size * _FINE, colour, pygame.FONT_CENTER), width / 2, y)

    for x, y, size in _STARS:
        put(star(size * _FINE, size * _FINE, theme.GOLD), x, y, x % 40 - 20)
    tall = (92 * _FINE, 128 * _FINE)
    ace, king = (playing_cards.PACK.card(name) for name in ("AH", "KS"))
    put(playing_face(*tall, ace, False), 226, 110, 16)
    put(playing_face(*tall, king, False), 404, 110, -16)
    put(back(*tall, BACKS[0]), 315, 92)
    wide = (186 * _FINE, 124 * _FINE)
    glow = halo(*wide, 11 * _FINE, 12 * _FINE, theme.GOLD)
    for name, x, y, degrees in (
        ("0000", 130, 230, 12),
        ("2222", 500, 230, -12),
        ("1111", 315, 206, 0),
    ):
        put(glow, x, y, degrees)
        put(face(*wide, cards.PACK.card(name), Style()), x, y, degrees)
    write("Threefold", 372, 108, Weight.BLACK, theme.SHADOW)
    write("Threefold", 366, 108, Weight.BLACK, theme.TEXT)
    write("Four card games for a quick eye", 450, 28, Weight.BOLD, theme.GOLD)
    return pygame.transform.smoothscale(picture, COVER_SIZE)
