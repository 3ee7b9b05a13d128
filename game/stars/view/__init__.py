"""Stars on screen."""
