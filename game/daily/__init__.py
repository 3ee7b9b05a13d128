"""The Daily: three puzzles a day, one from each card game."""
