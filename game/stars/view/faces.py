"""The faces and the back of the 52 cards."""

import pygame
from pygame import Surface

from game.art import theme
from game.art.cache import cached
from game.art.lettering import Weight, lettering
from game.art.pictures import Collage, flattened
from game.art.shapes import rectangle, star_at, svg
from game.cards.view.faces import CORNER, paper
from game.cards.words import rank_name
from game.engine.state import Card
from game.stars.pack import suit_of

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
def playing_face(width: int, height: int, card: Card, four_colours: bool) -> Collage:
    suit = suit_of(card)
    ink = (theme.FOUR_COLOUR_SUITS if four_colours else theme.TWO_COLOUR_SUITS)[suit]
    sheet = paper(width, height)
    rank = lettering(rank_name(card), Weight.BLACK, round(width * 0.56), ink, pygame.FONT_LEFT)
    rank_at = round(rank.width / 2 - width * 0.41), round(width * 0.34 - height / 2)
    pip = _pip(round(width * 0.54), suit, ink)
    pip_at = round(width * 0.13), round(height / 2 - width * 0.37)
    return Collage(sheet.size, ((sheet, 0, 0), (rank, *rank_at), (pip, *pip_at)))


@cached
def back(width: int, height: int) -> Surface:
    down = 100 * height / width
    corner = 100 * CORNER
    rim = f'fill="{theme.BACK}" stroke="{theme.BACK_EDGE}" stroke-width="2.4"'
    design = (
        rectangle(1.2, 1.2, 97.6, down - 2.4, corner - 1.2, rim)
        + rectangle(9, 9, 82, down - 18, corner / 2, f'fill="{theme.BACK_FIELD}"')
        + star_at(50, down * 0.28, 19, theme.GOLD)
        + star_at(30, down * 0.68, 10, theme.BACK_EDGE)
        + star_at(70, down * 0.68, 10, theme.BACK_EDGE)
    )
    picture = flattened(paper(width, height, theme.BACK))
    drawing = svg(width, height, design, (100, down))
    picture.blit(drawing, drawing.get_rect(center=picture.get_rect().center))
    return picture


@cached
def _pip(size: int, suit: int, ink: str) -> Surface:
    return svg(size, size, f'<g fill="{ink}">{_SUITS[suit]}</g>', (100, 100))
