"""The Journey on screen."""
