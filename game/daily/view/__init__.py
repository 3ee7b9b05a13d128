"""The puzzle of the day on screen."""
