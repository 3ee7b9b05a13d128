"""The parts that every game is built from: states, moves, modes, matches, the clock and deal codes."""
