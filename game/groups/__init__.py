"""Groups: plan your way to all 27."""
