"""The difficulties of Groups in words."""

from game.groups.rules import CLASSIC, EASY, HARD, MEDIUM
from game.words.language import _


def difficulty_name(difficulty: str) -> str:
    return {EASY: _("Easy"), MEDIUM: _("Medium"), HARD: _("Hard"), CLASSIC: _("Classic")}[
        difficulty
    ]


def difficulty_line(difficulty: str) -> str:
    return {
        EASY: _("Most groups are safe, a light shows if 27 is possible, and you can undo."),
        MEDIUM: _("A group that keeps 27 possible is always dealt. Find it."),
        HARD: _("A fixed order that can be cleared. See it all, plan and undo."),
        CLASSIC: _("A plain shuffle: 27 takes luck as well."),
    }[difficulty]
