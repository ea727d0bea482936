"""Reads YAML and tables into values that know their place. Knows nothing of the game."""
