"""Playing the game from outside, by mouse and key events: for `--smoke`, tests and tools."""
