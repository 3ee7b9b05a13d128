"""The live table, at which friends play from their phones."""
