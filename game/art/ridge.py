"""The folded mountain that lies under the line of a chart."""

from collections.abc import Sequence
from itertools import pairwise

from game.art.colours import mix
from game.art.facets import Point, polygon

_FOOT, _SUMMIT = ("#4B469C", "#D98C9A")  # The colours of the oldest facets, and of the newest.
_SHADOW = "#2A1E5C"


def ridge_facets(outline: Sequence[Point], ground: float) -> str:
    """The SVG of folded triangles between an outline and the ground."""
    creases = [(x, y + (ground - y) * (0.5 + 0.12 * (at % 2))) for at, (x, y) in enumerate(outline)]
    body = ""
    for at, ((left, right), (low_left, low_right)) in enumerate(
        zip(pairwise(outline), pairwise(creases), strict=True)
    ):
        colour = mix(_FOOT, _SUMMIT, min(1, at / max(1, len(outline) - 3)))
        shade = 0.6 if at == len(outline) - 2 else 0  # The far side of the summit.
        foot = (left[0] + right[0]) / 2, ground
        for corners, dark in (
            ((left, right, low_left), 0.0),
            ((right, low_right, low_left), 0.16),
            ((low_left, low_right, foot), 0.3),
            ((low_left, foot, (left[0], ground)), 0.45),
            ((low_right, (right[0], ground), foot), 0.38),
        ):
            body += polygon(corners, mix(colour, _SHADOW, min(1, dark + shade)))
    return body
