"""Triples and its variants, Train, the six-triple puzzle and the lesson."""
