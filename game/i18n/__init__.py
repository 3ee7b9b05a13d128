"""The player's language: translations, and the formats of numbers, times and dates."""
