"""The layouts of Stars, which say where the cards lie and so which card covers which."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from game.engine.state import mask_of

ROWS_PER_CARD = 2
_RANK_ROWS = 0.75  # How far down a card its rank reaches.


class Spot(NamedTuple):
    """A card's top left corner, in card widths and in rows of half a card's height."""

    x: float
    y: float

    def overlaps(self, other: "Spot") -> bool:
        # Rounding keeps floating-point error from making two touching cards overlap.
        across, down = round(abs(self.x - other.x), 6), round(abs(self.y - other.y), 6)
        return across < 1 and down < ROWS_PER_CARD


@dataclass(frozen=True)
class Layout:
    """The spots of a level in dealing order. A card lies on each earlier card that it overlaps."""

    name: str
    spots: tuple[Spot, ...]

    @classmethod
    def read(cls, name: str, spots: str) -> Self:
        pairs = (spot.split(",") for spot in spots.split())
        return cls(name, tuple(Spot(float(x), float(y)) for x, y in pairs))

    def write_spots(self) -> str:
        return " ".join(f"{x:g},{y:g}" for x, y in self.spots)

    @cached_property
    def covers(self) -> tuple[int, ...]:
        """For each place, a mask of the places that lie on it."""
        places = range(len(self.spots))
        return tuple(
            mask_of(above for above in places[place + 1 :] if spot.overlaps(self.spots[above]))
            for place, spot in enumerate(self.spots)
        )

    @cached_property
    def beneath(self) -> list[list[tuple[int, int]]]:
        """For each place, the places that it lies on.

        Each is given by its bit and the mask of all that cover it.
        """
        return [
            [(1 << below, above) for below, above in enumerate(self.covers) if above >> place & 1]
            for place in range(len(self.spots))
        ]

    @cached_property
    def readable(self) -> list[int]:
        """The places whose top edge, with the rank, stays in view while they are covered."""
        return [
            place
            for place, spot in enumerate(self.spots)
            if all(
                later.y - spot.y >= _RANK_ROWS
                for later in self.spots[place + 1 :]
                if spot.overlaps(later)
            )
        ]

    def uncovered(self, remaining: int) -> list[int]:
        """The places whose cards are uncovered, given a bit mask of the occupied places."""
        return [
            p for p, above in enumerate(self.covers) if remaining >> p & 1 and not remaining & above
        ]

    @cached_property
    def outline(self) -> list[tuple[int, int]]:
        """The pairs of places in which one lies directly on the other.

        They draw the layout as lines.
        """
        depths = self.depths((1 << len(self.spots)) - 1)
        return [
            (place, above)
            for place, covers in enumerate(self.covers)
            for above in range(len(depths))
            if covers >> above & 1 and depths[above] == depths[place] - 1
        ]

    def depths(self, remaining: int) -> list[int]:
        """For each place, how many layers of cards lie on it."""
        depths = [0] * len(self.spots)
        for place in reversed(range(len(depths))):
            above = self.covers[place] & remaining
            while above:
                top = above.bit_length() - 1
                depths[place], above = max(depths[place], depths[top] + 1), above ^ 1 << top
        return depths


THREE_PEAKS = Layout(
    "Three Peaks",
    (
        *(Spot(1.5 + 3 * peak, 0) for peak in range(3)),
        *(Spot(1 + 3 * peak + side, 1) for peak in range(3) for side in range(2)),
        *(Spot(0.5 + column, 2) for column in range(9)),
        *(Spot(column, 3) for column in range(10)),
    ),
)
