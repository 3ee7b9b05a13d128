"""Kinds of triple: by how many properties differ, or by one that does."""

from typing import NamedTuple

from game.cards.pack import Property, differing
from game.engine.state import Cards


class Kind(NamedTuple):
    differ: int | None = None
    property: Property | None = None

    def holds(self, triple: Cards) -> bool:
        different = differing(triple)
        return len(different) == self.differ or self.property in different


KINDS = {
    **{f"differ{count}": Kind(differ=count) for count in range(1, 5)},
    **{prop.name.lower(): Kind(property=prop) for prop in Property},
}
