"""One cache for all pictures. It drops the least recently used to stay within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from pygame import Surface

from game.art.pictures import Picture

P = ParamSpec("P")
R = TypeVar("R", bound=Picture)

_SMALLEST_BUDGET = 8_000_000
_OVERHEAD = 600  # Bytes that even the tiniest picture costs, with its key.


class _Cache:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, Any] = OrderedDict()
        self.budget = _SMALLEST_BUDGET
        self.used = 0

    def add(self, key: Hashable, picture: Picture) -> None:
        self.pictures[key] = picture
        self.used += _cost(picture)
        while self.used > self.budget and len(self.pictures) > 1:
            self.used -= _cost(self.pictures.popitem(last=False)[1])


_cache = _Cache()


def cached(draw: Callable[P, R]) -> Callable[P, R]:
    """A decorator that caches a function's pictures. Copy such a picture before drawing on it."""

    @wraps(draw)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> R:
        key = (draw, args, *kwargs.items())
        picture: R | None = _cache.pictures.get(key)
        if picture is None:
            _cache.add(key, picture := draw(*args, **kwargs))
        else:
            _cache.pictures.move_to_end(key)
        return picture

    return lookup


def clear_cache(screen: Surface) -> None:
    """Forgets every picture, and sets the budget for this screen's size."""
    _cache.pictures.clear()
    _cache.used = 0
    _cache.budget = max(_SMALLEST_BUDGET, _cost(screen) * 5 // 4)


def _cost(picture: Picture) -> int:
    """A picture's size in bytes.

    The parts of a composed picture are cached and counted separately.
    """
    return _OVERHEAD + (picture.width * picture.height * 4 if isinstance(picture, Surface) else 0)
