"""Translates drawings into PDF and SVG. Nothing here decides how a page looks."""
