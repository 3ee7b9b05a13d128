"""Facts put into the player's language."""
