"""Groups on screen."""
