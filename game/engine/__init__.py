"""What every game is made of: states, moves, modes, matches, the clock, chance and codes."""
