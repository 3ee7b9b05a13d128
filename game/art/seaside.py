"""A paper boat and a lighthouse. Each is SVG in a square of 100 units."""

from game.art.facets import polygon
from game.art.shapes import stroke

_STRIPES = (("#FFF8EC", "#C4BEDC"), ("#FF6B6B", "#B8324A"))


def paper_boat(passenger: str = "") -> str:
    """`passenger` is an animal's drawing, which sits behind the hull."""
    sail = (
        polygon(((9, 66), (50, 71), (91, 64), (50, 80)), "#B8AC98")
        + polygon(((50, 36), (27, 75), (50, 80)), "#FFFCF4")
        + polygon(((50, 36), (73, 75), (50, 80)), "#D9CDB2")
        + stroke("M50 37V21", "#FFF3D0", 1.2)
        + polygon(((50, 21), (34, 26), (50, 26)), "#FFB070", 0)
        + polygon(((50, 26), (34, 26), (50, 31)), "#E8622C", 0)
    )
    hull = (
        polygon(((1, 63), (50, 77), (24, 92)), "#FFFCF4")
        + polygon(((50, 77), (24, 92), (76, 92)), "#EFE4CA")
        + polygon(((99, 61), (50, 77), (76, 92)), "#CFC2A4")
    )
    return f'{sail}<g transform="translate(63 44) scale(.28)">{passenger}</g>{hull}'


def lighthouse_tower() -> str:
    body = ""
    for storey in range(5):
        foot, head = 99 - 14.4 * storey, 84.6 - 14.4 * storey
        wide, narrow = 14 - 1.3 * storey, 12.7 - 1.3 * storey
        for way, colour in zip((-1, 1), _STRIPES[storey % 2], strict=True):
            corners = (50 + way * wide, foot), (50 + way * narrow, head), (50, head), (50, foot)
            body += polygon(corners, colour, 0.2)
    return (
        body
        + polygon(((39, 24), (61, 24), (58, 29), (42, 29)), "#1B1840", 0)
        + polygon(((44, 12), (50, 12), (50, 24), (44, 24)), "#FFFCF4", 0)
        + polygon(((56, 12), (50, 12), (50, 24), (56, 24)), "#FFD873", 0)
        + polygon(((40, 13), (50, 1), (50, 13)), "#FF6B6B", 0)
        + polygon(((60, 13), (50, 1), (50, 13)), "#B8324A", 0)
    )
