"""The game's pictures. They are all drawn by code, and cached for each size."""
