"""Plays the game through mouse and key events, for `--smoke`, the tests and the tools."""
