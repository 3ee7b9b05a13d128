"""The parts that every game is built from, such as states, modes, matches and deal codes."""
