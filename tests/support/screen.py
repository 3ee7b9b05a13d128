"""What a player sees on the screen: words, figures, cards and their borders."""

from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import pygame

from game.art.icons import icon
from game.art.ornaments import twinkle
from game.art.theme import NIGHT, Tone
from game.cards.view.faces import face
from game.stars.view.faces import playing_face
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_BORDERS = {
    "red": NIGHT.tones[Tone.BAD],
    "green": NIGHT.tones[Tone.GOOD],
    "yellow": NIGHT.tones[Tone.GOLD],
}
_BORDERS |= {"blue": NIGHT.tones[Tone.BLUE], "pink": NIGHT.tones[Tone.ROSE]}
_BORDER_REACH = 11  # Short of the next card's border.
_IN_SHADOW = 45  # How far a card's shadow can shift the colour of its border.


class DrawnPicture(NamedTuple):
    details: tuple
    box: Box
    alpha: float


def screen(driver):
    return type(driver.scene).__name__


def screen_text(driver):
    return " | ".join(driver.texts).lower()


def figure(driver, label):
    """The value beneath a label."""
    return driver.texts[driver.texts.index(label.upper()) + 1]


def control_names(driver):
    return {control.name for control in driver.scene.controls.all}


def numbered(driver, kind):
    """How many controls there are in a series, such as the bars of a chart."""
    return sum(isinstance(name, tuple) and name[0] == kind for name in control_names(driver))


def pictures(driver, *drawers):
    """The pictures that these drawing functions have on the screen."""
    drawn, picture = [], Canvas.picture

    def note(canvas, draw, box, *details, **how):
        if draw in drawers and how.get("alpha", 1) > 0:
            drawn.append(
                (canvas, DrawnPicture(details, how.get("drawn_at") or box, how.get("alpha", 1)))
            )
        picture(canvas, draw, box, *details, **how)

    with patch.object(Canvas, "picture", note):
        driver.send()
    return [each for canvas, each in drawn if canvas is driver.app.canvas]


def sparks(driver):
    return pictures(driver, twinkle)


def crossed(driver):
    """The cards that have a cross on a corner."""
    marks = [pygame.FRect(mark.box) for mark in pictures(driver, icon) if "cross" in mark.details]
    return {f.details[0] for f in faces(driver) if pygame.FRect(f.box).collidelist(marks) >= 0}


def faces(driver):
    return pictures(driver, face, playing_face)


def cards(driver):
    """The cards whose faces show, once for each time that they do."""
    return sorted(each.details[0] for each in faces(driver))


def places(driver):
    """Where each card is drawn. Of two pictures of one card, the larger."""
    return {each.details[0]: each.box for each in sorted(faces(driver), key=lambda f: f.box.w)}


def pixels(driver):
    driver.app.paint()
    return driver.app.window.surface.copy()


def same(picture, other):
    return pygame.image.tobytes(picture, "RGB") == pygame.image.tobytes(other, "RGB")


def in_pixels(driver, box):
    viewport = driver.app.viewport
    return pygame.Rect(
        viewport.to_window(box[:2]), (box.w * viewport.scale, box.h * viewport.scale)
    )


def bordered(driver, colour):
    """The cards with a border of this colour, by the pixels beside them."""
    for _ in range(10):
        driver.wait(250 * moving(driver), frame_ms=250)
    drawn, picture = faces(driver), pixels(driver)
    wanted = pygame.Vector3(pygame.Color(_BORDERS[colour])[:3])
    to_window = driver.app.viewport.to_window

    def found(x, y, dx, dy):
        points = (to_window((x + dx * out, y + dy * out)) for out in range(_BORDER_REACH))
        seen = (picture.get_at((int(x), int(y)))[:3] for x, y in points)
        return any(wanted.distance_to(pixel) < _IN_SHADOW for pixel in seen)

    def ringed(box):
        x, y = box.centre
        return found(x, box.y, 0, -1) and (found(box.x, y, -1, 0) or found(box.right, y, 1, 0))

    return {each.details[0] for each in drawn if ringed(each.box)}


def overlaps(boxes):
    rects = [pygame.FRect(box) for box in boxes]
    return [(a, b) for a, b in combinations(rects, 2) if a.colliderect(b)]


def moving(driver):
    return driver.app.canvas.next_change_ms == 0
