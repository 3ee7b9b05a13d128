"""The Journey: a path of 27 stages for each of the three card games."""
