"""Triples and its variants, Duel, Train and the lesson."""
