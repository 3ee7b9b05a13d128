"""Works out where each direction moves the focus, so that every control can be reached."""

import math
from functools import lru_cache
from typing import TypeAlias

from game.ui.geometry import Box

Direction: TypeAlias = tuple[int, int]
# For each box, by its index, the index of the box that each direction leads to.
Neighbours: TypeAlias = list[dict[Direction, int]]

_DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


@lru_cache(maxsize=4)
def neighbours_among(boxes: tuple[Box, ...]) -> Neighbours:
    """Each direction leads to the nearest box that way, unless that would leave a box out."""
    neighbours: Neighbours = [{} for _ in boxes]
    for here, ways in zip(boxes, neighbours, strict=True):
        for direction in _DIRECTIONS:
            distance, index = min(
                (_distance(here, there, direction), at) for at, there in enumerate(boxes)
            )
            if distance < math.inf:
                ways[direction] = index
    for start in reversed(range(len(boxes))):
        while _link_one_that_is_left_out(boxes, neighbours, start):
            pass
    return neighbours


def _distance(here: Box, there: Box, direction: Direction) -> float:
    """How far a box lies in a direction. One that is out of line counts as much further."""
    (dx, dy), x, y = direction, there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
    ahead = x * dx + y * dy
    if ahead < (min(here.w, there.w) if dx else min(here.h, there.h)) * 0.45:
        return math.inf
    aside, reach = (abs(y), here.h + there.h) if dx else (abs(x), here.w + there.w)
    return ahead + aside * 0.2 + (0 if aside < reach / 2 else 300 + 2 * aside)


def _link_one_that_is_left_out(boxes: tuple[Box, ...], neighbours: Neighbours, start: int) -> bool:
    """Makes a box that can't be reached a stop on a way that passes it. False if there is none."""
    reached = [start]
    for index in reached:
        reached += set(neighbours[index].values()).difference(reached)
    links = (
        (_distance(boxes[index], boxes[left_out], direction), index, direction, left_out)
        for left_out in set(range(len(boxes))).difference(reached)
        for index in reached
        for direction in _DIRECTIONS
    )
    distance, index, direction, left_out = min(links, default=(math.inf, 0, (0, 0), 0))
    if distance == math.inf:
        return False
    if direction in neighbours[index]:
        neighbours[left_out][direction] = neighbours[index][direction]
    neighbours[index][direction] = left_out
    return True
