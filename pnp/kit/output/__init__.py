"""Translates finished pages into files. Nothing here decides how a page looks."""
