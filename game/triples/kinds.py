"""The kinds of triple that Train and the statistics tell apart."""

from typing import NamedTuple

from game.cards.pack import Property, differing
from game.engine.state import Cards


class TripleKind(NamedTuple):
    """A kind of triple.

    Set one field: how many properties differ, one that differs, or one that is alike.
    """

    differ: int | None = None
    property: Property | None = None
    alike: Property | None = None

    def holds(self, triple: Cards) -> bool:
        different = differing(triple)
        if self.alike is not None:
            return self.alike not in different
        return len(different) == self.differ or self.property in different


KINDS = {
    **{f"differ{count}": TripleKind(differ=count) for count in range(1, 5)},
    **{prop.name.lower(): TripleKind(property=prop) for prop in Property},
}
