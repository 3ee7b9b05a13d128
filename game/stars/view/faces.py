"""The faces of the 52 cards."""

import pygame
from pygame import Surface

from game.art.animals import drawing
from game.art.cache import cached
from game.art.colours import WHITE, mix
from game.art.facets import creased_star
from game.art.fonts import Weight
from game.art.paper import paper
from game.art.pictures import Collage
from game.art.shapes import svg
from game.art.text import render_text, width_of
from game.engine.state import Card
from game.stars.pack import RANKS, rank_of, suit_of
from game.stars.texts import rank_name

# The inks of spades, hearts, clubs and diamonds.
TWO_COLOUR_SUITS = ("#26225E", "#C81E12", "#26225E", "#C81E12")
FOUR_COLOUR_SUITS = ("#26225E", "#C81E12", "#007A5C", "#2244D8")
WILD_INK = "#1B1840"

_COURT = {"J": "fox", "Q": "owl", "K": "stag"}
_STEM = '<path d="M50 58 C50 80 44 90 35 97 H65 C56 90 50 80 50 58 Z"/>'
_SUITS = (
    '<path d="M50 2 C64 24 95 38 95 60 C95 83 63 90 50 66 C37 90 5 83 5 60 C5 38 36 24 50 2 Z"/>'
    + _STEM,
    '<path d="M50 96 C36 76 3 58 3 32 C3 4 40 -2 50 27 C60 -2 97 4 97 32 C97 58 64 76 50 96 Z"/>',
    '<circle cx="50" cy="26" r="23"/><circle cx="25" cy="59" r="22"/>'
    '<circle cx="75" cy="59" r="22"/><circle cx="50" cy="53" r="13"/>' + _STEM,
    '<path d="M50 1 Q66 29 90 50 Q66 71 50 99 Q34 71 10 50 Q34 29 50 1 Z"/>',
)


@cached
def playing_face(
    width: int, height: int, card: Card, four_colours: bool, rank_only: bool = False
) -> Collage:
    """A card's face: its rank and a small suit sign, above a large suit sign or an animal.

    A card with a lock, a key or ice has only its rank, which leaves room for that.
    """
    suit, ink, sheet = suit_of(card), _ink(card, four_colours), paper(width, height)
    rank = _rank(card, width * 0.48, width * 0.56, ink)
    top = round(width * 0.27 - height / 2)
    space = height - width * 0.5  # The height that is left below the rank.
    if court := _COURT.get(RANKS[rank_of(card)]):
        figure = _court(round(min(width * 0.8, space * 0.9)), court, ink)
    else:
        figure = _folded_pip(round(min(width * 0.6, space * 0.72)), suit, ink)
    parts = (
        (sheet, 0, 0),
        (rank, round(rank.width / 2 - width * 0.425), top),
        (_pip(round(width * 0.24), suit, ink), round(width * 0.3), top),
        (figure, 0, round((height - space) / 2 - width * 0.035)),
    )
    return Collage(sheet.size, parts[:2] if rank_only else parts)


@cached
def slim_face(width: int, height: int, card: Card, four_colours: bool) -> Collage:
    """A narrow card for the row of cards to draw, with its rank above its suit sign."""
    sheet, ink, size = paper(width, height), _ink(card, four_colours), min(width, height * 0.55)
    rank = _rank(card, size * 0.9, width * 0.86, ink)
    pip = _pip(round(size / 2), suit_of(card), ink)
    parts = (sheet, 0, 0), (rank, 0, round(height * -0.18)), (pip, 0, round(height * 0.24))
    return Collage(sheet.size, parts)


@cached
def joker_face(width: int, height: int) -> Collage:
    """The gold face of a wildcard that can be any card."""
    sheet, size = paper(width, height, gold=True), round(width * 0.74)
    star = svg(size, size, creased_star((50, 54), 52, ("#4A3F9A", WILD_INK)), (100, 100))
    return Collage(sheet.size, ((sheet, 0, 0), (star, 0, 0)))


@cached
def wild_face(width: int, height: int, card: Card, four_colours: bool) -> Collage:
    """The gold face of the card that the wildcard shows."""
    sheet = paper(width, height, gold=True)
    rank = _rank(card, width * 0.74, width * 0.84, WILD_INK)
    pip = _pip(round(width * 0.38), suit_of(card), _ink(card, four_colours))
    parts = (sheet, 0, 0), (rank, 0, round(height * -0.15)), (pip, 0, round(height * 0.26))
    return Collage(sheet.size, parts)


def _ink(card: Card, four_colours: bool) -> str:
    return (FOUR_COLOUR_SUITS if four_colours else TWO_COLOUR_SUITS)[suit_of(card)]


def _rank(card: Card, size: float, widest: float, ink: str) -> Surface:
    name, pixels = rank_name(card), max(1, round(size))
    shrink = min(1, widest / max(1, width_of(name, Weight.BLACK, pixels)))
    return render_text(name, Weight.BLACK, max(1, round(pixels * shrink)), ink, pygame.FONT_LEFT)


@cached
def _pip(size: int, suit: int, ink: str) -> Surface:
    return svg(size, size, f'<g fill="{ink}">{_SUITS[suit]}</g>', (100, 100))


@cached
def _folded_pip(size: int, suit: int, ink: str) -> Surface:
    picture = _pip(size, suit, ink).copy()
    lit = picture.subsurface(0, 0, size // 2, size)
    lit.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    lit.fill(mix(ink, WHITE, 0.28), special_flags=pygame.BLEND_RGB_ADD)
    return picture


@cached
def _court(size: int, name: str, ink: str) -> Surface:
    return svg(size, size, drawing(name, coat=ink), (100, 100))
