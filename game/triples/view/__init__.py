"""Triples on screen."""
