"""The puzzles of the day: one made of each game that there is."""

from game.engine.registry import parts_of

MODES = tuple(part.DAILY for part in parts_of(__package__, ("triples", "groups", "stars")))
