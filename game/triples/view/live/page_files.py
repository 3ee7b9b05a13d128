"""Gathers the fixed list of files that the guest's page is made of."""

import io
import json

import pygame

from game.art import camp
from game.art.animals import drawing
from game.art.fonts import FONTS, Weight
from game.art.landscape import landscape
from game.art.skies import Scenery
from game.cards.pack import PACK, cards_like
from game.cards.texts import CardStyle
from game.cards.view.faces import symbol_of
from game.i18n.language import current_language, languages
from game.net.site import File
from game.paths import ASSETS, asset_bytes
from game.triples.live.evening import LIVE_ANIMALS
from game.triples.live.page_texts import page_texts
from game.triples.live.snapshots import look_of

_PAGE = ASSETS / "live"
_SCRIPTS = ("main", "api", "dom", "join", "screens", "table")
_SYMBOL_SIZE = (112, 236)
_SKY_SIZE = (800, 800)
_SKY = Scenery("dusk", horizon=0.68, shore=0.72, seed=3, tall=0.8)


def page_files(style: CardStyle) -> dict[str, File]:
    """Every file by its path. Raises OSError if one of the game's own is missing."""
    files = {
        "/": File(asset_bytes(_PAGE / "index.html"), "text/html; charset=utf-8"),
        "/page.css": File(asset_bytes(_PAGE / "page.css"), "text/css; charset=utf-8"),
        "/font.ttf": File(asset_bytes(FONTS / Weight.BOLD), "font/ttf"),
        "/fire.svg": _svg_file(camp.fire_drawing(), camp.FIRE_SIZE),
        "/sky.png": _png_file(landscape(*_SKY_SIZE, _SKY)),
    }
    for name in _SCRIPTS:
        files[f"/{name}.js"] = File(
            asset_bytes(_PAGE / f"{name}.js"), "text/javascript; charset=utf-8"
        )
    for animal in LIVE_ANIMALS:
        files[f"/heads/{animal}.svg"] = _svg_file(drawing(animal), (100, 100))
        files[f"/figures/{animal}.svg"] = _svg_file(camp.figure_drawing(animal), camp.FIGURE_SIZE)
    # A card is one of 27 symbols, which the page repeats. Its number is left out of the path.
    for card in cards_like("0..."):
        path = f"/symbols/{look_of(style)}/{PACK.names[card][1:]}.png"
        files[path] = _png_file(symbol_of(*_SYMBOL_SIZE, card, style))
    return files


def texts_by_language() -> dict[str | None, File]:
    """The page's texts in each language. Those under None are in the host's."""
    texts: dict[str | None, File] = {
        language: File(json.dumps(page_texts(language)).encode(), "application/json")
        for language in languages()
    }
    return texts | {None: texts[current_language()]}


def _png_file(picture: pygame.Surface) -> File:
    pygame.image.save(picture, png := io.BytesIO(), "picture.png")
    return File(png.getvalue(), "image/png")


def _svg_file(body: str, size: tuple[int, int]) -> File:
    text = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}">{body}</svg>'
    return File(text.encode(), "image/svg+xml")
