"""The 81 cards that several games share."""
