"""How the results of Groups and Endgame are written."""

import math
from typing import ClassVar

from game.engine.scoring import Figures, Scoring
from game.engine.state import Rank
from game.groups.rules import ALL_GROUPS, SHORT_GROUPS
from game.i18n import formats
from game.i18n.language import N_, _, ngettext


class GroupsScoring(Scoring):
    """Goes by the number of groups found, and then by the time."""

    name = N_("Groups found")
    goal: ClassVar[int] = ALL_GROUPS

    def figure(self, figures: Figures) -> float:
        return figures["found"]

    def write(self, figure: float) -> str:
        return _("{count} of {goal}").format(count=formats.number(figure), goal=self.goal)

    def detail(self, figures: Figures) -> str:
        return formats.clock(figures["time_ms"])

    def to_beat(self, figures: Figures) -> str:
        return formats.joined(self.headline(figures), self.detail(figures))

    def threshold(self, rank: Rank) -> str:
        found, time_ms = -rank[0], rank[1]
        if math.isinf(time_ms):
            return formats.number(found)
        return _("{count} in {time}").format(count=round(found), time=formats.clock(time_ms))

    def margin(self, one: Rank, other: Rank) -> str:
        if count := round(abs(one[0] - other[0])):
            return _groups_count(count)
        return formats.time_apart(one[1], other[1])

    def as_shown(self, rank: Rank) -> Rank:
        return rank[0], formats.on_the_clock(rank[1])


class ShortGroupsScoring(GroupsScoring):
    """The same for Short, which has fewer groups."""

    goal = SHORT_GROUPS


class EndgameScoring(GroupsScoring):
    """Goes by the time, because a finished Endgame always has all its groups."""

    name = N_("Time")
    chart_unit = 1000

    def figure(self, figures: Figures) -> float:
        return figures["time_ms"]

    def write(self, figure: float) -> str:
        return formats.clock(figure)

    def detail(self, figures: Figures) -> str:
        return _groups_count(int(figures["found"]))

    def threshold(self, rank: Rank) -> str:
        return formats.clock(rank[1])


def _groups_count(count: int) -> str:
    return ngettext("{count} group", "{count} groups", count).format(count=count)
