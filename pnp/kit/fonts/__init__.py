"""Finds a font for every character, and sets text with it."""
