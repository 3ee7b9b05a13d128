"""The host's side of the live table. Opening one imports the network's modules."""
