"""Runs of days."""

from collections.abc import Collection
from datetime import date
from itertools import count, takewhile


def days_running(days: Collection[int], today: date) -> int:
    """The unbroken run among these day ordinals. Today, until it is over, does not break it."""
    last = today.toordinal() - (today.toordinal() not in days)
    return len(list(takewhile(days.__contains__, count(last, -1))))
