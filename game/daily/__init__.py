"""The puzzle of the day, made of the games."""
